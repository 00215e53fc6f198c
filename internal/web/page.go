// Package web holds the viewer, and the three pages that use it: a saved
// replay, a check's report, and the playground with its server.
package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/replay"
)

//go:embed assets/*.js assets/*.css assets/page.html
var assets embed.FS

// Replay writes a page that plays a replay.
func Replay(w io.Writer, lang i18n.Lang, r *replay.Replay) error {
	return page(w, lang, "saved.js", map[string]any{"scene": newScene(r)})
}

// Document writes a page with a check's report.
func Document(w io.Writer, lang i18n.Lang, d render.Document) error {
	return page(w, lang, "saved.js", map[string]any{"report": newDocument(d)})
}

// Report is Document for a report that has yet to be put into words.
func Report(w io.Writer, lang i18n.Lang, r *check.Report, command string) error {
	return Document(w, lang, render.Describe(r, command))
}

// page writes one file that needs no other. An import map holds each module as
// a data URL, so the same modules run unbundled from a server and from a file.
// Users' text reaches the page only as JSON, which escapes < and >.
func page(w io.Writer, lang i18n.Lang, entry string, data map[string]any) error {
	read := func(name string) []byte {
		text, _ := assets.ReadFile(name) // embedded, so it is there
		return text
	}
	modules := map[string]string{}
	names, _ := fs.Glob(assets, "assets/*.js")
	for _, name := range names {
		modules["castle/"+path.Base(name)] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString(read(name))
	}
	importMap, err := json.Marshal(map[string]any{"imports": modules})
	if err != nil {
		return err
	}
	data["korean"] = i18n.PageKorean()
	payload, err := json.Marshal(data)
	if err != nil {
		return err
	}
	start := `import "castle/` + entry + `";`
	_, err = strings.NewReplacer(
		"{{lang}}", string(lang),
		"{{hashes}}", hash(string(importMap))+" "+hash(start),
		"{{style}}", string(read("assets/page.css"))+string(read("assets/viewer.css"))+string(read("assets/playground.css")),
		"{{importMap}}", string(importMap),
		"{{data}}", string(payload),
		"{{start}}", start,
	).WriteString(w, string(read("assets/page.html")))
	return err
}

// hash returns what allows an inline script in a content security policy.
func hash(script string) string {
	sum := sha256.Sum256([]byte(script))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
