package cases

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/judge"
	"castledefense/solve"
)

// A Case is a board of the suite.
type Case struct {
	Name  string
	Board *game.Board
}

// tiny holds boards on which the finer points of the rules decide the answer.
// With the rest of the suite they expose every known mistake, and every pair.
var tiny = []string{
	"3 3 1 100/000/000",
	"3 3 2 000/000/100",
	"3 3 2 000/000/011",
	"3 3 2 000/010/101",
	"3 4 1 0001/0000/0000",
	"3 4 1 1111/0000/0000",
	"3 4 1 0111/1000/0000",
	"3 4 2 0000/1100/0111",
	"3 4 3 0000/1100/0111",
	"3 4 2 0000/1111/1010",
	"3 4 2 0000/1101/0110",
	"3 4 2 0000/0011/1110",
}

// sideways holds boards whose answers need a shot 4, 5, ... 9 columns to the side.
// Random boards almost never do, since some archer usually stands nearer.
var sideways = []string{
	"3 10 5 1000000000/0000000000/0000000111",
	"4 7 7 0000100/0000011/0000011/1100000",
	"3 7 7 1100000/1000000/0000111",
	"3 8 8 11000000/10000000/00000111",
	"3 9 9 110000000/100000000/000000111",
	"3 12 10 111100000000/011000000000/000000000011",
}

// Suite returns the fixed boards, from the smallest up. It is built so that
// every parameter decides some answer. That takes a search, so all callers share
// one suite, and must not change it.
func Suite() []Case { return builtSuite() }

var builtSuite = sync.OnceValue(buildSuite)

func buildSuite() (suite []Case) {
	add := func(b *game.Board, format string, args ...any) {
		suite = append(suite, Case{fmt.Sprintf(format, args...), b})
	}
	const least, most, far = judge.MinSide, judge.MaxSide, judge.MaxRange

	for i, text := range tiny {
		add(MustParse(text), "tiny-%02d", i+1)
	}
	for i, text := range sideways {
		add(MustParse(text), "sideways-%d", i+4)
	}
	for reach := 1; reach <= far; reach++ {
		add(find(2+reach*4/3, 4+reach, reach, rangeDecides), "range-%02d", reach)
	}
	for side := least + 1; side <= most; side++ {
		add(find(side, least, 1+side%3, rowsDecide), "rows-%02d", side)
		add(find(least, side, 1+side%2, lastColumnDecides), "columns-%02d", side)
	}
	for first := 0; first < most; first += 3 { // only one placement kills them all
		add(paint(Empty(least, most, 1), func(_, column int) bool { return column/3 == first/3 }), "placement-%02d", first+1)
	}
	for _, c := range [][3]int{{3, 11, 4}, {3, 13, 7}, {4, most, 6}} {
		add(find(c[0], c[1], c[2], rangePastRowsDecides), "range-beyond-rows-%dx%d", c[0], c[1])
	}
	for _, c := range [][3]int{{least, least, 1}, {least, least, far}, {least, most, far}, {most, most, 1}, {most, most, far}} {
		add(Empty(c[0], c[1], c[2]), "empty-%dx%d-d%d", c[0], c[1], c[2])
		add(paint(Empty(c[0], c[1], c[2]), func(int, int) bool { return true }), "full-%dx%d-d%d", c[0], c[1], c[2])
	}
	add(find(most, most, 4, rangeDecides), "largest")
	add(paint(Empty(most, most, far), func(row, column int) bool { return row%(most-1) == 0 && column%(most-1) == 0 }), "corners")

	slices.SortStableFunc(suite, func(a, b Case) int { return Cells(a.Board) - Cells(b.Board) })
	return suite
}

// OnlyPlacements returns, for each placement in four or five columns, a board on
// which it alone kills all three enemies, and with the first volley.
func OnlyPlacements() (boards []*game.Board) {
	for _, columns := range []int{4, 5} {
		for at := range combin.Of(columns, game.DefaultArchers) {
			boards = append(boards, paint(Empty(judge.MinSide, columns, 1), func(row, column int) bool {
				return row == judge.MinSide-1 && slices.Contains(at, column)
			}))
		}
	}
	return boards
}

// Staircases returns a board of each height with one enemy in every row, and only
// one placement. Each enemy dies if it comes down to the castle as it should.
func Staircases() (boards []*game.Board) {
	for rows := judge.MinSide; rows <= judge.MaxSide; rows++ {
		boards = append(boards, paint(Empty(rows, game.DefaultArchers, 1), func(row, column int) bool { return column == row%game.DefaultArchers }))
	}
	return boards
}

// MustParse parses a board that is part of the source.
func MustParse(text string) *game.Board {
	b, err := game.Parse(text)
	if err != nil {
		panic(err)
	}
	return b
}

// find returns the first board of a size, in a fixed random sequence, that has a property.
func find(rows, columns, reach int, has func(*game.Board, answerer) bool) *game.Board {
	var solver solve.Solver
	answer := func(b *game.Board) int {
		result, _ := solver.Solve(context.Background(), b) // a legal board cannot fail
		return result.Kills
	}
	r := NewRand(uint64(rows), uint64(columns))
	for range 100_000 {
		b := Empty(rows, columns, reach)
		if Shapes[r.IntN(len(Shapes))].fill(r, b); has(b, answer) {
			return b
		}
	}
	panic(fmt.Sprintf("cases: no board of %dx%d with D = %d has the property", rows, columns, reach))
}

type answerer func(*game.Board) int

// rangeDecides: one less range gives another answer, and so does one more.
func rangeDecides(b *game.Board, answer answerer) bool {
	return answer(WithRange(b, b.Range()+1)) != answer(b) && (b.Range() == 1 || answer(WithRange(b, b.Range()-1)) != answer(b))
}

// rangePastRowsDecides: a range cut down to N gives another answer.
func rangePastRowsDecides(b *game.Board, answer answerer) bool {
	return answer(WithRange(b, b.Rows())) != answer(b)
}

// rowsDecide: emptying any one row gives another answer.
func rowsDecide(b *game.Board, answer answerer) bool {
	for skipped := range b.Rows() {
		if answer(paint(b.Clone(), func(row, column int) bool { return row != skipped && b.Enemy(row, column) })) == answer(b) {
			return false
		}
	}
	return true
}

// lastColumnDecides: without the last column, the answer is another.
func lastColumnDecides(b *game.Board, answer answerer) bool {
	return answer(paint(Empty(b.Rows(), b.Columns()-1, b.Range()), b.Enemy)) != answer(b)
}
