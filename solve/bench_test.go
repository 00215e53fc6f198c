package solve

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/testkit"
	"castledefense/textbook"
)

const (
	judgeBoards = 180
	judgeSum    = 5737 // of their answers
)

// judgeSet returns the text of 180 boards of 15 x 15.
func judgeSet() string {
	var text strings.Builder
	for reach := 1; reach <= 10; reach++ {
		for _, permille := range []int{50, 100, 200, 300, 500, 800} {
			for seed := range uint64(3) {
				testkit.Uniform(15, 15, reach, permille, seed+1).WriteTo(&text)
			}
		}
	}
	return text.String()
}

// solveJudgeSet reads and solves the set, and checks the sum of the answers.
func solveJudgeSet(t testing.TB, text string, solve func(*game.Board) int) {
	r, sum := game.NewReader(strings.NewReader(text)), 0
	for {
		b, err := r.Read()
		if err != nil {
			if err != io.EOF || sum != judgeSum {
				t.Fatalf("the answers add up to %d (%v), want %d", sum, err, judgeSum)
			}
			return
		}
		sum += solve(b)
	}
}

func withKernel(k kernel) func(*game.Board) int {
	s := Solver{Threads: 1}
	s.search.batches = []*batch{newBatch(k)}
	return func(b *game.Board) int {
		r, _ := s.Solve(context.Background(), b)
		return r.Kills
	}
}

func TestJudgeSet(t *testing.T) {
	for _, k := range kernels() {
		solveJudgeSet(t, judgeSet(), withKernel(k))
	}
}

// BenchmarkJudge reads and solves the judge set on one thread. The methods take
// turns, so that they meet the same noise, and each reports its median for a board.
func BenchmarkJudge(b *testing.B) {
	type method struct {
		name   string
		solve  func(*game.Board) int
		passes int // over the set in one turn
		times  []float64
	}
	var methods []*method
	for _, m := range []textbook.Method{textbook.BFSList, textbook.BFSMarks, textbook.Rings} {
		methods = append(methods, &method{name: string(m), passes: 1, solve: func(board *game.Board) int {
			kills, _, _ := textbook.Solve(context.Background(), board, textbook.Options{Method: m})
			return kills
		}})
	}
	for _, k := range kernels() {
		methods = append(methods, &method{name: "fast-" + k.name, passes: 200, solve: withKernel(k)})
	}
	text := judgeSet()
	for b.Loop() {
		for _, m := range methods {
			start := time.Now()
			for range m.passes {
				solveJudgeSet(b, text, m.solve)
			}
			m.times = append(m.times, time.Since(start).Seconds()*1e6/float64(m.passes*judgeBoards))
		}
	}
	for _, m := range methods {
		slices.Sort(m.times)
		b.ReportMetric(m.times[len(m.times)/2], "µs-"+m.name)
	}
}

// A large board is a line of testdata/large.tsv, or one made like those.
type large struct {
	rows, columns, reach, permille int
	seed                           uint64
	enemies, kills                 int
	hard                           bool

	pattern *pattern // filled in over the noise, if not nil
	size    int
}

func (l large) board() *game.Board {
	b := testkit.Uniform(l.rows, l.columns, l.reach, l.permille, l.seed)
	if l.pattern != nil {
		l.pattern.fill(b, l.size)
	}
	return b
}

func (l large) String() string {
	name := fmt.Sprintf("%dx%d-D%d-p%d-seed%d", l.rows, l.columns, l.reach, l.permille, l.seed)
	if l.pattern != nil {
		name += fmt.Sprint("-", l.pattern.name, l.size)
	}
	return name
}

func largeSet(t testing.TB, hard bool) (set []large) {
	lines := strings.Split(strings.TrimSpace(testkit.ReadFile(t, testkit.Path("testdata/large.tsv"))), "\n")
	for _, line := range lines[1:] {
		var l large
		if _, err := fmt.Sscan(line, &l.rows, &l.columns, &l.reach, &l.permille, &l.seed, &l.enemies, &l.kills, &l.hard); err != nil {
			t.Fatal(err)
		}
		if l.hard == hard {
			set = append(set, l)
		}
	}
	return set
}

func TestLargeSet(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for _, l := range largeSet(t, false) {
		b := l.board()
		if b.Enemies() != l.enemies {
			t.Fatalf("%v has %d enemies, want %d", l, b.Enemies(), l.enemies)
		}
		check(t, new(Solver), b, l.kills)
	}
}

