package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"castledefense/internal/testkit"
)

// BenchmarkStart times "castle < board" against an empty Go program, turn about.
// Stress loops start castle thousands of times.
func BenchmarkStart(b *testing.B) {
	dir := b.TempDir()
	empty, castle := filepath.Join(dir, "empty.exe"), filepath.Join(dir, "castle.exe")
	os.WriteFile(empty+".go", []byte("package main\nfunc main() {}\n"), 0o600)
	for binary, source := range map[string]string{empty: empty + ".go", castle: "."} {
		if output, err := exec.Command("go", "build", "-o", binary, source).CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, output)
		}
	}
	programs := []struct {
		name, binary, locale string
		times                []time.Duration
	}{{"empty", empty, "C", nil}, {"english", castle, "C", nil}, {"korean", castle, "ko_KR.UTF-8", nil}}
	for b.Loop() {
		for i, p := range programs {
			board, err := os.Open(testkit.Path("examples/board.txt"))
			if err != nil {
				b.Fatal(err)
			}
			cmd := exec.Command(p.binary)
			cmd.Stdin, cmd.Env = board, append(os.Environ(), "LC_ALL="+p.locale)
			start := time.Now()
			if err := cmd.Run(); err != nil {
				b.Fatal(err)
			}
			programs[i].times = append(p.times, time.Since(start))
			board.Close()
		}
	}
	for _, p := range programs {
		slices.Sort(p.times)
		b.ReportMetric(p.times[len(p.times)/2].Seconds()*1e3, "ms-"+p.name)
	}
}
