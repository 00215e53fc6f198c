package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/web"
)

// This file writes the reports that --report asks for.

const indexPage = "index.html"

func isMarkdown(path string) bool { return strings.EqualFold(filepath.Ext(path), ".md") }

// isFolder reports whether a path names one, which need not exist yet.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != "" && (os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir())
}

// writeReport writes a document as Markdown or else as a page.
func (a *app) writeReport(path string, d render.Document, more ...render.Document) error {
	if isMarkdown(path) {
		return writeText(path, render.Markdown(a.lang, d, more...))
	}
	return writeFile(path, func(w io.Writer) error { return web.Document(w, a.lang, d) })
}

// checkGroupReport lets a check of several sources fail before its work starts.
func checkGroupReport(path string, inputs []string) error {
	switch {
	case isFolder(path):
		return cmp.Or(os.MkdirAll(path, 0o777), checkOutputs(inputs, output{flag: "--report", path: filepath.Join(path, indexPage)}))
	case path != "" && !isMarkdown(path):
		return i18n.M("with several sources, --report takes FILE.md, or a folder such as reports/")
	}
	return checkOutputs(inputs, output{flag: "--report", path: path})
}

// writeGroupReport writes one file of Markdown, or a page for each member and then their index.
func (a *app) writeGroupReport(path string, members []render.Member) error {
	var documents []render.Document
	for i, m := range members {
		if m.Report == nil {
			continue
		}
		d := render.View{}.Describe(m.Report)
		if d.Head.Name = m.Name; !isFolder(path) {
			documents = append(documents, d)
			continue
		}
		members[i].Page = fmt.Sprintf("%03d.html", i+1) // since a source's own name may be anything
		if err := a.writeReport(filepath.Join(path, members[i].Page), d); err != nil {
			return err
		}
	}
	if isFolder(path) {
		path = filepath.Join(path, indexPage)
	}
	return a.writeReport(path, render.Index(members), documents...)
}
