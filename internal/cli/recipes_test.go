package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"castledefense/internal/testkit"
)

// These tests run what the manual gives people to paste.

// block returns the first block of code in a language from a page of the manual.
func block(t *testing.T, page, language string) string {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(testkit.ReadFile(t, testkit.Path(page)))[1]
}

func writeFile(t *testing.T, path, text string) string {
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheProblemMatcherFindsThePlaceTheFixAndACrash(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	testkit.Thorough(t)
	testkit.Need(t, "python3")
	var settings struct {
		Tasks []struct {
			ProblemMatcher struct{ Pattern struct{ Regexp string } }
		}
	}
	if err := json.Unmarshal([]byte(block(t, "docs/editors.md", "json")), &settings); err != nil {
		t.Fatal(err)
	}
	matcher := regexp.MustCompile("(?m)" + settings.Tasks[0].ProblemMatcher.Pattern.Regexp)
	code := testkit.ReadFile(t, testkit.Path("testdata/fixes/search-returns-nothing.py"))
	path := writeFile(t, filepath.Join(t.TempDir(), strings.Repeat("my  알고리즘 study ", 5)+"folder", "main.py"), code)
	out, _ := exec.Command("castle", "check", "--lang", "en", path).Output()
	var messages []string
	for _, m := range matcher.FindAllStringSubmatch(string(out), -1) {
		if messages = append(messages, m[3]); m[1] != path {
			t.Errorf("the matcher takes %q for a file", m[1])
		}
	}
	if len(messages) != 3 || !strings.HasPrefix(messages[0], "TypeError") || messages[2] != "the change begins here." {
		t.Errorf("it finds %q in\n%s", messages, out)
	}
	if !strings.Contains(string(out), "--save") {
		t.Errorf("nothing on saving the board in\n%s", out)
	}
}

func TestTheWorkflowsPassActionlint(t *testing.T) {
	if testing.Short() {
		t.Skip("runs actionlint")
	}
	testkit.Thorough(t)
	groups := writeFile(t, filepath.Join(t.TempDir(), "castle.yml"), block(t, "docs/groups.md", "yaml"))
	if out, err := exec.Command(testkit.Need(t, "actionlint"), groups, testkit.Path(".github/workflows/release.yml")).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestTheStepsOfTheGroupsWorkflow(t *testing.T) {
	if testing.Short() || filepath.Separator != '/' {
		t.Skip("runs a shell and real programs")
	}
	testkit.Need(t, "git")
	testkit.Need(t, "python3")
	var steps []string
	for _, m := range regexp.MustCompile(`(?m)run: \|?((?:.*\n)(?: {10}.*\n)*)`).FindAllStringSubmatch(block(t, "docs/groups.md", "yaml"), -1) {
		steps = append(steps, m[1])
	}
	wrong := testkit.ReadFile(t, testkit.Path("testdata/programs/mistakes/board-not-restored.py"))
	for changed, want := range map[string]string{
		"kim/1000.py":             "No solution to this problem was found",
		"lee/Castle Defense/a.py": "| lee/Castle Defense/a.py | WA |",
	} {
		repo, temporary := t.TempDir(), t.TempDir()
		summary := filepath.Join(temporary, "summary")
		run := func(script string) (string, error) {
			cmd := exec.Command("bash", "-e", "-c", script)
			cmd.Dir = repo
			cmd.Env = slices.Concat(os.Environ(), []string{"RUNNER_TEMP=" + temporary, "GITHUB_STEP_SUMMARY=" + summary, "LC_ALL=C.UTF-8"})
			out, err := cmd.CombinedOutput()
			return string(out), err
		}
		const commit = "git add -A; git -c user.name=a -c user.email=a@example.com commit -qm a"
		writeFile(t, filepath.Join(repo, "tools/castle"), "#!/bin/sh\nexec castle \"$@\"\n") // as from Windows, with no right to run
		run("git init -q; " + commit)
		writeFile(t, filepath.Join(repo, changed), wrong)
		run(commit)
		out, err := run(steps[0])
		if (err != nil) != strings.Contains(want, "WA") || strings.Contains(out, "changed/lee") {
			t.Errorf("%s: %v\n%s", changed, err, out)
		}
		if out, err := run(steps[1]); err != nil || !strings.Contains(testkit.ReadFile(t, summary), want) {
			t.Errorf("%s: %v, %s\n%s", changed, err, out, testkit.ReadFile(t, summary))
		}
	}
}
