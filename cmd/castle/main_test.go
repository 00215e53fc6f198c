package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"castledefense/internal/testkit"
)

// A rival is a command that a benchmark times, turn about with others.
type rival struct {
	name  string
	argv  []string
	times []time.Duration
}

func build(b *testing.B, source string) string {
	binary := filepath.Join(b.TempDir(), "built.exe")
	if output, err := exec.Command("go", "build", "-o", binary, source).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return binary
}

// withEarlier adds the binary that CASTLE_EARLIER names, if it names one.
func withEarlier(rivals []*rival, arguments ...string) []*rival {
	if earlier := os.Getenv("CASTLE_EARLIER"); earlier != "" {
		return append(rivals, &rival{name: "earlier", argv: append([]string{earlier}, arguments...)})
	}
	return rivals
}

// race reports each rival's median time. Run makes one run of it.
func race(b *testing.B, rivals []*rival, run func(*rival, *exec.Cmd)) {
	for b.Loop() {
		for _, r := range rivals {
			start := time.Now()
			run(r, exec.Command(r.argv[0], r.argv[1:]...))
			r.times = append(r.times, time.Since(start))
		}
	}
	for _, r := range rivals {
		slices.Sort(r.times)
		b.ReportMetric(r.times[len(r.times)/2].Seconds()*1e3, "ms-"+r.name)
	}
}

// BenchmarkStart times "castle < board" against an empty Go program.
// Stress loops start castle thousands of times.
func BenchmarkStart(b *testing.B) {
	empty := filepath.Join(b.TempDir(), "empty.go")
	os.WriteFile(empty, []byte("package main\nfunc main() {}\n"), 0o600)
	castle := []string{build(b, ".")}
	rivals := []*rival{{name: "empty", argv: []string{build(b, empty)}}, {name: "english", argv: castle}, {name: "korean", argv: castle}}
	race(b, withEarlier(rivals), func(r *rival, cmd *exec.Cmd) {
		board, err := os.Open(testkit.Path("examples/board.txt"))
		if err != nil {
			b.Fatal(err)
		}
		defer board.Close()
		cmd.Stdin, cmd.Env = board, append(os.Environ(), "LC_ALL="+map[bool]string{false: "C", true: "ko_KR.UTF-8"}[r.name == "korean"])
		if err := cmd.Run(); err != nil {
			b.Fatal(err)
		}
	})
}

// BenchmarkCheck times whole checks with no fix search, compiling included.
func BenchmarkCheck(b *testing.B) {
	castle := build(b, ".")
	for _, file := range []string{
		"examples/wrong/main.cpp", "examples/wrong/Main.java", "examples/wrong/main.py",
		"testdata/programs/right/solution.cpp", "testdata/programs/right/Main.java", "testdata/programs/right/solution.py",
	} {
		b.Run(filepath.Base(filepath.Dir(file))+"/"+filepath.Base(file), func(b *testing.B) {
			arguments := []string{"check", "--json", "--no-fix", testkit.Path(file)}
			rivals := []*rival{{name: "now", argv: append([]string{castle}, arguments...)}}
			race(b, withEarlier(rivals, arguments...), func(r *rival, cmd *exec.Cmd) {
				output, _ := cmd.Output()
				var report struct {
					Verdict   string
					Boards    float64
					Diagnosis struct{ Match string }
				}
				json.Unmarshal(output, &report)
				if report.Verdict == "AC" && strings.Contains(file, "right") {
					b.ReportMetric(report.Boards, "boards-"+r.name)
				} else if report.Diagnosis.Match != "exact" {
					b.Fatalf("%s: %s", r.name, output)
				}
			})
		})
	}
}