// measure times reading and solving a board, with a new Solver each time.
// MB-allocated is all that was allocated, so the heap never held more.
func measure(b *testing.B, name string, l large, archers int) {
	b.Run(name, func(b *testing.B) {
		text := l.board().String()
		var r Result
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for b.Loop() {
			r, _ = (&Solver{Archers: archers}).Solve(b.Context(), testkit.Board(b, text))
		}
		runtime.ReadMemStats(&after)
		if l.kills > 0 && r.Kills != l.kills {
			b.Errorf("%d kills, want %d", r.Kills, l.kills)
		}
		b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N)/1e6, "MB-allocated")
		b.ReportMetric(float64(r.Kills), "kills")
	})
}

// BenchmarkLarge solves the large set but for its hard boards, with three seeds.
func BenchmarkLarge(b *testing.B) {
	for _, l := range largeSet(b, false) {
		for ; l.seed <= 3; l.seed, l.kills = l.seed+1, 0 {
			measure(b, l.String(), l, 3)
		}
	}
}

// BenchmarkHard solves the hard boards of the large set.
func BenchmarkHard(b *testing.B) {
	for _, l := range largeSet(b, true) {
		measure(b, l.String(), l, 3)
	}
}

// BenchmarkWide solves boards with 10 billion placements and about 50 enemies.
func BenchmarkWide(b *testing.B) {
	for i, kills := range []int{34, 37, 35} {
		l := large{rows: 15, columns: 4000, reach: 1000, permille: 1, seed: uint64(i + 1), kills: kills}
		measure(b, l.String(), l, 3)
	}
}

// BenchmarkStructured solves full floors on both sides of maxIDs enemies, and
// the slowest boards that a sweep over the patterns has found for their size.
func BenchmarkStructured(b *testing.B) {
	for _, l := range []large{
		{rows: 200, columns: 200, reach: 200, permille: 10, pattern: named("floor"), size: 160, kills: 555},
		{rows: 200, columns: 200, reach: 200, permille: 10, pattern: named("floor"), size: 170, kills: 564},
		{rows: 100, columns: 1000, reach: 200, permille: 1, pattern: named("floor"), size: 10, kills: 114},
		{rows: 1000, columns: 100, reach: 200, permille: 10, pattern: named("bands"), size: 70, kills: 2863},
		{rows: 300, columns: 300, reach: 300, permille: 2, pattern: named("lines"), size: 75, kills: 717},
		{rows: 300, columns: 300, reach: 300, permille: 2, pattern: named("clusters"), size: 75, kills: 663},
	} {
		l.seed = 1
		measure(b, l.String(), l, 3)
	}
}

// BenchmarkShapes solves tall, wide and dense boards, and one with five archers.
func BenchmarkShapes(b *testing.B) {
	for _, size := range [][2]int{{400, 15}, {4000, 15}, {15, 4000}, {4096, 4096}} {
		for _, permille := range []int{10, 100, 333, 900} {
			l := large{rows: size[0], columns: size[1], reach: 10, permille: permille, seed: 1}
			measure(b, l.String(), l, 3)
		}
	}
	for seed := range uint64(3) {
		l := large{rows: 100, columns: 100, reach: 10, permille: 100, seed: seed + 1}
		measure(b, l.String()+"-K5", l, 5)
	}
}

// BenchmarkCancel measures the longest that a search goes on after its deadline.
func BenchmarkCancel(b *testing.B) {
	for _, l := range []large{
		{rows: 1000, columns: 1000, reach: 1000, permille: 3},
		{rows: 4096, columns: 4096, reach: 4096, permille: 1},
		{rows: 4096, columns: 4096, reach: 4096, permille: 999},
		{rows: 4096, columns: 4096, reach: 4096, permille: 1, pattern: named("floor"), size: 2000},
	} {
		b.Run(l.String(), func(b *testing.B) {
			board, late := l.board(), time.Duration(0)
			for b.Loop() {
				for _, ms := range []time.Duration{0, 30, 300, 3000} {
					deadline := time.Now().Add(ms * time.Millisecond)
					ctx, cancel := context.WithDeadline(context.Background(), deadline)
					Best(ctx, board)
					late = max(late, time.Since(deadline))
					cancel()
				}
			}
			b.ReportMetric(late.Seconds()*1e3, "ms-late")
		})
	}
}
