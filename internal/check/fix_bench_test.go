package check

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/fix"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
)

// BenchmarkSlips searches for a fix to each program in the slips.tsv of a folder,
// and sums up. Run it with -benchtime 1x. CASTLE_SLIPS names the folder, and
// CASTLE_FURTHER on how many further boards each reported fix is tried.
func BenchmarkSlips(b *testing.B) {
	folder := cmp.Or(os.Getenv("CASTLE_SLIPS"), testkit.Path("testdata/slips"))
	further, err := strconv.Atoi(cmp.Or(os.Getenv("CASTLE_FURTHER"), "5000"))
	if err != nil {
		b.Fatal(err)
	}
	type tally struct{ programs, fixed, onLine int }
	bySlips := map[string]tally{}
	var times []time.Duration
	var reported, refuted int

	rows := strings.Split(strings.TrimSpace(testkit.ReadFile(b, filepath.Join(folder, "slips.tsv"))), "\n")
	for _, row := range rows[1:] {
		fields := strings.Split(row, "\t") // file, slips, lines, ...
		b.Run(strings.ReplaceAll(fields[0], "/", "-"), func(b *testing.B) {
			text := readText(b, filepath.Join(folder, fields[0]))
			var began time.Time
			r, err := Source(b.Context(), text, Options{Seed: 1, Boards: -1, StageTime: time.Hour, Progress: func(p Progress) {
				if began.IsZero() && p.Stage.Error() == "Looking for a fix" {
					began = time.Now()
				}
			}})
			if err != nil || r.Repair == nil {
				b.Fatal("no search took place: ", err)
			}
			took := time.Since(began)
			b.ReportMetric(float64(took), "ns/op")
			b.ReportMetric(float64(r.Repair.Tried), "tried")
			b.StopTimer()

			t := bySlips[fields[1]]
			t.programs++
			outcome := "NO FIX"
			if fixes := r.Repair.Fixes; len(fixes) > 0 {
				if t.fixed, outcome = t.fixed+1, "ELSEWHERE"; isOnLines(fixes[0], strings.Split(fields[2], ",")) {
					t.onLine, outcome = t.onLine+1, "on the line"
				}
			} else if r.Repair.Partial != nil {
				outcome = "PARTIAL " + describe(r.Repair.Partial.Fix)
			}
			bySlips[fields[1]], times = t, append(times, took)
			b.Logf("%s %s, %s: %s", r.Verdict, fields[2], fields[len(fields)-1], outcome)
			for _, f := range r.Repair.Fixes {
				b.Log(describe(f))
				text.Code = f.Code
				if reported++; further > 0 && !f.TooSlow {
					if board := firstFailure(b, text, further); board != nil {
						refuted++
						b.Errorf("REFUTED by %q", board)
					}
				}
			}
		})
	}
	for _, slips := range []string{"1", "2"} {
		t := bySlips[slips]
		fmt.Printf("%s slip: %d programs, %d fixed, %d with the first fix on a faulty line\n", slips, t.programs, t.fixed, t.onLine)
	}
	if slices.Sort(times); len(times) > 0 {
		fmt.Printf("search: median %.1f s, longest %.1f s\n", times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
		fmt.Printf("%d of %d reported fixes fail on %d further boards\n", refuted, reported, further)
	}
}

func readText(t testing.TB, path string) source.Text {
	text, err := source.Read(path, []byte(testkit.ReadFile(t, path)), "")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// isOnLines reports whether a fix changes one of some lines, or adds one beside it.
func isOnLines(f fix.Fix, lines []string) bool {
	return slices.ContainsFunc(f.Edits, func(e source.LineEdit) bool {
		return slices.Contains(lines, strconv.Itoa(e.Line)) || e.Before == nil && slices.Contains(lines, strconv.Itoa(e.Line+1))
	})
}

func describe(f fix.Fix) string {
	var edits []string
	for _, e := range f.Edits {
		switch {
		case e.After == nil:
			edits = append(edits, fmt.Sprintf("%d removed", e.Line))
		case e.Before == nil:
			edits = append(edits, fmt.Sprintf("after %d: %s", e.Line, strings.TrimSpace(*e.After)))
		default:
			edits = append(edits, fmt.Sprintf("%d: %s", e.Line, strings.TrimSpace(*e.After)))
		}
	}
	return strings.Join(edits, " | ")
}

// firstFailure returns the first of some new boards that a text fails, or nil.
// Only one in ten may be large, or Python would take hours.
func firstFailure(t testing.TB, text source.Text, n int) *game.Board {
	p, err := toolchain.Build(t.Context(), text, toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	o := Options{}
	runnable, f, _, err := makeRunnable(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	var boards []*game.Board
	for random := cases.NewRand(17135, cases.ForSearch); len(boards) < n; {
		if b := cases.Random(random); cases.Cells(b) <= 64 || len(boards)%10 == 0 {
			boards = append(boards, b)
		}
	}
	failure, err := first(newTester(subjectOf(runnable, source.Text{}), f, o).each(t.Context(), boards), func(tried *trial) bool { return tried.Verdict != judge.AC })
	if err != nil {
		t.Fatal(err)
	}
	if failure == nil {
		return nil
	}
	return failure.board
}
