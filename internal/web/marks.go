package web

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Marked says which lines the code box marks, before a fix and after it.
type Marked struct {
	Faulty []int  `json:"faulty,omitempty"`
	Fixed  string `json:"fixed,omitempty"`  // the code with its fix
	Mended []int  `json:"mended,omitempty"` // lines of Fixed
}

// Mark marks the lines that a fix changes, or else the line of an error, if that is not 0.
// Where a fix only adds or only removes, the other side marks the line above.
func Mark(code string, errorLine int, fixed string) Marked {
	if fixed == "" && errorLine > 0 {
		return Marked{Faulty: []int{errorLine}}
	} else if fixed == "" {
		return Marked{}
	}
	m, grown := Marked{Fixed: fixed}, 0
	for _, e := range udiff.Lines(code, fixed) {
		m.Faulty = append(m.Faulty, linesOf(code, e.Start, e.End)...)
		m.Mended = append(m.Mended, linesOf(fixed, e.Start+grown, e.Start+grown+len(e.New))...)
		grown += len(e.New) - (e.End - e.Start)
	}
	return m
}

// linesOf numbers the whole lines between two offsets or, if there are none, the line above.
func linesOf(text string, from, to int) (numbers []int) {
	above := strings.Count(text[:from], "\n")
	if from == to {
		return []int{max(above, 1)}
	}
	for range strings.Lines(text[from:to]) {
		numbers = append(numbers, above+len(numbers)+1)
	}
	return numbers
}
