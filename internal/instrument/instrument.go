// Package instrument makes a copy of a source that logs what each statement
// changes, and reads that log. It knows nothing of the game, and nothing of compilers.
//
// The copy finds [LogFile] in its folder, holding [Limits.Header], and adds lines to it:
//
//	board:12=[[0,1],[1,1]]   the variable declared in line 12 has a new value
//	best={row:1,column:0}    so has a global one, which is an object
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
	"strconv"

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
}

// Header returns what the log must hold when the copy starts.
func (l Limits) Header() string { return fmt.Sprintf("%d %d\n", l.Bytes, l.Width) }

// The files that a copy in C or C++ needs: the compiler must include the first
// before all else, and build the second along with it.
const (
	CHeader = "castle_log.h"
	CSource = "castle_log.c"
)

// Supports reports whether a language can be instrumented.
func Supports(l syntax.Language) bool {
	return l == syntax.Python || l == syntax.Java || l == syntax.C || l == syntax.CPP
}

// Copy returns the instrumented code, and the files that must lie beside it. The
// log and the program's errors name the lines of the original.
func Copy(code string, l syntax.Language) (copied string, beside map[string]string) {
	switch l {
	case syntax.Python: // which can trace itself
		return read("castle_log.py") + "\n\nrun(" + strconv.Quote(code) + ")\n", nil
	case syntax.Java:
		return copyJava(syntax.Parse(code, l)), map[string]string{"CastleLog.java": read("CastleLog.java")}
	}
	return copyC(syntax.Parse(code, l)), map[string]string{CHeader: read(CHeader), CSource: read(CSource)}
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
