package source

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"castledefense/internal/i18n"
)

// This file takes from a program what a blog or a chat has added to it. Each
// step needs a sign that no sound program shows, so it leaves such a one alone.

// unwrap takes away what stands around and beside the program. It returns the
// language on the code fence, if there is one. The kind may be unknown.
func (l *listing) unwrap(kind Language) (Language, error) {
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
func (l *listing) matching(pattern string, kind Language) (indexes []int) {
	re := regexp.MustCompile(pattern)
	for i, line := range l.lines {
		if re.MatchString(line.text) {
			indexes = append(indexes, i)
		}
	}
	if len(indexes) == 0 {
		return nil
	}
	if !slices.Contains(Languages, kind) {
		kind = cmp.Or(byContent(l.plainCode()), C)
	}
	if kind == JavaScript || kind == Go {
		kind = Java // in which the backquotes of a fence begin no string
	}
	starts := map[int]bool{}
	for _, t := range Tokens(l.code(), kind) {
		starts[t.Line] = true
	}
	return slices.DeleteFunc(indexes, func(i int) bool { return !starts[l.lines[i].number] })
}

// unfence keeps only the block of Markdown that holds the program.
func (l *listing) unfence(kind Language) (Language, error) {
	fences := l.matching("^\\s*(```|~~~)[`~]*\\s*[\\w+#]*\\s*$", kind)
	if len(fences) == 0 {
		return "", nil
	}
	l.tidy(l.lines[fences[0]].number)
	// A paste may have lost either end.
	if len(fences) == 1 && (&listing{lines: l.lines[fences[0]+1:]}).isBlank() {
		fences = []int{-1, fences[0]}
	}
	type block struct {
		*listing
		label Language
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

func (l *listing) isBlank() bool { return strings.TrimSpace(l.code()) == "" }

// unnumber takes away line numbers: no program begins with a number. They stand
// beside their lines, or else on lines of their own, above the code or within it.
func (l *listing) unnumber() {
	gutter := regexp.MustCompile(`^[\s\p{Zs}]*(\d{1,6})`)
	var beside, alone []int // indexes of lines
	next := 0
	for i, line := range l.lines {
		m := gutter.FindStringSubmatch(line.text)
		switch {
		case strings.TrimSpace(line.text) == "":
		case m == nil && len(beside) == 0:
			return
		case m == nil:
			beside = append(beside, -1)
		default:
			beside = append(beside, i)
			// A corrected copy repeats a number where a line was added, and lacks one where it was removed.
			if n, _ := strconv.Atoi(m[1]); len(alone) == 0 || next-1 <= n && n <= next+1 {
				if strings.TrimSpace(line.text) == m[1] {
					alone, next = append(alone, i), n+1
				}
			}
		}
	}
	switch {
	case len(beside) == len(alone): // nothing but numbers
	case !slices.Contains(beside, -1):
		l.cutNumbers(beside, gutter)
	case len(alone) > 1 && alone[0] == beside[0]:
		l.tidy(l.lines[alone[0]].number)
		var kept []line
		for i, line := range l.lines[alone[0]:] {
			if _, isNumber := slices.BinarySearch(alone, alone[0]+i); !isNumber {
				kept = append(kept, line)
			}
		}
		l.lines = kept
	}
}

// cutNumbers cuts the number from the start of some lines, with the mark and
// the gap that follow it on the first line of code, which is not indented.
func (l *listing) cutNumbers(indexes []int, gutter *regexp.Regexp) {
	var (
		afterNumber = regexp.MustCompile(`^(?:[\s\p{Zs}]*[.:|)│])?[\s\p{Zs}]*`)
		gap         = -1 // in characters
		column      int  // at which the code begins
		numbers     = make([]string, len(indexes))
		rests       = make([][]rune, len(indexes))
		aligned     bool // the gap shrinks as the numbers grow
	)
	for j, i := range indexes {
		text := l.lines[i].text
		numbers[j] = gutter.FindString(text)
		rest := text[len(numbers[j]):]
		rests[j] = []rune(rest)
		width, lead := len([]rune(numbers[j])), len([]rune(afterNumber.FindString(rest)))
		switch {
		case lead == len(rests[j]):
		case gap < 0:
			gap, column = lead, width+lead
		case width > column-gap && lead < gap:
			aligned = true
		case width > column-gap && (lead-gap)%2 == 1 && !strings.ContainsAny(string(rests[j][:lead+1]), "\t*"):
			aligned = true // for nobody indents by an odd number of spaces
		}
	}
	l.tidy(l.lines[indexes[0]].number)
	for j, i := range indexes {
		cut := gap
		if aligned {
			cut = column - len([]rune(numbers[j]))
		}
		lead := []rune(afterNumber.FindString(string(rests[j])))
		n := len(numbers[j]) + len(string(lead[:max(0, min(cut, len(lead)))]))
		l.lines[i].text, l.lines[i].from = l.lines[i].text[n:], l.lines[i].from+n
	}
}

// uncredit takes away the lines that Korean blogs put after code that is copied from them.
func (l *listing) uncredit(kind Language) {
	pattern := `^\s*(Colored by Color Scripter|https?://colorscripter\.com|\[출처\]|출처: *https?://)`
	if l.tidied > 0 {
		pattern += `|^\s*cs\s*$` // Color Scripter's logo
	}
	credits := l.matching(pattern, kind)
	for end := len(l.lines) - 1; len(credits) > 0; end-- {
		if end == credits[len(credits)-1] {
			l.tidy(l.lines[end].number)
			l.lines, credits = l.lines[:end], credits[:len(credits)-1]
		} else if strings.TrimSpace(l.lines[end].text) != "" {
			return
		}
	}
}

// straighten undoes a page's typography. A character is replaced everywhere if
// one of its sort stands outside comments and strings, where no language has it.
func (l *listing) straighten(language Language) {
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
		for _, t := range Tokens(marked, language) {
			if end := strings.IndexAny(t.Text, `/"'`); end >= 0 {
				t.Text = t.Text[:end] // a string, or a directive's comment
			}
			if strings.Contains(t.Text, "\x00") && t.Kind != String {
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
