package source

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"castledefense/internal/i18n"
	"castledefense/internal/syntax"
)

// This file takes from a program what a blog or a chat has added to it. Each
// step needs a sign that no sound program shows, so it leaves such a one alone.

// unwrap takes away what stands around and beside the program. It returns the
// language on the code fence, if there is one. The kind may be unknown.
func (l *listing) unwrap(kind syntax.Language) (syntax.Language, error) {
	label, err := l.unfence(kind)
	l.unnumber()
	l.uncredit(kind)
	if len(l.lines) > 0 {
		l.lines[0].opens = true
	}
	return label, err
}

// matching returns the indexes of the lines that match a pattern, and that do
// not begin within a comment or a string.
func (l *listing) matching(pattern string, kind syntax.Language) (indexes []int) {
	re := regexp.MustCompile(pattern)
	for i, line := range l.lines {
		if re.MatchString(line.text) {
			indexes = append(indexes, i)
		}
	}
	if len(indexes) == 0 {
		return nil
	}
	if !slices.Contains(syntax.Languages, kind) {
		kind = cmp.Or(byContent(l.plainCode()), syntax.C)
	}
	if kind == syntax.JavaScript || kind == syntax.Go {
		kind = syntax.Java // in which the backquotes of a fence begin no string
	}
	starts := map[int]bool{}
	for _, t := range syntax.Tokens(l.code(), kind) {
		starts[t.Line] = true
	}
	return slices.DeleteFunc(indexes, func(i int) bool { return !starts[l.lines[i].number] })
}

// unfence keeps only the block of Markdown that holds the program.
func (l *listing) unfence(kind syntax.Language) (syntax.Language, error) {
	fences := l.matching("^\\s*(```|~~~)[`~]*\\s*[\\w+#]*\\s*$", kind)
	if len(fences) == 0 {
		return "", nil
	}
	const most = 200
	if len(fences) > most {
		return "", i18n.M("there are more than {0} code fences; keep only the program to check", most)
	}
	l.tidy(l.lines[fences[0]].number)
	// A paste may have lost either end.
	if len(fences) == 1 && !slices.ContainsFunc(l.lines[fences[0]+1:], func(a line) bool { return !a.isBlank() }) {
		fences = []int{-1, fences[0]}
	}
	type block struct {
		*listing
		label syntax.Language
	}
	var all, programs []block
	for pair := range slices.Chunk(append(fences, len(l.lines))[:(len(fences)+1)/2*2], 2) {
		b := block{listing: &listing{lines: l.lines[pair[0]+1 : pair[1]]}}
		if pair[0] >= 0 {
			b.label = byLabel(strings.Trim(l.lines[pair[0]].text, "`~ \t"))
		}
		if all = append(all, b); byContent(b.plainCode()) != "" {
			programs = append(programs, b)
		}
	}
	if len(programs) > 1 {
		return "", i18n.M("there are {0} programs in code fences; keep only the one to check", len(programs))
	}
	if len(programs) == 1 {
		all = programs
	}
	longest := slices.MaxFunc(all, func(a, b block) int { return len(a.lines) - len(b.lines) })
	l.lines = longest.lines
	return longest.label, nil
}

func (a line) isBlank() bool { return strings.TrimSpace(a.text) == "" }

// unnumber takes away line numbers: no program begins with a number. They stand
// beside their lines, or else on lines of their own, above the code or within it.
func (l *listing) unnumber() {
	number := regexp.MustCompile(`^[\s\p{Zs}]*\d{1,6}`)
	filled := slices.DeleteFunc(slices.Clone(l.lines), line.isBlank)
	if len(filled) < 2 || !number.MatchString(filled[0].text) {
		return
	}
	var code []line // the lines that are not the next number and nothing else
	next, _ := strconv.Atoi(strings.TrimSpace(filled[0].text))
	for _, line := range l.lines[filled[0].number-l.lines[0].number:] {
		// A corrected copy repeats a number where a line was added, and lacks one where it was removed.
		if n, err := strconv.Atoi(strings.TrimSpace(line.text)); err == nil && next-1 <= n && n <= next+1 {
			next = n + 1
		} else {
			code = append(code, line)
		}
	}
	switch {
	case !slices.ContainsFunc(filled, func(a line) bool { return !number.MatchString(a.text) }):
		l.lines = cutNumbers(filled, number)
	case len(code) > 0 && code[0] != filled[0]:
		l.lines = code
	default:
		return
	}
	l.tidy(filled[0].number)
}

