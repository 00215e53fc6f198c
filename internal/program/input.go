package program

import (
	"regexp"
	"slices"
	"strings"
)

// inputFile is the one name under which a run finds its input.
const inputFile = "input.txt"

// openers matches the start of a call that opens a file, in any of the languages.
const openers = `\b(?:f?open|freopen|Open|ReadFile|readFileSync|createReadStream|read_to_string|` +
	`File|FileInputStream|FileReader|Paths\.get|Path\.of|ifstream\s+\w+)\s*\(`

// redirectInput points the files that a source opens for reading at inputFile,
// and returns the line of the first, or 0. Only names change, so the program's
// types and exceptions stay as they are.
//
// A source that names /dev/stdin needs no file. If zeroIsStdin, it is made to
// open 0 instead, since Windows has no such name.
func redirectInput(s *source, zeroIsStdin bool) (line int) {
	var (
		isStdin  = regexp.MustCompile(`^./dev/stdin.$`)
		isName   = regexp.MustCompile(`(?i)(\.txt|\.inp?|\.dat|^./dev/stdin).$`)
		isOutput = regexp.MustCompile(`(?i)out[^/\\]*$`)
		isWrite  = regexp.MustCompile(`^.[wa][bt+]*.$`)
	)
	literals := s.find(`"[_\n]*"`)
	within := func(from, to int, kind *regexp.Regexp) bool {
		return slices.ContainsFunc(literals, func(m []int) bool {
			return from <= m[0] && m[1] <= to && (kind == nil || kind.MatchString(s.text[m[0]:m[1]]))
		})
	}

	var names, written [][]int // the spans that name a file to read, and to write
	calls := s.find(openers)
	for _, call := range calls {
		switch first, end := s.arguments(call[1]); {
		case within(call[1], first, isOutput) || within(first, end, isWrite):
			written = append(written, []int{call[1], end})
		case within(call[1], first, nil):
			names = append(names, []int{call[1], first})
		}
	}
	for _, m := range literals { // a name may also reach the call in a variable
		isWritten := slices.ContainsFunc(written, func(w []int) bool { return w[0] <= m[0] && m[1] <= w[1] })
		if text := s.text[m[0]:m[1]]; len(calls) > 0 && isName.MatchString(text) && !isOutput.MatchString(text) && !isWritten {
			names = append(names, []int{len(strings.TrimSuffix(s.code[:m[0]], "r")), m[1]}) // with a raw string's r
		}
	}
	slices.SortStableFunc(names, func(a, b []int) int { return a[0] - b[0] })

	switch stdin := within(0, len(s.text), isStdin); {
	case stdin && zeroIsStdin:
		s.replace(names, "0")
	case !stdin && len(names) > 0:
		line = s.line(names[0][0])
		s.replace(names, `"`+inputFile+`"`)
	}
	return line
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
