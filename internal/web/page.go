// Package web draws the pages: a saved replay, a saved report, the playground,
// and the page that checks code. It draws what it is given; package server
// plays the games and runs the checks.
package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"path"
	"regexp"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/render"
	"castledefense/internal/replay"
)

//go:embed assets third_party/*.mjs
var files embed.FS

// A Language is the one that a page opens in, unless the reader has chosen another in
// some page since a certain time.
type Language struct {
	i18n.Lang
	Since time.Time
}

// Replay writes a page that plays a replay.
func Replay(w io.Writer, lang i18n.Lang, r *replay.Replay) error {
	return page(w, Language{lang, time.Now()}, "saved", map[string]any{"scene": NewScene(r)})
}

// Document writes a page with a check's report.
func Document(w io.Writer, lang i18n.Lang, d render.Document) error {
	return page(w, Language{lang, time.Now()}, "saved", map[string]any{"report": NewLayout(d)})
}

// Playground writes the playground, with a link to CheckPage if that is served too.
func Playground(w io.Writer, lang Language, canCheck bool) error {
	var topics []map[string]any
	for _, topic := range mistake.Topics {
		topics = append(topics, map[string]any{"id": topic, "title": topic.Title()})
	}
	return page(w, lang, "playground", map[string]any{"catalogue": mistake.Catalogue(), "topics": topics, "maxSide": replay.MaxSide, "canCheck": canCheck})
}

// CheckPage writes the page that checks code. It holds nothing secret.
func CheckPage(w io.Writer, lang Language) error {
	return page(w, lang, "open", map[string]any{"canCheck": true})
}

// page writes one file that needs no other, from the script and the styles of
// that name. An import map holds each module as a data URL, so the same modules
// run unbundled from a server and from a file. Users' text reaches the page only
// as JSON, which escapes < and >.
func page(w io.Writer, lang Language, name string, data map[string]any) error {
	start := `import "castle/` + name + `.js";`
	importMap, err := json.Marshal(map[string]any{"imports": modules(start)})
	if err != nil {
		return err
	}
	data["korean"], data["since"] = i18n.PageKorean(), lang.Since.UnixMilli()
	payload, err := json.Marshal(data)
	if err != nil {
		return err
	}
	_, err = strings.NewReplacer(
		"{{lang}}", string(lang.Lang),
		"{{hashes}}", hash(string(importMap))+" "+hash(start),
		"{{style}}", read("page.css")+read("viewer.css")+read("report.css")+read(name+".css"),
		"{{importMap}}", string(importMap),
		"{{data}}", string(payload),
		"{{start}}", start,
	).WriteString(w, read("page.html"))
	return err
}

// modules returns the URL of each module that a script needs, however indirectly.
func modules(script string) map[string]string {
	imports := regexp.MustCompile(`(?m)^import .*"castle/(.+)";$`)
	urls := map[string]string{}
	for scripts := []string{script}; len(scripts) > 0; scripts = scripts[1:] {
		for _, match := range imports.FindAllStringSubmatch(scripts[0], -1) {
			if name := match[1]; urls["castle/"+name] == "" {
				text := read(name)
				urls["castle/"+name] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(text))
				scripts = append(scripts, text)
			}
		}
	}
	return urls
}

// read returns one of the pages' own files, or a library, which ends in .mjs.
func read(name string) string {
	folder := "assets"
	if path.Ext(name) == ".mjs" {
		folder = "third_party"
	}
	text, err := files.ReadFile(path.Join(folder, name))
	if err != nil {
		panic(err) // it is embedded, and the tests open every page
	}
	return string(text)
}

// hash returns what allows an inline script in a content security policy.
func hash(script string) string {
	sum := sha256.Sum256([]byte(script))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
