package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/instrument"
	"castledefense/internal/syntax"
)

// This file has facts of the logs that need no reading of the game.

// crash gives the numbers of the line in which a run ended.
func (p *program) crash() (f finding) {
	d := p.Followed.Difference
	if p.statementOn[p.Crash] == nil || d != nil && (d.Kind == follow.Start || d.Kind == follow.Movement) { // which came first
		return f
	}
	f = finding{around: p.Crash, lines: append([]int{p.Crash}, p.arraysOf(p.Crash)...)}
	if d != nil && d.Kind == follow.Placement {
		f.part = d.Part
	}
	if len(p.Runs) == 0 || !p.Runs[0].Crashed {
		return f
	}
	log, code := p.Runs[0].Log, p.tokensOn[p.Crash]
	// A loop's own variable moves on between two steps.
	if p.Is(code.From, "for") && p.Language != syntax.Python || p.Runs[0].Line == 0 {
		return f
	}
	var values []string
	for _, h := range p.numbers(log, code, p.Crash, len(log.Steps)) {
		if !slices.ContainsFunc(p.statementOn[p.Crash].Variables, func(d *syntax.Declaration) bool { return p.Text(d.Name) == h.Name }) {
			values = append(values, fmt.Sprintf("%s = %d", h.Name, h.At(len(log.Steps)).Number))
		}
	}
	origins := p.origins(log, code, len(log.Steps))
	if n := len(log.Outcomes); n > 0 && int(log.Outcomes[n-1].Step) >= len(log.Steps)-MaxLines { // the test that let it get there
		f.lines = append(f.lines, log.Outcomes[n-1].Site.Line())
	}
	if f.lines = append(f.lines, origins...); values != nil {
		f.seen = i18n.Join(i18n.M("When it crashed in line {0}, it had {1}.", p.Crash, strings.Join(values, ", ")), comeFrom(origins))
	} else if origins != nil {
		f.seen = i18n.M("What it used when it crashed in line {0} comes from {1}.", p.Crash, follow.Where(origins))
	}
	return f
}

func (p *program) unsound() (f finding) {
	if p.statementOn[p.Unsound] != nil {
		f = finding{around: p.Unsound, lines: append(p.withHeaders([]int{p.Unsound}), p.arraysOf(p.Unsound)...)}
	}
	return f
}

// emptiedBoard is for a program that loses the board before it gets to work.
func (p *program) emptiedBoard() (f finding) {
	name, read, lost := p.Followed.LostBoard()
	if name == "" {
		return f
	}
	return finding{around: lost, lines: []int{lost, read},
		seen: i18n.M("{0} holds the board after line {1}. But line {2} soon leaves no enemy in it, and no variable holds the board again.",
			"`"+name+"`", read, lost)}
}

// fixedAnswer is for a program that prints the same on every board.
func (p *program) fixedAnswer() (f finding) {
	differs := func(r follow.Run) bool {
		return r.Answer == nil || r.Log.Full || r.Crashed || *r.Answer != *p.Runs[0].Answer
	}
	if len(p.Runs) <= 2 || slices.ContainsFunc(p.Runs, differs) {
		return f
	}
	f = p.neverRun()
	if line, name := p.printedConstant(); line > 0 {
		stays := i18n.M("Line {0} prints {1}, which is {2} from the start and never changes.", line, name, *p.Runs[0].Answer)
		f.around, f.seen = cmp.Or(f.around, line), i18n.Join(stays, f.seen)
	}
	return f
}

// printedConstant returns the last line that prints a variable which is the answer all along, or 0.
func (p *program) printedConstant() (line int, name string) {
	for line = p.line(len(p.Tokens)); line > 0; line-- {
		if !p.Has(p.tokensOn[line], "print println printf cout write") || !p.ran(Span{line, line}) {
			continue
		}
		for _, name := range p.names(p.tokensOn[line]) {
			varies := func(r follow.Run) bool {
				h := p.history(r.Log, name, line)
				return h == nil || len(h.Changes) != 1 || !h.Changes[0].Value.IsNumber || h.Changes[0].Value.Number != *r.Answer
			}
			if !slices.ContainsFunc(p.Runs, varies) {
				return line, name
			}
		}
	}
	return 0, ""
}

