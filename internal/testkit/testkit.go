// Package testkit holds what the tests of several packages share: reference
// answers, the benchmark boards, and access to files and programs outside the module.
package testkit

import (
	"context"
	"flag"
	"iter"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/combin"
)

// Path returns the path of a file, given its path from the module's root.
func Path(name string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", name)
}

// Missing ends a test that lacks something from outside the module. It skips,
// unless CASTLE_NO_SKIP is set, as it is in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CASTLE_NO_SKIP") != "" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// Thorough ends a test that takes too long for every day. It skips, unless CASTLE_ALL
// is set, as it is in CI.
func Thorough(t testing.TB) {
	t.Helper()
	if os.Getenv("CASTLE_ALL") == "" {
		t.Skip("runs only with CASTLE_ALL=1")
	}
}

// Need returns the path of a program, or ends the test as Missing does.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, program+" on the PATH")
	}
	return path
}

// Shared returns the files that match pattern in the folder of other people's
// test files, which CASTLE_SHARED names.
func Shared(t testing.TB, pattern string) []string {
	t.Helper()
	dir := os.Getenv("CASTLE_SHARED")
	names, _ := filepath.Glob(filepath.Join(dir, pattern))
	if dir == "" || len(names) == 0 {
		Missing(t, pattern+" in the folder that CASTLE_SHARED names")
	}
	return names
}

// ReadFile returns the text of a file.
func ReadFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Board parses a board, such as "3 3 2 000/010/101".
func Board(t testing.TB, text string) *game.Board {
	t.Helper()
	b, err := game.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Answered runs check on each published board with its answer: those in the
// module, and those in the shared folder.
func Answered(t *testing.T, check func(t *testing.T, b *game.Board, answer int)) {
	run := func(t *testing.T, names []string) {
		for _, name := range names {
			answer, err := strconv.Atoi(strings.TrimSpace(ReadFile(t, strings.TrimSuffix(name, "in")+"ans")))
			if err != nil {
				t.Fatal(err)
			}
			check(t, Board(t, ReadFile(t, name)), answer)
		}
	}
	own, _ := filepath.Glob(Path("testdata/boards/*.in"))
	t.Run("counterexamples", func(t *testing.T) { run(t, own) })
	t.Run("shared", func(t *testing.T) { run(t, Shared(t, "boards/*/*.in")) })
}

// Kills plays one placement by the plain rules. It is -1 for an illegal one.
func Kills(b *game.Board, archers []int) int {
	trace, err := game.Play(context.Background(), b, archers)
	if err != nil {
		return -1
	}
	return trace.Kills
}

// Best plays every placement by the plain rules, and returns the most kills.
func Best(b *game.Board, archers int) int {
	best := 0
	for placement := range combin.Of(b.Columns(), archers) {
		best = max(best, Kills(b, placement))
	}
	return best
}

// Tiny yields every board of 3x3, 3x4 and 4x3 cells with D from 1 to 5.
func Tiny() iter.Seq[*game.Board] {
	return func(yield func(*game.Board) bool) {
		for _, size := range [][2]int{{3, 3}, {3, 4}, {4, 3}} {
			rows, columns := size[0], size[1]
			for n := range 5 << (rows * columns) {
				b, _ := game.NewBoard(rows, columns, 1+n>>(rows*columns))
				for i := range rows * columns {
					b.Set(i/columns, i%columns, n>>i&1 != 0)
				}
				if !yield(b) {
					return
				}
			}
		}
	}
}

// Uniform returns a benchmark board. Going row by row from the top, a cell has
// an enemy when the next output of SplitMix64, modulo 1,000, is below permille.
func Uniform(rows, columns, reach, permille int, seed uint64) *game.Board {
	b, err := game.NewBoard(rows, columns, reach)
	if err != nil {
		panic(err)
	}
	for i := range rows * columns {
		seed += 0x9e3779b97f4a7c15
		z := (seed ^ seed>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		b.Set(i/columns, i%columns, (z^z>>31)%1000 < uint64(permille))
	}
	return b
}

// Check is rapid.Check with a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("17135"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Draw returns a board for a property test: uniform noise of any density,
// often with a band of rows or columns emptied, since bounds behave
// differently on uneven boards.
func Draw(t *rapid.T, maxRows, minColumns, maxColumns int) *game.Board {
	seed := rapid.Uint64().Draw(t, "seed")
	r := rand.New(rand.NewPCG(seed, 0)) // rapid's own numbers lean to the small
	rows, columns := 1+r.IntN(maxRows), minColumns+r.IntN(maxColumns-minColumns+1)
	reach := 1 + r.IntN(1+r.IntN(rows+columns))
	b := Uniform(rows, columns, reach, 10+r.IntN(1+r.IntN(1+r.IntN(990))), seed)
	for range r.IntN(3) {
		from, across := r.IntN(max(rows, columns)), r.IntN(2) == 0
		to := from + r.IntN(1+max(rows, columns)/2)
		for i := range rows * columns {
			row, column := i/columns, i%columns
			if across && from <= row && row < to || !across && from <= column && column < to {
				b.Set(row, column, false)
			}
		}
	}
	t.Logf("board:\n%v", b)
	return b
}
