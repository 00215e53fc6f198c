package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"castledefense/internal/judge"
	"castledefense/internal/testkit"
)

// The test binary is also the program under test, so these tests run on any system.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-test.") {
		misbehave(os.Args[1], os.Args[2:])
		return
	}
	os.Exit(m.Run())
}

func misbehave(how string, args []string) {
	self, _ := os.Executable()
	spawn := func(command ...string) { // returns once the child has begun
		child := exec.Command(command[0], append(command[1:], args[0])...)
		child.Stdout = os.Stdout
		child.Start()
		for size(args[0]) == 0 {
			time.Sleep(time.Millisecond)
		}
	}
	switch how {
	case "echo":
		io.Copy(os.Stdout, os.Stdin)
	case "crash":
		os.Stderr.WriteString("\xbf\xa1\xb7\xaf\r\n") // 에러, in CP949
		os.Exit(3)
	case "heartbeat":
		f, _ := os.Create(args[0])
		for range 6000 { // and no more, should a test fail to end it
			f.WriteString(".")
			time.Sleep(10 * time.Millisecond)
		}
	case "parent-exits":
		spawn(self, "heartbeat")
	case "parent-waits":
		spawn(self, "heartbeat")
		time.Sleep(time.Minute)
	case "child-leaves":
		spawn("setsid", self, "heartbeat")
	case "flood":
		spawn(self, "heartbeat")
		for range 1 << 12 {
			os.Stdout.WriteString(strings.Repeat("flood\n", 1<<14))
		}
	case "chatter":
		os.Stderr.WriteString("first\n" + strings.Repeat("chatter\n", 1<<22) + "last\n")
	case "hog":
		memory := make([]byte, 300<<20)
		for i := 0; i < len(memory); i += 4096 {
			memory[i] = 1
		}
		time.Sleep(time.Second)
	case "-c": // as a Python, or as the placeholder for one
		if strings.Contains(self, "WindowsApps") {
			os.Exit(9009)
		}
		fmt.Print(self)
	}
}

func size(name string) int {
	data, _ := os.ReadFile(name)
	return len(data)
}

func run(t *testing.T, ctx context.Context, limits Limits, args ...string) (Outcome, error) {
	// Korean users' temporary folders are under their names.
	temp := filepath.Join(t.TempDir(), "임시 폴더")
	os.Mkdir(temp, 0o700)
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)

	self, _ := os.Executable()
	p, err := Command(append([]string{self}, args...), limits.or(Limits{Time: time.Minute}))
	if err != nil || !strings.HasPrefix(p.dir, temp) {
		t.Fatal(p, err)
	}
	o, err := p.Run(ctx, "3 3 1\n")
	p.Close()
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	return o, err
}

func TestVerdicts(t *testing.T) {
	for how, ok := range map[string]func(Outcome) bool{
		"echo": func(o Outcome) bool { return o.Verdict == "" && o.Stdout == "3 3 1\n" },
		"crash": func(o Outcome) bool {
			return o.Verdict == judge.RE && o.Stderr == "에러\n" && o.Exit == "exit status 3"
		},
		"hog": func(o Outcome) bool { return o.Verdict == judge.MLE && o.Memory > 150<<20 && o.Memory < 4<<30 },
		"chatter": func(o Outcome) bool {
			return o.Verdict == "" && len(o.Stderr) < 3*kept && strings.HasPrefix(o.Stderr, "first\n") && strings.HasSuffix(o.Stderr, "\nlast\n")
		},
	} {
		limits := Limits{}
		if how == "hog" {
			limits.MemoryMB = 150
		}
		if o, err := run(t, t.Context(), limits, how); err != nil || !ok(o) {
			t.Errorf("%s: got %.200v, %v", how, o, err)
		}
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	for _, c := range []struct {
		name, how string
		limit     time.Duration
		want      judge.Verdict
	}{
		{"time-out", "parent-waits", 4 * time.Second, judge.TLE},
		{"interrupt", "parent-waits", 0, ""},
		{"exit", "parent-exits", 0, ""},
		{"flood", "flood", 0, judge.OLE},
		{"setsid", "child-leaves", 0, ""},
	} {
		if c.name == "setsid" && runtime.GOOS != "linux" {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			if c.name == "setsid" {
				testkit.Need(t, "setsid")
			}
			beats := filepath.Join(t.TempDir(), "beats")
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			if c.name == "interrupt" {
				go func() {
					for size(beats) == 0 && ctx.Err() == nil {
						time.Sleep(time.Millisecond)
					}
					interrupt()
				}()
			}
			o, err := run(t, ctx, Limits{Time: c.limit}, c.how, beats)
			if interrupted := errors.Is(err, context.Canceled); interrupted != (c.name == "interrupt") || !interrupted && (err != nil || o.Verdict != c.want) {
				t.Errorf("got %.200v, %v", o, err)
			}
			before := size(beats)
			if time.Sleep(200 * time.Millisecond); before == 0 || size(beats) != before {
				t.Errorf("the child's heartbeat went from %d to %d", before, size(beats))
			}
		})
	}
}

func TestFindsPythonBehindAPlaceholder(t *testing.T) {
	self, _ := os.Executable()
	binary, _ := os.ReadFile(self)
	var folders []string
	for _, name := range []string{"WindowsApps", "파이썬 3"} {
		folder := filepath.Join(t.TempDir(), name)
		if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(filepath.Join(folder, "python"+exeSuffix), binary, 0o700)); err != nil {
			t.Fatal(err)
		}
		folders = append(folders, folder)
	}
	onPath := python.tool
	onPath.folders = nil

	t.Setenv("PATH", strings.Join(folders, string(os.PathListSeparator)))
	if path, err := onPath.find(t.Context()); err != nil || filepath.Base(filepath.Dir(path)) != "파이썬 3" {
		t.Errorf("got %q, %v", path, err)
	}
	t.Setenv("PATH", folders[0])
	if _, err := onPath.find(t.Context()); err == nil || !strings.Contains(err.Error(), "install Python 3") {
		t.Errorf("with only the placeholder: %v", err)
	}
}

func TestFindsAToolOffThePath(t *testing.T) {
	home := t.TempDir()
	for _, version := range []string{"jdk-17", "jdk-21"} {
		os.Mkdir(filepath.Join(home, version), 0o700)
		os.WriteFile(filepath.Join(home, version, "javac"+exeSuffix), nil, 0o700)
	}
	t.Setenv("PATH", "")
	t.Setenv("CASTLE_HOME(x86)", home)
	got := candidates("javac", []string{filepath.Join("${CASTLE_UNSET}", "*"), filepath.Join("${CASTLE_HOME(x86)}", "jdk*")})
	if len(got) != 2 || !strings.Contains(got[0], "jdk-21") {
		t.Errorf("got %q", got)
	}
}