// ran reports whether any run had a step in some lines.
func (p *program) ran(lines Span) bool {
	return slices.ContainsFunc(p.Runs, func(r follow.Run) bool {
		return slices.ContainsFunc(r.Log.Steps, func(s instrument.Site) bool { return lines.Holds(s.Line()) })
	})
}

// neverRun tells of the lines that never run, though the test before them is made most often.
func (p *program) neverRun() (f finding) {
	most := 0
	for s := range p.Top.All() {
		for _, b := range s.Blocks {
			lines, ok := p.guardedBy(b)
			if !ok {
				continue
			}
			log, n, times := p.lastTest(b.Header())
			if times <= most || p.ran(lines) {
				continue
			}
			o := log.Outcomes[n]
			origins := p.origins(log, p.tests[o.Site].Span, int(o.Step))
			most, f = times, finding{around: o.Site.Line(), lines: append([]int{o.Site.Line()}, origins...)}
			f.seen = i18n.Join(i18n.M("On {0|board|boards} it never comes to {1}. The last time that line {2} kept it out, {3}.",
				len(p.Runs), wording([]Span{lines}), o.Site.Line(), p.was(o)), comeFrom(origins))
		}
	}
	return f
}

// guardedBy returns the lines that the header of a block can keep a run out of: its own or, if
// it only jumps, those after it.
func (p *program) guardedBy(b *syntax.Block) (lines Span, ok bool) {
	from, to := b.From, b.To
	if p.IsGuard(b.Of) {
		from, to = b.Of.To, b.Of.In.To
	}
	return Span{p.line(from), p.line(max(to-1, 0))}, from < to && (b.Role == syntax.Branch || b.Role == syntax.Loop)
}

// lastTest returns how often the tests of a header were made, and the last of them in the first run that has any.
func (p *program) lastTest(header syntax.Span) (log *instrument.Log, n, times int) {
	for _, r := range slices.Backward(p.Runs) {
		for i, o := range r.Log.Outcomes {
			if test, ok := p.tests[o.Site]; ok && header.Holds(test.Span) {
				log, n, times = r.Log, i, times+1
			}
		}
	}
	return log, n, times
}

// counted tells where the answer is made: in the variable whose highest value it always is,
// and that rises by one most often.
func (p *program) counted() (f finding) {
	runs := slices.DeleteFunc(slices.Clone(p.Runs), func(r follow.Run) bool { return r.Answer == nil || r.Log.Full })
	if len(runs) <= 2 || p.Followed.Readable || !slices.ContainsFunc(runs, func(r follow.Run) bool { return *r.Answer != *runs[0].Answer }) {
		return f
	}
	type count struct {
		follow.Variable
		line int
	}
	rises, fits := map[count]int{}, map[follow.Variable]int{}
	var best count
	for _, r := range runs {
		for _, h := range r.Log.Variables {
			before, highest := 0, 0
			for _, c := range h.Changes {
				if c.Value.IsNumber && c.Value.Number == before+1 {
					rises[count{h.Variable, r.Log.Steps[c.Step].Line()}]++
				}
				before, highest = c.Value.Number, max(highest, c.Value.Number)
			}
			if highest == *r.Answer {
				fits[h.Variable]++
			}
		}
	}
	for c, n := range rises {
		if fits[c.Variable] == len(runs) && cmp.Or(n-rises[best], best.line-c.line, strings.Compare(best.Name, c.Name)) > 0 {
			best = c
		}
	}
	if best.line == 0 {
		return f
	}
	return finding{around: best.line, seen: i18n.M("What it prints is the highest value of {0}, which rises in line {1}.", best.Name, best.line)}
}
