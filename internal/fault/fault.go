// Package fault makes the errors of the public packages. They are plain errors
// in English, but keep their wording apart from its arguments, so that package
// i18n can say them in another language.
package fault

import (
	"fmt"
	"strings"
)

type fault struct {
	cause error
	text  string
	args  []any
}

// New returns an error that wraps a cause, which may be nil, and reads as text
// filled with args. The text must be a constant, so that the tests can find it.
func New(cause error, text string, args ...any) error { return &fault{cause, text, args} }

func (f *fault) Error() string { return Fill(f.text, f.args, error.Error) }
func (f *fault) Unwrap() error { return f.cause }

// As lets errors.As take f for an i18n.Message, without an import of that.
func (f *fault) As(target any) bool {
	m, ok := target.(interface{ SetWording(string, []any) })
	if ok {
		m.SetWording(f.text, f.args)
	}
	return ok
}

// Fill puts args where text says {0}, {1} and so on; {0|cell|cells} gives
// "1 cell" or "2 cells". An argument that is an error is worded by say.
func Fill(text string, args []any, say func(error) string) string {
	var filled strings.Builder
	for {
		before, rest, _ := strings.Cut(text, "{")
		inside, after, closed := strings.Cut(rest, "}")
		if !closed {
			return filled.String() + text
		}
		number, nouns, counts := strings.Cut(inside, "|")
		if len(number) != 1 || int(number[0]-'0') >= min(len(args), 10) { // an ordinary brace
			filled.WriteString(before + "{")
			text = rest
			continue
		}
		var word string
		if err, ok := args[number[0]-'0'].(error); ok {
			word = say(err)
		} else {
			word = fmt.Sprint(args[number[0]-'0'])
		}
		if one, many, _ := strings.Cut(nouns, "|"); counts && word == "1" {
			word += " " + one
		} else if counts {
			word += " " + many
		}
		filled.WriteString(before + word)
		text = after
	}
}
