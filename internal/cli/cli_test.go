package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"castledefense/game"
	"castledefense/internal/mistake"
	"castledefense/internal/testkit"
)

var commands = map[string]func(){
	"castle":  func() { os.Exit(Main(os.Args[1:])) },
	"learner": learner,
}

func TestMain(m *testing.M) { testscript.Main(m, commands) }

// learner is a solution with the mistakes, or the fault, that its arguments name.
func learner() {
	b, err := game.NewReader(os.Stdin).Read()
	if err != nil {
		os.Exit(1)
	}
	ids := os.Args[1:]
	switch fault := strings.Join(ids, " "); {
	case fault == "chatty":
		fmt.Println("debug")
		ids = nil
	case b.Enemies() > 0 && (fault == "sleep" || fault == "flood" || fault == "crash"):
		ids = nil
	case fault == "sleep":
		time.Sleep(time.Minute)
	case fault == "flood":
		os.Stdout.WriteString(strings.Repeat("0", 20<<20))
	case fault == "crash":
		os.Stderr.WriteString("\x1b[2J\xbf\xa1\xb7\xaf\n") // clears the screen, and says 에러 in CP949
		os.Exit(7)
	}
	theory, _ := mistake.Combine(ids...)
	fmt.Print(theory.Answer(b), " \r\n")
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LANG", "en_US.UTF-8")
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("LocalAppData", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Condition: func(name string) (bool, error) { return name == "thorough" && os.Getenv("CASTLE_ALL") != "", nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE COMMAND... runs a command that must exit with that code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				e, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
				if !ok || strconv.Itoa(e.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit code %s", e, args[0])
				}
			},
			// uniform FILE N M D PERMILLE writes a benchmark board.
			"uniform": func(ts *testscript.TestScript, _ bool, args []string) {
				var n, m, d, permille int
				fmt.Sscan(strings.Join(args[1:], " "), &n, &m, &d, &permille)
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(testkit.Uniform(n, m, d, permille, 1).String()), 0o666))
			},
		},
	})
}

func TestShellQuote(t *testing.T) {
	for word, want := range map[string][2]string{ // for Unix and for Windows
		"src/풀이.py":      {"src/풀이.py", "src/풀이.py"},
		`C:\내 코드\a.java`: {`'C:\내 코드\a.java'`, `"C:\내 코드\a.java"`},
		"$(rm x)'":       {`'$(rm x)'\'''`, `'$(rm x)'''`},
		"":               {"''", `""`},
	} {
		if got := [2]string{shellQuote(word, false), shellQuote(word, true)}; got != want {
			t.Errorf("%q: got %q", word, got)
		}
	}
}
