package program

import (
	"regexp"
	"strconv"
	"strings"
)

// blame rewrites a compiler's or a runtime's message to speak of the learner's
// file rather than the copy, and returns the line that it blames, or 0.
func (p *Program) blame(message string) (string, int) {
	if !strings.Contains(message, p.source.file) {
		return message, 0
	}
	file := regexp.QuoteMeta(p.source.file)
	places := regexp.MustCompile(`\b`+file+`(?::|", line )(\d+)(.*)`).FindAllStringSubmatch(message, -1)
	line := 0
	for i, place := range places {
		// Python lists the innermost call last. The others list it first, though
		// a compiler may begin with where a header was included.
		isError := strings.Contains(place[2], "error")
		if i == 0 || isError || p.source.syntax == hashes {
			line, _ = strconv.Atoi(place[1])
		}
		if isError {
			break
		}
	}
	// macOS reaches its temporary folder through a link from /private.
	folder := `(?:(?:/private)?` + regexp.QuoteMeta(p.dir) + `|\.)[/\\](?:` + runDir + `\d*[/\\])?`
	return regexp.MustCompile(`(?:`+folder+`|\b)`+file).ReplaceAllLiteralString(message, p.Name), line
}

// outOfMemory reports whether a runtime's last words say that it ran out.
func outOfMemory(stderr string) bool {
	return regexp.MustCompile(`java\.lang\.OutOfMemoryError|(?m)^MemoryError|std::bad_alloc|heap out of memory|runtime: out of memory`).MatchString(stderr)
}

// Finding returns in a few words what a sanitizer found in a run, or "".
func (o Outcome) Finding() string {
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
