package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind is what sort of token something is.
type Kind int

const (
	Name      Kind = iota + 1 // an identifier or a keyword
	Number                    // with its suffix, if it has one
	String                    // a string or a character, with its quotes and prefix
	Symbol                    // an operator or punctuation
	Directive                 // a whole line for the preprocessor of C and C++
)

// A Token is a word of a program.
type Token struct {
	Kind   Kind
	Text   string
	Offset int // of its first byte
	Line   int // on which it starts, counted from 1

	encloses int // for a bracket that opens, how many tokens on its closer stands
}

// End returns the offset after the token's last byte.
func (t Token) End() int { return t.Offset + len(t.Text) }

// Tokens splits code into tokens, and leaves out white space and comments.
// It takes any text: what a compiler would refuse is still split somehow.
func Tokens(code string, l Language) (tokens []Token) {
	line := 1
	for at := 0; at < len(code); {
		kind, length := l.scan(code[at:])
		text := code[at : at+length]
		if kind != 0 {
			tokens = append(tokens, Token{Kind: kind, Text: text, Offset: at, Line: line})
		}
		at, line = at+length, line+strings.Count(text, "\n")
	}
	matchBrackets(tokens)
	return tokens
}

func matchBrackets(tokens []Token) {
	var open []int
	for i, t := range tokens {
		switch t.Text {
		case "(", "[", "{":
			open = append(open, i)
			tokens[i].encloses = len(tokens) - 1 - i
		case ")", "]", "}":
			if n := len(open); n > 0 {
				tokens[open[n-1]].encloses = i - open[n-1]
				open = open[:n-1]
			}
		}
	}
}

// symbols are the operators of several characters. Two closing angle brackets
// come as the one token ">>".
const symbols = ">>>= <<= >>= >>> === !== **= //= ... ..= ..< <= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> -> => :: := .. ** //"

// scan returns the kind and the length of what s begins with. The kind is 0 for
// white space and comments.
func (l Language) scan(s string) (Kind, int) {
	first, size := utf8.DecodeRuneInString(s)
	begins := func(prefix string) bool { return strings.HasPrefix(s, prefix) }
	switch {
	case unicode.IsSpace(first), begins("\\\n"):
		return 0, size
	case l == Python && first == '#', l != Python && begins("//"):
		return 0, through(s, 1, "\n")
	case l != Python && begins("/*"):
		return 0, through(s, 2, "*/")
	case (l == C || l == CPP) && first == '#':
		return Directive, directive(s)
	case strings.ContainsRune("()[]{},;", first): // the commonest, which begin no longer one
		return Symbol, 1
	case begins(`\"`), begins(`\'`): // in a string that is not closed, whose every quote would begin another
		return Symbol, 2
	case '0' <= first && first <= '9':
		return Number, l.number(s)
	case isLetter(first):
		n := len(s) - len(strings.TrimLeftFunc(s, func(r rune) bool { return isLetter(r) || unicode.IsDigit(r) }))
		if l == Python && n <= 2 && strings.Trim(s[:n], "rbfuRBFU") == "" && l.quoted(s[n:]) > 0 {
			return String, n + l.quoted(s[n:])
		}
		return Name, n
	}
	if n := l.quoted(s); n > 0 {
		return String, n
	}
	isTwoPointers := begins("**") && l != Python && l != JavaScript
	for n := min(len(s), len(">>>=")); n > 1 && !isTwoPointers; n-- {
		if !strings.Contains(s[:n], " ") && Among(s[:n], symbols) {
			return Symbol, n
		}
	}
	return Symbol, size
}

// isLetter takes all that is not ASCII, so that a garbled Korean name stays whole.
func isLetter(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || r >= utf8.RuneSelf && !unicode.IsSpace(r)
}

// through returns the length of s up to and including the first closer from an
// offset on, or all of it if there is none.
func through(s string, from int, closer string) int {
	if i := strings.Index(s[from:], closer); i >= 0 {
		return from + i + len(closer)
	}
	return len(s)
}

// directive returns the length of a preprocessor line, up to a comment that may
// run on past it.
func directive(s string) int {
	for i := range len(s) {
		if s[i] == '\n' && s[i-1] != '\\' || strings.HasPrefix(s[i:], "/*") {
			return i
		}
	}
	return len(s)
}

func (l Language) number(s string) (n int) {
	digitAt := func(i int) bool { return i < len(s) && '0' <= s[i] && s[i] <= '9' }
	for ; n < len(s); n++ {
		c := s[n]
		joins := c == '.' || c == '\'' && l == CPP || (c == '+' || c == '-') && s[n-1]|0x20 == 'e' && !strings.HasPrefix(s, "0x")
		if !digitAt(n) && !(c < utf8.RuneSelf && isLetter(rune(c))) && !(joins && digitAt(n+1)) {
			break
		}
	}
	return n
}

// quoted returns the length of the string that s begins with, or 0. A quote
// that is not closed on its line begins none, and nor does a lifetime in Rust.
func (l Language) quoted(s string) int {
	switch {
	case strings.HasPrefix(s, `"""`), strings.HasPrefix(s, "'''") && l == Python:
		return through(s, 3, s[:3])
	case strings.HasPrefix(s, "`") && (l == JavaScript || l == Go):
		return through(s, 1, "`")
	case s == "" || s[0] != '"' && s[0] != '\'':
		return 0
	}
	for i := 1; i < len(s) && s[i] != '\n'; i++ {
		switch {
		case s[i] == '\\':
			i++
		case s[i] != s[0]:
		case l == Rust && s[0] == '\'' && s[1] != '\\' && utf8.RuneCountInString(s[1:i]) > 1:
			return 0
		default:
			return i + 1
		}
	}
	return 0
}

// Closer returns the index of the bracket that closes the one at an index, or
// the last index if none does. Any other token closes itself.
func Closer(tokens []Token, opener int) int {
	if opener >= len(tokens) {
		return len(tokens) - 1
	}
	return opener + tokens[opener].encloses
}

// MacroValue returns the offset at which the body of a macro with parameters begins, if that
// is an expression in parentheses. Otherwise it returns that of the directive's end.
func MacroValue(directive Token) (from int, ok bool) {
	if directive.Kind != Directive {
		return directive.End(), false
	}
	tokens := Tokens(directive.Text[1:], C) // define NAME ( ... ) ( ... )
	if len(tokens) < 3 || tokens[0].Text != "define" || tokens[2].Text != "(" || tokens[2].Offset != tokens[1].End() {
		return directive.End(), false
	}
	body := Closer(tokens, 2) + 1
	isMore := strings.ContainsAny(directive.Text, ";{\n") || strings.Contains(directive.Text, "//")
	if body >= len(tokens) || tokens[body].Text != "(" || isMore {
		return directive.End(), false
	}
	return directive.Offset + 1 + tokens[body].Offset, true
}
