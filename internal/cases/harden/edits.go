package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"castledefense/internal/cases"
	"castledefense/internal/fix/mutate"
	"castledefense/internal/runner"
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
	*toolchain.Variant
}

func (e edited) String() string { return e.name }

func (e edited) fails(b *board) bool {
	limit := 30*time.Millisecond + time.Duration(cases.Work(b.Board)*float64(5*time.Second))
	o, err := e.Run(context.Background(), runner.Request{Input: b.String(), Warm: limit})
	return must(o, err).Verdict != "" || strings.TrimSpace(o.Stdout) != strconv.Itoa(b.games[0].kills)
}

// editedPrograms yields for each design up to n mutants, which last until the next. They are
// among the edits that the search for a fix would try, and either all held out or none.
func editedPrograms(ctx context.Context, pattern string, n int, heldOut bool) iter.Seq[[]mutant] {
	return func(yield func([]mutant) bool) {
		for _, file := range must(filepath.Glob(pattern)) {
			text := must(source.Read(file, must(os.ReadFile(file)), ""))
			candidates := mutate.Propose(ctx, text, mutate.Hints{Board: cases.Suite()[0].Board})
			var names []string
			var edits [][]source.Edit
			for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(candidates)) {
				if name := fmt.Sprint(text.Name, candidates[i].Edits); isHeldOut(name) == heldOut && len(edits) < n {
					names, edits = append(names, name), append(edits, candidates[i].Edits)
				}
			}
			p := must(toolchain.Build(ctx, text, toolchain.Options{}))
			var mutants []mutant
			for i, v := range must(p.Variants(ctx, text.Code, edits, toolchain.Draft)) {
				if v != nil {
					mutants = append(mutants, edited{names[i], v})
				}
			}
			goesOn := yield(mutants)
			if p.Close(); !goesOn {
				return
			}
		}
	}
}