// cutNumbers cuts the number from the start of each line, with the mark and the
// gap that follow it on the first line of code, which is not indented.
func cutNumbers(lines []line, number *regexp.Regexp) []line {
	afterNumber := regexp.MustCompile(`^(?:[\s\p{Zs}]*[.:|)│])?[\s\p{Zs}]*`)
	parts := func(a line) (digits, lead []rune, code string) {
		d := number.FindString(a.text)
		gap := afterNumber.FindString(a.text[len(d):])
		return []rune(d), []rune(gap), a.text[len(d)+len(gap):]
	}
	width, gap := 0, 0 // on the first line of code
	shrinks := false   // whether the gap does as the numbers grow, to keep the code in line
	for _, line := range lines {
		switch digits, lead, code := parts(line); {
		case code == "":
		case width == 0:
			width, gap = len(digits), len(lead)
		case len(digits) > width && gap > 1:
			// Nobody indents by an odd number of spaces, except within /* and */.
			isOdd := (len(lead)-gap)%2 != 0 && code[0] != '*' && !slices.Contains(lead, '\t')
			shrinks = shrinks || len(lead) < gap || isOdd
		}
	}
	for i, line := range lines {
		digits, lead, _ := parts(line)
		cut := gap
		if shrinks {
			cut = max(0, gap+width-len(digits))
		}
		n := len(string(digits)) + len(string(lead[:min(cut, len(lead))]))
		lines[i].text, lines[i].from = line.text[n:], line.from+n
	}
	return lines
}

// uncredit takes away the lines that Korean blogs put after code that is copied from them.
func (l *listing) uncredit(kind syntax.Language) {
	pattern := `^\s*(Colored by Color Scripter|https?://colorscripter\.com|\[출처\]|출처: *https?://)`
	if l.tidied > 0 {
		pattern += `|^\s*cs\s*$` // Color Scripter's logo
	}
	credits := l.matching(pattern, kind)
	for end := len(l.lines) - 1; len(credits) > 0; end-- {
		if end == credits[len(credits)-1] {
			l.tidy(l.lines[end].number)
			l.lines, credits = l.lines[:end], credits[:len(credits)-1]
		} else if !l.lines[end].isBlank() {
			return
		}
	}
}

// straighten undoes a page's typography. A character is replaced everywhere if
// one of its sort stands outside comments and strings, where no language has it.
func (l *listing) straighten(language syntax.Language) {
	for _, plain := range []func(rune) rune{plainSpace, plainQuote} {
		marked := strings.Map(func(r rune) rune {
			if plain(r) != r {
				return 0 // which no source holds, and which is a token
			}
			return r
		}, l.code())
		if !strings.Contains(marked, "\x00") {
			continue
		}
		for _, t := range syntax.Tokens(marked, language) {
			if end := strings.IndexAny(t.Text, `/"'`); end >= 0 {
				t.Text = t.Text[:end] // a string, or a directive's comment
			}
			if strings.Contains(t.Text, "\x00") && t.Kind != syntax.String {
				l.tidy(t.Line)
				for i := range l.lines {
					l.lines[i].text = strings.Map(plain, l.lines[i].text)
				}
				break
			}
		}
	}
}

// plainCode returns the program with plain spaces, for telling its language.
func (l *listing) plainCode() string { return strings.Map(plainSpace, l.code()) }

func plainSpace(r rune) rune {
	switch {
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Cf, r), r == '\x1a': // invisible, or the end mark of DOS
		return -1
	}
	return r
}

func plainQuote(r rune) rune {
	switch r {
	case '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	}
	return r
}
