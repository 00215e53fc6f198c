package replay

import (
	"strconv"
	"strings"

	"castledefense/game"
	"castledefense/internal/i18n"
)

// An Origin says how rows and columns are numbered for people. Archers and turns
// always count from 1. A pointer to one is the value of a --from flag.
type Origin int

const (
	One  Origin = iota // as the problem's statement does
	Zero               // as learners' code does
)

// Number returns the number of a row or column.
func (o Origin) Number(index int) int {
	if o == Zero {
		return index
	}
	return index + 1
}

// Place names cells, as "(3,2) (2,3)".
func (o Origin) Place(cells ...game.Cell) string {
	var names []string
	for _, c := range cells {
		names = append(names, "("+strconv.Itoa(o.Number(c.Row))+","+strconv.Itoa(o.Number(c.Column))+")")
	}
	return strings.Join(names, " ")
}

// List names columns, as "1, 3, 5".
func (o Origin) List(columns []int) string {
	var names []string
	for _, column := range columns {
		names = append(names, strconv.Itoa(o.Number(column)))
	}
	return strings.Join(names, ", ")
}

func (o Origin) String() string { return strconv.Itoa(o.Number(0)) }

// Type names the flag's value.
func (Origin) Type() string { return "0|1" }

// Set takes "0" or "1".
func (o *Origin) Set(text string) error {
	switch text {
	case "0":
		*o = Zero
	case "1":
		*o = One
	default:
		return i18n.M("0 or 1")
	}
	return nil
}

// FromOne converts columns or archers to the numbers that JSON uses.
func FromOne(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, n := range indexes {
		numbers[i] = n + 1
	}
	return numbers
}

// Place is One.Place.
func Place(c game.Cell) string { return One.Place(c) }

// List is One.List.
func List(columns []int) string { return One.List(columns) }
