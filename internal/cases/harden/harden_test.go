package main

import (
	"fmt"
	"slices"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/check"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
)

const allGames = 1000

func TestNoFaultPlaysByTheRules(t *testing.T) {
	for _, b := range randomBoards(cases.NewRand(1, 0), 200, 0.05, allGames) {
		for _, g := range b.games {
			if want := testkit.Kills(b.Board, g.archers[:]); g.kills != want {
				t.Fatalf("%v kill %d, not %d, on\n%v", g.archers, want, g.kills, b)
			}
		}
	}
}

func TestOnlyGamesThatAFaultCannotTouchAreSkipped(t *testing.T) {
	r, failures := cases.NewRand(2, 0), 0
	boards := randomBoards(r, 100, 0.01, allGames)
	for _, f := range drawFaults(r, 300) {
		for _, b := range boards {
			most := 0
			for _, g := range b.games {
				most = max(most, f.play(b, g.archers[:], nil))
			}
			if wrong := most != b.games[0].kills; wrong != f.fails(b) {
				t.Fatalf("%v is misjudged on\n%v", f, b)
			} else if wrong {
				failures++
			}
		}
	}
	if failures < 500 {
		t.Errorf("only %d failures were compared", failures)
	}
}

// BenchmarkHeldOut counts the mutants that the boards of a default check catch, among those
// that played no part in choosing the suite. Run it with -benchtime 1x.
func BenchmarkHeldOut(b *testing.B) {
	play := func(board *game.Board) *board { return played(board, allGames) }
	paces := []toolchain.Pace{toolchain.NativePace, toolchain.JITPace, toolchain.ScriptPace}
	var checks [][]*board
	for _, pace := range paces {
		checks = append(checks, each(check.DefaultBoards(1, pace), play))
	}
	type result struct {
		name          string
		wrong, isRare bool
		caught        []bool
	}
	var results []result
	try := func(mutants []mutant, pool []*board) {
		results = append(results, each(mutants, func(m mutant) result {
			failures := 0
			for i := 0; i < len(pool) && 1000*failures < len(pool); i++ {
				failures += count(pool[i:i+1], m.fails)
			}
			r := result{m.String(), failures > 0, 1000*failures < len(pool), nil}
			for i := 0; i < len(checks) && r.wrong; i++ {
				r.caught = append(r.caught, slices.ContainsFunc(checks[i], m.fails))
			}
			return r
		})...)
	}
	random := cases.NewRand(2, 102)
	try(localFaults(true)[:3000], randomBoards(random, 30_000, 1, allGames))
	faults, light := count(results, func(r result) bool { return r.wrong }), randomBoards(random, 2*fewBoards, smallWork, 0)
	for mutants := range editedPrograms(b.Context(), "../"+designs, 80, true) {
		try(mutants, light)
	}

	results = slices.DeleteFunc(results, func(r result) bool { return !r.wrong })
	fmt.Printf("%d wrong mutants, %d of them edited programs; %d are rare\n", len(results), len(results)-faults, count(results, func(r result) bool { return r.isRare }))
	for i, name := range []string{"C and C++", "Java", "Python"} {
		missed := slices.DeleteFunc(slices.Clone(results), func(r result) bool { return r.caught[i] })
		fmt.Printf("the %d boards for %s miss %d, of which %d are rare\n", len(checks[i]), name, len(missed), count(missed, func(r result) bool { return r.isRare }))
		for _, r := range missed {
			fmt.Println("   ", r.name)
		}
	}
}
