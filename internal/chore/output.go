package chore

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// This file leaves a program with one thing to print: its answer.

const (
	printing = "print println pprint printf puts putchar cout Print Println Printf Fprint Fprintln Fprintf log write writeln newLine"
	toStderr = "err stderr cerr Stderr"
	// maxAnswers is how many statements are tried for the one that prints the answer.
	maxAnswers = 4
)

// plainPrint spells the statement that prints a number.
var plainPrint = map[syntax.Language]string{
	syntax.C: `printf("%%d\n", %s);`, syntax.CPP: `std::cout << %s << '\n';`, syntax.Java: "System.out.println(%s);", syntax.Kotlin: "println(%s)",
	syntax.Python: "print(%s)", syntax.JavaScript: "console.log(%s);", syntax.Go: "fmt.Println(%s)", syntax.Rust: `println!("{}", %s);`,
}

// prints returns the statements that do.
func (p program) prints() (all []*syntax.Statement) {
	for s := range p.Top.All() {
		isCall := func(i int) bool {
			isOwn := p.names.Functions[p.Text(i)] != nil && !p.Is(i-1, ".")
			return p.Is(i, printing) && p.Is(i+1, "( << !") && (!p.Is(i, "log") || p.Is(i-2, "console")) && !isOwn
		}
		for i := s.From; i < s.To && len(s.Blocks) == 0 && !p.Has(s.Span, toStderr); i++ {
			if isCall(i) {
				all = append(all, s)
				break
			}
		}
	}
	return all
}

// withoutDebugOutput keeps one print each time, as it is or with its number alone.
func (p program) withoutDebugOutput() (versions []string) {
	prints := p.prints()
	answers := slices.Clone(prints)
	slices.Reverse(answers)
	slices.SortStableFunc(answers, func(a, b *syntax.Statement) int { return p.doubt(a) - p.doubt(b) })
	for _, answer := range answers[:min(len(answers), maxAnswers)] {
		stays := func(s *syntax.Statement) bool { return s == answer || p.endsProgram(s) }
		others := p.drop(slices.DeleteFunc(slices.Clone(prints), stays)...)
		versions = append(versions, p.with(others...))
		if p.hasWords(answer) {
			for _, plain := range p.plainPrints(answer) {
				versions = append(versions, p.with(append(others, p.Replace(answer.Span, plain))...))
			}
		}
	}
	return versions
}

// doubt says how unlike the answer's a print is: by its words, and the blocks around it.
func (p program) doubt(s *syntax.Statement) (doubt int) {
	if len(p.plainPrints(s)) == 0 {
		doubt += 10
	}
	if p.hasWords(s) {
		doubt++
	}
	for b := s.In; b.Of != nil; b = b.Of.In {
		if b.Role == syntax.Loop || b.Role == syntax.Branch || b.Role == syntax.Function && p.Defined(b.Of) != "main" {
			doubt += 2
		}
	}
	return doubt
}

// hasWords reports whether a print has a string with more than a number's format and a line's end.
func (p program) hasWords(s *syntax.Statement) bool {
	bare := regexp.MustCompile(`^["'](%l*d|\{\})?(\\n)?["']$`)
	isWordy := func(t syntax.Token) bool { return t.Kind == syntax.String && !bare.MatchString(t.Text) }
	return slices.ContainsFunc(p.Tokens[s.From:s.To], isWordy)
}

// endsProgram reports whether a print is the answer to an easy case, as in "print(0); return".
func (p program) endsProgram(s *syntax.Statement) bool {
	if s.To == s.In.To || p.hasWords(s) || s.In.Role != syntax.Branch {
		return false
	}
	function := p.FunctionAt(s.From)
	return p.Is(s.To, "exit quit") || p.Is(s.To+2, "exit Exit") || p.Is(s.To, "return") && function != nil && p.Defined(function) == "main"
}

// plainPrints returns a statement for each value that another prints, the last first.
func (p program) plainPrints(s *syntax.Statement) (all []string) {
	const most = 2
	format := plainPrint[p.Language]
	if p.Has(s.Span, "printf") && p.Language == syntax.CPP {
		format = plainPrint[syntax.C]
	}
	for i := s.From + 1; i < s.To; i++ {
		switch values := p.ExpressionsAt(i); {
		case p.IsKind(i, syntax.String):
			for _, m := range regexp.MustCompile(`\{([\pL_][^{}:]*)\}|\$(\w+)`).FindAllStringSubmatch(p.Text(i), -1) {
				all = append(all, fmt.Sprintf(format, m[1]+m[2]))
			}
		case len(values) > 0 && p.IsName(i) && p.Is(i-1, "( , + << %") && !p.Is(i, "endl std str") && !p.Is(i+1, "="):
			value := values[0]
			for value.HasSuffix() {
				value = value.In
			}
			all, i = append(all, fmt.Sprintf(format, p.CodeOf(value.Span))), value.To-1
		}
	}
	slices.Reverse(all)
	return all[:min(len(all), most)]
}

// withoutNumbering prints the answer with no "#1" before it.
func (p program) withoutNumbering() (versions []string) {
	for i, t := range p.Tokens {
		if t.Kind != syntax.String || !strings.HasPrefix(strings.TrimLeft(t.Text, "f\"'`"), "#") {
			continue
		}
		s := p.StatementAt(i)
		for _, plain := range p.plainPrints(s) {
			versions = append(versions, p.with(p.Replace(s.Span, plain)))
		}
		versions = append(versions, p.with(p.drop(s)...)) // the answer may follow in another
	}
	return versions
}
