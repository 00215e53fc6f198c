package toolchain

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// names translates what compilers and runtimes say of a copy into the terms of
// the learner's own file.
type names struct {
	copy, original string
	innermostLast  bool // in a list of calls
	place, path    *regexp.Regexp
}

func newNames(w *workshop, file string, text source.Text) *names {
	// macOS reaches its temporary folder through a link from /private.
	folder := `(?:(?:file://)?(?:/private)?` + regexp.QuoteMeta(w.path()) + `|\.\.)[/\\]\w+[/\\]|\.[/\\]`
	return &names{
		copy: file, original: cmp.Or(strings.TrimPrefix(text.Name, "-"), file), innermostLast: text.Language == syntax.Python,
		place: regexp.MustCompile(`\b` + regexp.QuoteMeta(file) + `(?::|", line )(\d+)(.*)`),
		path:  regexp.MustCompile(`(?:` + folder + `|\b)` + regexp.QuoteMeta(file)),
	}
}

// PrivatePaths shortens those that say who and where the user is, since reports are handed
// on. It is given more pairs of a path and what to write for it, which go first.
func PrivatePaths(pairs ...string) *strings.Replacer {
	const separator = string(filepath.Separator)
	current, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	for _, pair := range [][2]string{{current, "."}, {home, "~"}} {
		if folder := filepath.Clean(pair[0]); filepath.Dir(folder) != folder {
			pairs = append(pairs, folder+separator, pair[1]+separator, folder+"\n", pair[1]+"\n")
		}
	}
	return strings.NewReplacer(pairs...)
}

// translate also returns the line that a message is about, or 0.
func (n *names) translate(message string) (string, int) {
	if !strings.Contains(message, n.copy) {
		return message, 0
	}
	line := 0
	for i, place := range n.place.FindAllStringSubmatch(message, -1) {
		// A compiler may begin with where a header was included.
		isError := strings.Contains(place[2], "error")
		if i == 0 || isError || n.innermostLast {
			line, _ = strconv.Atoi(place[1])
		}
		if isError {
			break
		}
	}
	return n.path.ReplaceAllLiteralString(message, n.original), line
}

// outOfMemory reports whether a runtime's last words say that it ran out.
func outOfMemory(stderr string) bool {
	words := []string{"java.lang.OutOfMemoryError", "\nMemoryError", "std::bad_alloc", "heap out of memory", "runtime: out of memory"}
	return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(stderr, w) })
}

// Finding returns in a few words what a sanitizer found in a run, or "".
func Finding(o judge.Outcome) string {
	if o.Verdict == "" {
		return "" // a finding ends the run
	}
	for _, pattern := range []string{
		`runtime error: (.*)`,                 // UndefinedBehaviorSanitizer
		`(?m)^Error: ((?s:.*?))\.?\n\n`,       // the debug mode of libstdc++
		`ERROR: AddressSanitizer: ([\w-]+) ?`, // AddressSanitizer
	} {
		if m := regexp.MustCompile(pattern).FindStringSubmatch(o.Stderr); m != nil {
			return strings.Join(strings.Fields(regexp.MustCompile(`0x[0-9a-f]+`).ReplaceAllString(m[1], "0x...")), " ")
		}
	}
	return ""
}
