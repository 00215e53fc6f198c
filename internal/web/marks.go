package web

import (
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Marked says which lines the code box marks, before a fix and after it.
type Marked struct {
	Faulty []int  `json:"faulty,omitempty"`
	Fixed  string `json:"fixed,omitempty"`  // the code with its fix
	Mended []int  `json:"mended,omitempty"` // lines of Fixed
}

// Mark marks the lines that a fix changes or, if there is none, some suspects.
// Where a fix only adds or only removes, the other side marks the line above.
func Mark(code string, suspects []int, fixed string) Marked {
	if fixed == "" {
		return Marked{Faulty: suspects}
	}
	m := Marked{Fixed: fixed}
	for _, d := range lcs.DiffLines(strings.Split(code, "\n"), strings.Split(fixed, "\n")) {
		m.Faulty = append(m.Faulty, numbers(d.Start, d.End)...)
		m.Mended = append(m.Mended, numbers(d.ReplStart, d.ReplEnd)...)
	}
	return m
}

// numbers returns those of the lines between two indexes or, if there are none, of the line above.
func numbers(from, to int) (lines []int) {
	if from == to {
		return []int{max(from, 1)}
	}
	for i := from; i < to; i++ {
		lines = append(lines, i+1)
	}
	return lines
}
