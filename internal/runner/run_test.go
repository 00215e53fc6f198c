package runner

import (
	"bufio"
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
	case "nap":
		time.Sleep(time.Second)
	case "spin":
		for began := time.Now(); time.Since(began) < 5*time.Minute; {
		}
	case "worker": // whose one argument says what to do
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			switch what, pid := strings.Fields(lines.Text())[3], fmt.Sprint(os.Getpid()); what {
			case "die":
				return
			case "babble":
				fmt.Println("warning: something")
			case "spin":
				misbehave(what, nil)
			default:
				fmt.Printf("0\t1\t%d\t0\t%t\n%s", len(pid), what != "unfit", pid)
			}
		}
	}
}

func size(name string) int {
	data, _ := os.ReadFile(name)
	return len(data)
}

func run(t *testing.T, ctx context.Context, limits judge.Limits, args ...string) (judge.Outcome, error) {
	// Korean users' temporary folders are under their names.
	temp := filepath.Join(t.TempDir(), "임시 폴더")
	os.Mkdir(temp, 0o700)
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)

	self, _ := os.Executable()
	folder, err := NewFolder()
	// MinGW cannot spell such a name, so on Windows the folder is elsewhere.
	if err != nil || strings.HasPrefix(folder.Path, temp) == (runtime.GOOS == "windows") {
		t.Fatal(folder, err)
	}
	c := Command{Argv: append([]string{self}, args...), Env: append(os.Environ(), folder.Marker())}
	o, err := c.Run(ctx, Request{Input: "3 3 1\n", Limits: limits.Or(judge.Limits{Time: time.Minute, MemoryMB: 1024})})
	folder.Remove()
	if _, err := os.Stat(folder.Path); err == nil {
		t.Errorf("left behind: %v", folder)
	}
	return o, err
}

func TestVerdicts(t *testing.T) {
	for how, ok := range map[string]func(judge.Outcome) bool{
		"echo": func(o judge.Outcome) bool { return o.Verdict == "" && o.Stdout == "3 3 1\n" },
		"crash": func(o judge.Outcome) bool {
			return o.Verdict == judge.RE && o.Stderr == "에러\n" && o.Exit == "exit status 3"
		},
		"hog": func(o judge.Outcome) bool { return o.Verdict == judge.MLE && o.Memory > 150<<20 && o.Memory < 4<<30 },
		"chatter": func(o judge.Outcome) bool {
			return o.Verdict == "" && len(o.Stderr) < 3*kept && strings.HasPrefix(o.Stderr, "first\n") && strings.HasSuffix(o.Stderr, "\nlast\n")
		},
	} {
		limits := judge.Limits{}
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
		{"time-out", "parent-waits", time.Second, judge.TLE},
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
			o, err := run(t, ctx, judge.Limits{Time: c.limit}, c.how, beats)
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

func TestTimeIsTheProcessors(t *testing.T) {
	underWine := runtime.GOOS == "windows" && os.Getenv("WINEPREFIX") != "" // which has only a clock
	limits := judge.Limits{Time: 500 * time.Millisecond}
	if o, err := run(t, t.Context(), limits, "nap"); err != nil || o.Verdict != "" && !underWine {
		t.Errorf("a nap of twice the limit: %+v, %v", o, err)
	}
	if o, err := run(t, t.Context(), limits, "spin"); err != nil || o.Verdict != judge.TLE || o.Waiting || o.Time < limits.Time {
		t.Errorf("an endless loop: %+v, %v", o, err)
	}
}

func TestOneSchedulerBoundsAllRuns(t *testing.T) {
	var releases []func()
	for range AtOnce() {
		release, _ := schedule(t.Context())
		releases = append(releases, release)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, coldErr := Command{Argv: []string{"never started"}}.Run(ctx, Request{})
	_, warmErr := new(Pool).Run(ctx, Request{})
	if coldErr != context.DeadlineExceeded || warmErr != context.DeadlineExceeded {
		t.Errorf("with every core taken: %v, %v", coldErr, warmErr)
	}
	for _, release := range releases {
		release()
	}
}

func TestWorkersAreKeptOrReplaced(t *testing.T) {
	self, _ := os.Executable()
	pool := &Pool{Command: Command{Argv: []string{self, "worker"}, Dir: filepath.Join(t.TempDir(), "worker")}}
	defer pool.Close()
	serve := func(what string) (judge.Outcome, error) {
		return pool.Run(t.Context(), Request{Limits: judge.Limits{Time: time.Millisecond, MemoryMB: 1024}}, what)
	}
	for what, want := range map[string]struct {
		verdict judge.Verdict
		err     error
		kept    bool
	}{
		"pid": {"", nil, true}, "unfit": {"", nil, false}, "die": {"", ErrLost, false}, "babble": {"", ErrLost, false}, "spin": {judge.TLE, nil, false},
	} {
		before, _ := serve("pid")
		o, err := serve(what)
		after, _ := serve("pid")
		if o.Verdict != want.verdict || err != want.err || after.Stdout == "" || (before.Stdout == after.Stdout) != want.kept {
			t.Errorf("%s: got %+v, %v, between workers %s and %s", what, o, err, before.Stdout, after.Stdout)
		}
	}
}

// FuzzReply holds that whatever a worker says, it is a warm outcome or its loss.
func FuzzReply(f *testing.F) {
	f.Add("0\t12\t2\t1\ttrue\n14!")
	f.Add("TLE\t1\t-1\t9\t0\n")
	f.Fuzz(func(t *testing.T, reply string) {
		if o, fit, err := readReply(bufio.NewReader(strings.NewReader(reply))); err == nil && !o.Warm || err != nil && (fit || err != ErrLost) {
			t.Errorf("got %+v, %v, %v", o, fit, err)
		}
	})
}
