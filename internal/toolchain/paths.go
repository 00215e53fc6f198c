package toolchain

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file makes the paths in a source lead into the folder of its run, so that a
// program which keeps a log can be tested, and no copy of it touches the real file.

// pathsFolder stands, in a run's own folder, for every folder that a source names.
const pathsFolder = "files"

// A path is a string that names a file or a folder.
type path struct {
	syntax.Token        // with its quotes
	name         string // of the file; "" for a folder
	inside       string // the same string, but for where it leads
}

var (
	// A literal has a prefix and quotes. The other two are for what stands between those.
	literal    = lazyRegexp("^([A-Za-z]*[\"'`]+)(.*?)([\"'`]+)$")
	fromRoot   = lazyRegexp(`^(/[\pL._][^\\]+$|~/|\.\.(/|\\\\)|[A-Za-z]:(/|\\\\|\\[^nt]))`)
	fileEnding = lazyRegexp(`(?i)\.(txt|inp?|dat|out|log|csv|json|tmp)$`)
)

// lazyRegexp compiles a pattern when it is first used, because start-up time counts.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// leadPathsInside reports whether it has changed any.
func (c *copied) leadPathsInside() bool {
	var edits []source.Edit
	for _, p := range c.paths() {
		if p.inside != p.Text {
			edits = append(edits, source.Edit{From: p.Offset, To: p.End(), With: p.inside})
		}
	}
	c.apply(edits...)
	return edits != nil
}

// paths returns those of a source, its macros' too.
func (c *copied) paths() (all []path) {
	opened := map[int]bool{}
	for _, name := range c.fileNames() {
		opened[name.first] = name.first == name.last
	}
	for i, t := range c.tokens {
		if p, ok := pathOf(t, opened[i], c.word(i-1) == "+"); ok {
			all = append(all, p)
		}
		if t.Kind != syntax.Directive || !strings.HasPrefix(strings.TrimLeft(t.Text, "# \t"), "define") {
			continue
		}
		for _, inner := range syntax.Tokens(t.Text[1:], c.language) {
			inner.Offset, inner.Line = t.Offset+1+inner.Offset, t.Line
			if p, ok := pathOf(inner, false, false); ok {
				all = append(all, p)
			}
		}
	}
	return all
}

// pathOf returns the path that a token is, if it is one. The source may open it as a
// file, or add it to another string, which then says where it leads.
func pathOf(t syntax.Token, isOpened, isAdded bool) (path, bool) {
	if t.Kind != syntax.String {
		return path{}, false
	}
	parts := literal().FindStringSubmatch(t.Text)
	if parts == nil {
		return path{}, false
	}
	text := parts[2]
	isDevice := strings.Contains(text, "dev/std") || strings.HasPrefix(text, "/dev/") || strings.HasPrefix(text, "/proc/")
	if isDevice || strings.Contains(text, "://") || !isOpened && !fromRoot().MatchString(text) && !fileEnding().MatchString(text) {
		return path{}, false
	}
	// What follows a placeholder stays, or a format would lose an argument.
	fixed := text[:strings.IndexAny(text+"%", "%{$")]
	name := text[strings.LastIndexAny(fixed, `/\`)+1:]
	if name == text {
		return path{t, name, t.Text}, true
	}
	inside := "/" + name
	if name != "" && !isOpened && isFolder(text) {
		name, inside = "", ""
	}
	if !isAdded {
		inside = pathsFolder + inside
	}
	return path{t, name, parts[1] + inside + parts[3]}, true
}

// isFolder goes by what is there, and else by the name. It asks no other machine.
func isFolder(path string) bool {
	if filepath.IsAbs(path) && len(filepath.VolumeName(path)) <= len("C:") {
		if info, err := os.Stat(path); err == nil {
			return info.IsDir()
		}
	}
	return !strings.Contains(path[strings.LastIndexAny(path, `/\`):], ".")
}
