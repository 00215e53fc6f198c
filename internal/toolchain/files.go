package toolchain

import (
	"slices"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// inputFile is where a redirected program finds its input.
const inputFile = "input.txt"

// The calls and types that open a file, in any of the languages.
const (
	readers = `open fopen freopen Open ReadFile readFileSync createReadStream read_to_string
		Path File FileInputStream FileReader getResourceAsStream ifstream`
	writers = `FileOutputStream FileWriter PrintStream PrintWriter ofstream Create writeFileSync`
	// guards are the words with which a source finds out whether it is on the judge.
	guards = `platform exists existsSync isfile is_file getProperty getenv environ`
)

var (
	dataEnding = lazyRegexp(`(?i)\.(txt|inp?|dat|out).$`)
	outputName = lazyRegexp(`(?i)[^a-z](out(put)?|log|debug|trace)([^a-z/\\][^/\\]*)$`)
)

// A FileUse is what a source's text says of the files that it opens.
type FileUse struct {
	Named     bool // it names a file
	InputLine int  // where it first names one to read, or 0

	// Portable is set if it is written to read stdin on the judge's system, even
	// though it may not on this one.
	Portable        bool
	guarded         bool         // it may open its file only on the learner's machine
	inputs, outputs []judge.Span // the names of those that it reads, and writes
	paths           []path
}

// Notes returns the note on an input file, if one is due. Unless runs have shown
// that the program needs the file, its text must leave no doubt.
func (f FileUse) Notes(needsFile bool) []judge.Note {
	if f.InputLine == 0 || f.Portable || f.guarded && !needsFile {
		return nil
	}
	n := noteAt(judge.ReadsFile, f.InputLine, i18n.M("remove the code that reads from a file. The judge gives the input on standard input only."))
	n.Spans = f.inputs
	return []judge.Note{n}
}

// A fileName is a run of tokens that names a file.
type fileName struct {
	first, last int
	written     bool
	joined      bool // it is added to the name of a folder
}

// NoteOnWriting returns the note for a program that has left a file of some name.
func (f FileUse) NoteOnWriting(name string, m i18n.Message) judge.Note {
	n := judge.Note{ID: judge.WritesFile, Message: m, Spans: f.outputs}
	if i := slices.IndexFunc(f.paths, func(p path) bool { return p.name == name && name != "" }); i >= 0 {
		at := f.paths[i].Token
		n.Message, n.Spans = i18n.M("Line {0}: {1}", at.Line, m), []judge.Span{{From: at.Offset, To: at.End()}}
	}
	return n
}

func (c *copied) fileUse() (use FileUse) {
	use.paths = c.paths()
	for _, name := range c.fileNames() {
		use.Named = true
		span := judge.Span{From: c.tokens[name.first].Offset, To: c.tokens[name.last].End()}
		if name.joined { // to the folder before it
			span.From = c.tokens[max(name.first-2, 0)].Offset
		}
		switch {
		case c.isStdin(name.first):
			use.Portable = true
		case name.written:
			use.outputs = append(use.outputs, span)
		case use.InputLine > 0:
			use.inputs = append(use.inputs, span)
		default:
			use.inputs = []judge.Span{span}
			use.InputLine, use.guarded = c.tokens[name.first].Line, c.conditional(name.first) || c.find(guards) >= 0
		}
	}
	use.Portable = use.Portable || use.Named && c.find("platform") >= 0
	return use
}

// redirectFiles points the files that a source opens at those of its run. Only
// names change, so the program's types and exceptions stay as they are.
func (c *copied) redirectFiles() {
	var edits []source.Edit
	for _, name := range c.fileNames() {
		with := inputFile
		if name.written {
			with = runner.OutputFile
		}
		if name.joined {
			with = "/" + with
		}
		edits = append(edits, c.replace(name.first, name.last, `"`+with+`"`))
	}
	c.apply(edits...)
}

// fileNames returns the names of files, in order. Where a call that opens a file
// builds the name itself, all of that is the name. Elsewhere a string is known
// for one by its ending.
func (c *copied) fileNames() (names []fileName) {
	if c.find(readers+" "+writers) < 0 && c.find("Paths") < 0 {
		return nil
	}
	for i := 0; i < len(c.tokens); i++ {
		if name, ok := c.openedAt(i); ok {
			names, i = append(names, name), name.last
		} else if t := c.tokens[i]; t.Kind == syntax.String && (dataEnding().MatchString(t.Text) || c.isStdin(i)) {
			names = append(names, fileName{i, i, outputName().MatchString(t.Text), c.word(i-1) == "+"})
		}
	}
	return names
}

// openedAt returns the name that a call opens, given the index of its parenthesis.
func (c *copied) openedAt(open int) (name fileName, ok bool) {
	callee := open - 1
	if c.is(open-2, "ifstream ofstream") { // as in: ifstream in("a.txt")
		callee--
	}
	wholePath := c.is(callee, "get of") && c.is(callee-2, "Paths Path") // all of its arguments make the name
	if c.word(open) != "(" || !wholePath && !c.is(callee, readers+" "+writers) {
		return name, false
	}
	end := syntax.Closer(c.tokens, open)
	if end > open+longest {
		return name, false
	}
	name = fileName{first: open + 1, last: open, written: c.is(callee, writers)}
	for name.last+1 < end && (wholePath || c.word(name.last+1) != ",") {
		name.last = min(syntax.Closer(c.tokens, name.last+1), end-1)
	}
	mode := func(t syntax.Token, letters string) bool {
		text := strings.Trim(t.Text, `"'`)
		return t.Kind == syntax.String && text != "" && strings.Contains(letters, text[:1]) && strings.Trim(text[1:], "bt+") == ""
	}
	for i := name.first; i <= name.last; i++ {
		if c.is(i, "? if ||") || c.is(callee, "open") && mode(c.tokens[i], "rwa") || c.is(i, writers) { // a choice of names, or none, or an inner call
			return name, false
		}
		ok = ok || c.tokens[i].Kind == syntax.String
	}
	after := c.tokens[name.last+1 : max(end, name.last+1)]
	name.written = name.written || slices.ContainsFunc(after, func(t syntax.Token) bool { return mode(t, "wa") })
	return name, ok
}

func (c *copied) isStdin(i int) bool {
	return strings.HasSuffix(strings.TrimRight(c.word(i), "\"'`"), "dev/stdin")
}
