package game

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"castledefense/internal/charset"
)

// This file splits a line into phrases: its numbers, less the words, the
// punctuation and the comments around them.

// A phrase is a header, a row, an answer, or some other numbers that stand together.
type phrase struct {
	fields
	setting   setting
	label     string // the word before it, if there is one, without its number
	name      string // N, M or D, if the phrase is the value in "N = 3"
	nearCells bool   // there are cells in it, or in its neighbours up to the next word
	inComment bool
}

// A setting is what stands around a phrase in its line.
type setting int

const (
	alone      setting = iota // no word
	afterColon                // a label such as "input:" before it, and nothing after
	amidWords
)

// Punctuation. A closer may also end a row, as in [[0, 1], [1, 0]] or 01/10.
const (
	separators = ",、[{(\"'`>"
	closers    = "]});|/"
	colons     = ":="
	lineEnds   = "\v\f\u0085\u2028\u2029"
)

var commentMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`#+|//|->|=>|<-|→|←`) })

// splitLine returns the phrases of a line.
func splitLine(line []byte) (phrases []phrase) {
	decoded, _ := charset.Decode(line)
	text := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r), r == 0, r == 0x1a: // invisible, or the end mark of DOS
			return -1
		case r == unicode.ReplacementChar:
			return ' '
		}
		return r
	}, width.Fold.String(decoded))

	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		marks := commentMark().FindAllString(part, -1)
		for i, stretch := range commentMark().Split(part, -1) {
			if i == 0 {
				phrases = append(phrases, splitWords(tokens(stretch))...)
			} else {
				phrases = append(phrases, splitComment(marks[i-1], stretch)...)
			}
		}
	}
	return phrases
}

// splitComment returns no phrases for a true comment. But labels have the same
// marks, as in "#1 3 4 2" and "case 1 -> 3 4 2", so it keeps one that may hold a
// header, unless that is plainly commented out, as in "# 3 4 2" and "//3 4 2".
func splitComment(mark, text string) []phrase {
	words := tokens(text)
	phrases := splitWords(slices.Concat([]string{"comment"}, words))
	if !slices.ContainsFunc(phrases, func(p phrase) bool { return p.name != "" || len(p.fields) >= 3 && !p.isSpacedRow() }) {
		return nil
	}
	first := phrases[0].fields
	isCode := mark == "//" || mark == "#" && text[0] == ' '
	isNumbered := len(first) > 4 && first[1:].isHeader()
	if isCode && !isNumbered && (first.isHeader() || first.holdsCells() && isCells(first[0])) && slices.Equal(first[:2], words[:2]) {
		return nil
	}
	for i := range phrases {
		phrases[i].inComment = true
	}
	return phrases
}

// tokens splits text at spaces and separators. Each closer becomes the token
// "|", and each colon the token ":".
func tokens(text string) []string {
	var spaced strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(separators, r):
			spaced.WriteByte(' ')
		case strings.ContainsRune(closers, r):
			spaced.WriteString(" | ")
		case strings.ContainsRune(colons, r):
			spaced.WriteString(" : ")
		default:
			spaced.WriteRune(r)
		}
	}
	return strings.Fields(spaced.String())
}

// isWord reports whether a token has too many letters to be a mistyped number.
func isWord(token string) bool {
	letters := 0
	for _, r := range token {
		switch {
		case r >= '㐀' && unicode.IsLetter(r): // a whole syllable
			return true
		case unicode.IsLetter(r) && r != 'O' && r != 'o':
			letters++
		}
	}
	return letters > 1 || letters == 1 && len(token) > 1 && !strings.ContainsAny(token, "0123456789")
}

// splitWords returns the phrases that stand between words.
func splitWords(tokens []string) (phrases []phrase) {
	colonAt := func(i int) bool { return 0 <= i && i < len(tokens) && tokens[i] == ":" }
	wordAt := func(i int) bool {
		return i < len(tokens) && !colonAt(i) && (isWord(tokens[i]) || colonAt(i+1) && !isNumber(tokens[i]) && tokens[i] != "|")
	}
	start, named, label := 0, 0, ""
	for end := range len(tokens) + 1 {
		if end < len(tokens) && !colonAt(end) && !wordAt(end) {
			continue
		}
		between := tokens[start:end]
		all := fields(slices.Concat(splitGroups(between)...))
		p := phrase{setting: amidWords, label: label, nearCells: all.holdsCells()}
		if end == len(tokens) && start == 0 {
			p.setting = alone
		} else if end == len(tokens) && colonAt(start-1) {
			p.setting = afterColon
		}

		// Only the last of three names may have more than its value after it,
		// which is then the rows. Elsewhere, "m = [[0, 1]..." is a map.
		name := strings.ToUpper(label)
		isNamed := colonAt(start-1) && start > 1 && tokens[start-2] == label && slices.Contains(headerNames, name)
		if isNamed && (len(all) == 1 || len(all) > 1 && named == 2) {
			phrases, named = append(phrases, phrase{fields: all[:1], setting: amidWords, name: name}), named+1
			between, p.setting = between[slices.Index(between, all[0])+1:], alone
		}
		if isLabel := colonAt(end) && all.count(isNumber) < 3; !isLabel { // as in "row 1:" and "int a[3][4] ="
			for _, p.fields = range splitGroups(between) {
				phrases = append(phrases, p)
				p.label = ""
			}
		}
		if start = end + 1; wordAt(end) {
			label = strings.TrimRight(tokens[end], "0123456789")
		}
	}
	return phrases
}

// splitGroups splits tokens at closers, which part rows only if something else
// parts the cells. Tokens with nothing like a number among them give no group.
func splitGroups(tokens []string) (groups []fields) {
	if !slices.ContainsFunc(tokens, func(s string) bool { return isNumber(whole(s)) || isLikeCells(s) || isLikeCells(s[:1]) }) {
		return nil
	}
	var all, group fields
	for i, token := range tokens {
		if token != "|" {
			all, group = append(all, token), append(group, token)
		}
		if len(group) > 0 && (token == "|" || i == len(tokens)-1) {
			groups, group = append(groups, group), nil
		}
	}
	if len(groups) == len(all) {
		return []fields{all}
	}
	return groups
}
