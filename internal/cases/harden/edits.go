package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/check"
	"castledefense/internal/fix/mutate"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/slip"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// This file has the mutants that are a right program with a small edit.

// designs are right programs that each keep their enemies in another way. Those in C and
// C++ run ten times as often in a second as the others.
const designs = "../../testdata/styles/*.c*"

// An edited is a mutant that is built and run.
type edited struct {
	name string
	text source.Text
	*toolchain.Variant
}

func (e edited) fails(b *slip.Board) bool {
	limit := 30*time.Millisecond + time.Duration(cases.Work(b.Board)*float64(5*time.Second))
	o, err := e.Run(context.Background(), runner.Request{Input: b.String(), Warm: limit})
	return must(o, err).Verdict != "" || strings.TrimSpace(o.Stdout) != strconv.Itoa(b.Best)
}

// searched returns a board on which the mutant fails, or nil. If none of some random ones
// is, a check tells it from a harmless one by its shots, and searches for a board.
func (e edited) searched(ctx context.Context, random []*slip.Board, seed uint64) *game.Board {
	if i := slices.IndexFunc(random, e.fails); i >= 0 {
		return random[i].Board
	}
	r := must(check.Source(ctx, e.text, check.Options{Seed: seed, Hint: check.UpToBoard, Boards: 0}))
	if r.Verdict != judge.WA {
		return nil
	}
	return r.Counterexample.Board
}

// smallBoards are quick for any mutant.
func smallBoards(r *rand.Rand, n int) (boards []*slip.Board) {
	for range n {
		boards = append(boards, slip.Played(cases.RandomIf(r, func(b *game.Board) bool { return cases.Work(b) <= 0.005 })))
	}
	return boards
}

// catchEdited returns a board for each edited program that is wrong, and passes the lighter of some boards.
func catchEdited(ctx context.Context, boards []*game.Board) (added []*game.Board) {
	suite := each(slices.DeleteFunc(boards, func(b *game.Board) bool { return cases.Work(b) > 0.05 }), slip.Played)
	random := smallBoards(cases.NewRand(1, cases.ForEdited), 1000)
	for mutants := range editedPrograms(ctx, designs, editsOfEach, false) {
		for _, e := range mutants {
			if slices.ContainsFunc(suite, e.fails) {
				continue
			}
			if b := e.searched(ctx, random, 1); b != nil {
				suite, added = append(suite, slip.Played(b)), append(added, b)
			}
		}
	}
	return added
}

// editedPrograms yields for each design up to n mutants, which last until the next. They are
// among the edits that the search for a fix would try, and either all held out or none.
func editedPrograms(ctx context.Context, pattern string, n int, heldOut bool) iter.Seq[[]edited] {
	return func(yield func([]edited) bool) {
		for _, file := range must(filepath.Glob(pattern)) {
			text := must(source.Read(file, must(os.ReadFile(file)), ""))
			candidates := mutate.Propose(ctx, text, mutate.Fault{Board: cases.Suite()[0].Board})
			var names []string
			var edits [][]source.Edit
			for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(candidates)) {
				if name := fmt.Sprint(text.Name, candidates[i].Edits); isHeldOut(name) == heldOut && len(edits) < n {
					names, edits = append(names, name), append(edits, candidates[i].Edits)
				}
			}
			p := must(toolchain.Build(ctx, text, toolchain.Options{}))
			var mutants []edited
			for i, v := range must(p.Variants(ctx, text.Code, edits, toolchain.Draft)) {
				changed := text
				changed.Code = source.Apply(text.Code, edits[i]...)
				if v != nil {
					mutants = append(mutants, edited{names[i], changed, v})
				}
			}
			goesOn := yield(mutants)
			if p.Close(); !goesOn {
				return
			}
		}
	}
}
