package program

import (
	"regexp"
	"slices"
	"strings"
)

// The names under which a run finds its input, and may leave its output.
const (
	inputFile  = "input.txt"
	outputFile = "output.txt"
)

// openers matches the start of a call that opens a file, in any of the languages.
// Group 1 is set if all of its arguments make the name, and group 2 if it writes.
const openers = `\b(?:(Paths\.get|Path\.of)|(FileOutputStream|FileWriter|PrintStream|ofstream\s+\w+)|` +
	`f?open|freopen|Open|ReadFile|readFileSync|createReadStream|read_to_string|` +
	`Path|File|FileInputStream|FileReader|getResourceAsStream|ifstream\s+\w+)\s*\(`

// fileUse is what a source does with files.
type fileUse struct {
	any bool
	// inputLine is where it first names a file to read. It is 0 if there is
	// none, or if the source is written to use stdin on the judge's system.
	inputLine int
}

// redirectFiles points the files that a source opens at inputFile and outputFile.
// Only names change, so the program's types and exceptions stay as they are.
//
// If zeroIsStdin, /dev/stdin becomes 0, since Windows has no such name.
func redirectFiles(s *source, zeroIsStdin bool) (use fileUse) {
	var (
		isStdin  = regexp.MustCompile(`^.\.?/?dev/stdin.$`)
		isName   = regexp.MustCompile(`(?i)\.(txt|inp?|dat|out).$`)
		isOutput = regexp.MustCompile(`(?i)out[^/\\]*$`)
		isMode   = regexp.MustCompile(`^.[rwa][bt+]*.$`)
		isWrite  = regexp.MustCompile(`^.[wa][bt+]*.$`)
		isChoice = regexp.MustCompile(`\?|\bif\b|\|\|`)
	)
	literals := s.find(`"[_\n]*"`)
	within := func(from, to int, kind *regexp.Regexp) bool {
		return slices.ContainsFunc(literals, func(m []int) bool {
			return from <= m[0] && m[1] <= to && (kind == nil || kind.MatchString(s.text[m[0]:m[1]]))
		})
	}
	var edits []edit
	rename := func(from, to int, writes bool, prefix string) {
		name := inputFile
		if writes || within(from, to, isOutput) {
			name = outputFile
		} else if line := s.line(from); use.inputLine == 0 || line < use.inputLine {
			use.inputLine = line
		}
		use.any, edits = true, append(edits, edit{from, to, `"` + prefix + name + `"`})
	}
	covered := func(at int) bool {
		return slices.ContainsFunc(edits, func(e edit) bool { return e.from <= at && at < e.to })
	}

	// Where a call builds the name itself, all of that goes.
	calls := s.find(openers)
	for _, call := range calls {
		from := call[1]
		to, end := s.arguments(from)
		if call[2] >= 0 {
			to = end
		}
		if within(from, to, nil) && !within(from, to, isMode) && !within(from, to, isStdin) && !isChoice.MatchString(s.code[from:to]) && !covered(from) {
			rename(from, to, call[4] >= 0 || within(to, end, isWrite), "")
		}
	}
	// Elsewhere a name is known by its ending, and may be joined to a folder.
	for _, m := range literals {
		before := strings.TrimSuffix(s.code[:m[0]], "r") // as in a raw string
		switch text := s.text[m[0]:m[1]]; {
		case len(calls) == 0 || covered(m[0]):
		case isStdin.MatchString(text) && zeroIsStdin:
			edits = append(edits, edit{len(before), m[1], "0"})
		case isName.MatchString(text) && strings.HasSuffix(strings.TrimSpace(before), "+"):
			rename(len(before), m[1], false, "/")
		case isName.MatchString(text):
			rename(len(before), m[1], false, "")
		}
	}
	if within(0, len(s.text), isStdin) || len(s.find(`\b(process|sys)\.platform\b`)) > 0 {
		use.inputLine = 0
	}
	s.apply(edits)
	return use
}

// arguments returns where the first argument of a call ends, and where the call
// does, given the offset after its opening parenthesis.
func (s *source) arguments(start int) (first, end int) {
	first = len(s.code)
	for end, depth := start, 0; end < len(s.code); end++ {
		switch s.code[end] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth < 0 {
				return min(first, end), end
			}
		case ',':
			if depth == 0 {
				first = min(first, end)
			}
		}
	}
	return start, start // never closed
}
