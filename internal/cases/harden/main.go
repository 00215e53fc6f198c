// Harden chooses the fixed suite by mutation. It makes thousands of wrong programs, searches
// for a board that shows each to be wrong, and keeps a few boards that catch them all. Run it
// with go generate in the folder above.
//
// A fifth of the mutants are held out, for the benchmark.
package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/runner"
	"castledefense/internal/slip"
)

const draws, editsOfEach = 2_000_000, 200

func isHeldOut(name string) bool { return sha256.Sum256([]byte(name))[0]%5 == 0 }

// slips returns the mutants that play by the rules but for one kind of shot, the commonest first.
func slips(heldOut bool) []slip.Mutant {
	return slices.DeleteFunc(slip.Draw(cases.NewRand(1, cases.ForMutants), draws), func(m slip.Mutant) bool { return isHeldOut(m.String()) != heldOut })
}

func main() {
	ctx := context.Background()
	suite := slices.DeleteFunc(slices.Clone(cases.Suite()), cases.Case.IsForMutants)
	add := func(kind string, boards []*game.Board) {
		log.Printf("%d boards of the kind %s", len(boards), kind)
		for i, b := range boards {
			suite = append(suite, cases.Case{Name: fmt.Sprintf("%s-%03d", kind, i+1), Board: b})
		}
	}
	boards := func() []*game.Board { return each(suite, func(c cases.Case) *game.Board { return c.Board }) }

	left := exposed(ctx, uncaught(slips(false), boards()))
	probes := chooseProbes(left)
	add(cases.Probe, each(probes, func(p probe) *game.Board { return p.Board.Board }))
	for _, p := range probes {
		discount(left, p.Board.Board)
	}
	// A slow language gets only the first boards, so those are for what following does not show.
	unseen := slices.DeleteFunc(slices.Clone(left), func(w witness) bool { return isShown(w.Slip, probes) })
	first := cover(unseen, slowBudget)
	add(cases.ForAll, first)
	for _, b := range first {
		discount(left, b)
	}
	add(cases.ForQuick, cover(left, quickBudget))
	add(cases.ForEdits, catchEdited(ctx, boards()))

	slices.SortStableFunc(suite, func(a, b cases.Case) int { return cmp.Compare(cases.Cells(a.Board), cases.Cells(b.Board)) })
	var table strings.Builder
	for _, c := range suite {
		fmt.Fprintf(&table, "%s\t%s\n", c.Name, cases.OneLine(c.Board))
	}
	must(0, os.WriteFile("suite.tsv", []byte(table.String()), 0o644))
}

func uncaught(mutants []slip.Mutant, boards []*game.Board) []slip.Mutant {
	return slices.DeleteFunc(mutants, failsAny[slip.Mutant](boards))
}

// failsAny returns a test for the slips that change the answer of one of some boards.
func failsAny[S interface{ Fails(*slip.Board) bool }](boards []*game.Board) func(S) bool {
	played := each(boards, slip.Played)
	slices.SortStableFunc(played, func(a, b *slip.Board) int { return cmp.Compare(cases.Work(a.Board), cases.Work(b.Board)) })
	return func(s S) bool { return slices.ContainsFunc(played, s.Fails) }
}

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
