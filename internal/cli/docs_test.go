package cli

import (
	"flag"
	"fmt"
	"image/gif"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"castledefense/internal/i18n"
	"castledefense/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite generated docs and expected output")

func TestCommandsPageHasEveryOption(t *testing.T) {
	page := testkit.ReadFile(t, testkit.Path("docs/commands.md"))
	for _, cmd := range (&app{lang: i18n.English}).root().Commands() {
		_, section, found := strings.Cut(page, "\n## "+cmd.Name()+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		if !found {
			t.Errorf("no section on %s", cmd.Name())
		}
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if !strings.Contains(section, "--"+f.Name) {
				t.Errorf("nothing on %s --%s", cmd.Name(), f.Name)
			}
		})
	}
}

// TestConsoleBlocksAreTrue runs every "$ command" of the manual. Its output must
// be what the manual shows, where a line "..." stands for any lines.
func TestConsoleBlocksAreTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	testkit.Need(t, "sh")
	readmes, _ := filepath.Glob(testkit.Path("README*.md"))
	pages, _ := filepath.Glob(testkit.Path("docs/*.md"))
	for _, name := range append(readmes, pages...) {
		for _, block := range regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(testkit.ReadFile(t, name), -1) {
			for _, example := range strings.Split(block[1], "\n$ ")[1:] {
				command, want, _ := strings.Cut(example+"\n", "\n")
				t.Run(filepath.Base(name)+"/"+command, func(t *testing.T) {
					if strings.Contains(command, ".java") {
						testkit.Need(t, "javac")
					}
					cmd := exec.Command("sh", "-c", command)
					cmd.Dir, cmd.Env = testkit.Path("."), append(os.Environ(), "LC_ALL=en_US.UTF-8", "LANGUAGE=")
					got, _ := cmd.Output()
					pattern := strings.ReplaceAll(regexp.QuoteMeta("\n"+want), "\n\\.\\.\\.\n", "\n(?s:.*)")
					if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString("\n" + string(got)) {
						t.Errorf("got:\n%s", got)
					}
				})
			}
		}
	}
}

func TestReadmeGIFIsWhatItsCommandMakes(t *testing.T) {
	command := regexp.MustCompile(`castle (replay .*) -o (docs/\S+\.gif)`).FindStringSubmatch(testkit.ReadFile(t, testkit.Path("README.md")))
	made := filepath.Join(t.TempDir(), "made.gif")
	cmd := exec.Command("castle", append(strings.Fields(command[1]), "-o", made)...)
	cmd.Dir = testkit.Path(".")
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
	// Smoothed edges round differently on other processors, so compare the film and not the pixels.
	film := func(name string) string {
		g, err := gif.DecodeAll(strings.NewReader(testkit.ReadFile(t, name)))
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint(g.Config, g.Delay)
	}
	if film(made) != film(testkit.Path(command[2])) {
		t.Errorf("%s is out of date", command[2])
	}
}
