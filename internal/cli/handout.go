package cli

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/web"
)

// This file writes the reports that --report asks for. They are handed on, so they hold
// no path above what was checked.

const indexPage = "index.html"

func isMarkdown(path string) bool { return strings.EqualFold(filepath.Ext(path), ".md") }

// isFolder reports whether a path names one, which need not exist yet.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != "" && (os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir())
}

// writeReport writes a document as Markdown or else as a page.
func (a *app) writeReport(w writer, path string, d render.Document, more ...render.Document) error {
	if isMarkdown(path) {
		return w.writeText(path, render.Markdown(a.lang, d, more...))
	}
	return w.write(path, func(page io.Writer) error { return web.Document(page, a.lang, d) })
}

// pathFrom returns a path as it is from a folder, or "" if it is on another drive.
func pathFrom(folder, path string) string {
	folder, _ = filepath.Abs(folder)
	path, _ = filepath.Abs(path)
	rest, _ := filepath.Rel(folder, path)
	return rest
}

// commonFolder returns the deepest that holds all of some paths.
func commonFolder(paths []string) string {
	root, _ := filepath.Abs(paths[0])
	isOutside := func(path string) bool { return !filepath.IsLocal(pathFrom(root, path)) }
	for (!isFolder(root) || slices.ContainsFunc(paths, isOutside)) && root != filepath.Dir(root) {
		root = filepath.Dir(root)
	}
	return root
}

// pathsBelow returns the paths of some sources from the folder of all the arguments, with slashes.
func pathsBelow(arguments, sources []string) (below []string) {
	root := commonFolder(arguments)
	for _, path := range sources {
		below = append(below, filepath.ToSlash(norm.NFC.String(cmp.Or(pathFrom(root, path), filepath.Base(path)))))
	}
	return below
}

// pageOf names the page of the source at a path, whatever other sources there are. The path
// may hold anything, so a checksum stands for what a file's name or a link cannot spell.
func pageOf(path string) string {
	const longest = 60 // letters, of up to four bytes each
	words := strings.FieldsFunc(path, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%.*s-%.4x.html", longest, strings.Join(words, "-"), sha256.Sum256([]byte(path)))
}

func isPage(name string) bool { return regexp.MustCompile(`-[0-9a-f]{8}\.html$`).MatchString(name) }

// checkGroupReport lets a check of the sources at some paths fail before its work starts.
func (w writer) checkGroupReport(report string, paths []string) error {
	if !isFolder(report) {
		if report != "" && !isMarkdown(report) {
			return i18n.M("with several sources, --report takes FILE.md, or a folder such as reports/")
		}
		return w.check(output{"--report", report})
	}
	err := cmp.Or(os.MkdirAll(report, 0o777), w.check(output{"--report", filepath.Join(report, indexPage)}))
	for _, path := range paths {
		err = cmp.Or(err, w.check(output{"--report", filepath.Join(report, pageOf(path))}))
	}
	return err
}

// writeGroupReport writes one file of Markdown, or a page for each member and then their
// index. The members are at some paths, and some folders have none.
func (a *app) writeGroupReport(w writer, report string, members []render.Member, paths, without []string) error {
	var documents []render.Document
	for i, m := range members {
		if m.Report == nil {
			continue
		}
		d := render.View{}.Describe(m.Report)
		if d.Head.Name = m.Name; !isFolder(report) {
			documents = append(documents, d)
			continue
		}
		members[i].Page, d.Head.Index = pageOf(paths[i]), indexPage
		if err := a.writeReport(w, filepath.Join(report, members[i].Page), d); err != nil {
			return err
		}
	}
	if !isFolder(report) {
		return a.writeReport(w, report, render.Index(members, without), documents...)
	}
	if err := a.writeReport(w, filepath.Join(report, indexPage), render.Index(members, without)); err != nil {
		return err
	}
	return a.removeStalePages(w, report, members)
}

// removeStalePages removes those of an earlier report, which may give away what this one withholds.
func (a *app) removeStalePages(w writer, folder string, members []render.Member) error {
	entries, err := os.ReadDir(folder)
	for _, e := range entries {
		path := filepath.Join(folder, e.Name())
		switch {
		case !isPage(e.Name()) || !e.Type().IsRegular():
		case slices.ContainsFunc(members, func(m render.Member) bool { return m.Page == norm.NFC.String(e.Name()) }):
		case w.mayReplace(path) == nil:
			err = cmp.Or(err, os.Remove(path))
		default:
			a.warn(i18n.M("{0} is no part of this report, but castle cannot tell that it is its own, and has left it", path))
		}
	}
	return err
}
