package chore

import (
	"slices"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// reading are the words with which a program takes its input.
const reading = "input readline readLine readln nextInt next nextToken scanf scanf_s cin Scan Fscan read_line shift"

// withoutCount takes the loop over test cases from around its body, and drops what reads
// their number. That loop is an outermost one, and goes by what is read in it or just before it.
func (p program) withoutCount() (versions []string) {
	for loop := range p.Top.All() {
		repeats := len(loop.Blocks) == 1 && (loop.IsLoop() || p.Is(loop.From, "repeat"))
		if !repeats || loop.In.Around(syntax.Loop) != nil || len(loop.Blocks[0].Statements) == 0 {
			continue
		}
		before := loop.In.Statements[:loop.Index()]
		counting := slices.DeleteFunc(slices.Clone(before), func(s *syntax.Statement) bool { return !p.setsCountOf(s, loop) })
		if len(counting) == 0 && !p.Has(p.HeadOf(loop), reading) {
			continue
		}
		edits := []source.Edit{p.Rewrite(loop.Span, p.Lines(loop.Blocks[0].Span))}
		for _, s := range counting {
			edits = append(edits, p.Remove(s.Span))
		}
		versions = append(versions, p.with(edits...))
		if len(counting) > 0 { // which may declare other variables too
			versions = append(versions, p.with(edits[0], edits[len(edits)-1]))
		}
	}
	return slices.Compact(versions)
}

// setsCountOf reports whether a statement declares or reads a variable in a loop's head.
func (p program) setsCountOf(s, loop *syntax.Statement) bool {
	if len(s.Blocks) > 0 {
		return false
	}
	for i := s.From; i < s.To; i++ {
		isSet := p.Declared(i) != nil || p.Is(i+1, "=") || p.Is(i-1, "& >>")
		if isSet && p.IsName(i) && p.Has(p.HeadOf(loop), p.Text(i)) {
			return true
		}
	}
	return false
}
