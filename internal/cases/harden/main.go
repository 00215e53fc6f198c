// Harden chooses the fixed suite by mutation. It makes thousands of wrong programs, finds
// those that some of very many boards show to be wrong, and keeps a few boards that catch
// them all. Run it with go generate in the folder above.
//
// A fifth of the mutants are held out, for the benchmark.
package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/runner"
)

const (
	draws, editsOfEach = 600_000, 200
	// So many random boards may show a fault to be wrong, and so many an edited program.
	manyBoards, fewBoards = 100_000, 1000
	smallWork             = 0.005 // of the latter
	// A board is changed so often, to make it catch more of so many mutants.
	changes, aims = 600, 400
	// A board on which more games come near the best catches little, and slowly.
	rivals = 12
)

// A mutant is a program that may be wrong.
type mutant interface {
	fmt.Stringer
	fails(*board) bool
}

func isHeldOut(name string) bool { return sha256.Sum256([]byte(name))[0]%5 == 0 }

func localFaults(heldOut bool) (mutants []mutant) {
	for _, f := range drawFaults(cases.NewRand(1, 100), draws) {
		if isHeldOut(f.String()) == heldOut {
			mutants = append(mutants, f)
		}
	}
	return mutants
}

func main() {
	kept := slices.DeleteFunc(slices.Clone(cases.Suite()), cases.Case.IsForMutants)
	suite := each(kept, func(c cases.Case) *board { return played(c.Board, 1) })
	r := cases.NewRand(1, 101)
	for _, work := range []float64{cases.Light, 1} { // a slow language gets only the light boards
		suite = harden(r, suite, localFaults(false), slices.DeleteFunc(randomBoards(r, manyBoards, work, 1), hasRivals), changes)
	}
	small := randomBoards(r, fewBoards, smallWork, 0)
	for mutants := range editedPrograms(context.Background(), designs, editsOfEach, false) {
		suite = harden(r, suite, mutants, small, 0)
	}

	added := suite[len(kept):]
	slices.SortStableFunc(added, byWork)
	for i, b := range added {
		kept = append(kept, cases.Case{Name: fmt.Sprintf("mutants-%03d", i+1), Board: b.Board})
	}
	slices.SortStableFunc(kept, func(a, b cases.Case) int { return cases.Cells(a.Board) - cases.Cells(b.Board) })
	var table strings.Builder
	for _, c := range kept {
		fmt.Fprintf(&table, "%s\t%s\n", c.Name, cases.OneLine(c.Board))
	}
	must(0, os.WriteFile("suite.tsv", []byte(table.String()), 0o644))
}

// harden adds boards to a suite until it catches every mutant that fails on one of a
// pool. A heavy board may make light ones needless, so the heavy ones are added first.
func harden(r *rand.Rand, suite []*board, mutants []mutant, pool []*board, changes int) []*board {
	slices.SortStableFunc(pool, byWork)
	type escaped struct {
		mutant
		lightest int // of the pool's boards that it fails
	}
	light := slices.SortedStableFunc(slices.Values(suite), byWork)
	left := each(mutants, func(m mutant) escaped {
		if slices.ContainsFunc(light, m.fails) {
			return escaped{m, -1}
		}
		return escaped{m, slices.IndexFunc(pool, m.fails)}
	})
	left = slices.DeleteFunc(left, func(e escaped) bool { return e.lightest < 0 })
	slices.SortStableFunc(left, func(a, b escaped) int { return b.lightest - a.lightest })
	log.Printf("%d boards miss %d of %d mutants", len(suite), len(left), len(mutants))

	for len(left) > 0 {
		b, most := pool[left[0].lightest], 0
		for range changes {
			if other := played(cases.Nearby(r, b.Board), 1); !hasRivals(other) && left[0].fails(other) {
				if caught := count(left[:min(aims, len(left))], func(e escaped) bool { return e.fails(other) }); caught >= most {
					b, most = other, caught
				}
			}
		}
		suite, left = append(suite, b), slices.DeleteFunc(left[1:], func(e escaped) bool { return e.fails(b) })
	}
	return suite
}

// randomBoards returns n of at most some work, played as [played] says.
func randomBoards(r *rand.Rand, n int, work float64, behind int) []*board {
	boards := make([]*game.Board, n)
	for i := range boards {
		boards[i] = cases.RandomIf(r, func(b *game.Board) bool { return cases.Work(b) <= work })
	}
	return each(boards, func(b *game.Board) *board { return played(b, behind) })
}

func hasRivals(b *board) bool { return len(b.games) > rivals }

func byWork(a, b *board) int { return cmp.Compare(cases.Work(a.Board), cases.Work(b.Board)) }

// each calls a function for some items in parallel.
func each[T, R any](items []T, do func(T) R) (results []R) {
	for result := range runner.Each(context.Background(), runner.AtOnce(), items, func(_ context.Context, item T) (R, error) { return do(item), nil }) {
		results = append(results, result)
	}
	return results
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
