package replay

import (
	"slices"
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

// Check returns an error, in this numbering, if some columns are no placement on b.
func (o Origin) Check(b *game.Board, columns []int) error {
	for i, column := range columns {
		switch {
		case column < 0 || column >= b.Columns():
			return i18n.M("there is no column {0}: the columns are {1} to {2}", o.Number(column), o.Number(0), o.Number(b.Columns()-1))
		case slices.Contains(columns[:i], column):
			return i18n.M("two archers stand in column {0}", o.Number(column))
		}
	}
	return nil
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
		return strconv.ErrRange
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

// Parse reads columns such as "1,3,5", and returns them counted from 0.
func (o Origin) Parse(text string) (columns []int, err error) {
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		column, err := strconv.Atoi(word)
		if err != nil {
			return nil, i18n.M("give columns such as 1,3,5, not {0}", strconv.Quote(text))
		}
		columns = append(columns, column-o.Number(0))
	}
	return columns, nil
}
