package instrument

import (
	"sort"
	"strconv"
	"strings"
)

// A Log is one run of a program, as steps. A step is a plain statement, or the
// start of a block.
type Log struct {
	Steps     []Site
	Variables []*History // in the order of their first values
	Outcomes  []Outcome
	Bytes     int  // of its text
	Full      bool // the limit ended the run
}

// An Outcome is that of one making of a [Test].
type Outcome struct {
	Site   Site
	Step   int32 // the one after it
	IsTrue bool
	Known  [maxSides]bool // which sides are whole numbers
	Sides  [maxSides]int
}

// Since returns the index of the first outcome that comes just before a step, or later.
func (l *Log) Since(step int) int {
	return sort.Search(len(l.Outcomes), func(i int) bool { return int(l.Outcomes[i].Step) >= step })
}

// A Site is the place of a step in the source.
type Site int32

// sitesPerLine is also known to castle_log.py.
const sitesPerLine = 100

// Line returns the line of a site, counted from 1.
func (s Site) Line() int { return max(int(s)/sitesPerLine, 1) }

// First returns the first site of the same line.
func (s Site) First() Site { return s - s%sitesPerLine }

// A Variable is the same in every run of a program.
type Variable struct {
	Name string // as "queue", or "next.row" for a field of an object
	Line int    // of its declaration or, in Python, of its function; 0 for a global
}

// A History is the values that a variable took.
type History struct {
	Variable
	Changes []Change
}

// A Change is the value that a step left.
type Change struct {
	Step  int
	Value *Value
}

// A Value is a number, a list, or neither. Equal values of a log are one and the same.
type Value struct {
	IsNumber bool
	Number   int
	Items    []*Value
}

// At returns the value after a step. Before the first change that is neither a
// number nor a list, as it is if there is no history.
func (h *History) At(step int) *Value {
	if i := h.Since(step + 1); i > 0 {
		return h.Changes[i-1].Value
	}
	return &unknown
}

var unknown Value

// Since returns the index of the first change at or after a step.
func (h *History) Since(step int) int {
	if h == nil {
		return 0
	}
	return sort.Search(len(h.Changes), func(i int) bool { return h.Changes[i].Step >= step })
}

// Parse reads a log. The program may have scribbled on it, so any text gives some log.
func Parse(text string) *Log {
	p := &parser{values: map[string]*Value{}, histories: map[Variable]*History{}, sides: map[Site]Outcome{}}
	p.log.Bytes = len(text)
	_, text, _ = strings.Cut(text, "\n") // the header
	// A line that has no end was cut short.
	for line := range strings.Lines(text[:strings.LastIndexByte(text, '\n')+1]) {
		line = line[:len(line)-1]
		if key, value, isChange := strings.Cut(line, "="); isChange {
			name, declared, _ := strings.Cut(key, ":")
			line, _ := strconv.Atoi(declared)
			p.change(Variable{name, line}, value)
		} else if strings.HasPrefix(line, "<") || strings.HasPrefix(line, "?") {
			p.test(line)
		} else if site, err := strconv.ParseInt(line, 10, 32); err == nil {
			p.log.Steps = append(p.log.Steps, Site(site))
		} else if line == "!" {
			p.log.Full = true
		}
	}
	for _, h := range p.log.Variables { // drop what no step has made
		h.Changes = h.Changes[:h.Since(len(p.log.Steps))]
	}
	return &p.log
}

type parser struct {
	log       Log
	values    map[string]*Value
	histories map[Variable]*History
	sides     map[Site]Outcome // of the tests that are being made
}

// test takes the line of a side or of an outcome.
func (p *parser) test(line string) {
	var numbers [3]int
	for i, rest := 0, line[1:]; i < len(numbers) && rest != ""; i++ {
		var word string
		word, rest, _ = strings.Cut(rest, " ")
		numbers[i], _ = strconv.Atoi(word)
	}
	site := Site(numbers[0])
	o := p.sides[site]
	if line[0] == '?' {
		o.Site, o.Step, o.IsTrue = site, int32(len(p.log.Steps)), numbers[1] != 0
		p.log.Outcomes, o = append(p.log.Outcomes, o), Outcome{}
	} else if side := numbers[1]; 0 <= side && side < maxSides {
		o.Known[side], o.Sides[side] = true, numbers[2]
	}
	p.sides[site] = o
}

// maxDepth is deeper than any copy writes.
const maxDepth = 8

// change takes each field of an object for a variable of its own.
func (p *parser) change(v Variable, text string) {
	if !strings.HasPrefix(text, "{") {
		p.record(v, p.value(text, 0))
		return
	}
	for _, field := range items(text) {
		name, value, _ := strings.Cut(field, ":")
		p.record(Variable{v.Name + "." + name, v.Line}, p.value(value, 0))
	}
}

func (p *parser) record(v Variable, value *Value) {
	h := p.histories[v]
	if h == nil {
		h = &History{Variable: v}
		p.histories[v], p.log.Variables = h, append(p.log.Variables, h)
	}
	if n := len(h.Changes); n == 0 || h.Changes[n-1].Value != value {
		h.Changes = append(h.Changes, Change{len(p.log.Steps), value})
	}
}

func (p *parser) value(text string, depth int) *Value {
	if known := p.values[text]; known != nil {
		return known
	}
	v := new(Value)
	if strings.HasPrefix(text, "[") && depth < maxDepth {
		for _, item := range items(text) {
			v.Items = append(v.Items, p.value(item, depth+1))
		}
	} else if n, err := strconv.Atoi(text); err == nil {
		v.IsNumber, v.Number = true, n
	}
	p.values[text] = v
	return v
}

// items splits a list at its own commas.
func items(list string) (all []string) {
	depth, from := 0, 1
	for i := 1; i < len(list); i++ {
		switch c := list[i]; {
		case depth == 0 && (c == ',' || i == len(list)-1):
			if i > from {
				all = append(all, list[from:i])
			}
			from = i + 1
		case c == '[':
			depth++
		case c == ']':
			depth--
		}
	}
	return all
}
