package server

import (
	"bytes"
	"net/http"

	"castledefense/internal/i18n"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A code is what the page's box holds.
type code struct {
	Source   string          `json:"source"`
	Language syntax.Language `json:"language"` // empty to go by the content
}

// newCode names the language only if the content does not tell it, so that
// whatever is pasted over a file is not taken for that file's language.
func newCode(t source.Text) code {
	if guess, err := source.Read("-", []byte(t.Code), ""); err == nil && guess.Language == t.Language {
		return code{Source: t.Code}
	}
	return code{t.Code, t.Language}
}

func (c code) read() (source.Text, error) {
	t, err := source.Read("-", []byte(c.Source), c.Language)
	if err != nil && c.Language == "" && isText("-", []byte(c.Source)) {
		return t, i18n.M("This code is in no language that castle recognises. Choose one from the menu.")
	}
	return t, err
}

// isText reports whether some data would be read as a source if its language were given.
func isText(name string, data []byte) bool {
	_, err := source.Read(name, data, syntax.C)
	return err == nil
}

func sourceTooLarge() i18n.Message {
	return i18n.M("{0} is larger than 1 MB, too large for a solution", i18n.M("the pasted code"))
}

// readSource makes code of a file's bytes, in whatever encoding they are, and says which language it is.
func readSource(w http.ResponseWriter, r *http.Request) {
	data, ok := receive(w, r, source.MaxSize, sourceTooLarge())
	if !ok {
		return
	}
	name := r.URL.Query().Get("name")
	t, err := source.Read(name, data, "")
	if err != nil && (isText(name, data) || bytes.ContainsRune(data, 0)) {
		err = i18n.M("{0} holds no code that castle can check. Open the source file itself, such as Main.java.", name)
	}
	if err != nil {
		reply(w, http.StatusOK, newProblem(err)) // half-typed code is no fault of the request
		return
	}
	reply(w, http.StatusOK, map[string]any{"file": newCode(t), "language": t.Language})
}
