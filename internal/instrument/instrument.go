// Package instrument makes a copy of a source that logs what each statement
// changes, and reads that log. It knows nothing of the game, and nothing of compilers.
//
// The copy finds [LogFile] in its folder, holding [Limits.Header], and adds lines to it:
//
//	board:12=[[0,1],[1,1]]   the variable declared in line 12 has a new value
//	best={row:1,column:0}    so has a global one, which is an object
//	<4000 1 7                the second side of the first test of line 40 is 7
//	?4000 0                  and that test is false
//	3801                     the second statement of line 38 made those changes
//	!                        the log is full, and the program was ended
//
// A value is a whole number, a list of values, or _ for anything else. Sets, queues
// and objects within a value are lists too, a map is a list of pairs, and a string
// is the list of its digits. A variable is watched for as long as it lives, so a
// change to it is seen in the function that makes it, under whatever name.
package instrument

import (
	"embed"
	"fmt"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// LogFile is the name of the log.
const LogFile = "castle.log"

// Limits keep a log small.
type Limits struct {
	Bytes int
	// Width is how many items are kept of a list within a list. Any other list keeps
	// the square of that.
	Width int

	// Tests has those logged too, which count for no bytes. If Reverse is n, the n-th that
	// is made gets the other outcome.
	Tests   bool
	Reverse int
}

// Header returns what the log must hold when the copy starts.
func (l Limits) Header() string {
	if !l.Tests {
		l.Reverse = -1
	}
	return fmt.Sprintf("%d %d %d\n", l.Bytes, l.Width, l.Reverse)
}

// CHeader is the file that the compiler must include before all else in a copy in C or C++.
const CHeader = "castle_log.h"

// CRuntime returns the source in C with which such a copy must be linked.
func CRuntime() string { return read(CHeader) + read("castle_log.c") }

// JavaRuntime returns the source of CastleLog, a class that a copy in Java needs.
func JavaRuntime() string { return read("CastleLog.java") }

// Supports reports whether a language can be instrumented.
func Supports(l syntax.Language) bool {
	return l == syntax.Python || l == syntax.Java || l == syntax.C || l == syntax.CPP
}

// Copy returns the instrumented code, and the files that must lie beside it. The
// log and the program's errors name the lines of the original.
func Copy(code string, l syntax.Language) (copied string, beside map[string]string) {
	switch l {
	case syntax.Python: // which can trace itself
		return fmt.Sprintf("%s\n\nrun(%q if reverse < 0 else %q)\n", read("castle_log.py"), code, copyPython(syntax.Parse(code, l))), nil
	case syntax.Java:
		return copyJava(syntax.Parse(code, l)), nil
	}
	return copyC(syntax.Parse(code, l)), map[string]string{CHeader: read(CHeader)}
}

// copyPython returns the code with its tests logged.
func copyPython(t *syntax.Tree) string {
	c := &copier{Tree: t}
	for _, test := range Tests(t) {
		c.wrap(test, "runlog_test", "runlog_side", "))")
	}
	return source.Apply(t.Code, c.edits...)
}

//go:embed runtime/*.*
var runtimes embed.FS

func read(name string) string {
	text, err := runtimes.ReadFile("runtime/" + name)
	if err != nil {
		panic(err) // it is embedded
	}
	return string(text)
}
