package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"castledefense/internal/testkit"
)

func TestHintsWithholdAndReportsFitAScreen(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	testkit.Thorough(t)
	for _, path := range testkit.Shared(t, "programs/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			testkit.Need(t, map[string]string{".py": "python3", ".java": "javac", ".c": "gcc", ".cpp": "g++"}[filepath.Ext(path)])
			page := filepath.Join(t.TempDir(), "report.html")
			report := func(args ...string) string {
				os.Remove(page)
				out, _ := exec.Command("castle", append([]string{"check", "--lang", "en", "--report", page, path}, args...)...).Output()
				return string(out)
			}
			usual := report()
			if strings.HasPrefix(usual, "AC") {
				return
			}
			if n := strings.Count(usual, "\n"); n > 50 || !strings.Contains(usual, "What to do next") {
				t.Errorf("%d lines:\n%s", n, usual)
			}
			for hint, args := range map[string]string{"1": "--json", "2": "--verbose", "3": "--verbose"} {
				shown := report("--hint", hint, args)
				withheld := `A change (to|after|within)|"edits"|Fix  |"kind":"diff".*"sign":"\+"`
				if hint != "3" {
					withheld += `|[Ll]ines? [1-9]\d*[^:\d]|"lines?":[\[\d]`
					for line := range strings.Lines(testkit.ReadFile(t, path)) {
						if line = strings.TrimSpace(line); len(line) > 15 {
							withheld += "|" + regexp.QuoteMeta(line)
						}
					}
				}
				_, data, _ := strings.Cut(testkit.ReadFile(t, page), `"report":`)
				if found := regexp.MustCompile(withheld).FindString(shown + data); found != "" || data == "" {
					t.Errorf("hint %s gives away %q:\n%s", hint, found, shown)
				}
			}
		})
	}
}
