// Package i18n holds what castle says, in English and in Korean.
//
// A message is written in English where it is used, and that text is the key
// to its translation in ko/*.json. Arguments go where the text says {0}, {1}
// and so on, and {0|cell|cells} gives "1 cell" or "2 cells".
package i18n

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"castledefense/internal/fault"
)

// A Lang is a language that castle speaks.
type Lang string

const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// A Message is a sentence whose language is not chosen yet.
// As an error it reads in English.
type Message struct {
	text string
	args []any
}

// M returns a message. The text must be a constant, so that the tests can find
// it. Arguments that are messages are translated along with it.
func M(text string, args ...any) Message { return Message{text, args} }

// Join returns some sentences as one message. Those that say nothing are left out.
func Join(sentences ...Message) (all Message) {
	for _, m := range sentences {
		if all.IsZero() {
			all = m
		} else if !m.IsZero() {
			all = M("{0} {1}", all, m)
		}
	}
	return all
}

// SetWording is for the errors of package fault, which errors.As thus turns into messages.
func (m *Message) SetWording(text string, args []any) { *m = Message{text, args} }

// IsZero reports whether m says nothing.
func (m Message) IsZero() bool { return m.text == "" }

func (m Message) Error() string { return English.Say(m) }

// MarshalJSON gives the message in every language, for a page to choose from.
func (m Message) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[Lang]string{English: English.Say(m), Korean: Korean.Say(m)})
}

// Replace returns what an error says, with replacements made in its arguments.
func Replace(err error, r *strings.Replacer) Message {
	m, ok := errors.AsType[Message](err)
	if !ok {
		return Message{"{0}", []any{r.Replace(err.Error())}}
	}
	m.args = slices.Clone(m.args)
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case string:
			m.args[i] = r.Replace(arg)
		case error:
			m.args[i] = Replace(arg, r)
		}
	}
	return m
}

// T is short for l.Say(M(text, args...)).
func (l Lang) T(text string, args ...any) string { return l.Say(M(text, args...)) }

// Say returns in language l the Message, or the error of a public package, that
// err is or wraps. Any other error keeps its own text.
func (l Lang) Say(err error) string {
	m, ok := errors.AsType[Message](err)
	if !ok {
		return err.Error()
	}
	return fault.Fill(l.Lookup(m.text), m.args, l.Say)
}

// Lookup returns the translation of text with its placeholders unfilled,
// or text itself if there is none.
func (l Lang) Lookup(text string) string {
	if l == Korean && korean()[text] != "" {
		return korean()[text]
	}
	return text
}

// korean is built on first use, because start-up time counts.
var korean = sync.OnceValue(func() map[string]string { return load("ko/*.json") })

//go:embed ko
var files embed.FS

// PageKorean returns the translations that the web pages look up themselves.
func PageKorean() map[string]string { return load("ko/page.json") }

// load merges the embedded files that match pattern. The tests parse them all.
func load(pattern string) map[string]string {
	all := map[string]string{}
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if err := json.Unmarshal(data, &all); err != nil {
			panic(fmt.Sprintf("i18n: %s: %v", name, err))
		}
	}
	return all
}
