package problem

import (
	"maps"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/mistake"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
)

// tests returns a package, and the names of its tests in order.
func tests(t *testing.T, seed uint64) (files map[string]string, names []string) {
	files, err := Files(t.Context(), seed)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if name, isInput := strings.CutSuffix(name, ".in"); isInput {
			names = append(names, name)
		}
	}
	return files, names
}

func TestTheSeedDecidesSomeTests(t *testing.T) {
	one, _ := tests(t, 1)
	again, _ := tests(t, 1)
	other, _ := tests(t, 2)
	if !maps.Equal(one, again) || maps.Equal(one, other) {
		t.Error("a seed must give one package, and another seed another")
	}
}

func TestItsTestsRejectEveryKnownMistake(t *testing.T) {
	files, names := tests(t, 1)
	for _, m := range mistake.Catalogue() {
		theory, _ := mistake.Combine(m.ID)
		if !slices.ContainsFunc(names, func(name string) bool {
			b := cases.MustParse(files[name+".in"])
			return theory.Answer(b) != testkit.Best(b, game.DefaultArchers)
		}) {
			t.Errorf("%s passes", m.ID)
		}
	}
}

// passes reports whether a program passes the tests of the suite, which every package has.
func passes(t *testing.T, name, code string) bool {
	testkit.Need(t, map[string]string{".py": "python3", ".java": "javac", ".c": "gcc", ".cpp": "g++"}[path.Ext(name)])
	text, _ := source.Read(name, []byte(code), "")
	p, err := toolchain.Build(t.Context(), text, toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	files, names := tests(t, 1)
	return !slices.ContainsFunc(names[:len(names)-seeded], func(test string) bool {
		o, err := p.Run(t.Context(), runner.Request{Input: files[test+".in"], Warm: time.Minute})
		return err != nil || o.Verdict != "" || strings.TrimSpace(o.Stdout) != strings.TrimSpace(files[test+".ans"])
	})
}

func TestSubmissionsGetTheirVerdicts(t *testing.T) {
	testkit.Thorough(t)
	files, _ := tests(t, 1)
	for name, code := range files {
		if strings.HasPrefix(name, "submissions/") && passes(t, name, code) != strings.Contains(name, "/accepted/") {
			t.Errorf("%s is in the wrong folder", name)
		}
	}
	for _, name := range testkit.Shared(t, "programs/*") {
		if passes(t, name, testkit.ReadFile(t, name)) != (path.Base(name) == "reads-by-size.py") {
			t.Errorf("%s is misjudged", name)
		}
	}
}

func TestTheValidatorAgreesWithOurs(t *testing.T) {
	if testing.Short() {
		t.Skip("runs Python")
	}
	python := testkit.Need(t, "python3")
	files, names := tests(t, 1)
	for _, name := range names {
		if !cases.Legal(cases.MustParse(files[name+".in"])) {
			t.Errorf("%s is beyond the limits", name)
		}
	}
	const good = "3 3 1\n0 0 0\n0 1 0\n1 0 1\n"
	inputs := []string{good, "", good + "\n", " " + good, good[:len(good)-1], files[names[len(names)-seeded-1]+".in"]}
	for _, change := range [][2]string{{"\n", "\r\n"}, {"3 1", "3 11"}, {"3 1", "3 01"}, {"3 3", "4 3"}, {"0 1", "0 2"}, {"0 1", "0  1"}} {
		inputs = append(inputs, strings.Replace(good, change[0], change[1], 1))
	}
	for _, input := range inputs {
		cmd := exec.Command(python, "files/input_validators/validate.py")
		cmd.Stdin = strings.NewReader(input)
		if cmd.Run(); (cmd.ProcessState.ExitCode() == 42) != (game.Validate(strings.NewReader(input)) == nil) {
			t.Errorf("%q: exit code %d", input, cmd.ProcessState.ExitCode())
		}
	}
}
