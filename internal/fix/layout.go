package fix

import (
	"slices"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A dialect is how a language spells the few things that edits write.
type dialect struct {
	and, or, not string
	yes, no      string
	end          string // of a statement
	abs          string
	typed        bool // a declaration begins with its type
	bracketed    bool // a condition stands in parentheses
}

func dialectOf(l syntax.Language) dialect {
	d := dialect{and: " && ", or: " || ", not: "!", yes: "true", no: "false", end: ";", abs: "abs", bracketed: true}
	switch l {
	case syntax.C:
		d.typed, d.yes, d.no = true, "1", "0"
	case syntax.CPP:
		d.typed = true
	case syntax.Java:
		d.typed, d.abs = true, "Math.abs"
	case syntax.Kotlin:
		d.end, d.abs = "", "Math.abs"
	case syntax.JavaScript:
		d.abs = "Math.abs"
	case syntax.Go:
		d.end, d.bracketed = "", false
	case syntax.Rust:
		d.abs, d.bracketed = "i32::abs", false
	case syntax.Python:
		d = dialect{and: " and ", or: " or ", not: "not ", yes: "True", no: "False", abs: "abs"}
	}
	return d
}

// The functions below make edits that keep the learner's layout. Statements go
// in and out of them as lines without the indentation that they share.

func (p *program) replace(s span, with string) source.Edit {
	return source.Edit{From: p.Tokens[s.From].Offset, To: p.Tokens[s.To-1].End(), With: with}
}

// exchange puts two spans in each other's place.
func (p *program) exchange(a, b span) source.Edit {
	return p.merge(p.replace(a, p.text(b)), p.replace(b, p.text(a)))
}

// merge makes one edit of several that work only together.
func (p *program) merge(edits ...source.Edit) source.Edit {
	from, to := len(p.Code), 0
	for _, e := range edits {
		from, to = min(from, e.From), max(to, e.To)
	}
	edited := source.Apply(p.Code, edits...)
	return source.Edit{From: from, To: to, With: edited[from : len(edited)-(len(p.Code)-to)]}
}

// gapBefore returns where something new goes before a token: at the end of the
// line above, behind any comment, or else right after the token before.
func (p *program) gapBefore(i int) int {
	if i == 0 {
		return 0
	}
	at := p.Tokens[i-1].End()
	rest, _, _ := strings.Cut(p.Code[at:], "\n")
	if p.StartsLine(i) && strings.Count(rest, "/*") <= strings.Count(rest, "*/") {
		at += len(rest)
	}
	return at
}

// lines returns the text of some statements.
func (p *program) lines(s span) string {
	return strings.ReplaceAll(p.text(s), "\n"+p.Indent(s.From), "\n")
}

func indented(lines, indent string) string { return strings.ReplaceAll(lines, "\n", "\n"+indent) }

// step returns one level of the program's indentation.
func (p *program) step() string {
	for _, b := range p.blocks {
		if b.Of != nil && b.From < b.To && len(p.Indent(b.From)) > len(p.Indent(b.Head)) {
			return p.Indent(b.From)[len(p.Indent(b.Head)):]
		}
	}
	return "    "
}

// insert adds statements to a block, before the one at an index.
func (p *program) insert(b *syntax.Block, index int, lines string) source.Edit {
	next := b.To
	if index < len(b.Statements) {
		next = b.Statements[index].From
	}
	at := p.gapBefore(next)
	e := source.Edit{From: at, To: at}
	switch {
	case b.From == b.To:
		e.With = indented("\n"+lines, p.Indent(b.Head)+p.step())
	case next == 0:
		e.With = lines + "\n"
	case p.StartsLine(b.From) && p.StartsLine(next):
		e.With = indented("\n"+lines, p.Indent(b.From))
	default:
		e.From, e.To, e.With = p.Tokens[next-1].End(), p.Tokens[next-1].End(), " "+lines
		if p.end == "" && next == b.From {
			e.With += ";"
		} else if p.end == "" {
			e.With = ";" + e.With
		}
	}
	if !b.Bare || p.Language == syntax.Python {
		return e
	}
	opening, closing := p.Tokens[b.From-1].End(), source.Edit{From: p.Tokens[b.To-1].End(), With: " }"}
	if p.StartsLine(b.From) {
		closing = source.Edit{From: p.gapBefore(b.To), With: "\n" + p.Indent(b.Head) + "}"}
	}
	closing.To = closing.From
	return p.merge(source.Edit{From: opening, To: opening, With: " {"}, e, closing)
}

// isRemovable reports whether a statement's block can do without it.
func (p *program) isRemovable(s *syntax.Statement) bool {
	return len(s.In.Statements) > 1 || !s.In.Bare && p.Language != syntax.Python
}

func (p *program) remove(s *syntax.Statement) source.Edit {
	if p.StartsLine(s.From) && !p.StartsLine(s.To) {
		return source.Edit{From: p.Tokens[s.From].Offset, To: p.Tokens[s.To].Offset}
	}
	if !p.StartsLine(s.From) {
		return source.Edit{From: p.Tokens[s.From-1].End(), To: p.Tokens[s.To-1].End()}
	}
	from := strings.LastIndexByte(p.Code[:p.Tokens[s.From].Offset], '\n')
	return source.Edit{From: max(from, 0), To: p.gapBefore(s.To)}
}

// move takes a statement to another place, as insert names it.
func (p *program) move(s *syntax.Statement, b *syntax.Block, index int) source.Edit {
	edits := []source.Edit{p.insert(b, index, p.lines(whole(s))), p.remove(s)}
	slices.SortStableFunc(edits, func(a, b source.Edit) int { return a.To - b.To })
	return p.merge(edits...)
}

// when returns an if statement.
func (p *program) when(test, lines string) string {
	if p.bracketed {
		test = "(" + test + ")"
	}
	switch {
	case p.Language == syntax.Python:
		return "if " + test + ":" + indented("\n"+lines, p.step())
	case p.bracketed && !strings.Contains(lines, "\n") && strings.Count(lines, ";") <= 1:
		return "if " + test + " " + lines
	}
	return "if " + test + " {" + indented("\n"+lines, p.step()) + "\n}"
}

// rewrite puts statements in place of others.
func (p *program) rewrite(s span, lines string) source.Edit {
	return p.replace(s, indented(lines, p.Indent(s.From)))
}

// spaced returns an operator with spaces around it, if the statement at a token
// is written so.
func (p *program) spaced(i int, operator string) string {
	head := p.head(p.owner[i])
	for at := head.From + 1; at < head.To; at++ {
		if p.Is(at, "+ - < <= > >= ==") && !p.InType(at) && !p.IsKind(at-1, syntax.Symbol) && p.Tokens[at-1].End() == p.Tokens[at].Offset {
			return operator
		}
	}
	return " " + operator + " "
}

// negated returns the opposite of a test.
func (p *program) negated(s span) string {
	sides := p.Split(s, syntax.Comparisons)
	if p.Is(s.From, "not") || p.Is(s.From, "!") && len(sides) == 1 {
		return p.text(between(s.From+1, s.To))
	}
	if len(sides) == 2 && !p.Has(s, "&& || and or") {
		left, right := p.text(sides[0]), p.text(sides[1])
		if bare, ok := strings.CutSuffix(left, " not"); ok {
			return bare + " in " + right
		}
		if operator := opposite(p.Text(sides[0].To)); operator != "" {
			return left + " " + operator + " " + right
		}
	}
	if len(p.Split(s, syntax.Comparisons+" && || and or & + -")) > 1 {
		return p.not + "(" + p.text(s) + ")"
	}
	return p.not + p.text(s)
}

// opposite returns that of a comparison's operator, or "".
func opposite(operator string) string {
	pairs := []string{"<", ">=", ">", "<=", "==", "!=", "===", "!==", "in", "not in"}
	if i := slices.Index(pairs, operator); i >= 0 {
		return pairs[i^1]
	}
	return map[string]string{"is not": "is"}[operator]
}
