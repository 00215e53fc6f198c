// Package mistake knows the wrong games that learners' programs play, and
// tells from a program's answers which of them it plays.
//
// A wrong game is the right one with a few independent choices made otherwise,
// so mistakes combine. None of this code is used by the real rules or the solver.
package mistake

// Where to read on:
//
//	catalogue*.go the mistakes, with variations.go; theory.go combines them
//	play.go       playing a wrong game, with scan.go and bfs.go for the aiming
//	moment.go     showing it beside the right one, from what record.go writes down
//	diagnose.go   naming a program's game, with fit.go, near.go and attack.go
//	patterns.go   what can be said when it has no name

// rules are the choices. The zero value is the right game. Some choices, such as
// walking, are no mistake by themselves, but change what a mistake does.
type rules struct {
	sight
	bfs    bfs // if any of it is set, archers search by BFS, and of sight only the reach counts
	blind  blindness
	corner corner // what an archer with no target hits

	// Killing.
	arrows     arrows
	atOnce     bool     // a target is removed before the next archer aims
	reversed   bool     // the archers aim from right to left
	perArrow   bool     // every arrow counts as a kill
	killList   lifetime // of the list of target cells
	candidates lifetime // of the list of enemies in range, from which an archer takes the best
	peek       bool     // the best stays on that list

	// Moving.
	walking    bool // the archers go up, and the board stays
	alsoShifts bool // the board comes down to meet them
	upsideDown bool
	moveFirst  bool
	keepTop    bool // the top row is copied down but not cleared
	keepBottom bool // enemies stay in the bottom row
	turns      count
	quiet      quiet

	// Trying placements.
	columns     count
	firstColumn int8
	anyOrder    bool // permutations, not combinations
	shareColumn bool
	eachTurn    bool // a placement is chosen anew for each turn
	lastOfEqual bool // and of equally good ones, the last
	keepBoard   bool // the board is not restored for the next placement
	keepKills   bool // nor is the count of kills
	lastOnly    bool // the last one's kills are the answer
}

// A choice is a part of the rules. Two mistakes in one part do not combine.
type choice uint32

const (
	metricChoice choice = 1 << iota
	orderChoice
	reachChoice
	shapeChoice
	blindChoice
	cornerChoice
	stepsChoice
	queueChoice
	marksChoice
	stopChoice
	scanChoice // what only a scan of all enemies can do
	removalChoice
	listChoice
	turnsChoice
	quietChoice
	moveChoice
	shiftChoice
	flipChoice
	columnsChoice
	boardChoice
	scoreChoice

	// notByBFS are the choices that a BFS leaves no room for.
	notByBFS = metricChoice | orderChoice | shapeChoice | scanChoice
)

// A lifetime says how long a queue, a list or a set of marks is kept.
type lifetime int8

const (
	fresh lifetime = iota // emptied whenever it should be
	aTurn
	aGame
	aRun
)

// A count of turns or columns is a size of the board, or none, plus a number.
type count struct {
	of   size
	plus int8
}

type size int8

const (
	rightSize size = iota
	height
	width
	shorterSide
	noSize
)

func (c count) on(rows, columns, right int) int {
	return [...]int{rightSize: right, height: rows, width: columns, shorterSide: min(rows, columns), noSize: 0}[c.of] + int(c.plus)
}

// blindness is a bounds test that leaves out a part of the board.
type blindness struct {
	firstColumn, topRow int8 // the first that pass
	columns             count
	front               bool // the cell in front of the archer is not put to the test
	stuck               bool // an archer in a column that fails it sees nothing at all
}

type corner int8

const (
	noCorner corner = iota
	topLeft
	bottomRight
)

// arrows says how many enemies an archer shoots in a turn.
type arrows int8

const (
	oneArrow arrows = iota
	allInRange
	onePerDistance
	onePerRow
	allNearest
)

// quiet says whether a turn without a kill ends the game.
type quiet int8

const (
	playsOn quiet = iota
	stops
	stopsAfterKills
)
