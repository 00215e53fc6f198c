// Package mistake knows the wrong games that learners' programs play, and
// tells from a program's answers which of them it plays.
//
// A wrong game is the right one with a few independent choices made otherwise,
// so mistakes combine. None of this code is used by the real rules or the solver.
package mistake

// rules are the choices. The zero value is the right game.
type rules struct {
	// Aiming.
	metric     metric
	order      order
	extraRange int  // added to D
	rowsOnly   bool // the range test ignores columns
	sight      int  // if set, the most columns to the side that an archer looks
	staleQueue bool // one BFS queue serves a whole game

	// Killing.
	atOnce      bool // a target is removed before the next archer aims
	reversed    bool // the archers aim from right to left
	perArrow    bool // every arrow counts as a kill
	staleTarget bool // the list of target cells is never emptied

	// Moving.
	turns     func(rows, columns int) int // nil for as many as there are rows
	moveFirst bool
	keepTop   bool // the top row is copied down but not cleared

	// Trying placements.
	tried     func(rows, columns int) int // how many columns; nil for all
	keepBoard bool                        // the board is not restored for the next
	keepKills bool                        // nor is the count of kills
	lastOnly  bool                        // the last one's kills are the answer
}

// A choice is a part of the rules. Two mistakes in one part do not combine.
type choice uint

const (
	metricChoice choice = 1 << iota
	orderChoice
	reachChoice
	sidesChoice
	removalChoice
	listChoice
	turnsChoice
	moveChoice
	shiftChoice
	columnsChoice
	boardChoice
	scoreChoice
)

type metric int

const (
	manhattan metric = iota
	euclidean
	chebyshev
)

// measure orders cells as their distances do.
func (m metric) measure(up, side int) int {
	switch m {
	case euclidean:
		return up*up + side*side
	case chebyshev:
		return max(up, side)
	}
	return up + side
}

// An order ranks a target: the least list wins.
type order func(distance, up, side, column int) [3]int

func nearestThenLeft(distance, up, _, column int) [3]int { return [3]int{distance, column, up} }

// sees reports whether an archer looks that many columns to the side.
func (r *rules) sees(side int) bool { return r.sight == 0 || max(side, -side) <= r.sight }

// reaches is the range test.
func (r *rules) reaches(up, side, reach int) bool {
	if !r.sees(side) {
		return false
	}
	if r.rowsOnly {
		side = 0
	}
	limit := r.metric.measure(reach, 0)
	switch {
	case r.extraRange < 0: // a test with <, which for straight lines is not D - 1
		limit--
	case r.extraRange > 0:
		limit = r.metric.measure(reach+r.extraRange, 0)
	}
	return r.metric.measure(up, side) <= limit
}
