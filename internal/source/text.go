// Package source holds a learner's text: its language, its encoding, and edits to
// it. It knows nothing of the game, and nothing of compilers.
package source

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"castledefense/internal/charset"
	"castledefense/internal/i18n"
	"castledefense/internal/syntax"
)

// MaxSize is the most bytes that a source may have.
const MaxSize = 1 << 20

// A source is parsed only up to some five times the tokens of the longest solutions,
// and copied by the thousand only up to ten times their bytes.
const (
	MaxTokens = 8000
	maxCopied = 100 << 10
)

// A Text is a learner's program.
type Text struct {
	Name     string // of its file, without the folder
	Language syntax.Language
	Code     string // UTF-8 with LF, every line where it is in the file

	// Tidied is the first line that lost something which came with a paste, such
	// as a code fence, its number or a no-break space. It is 0 if none did.
	Tidied int

	file *listing // where Code came from
}

// Read makes a Text of a file's bytes: a plain source, a Jupyter notebook, or
// code as it was pasted from a page. Without a language, it goes by the name,
// and else by the content. The name is "-" for a source that has none.
func Read(name string, data []byte, language syntax.Language) (Text, error) {
	if language != "" && !slices.Contains(syntax.Languages, language) {
		return Text{}, i18n.M("there is no language {0}; choose one of {1}", language, languageList())
	}
	shown := any(name)
	if name == "-" || name == "" {
		shown = i18n.M("the pasted code")
	}
	l := &listing{data: data}
	l.raw, l.encoding = charset.Decode(data)
	switch {
	case strings.ContainsRune(l.raw, 0):
		return Text{}, i18n.M("{0} is not source text; to check a built program, put it after --", shown)
	case len(data) > MaxSize:
		return Text{}, i18n.M("{0} is larger than 1 MB, too large for a solution", shown)
	}

	kind := cmp.Or(language, byExtension(name))
	var labelled syntax.Language // by the notebook or the code fence
	var err error
	if cells, kernel, ok := parseNotebook(l.raw); ok {
		labelled = kernel
		l.takeCells(cells)
	} else if kind == notebook {
		err = i18n.M("it is not a Jupyter notebook of version 4")
	} else {
		l.takeLines()
		labelled, err = l.unwrap(kind)
	}
	if err != nil {
		return Text{}, i18n.M("{0}: {1}", shown, err)
	}
	if kind == "" || kind == notebook {
		kind = cmp.Or(labelled, byContent(l.plainCode()))
	}
	if kind == syntax.C && language == "" && isCPP(l.plainCode()) {
		kind = syntax.CPP
	}

	switch {
	case len(l.lines) == 0, kind == "" && strings.TrimSpace(l.code()) == "":
		return Text{}, i18n.M("{0} is empty", shown)
	case slices.Contains(syntax.Languages, kind):
		l.straighten(kind)
		return Text{filepath.Base(name), kind, l.code(), l.tidied, l}, nil
	case kind != "":
		return Text{}, i18n.M("{0}: {1}", shown, unsupported(kind, name))
	}
	return Text{}, i18n.M("cannot tell the language of {0}: give --language with one of {1}, or the program's command after --", shown, languageList())
}

// Pasted returns the code with all that came with its paste, if anything did.
func (t Text) Pasted() string {
	if t.Tidied == 0 || t.file == nil {
		return t.Code
	}
	return strings.ReplaceAll(t.file.raw, "\r\n", "\n")
}

// IsProgram reports whether a text has a main or reads input, as a helper class or an example does not.
func (t Text) IsProgram() bool {
	const signs = "main input stdin open readFileSync readline Scanner BufferedReader scanf cin"
	return slices.ContainsFunc(syntax.Tokens(t.Code, t.Language), func(token syntax.Token) bool { return syntax.Among(token.Text, signs) })
}

// IsTooLong reports whether a text is too long to follow or to search for a fix.
func (t Text) IsTooLong() bool {
	return len(t.Code) > maxCopied || len(syntax.Tokens(t.Code, t.Language)) > MaxTokens
}

func languageList() string {
	var names []string
	for _, l := range syntax.Languages {
		names = append(names, string(l))
	}
	return strings.Join(names, ", ")
}
