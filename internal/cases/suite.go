package cases

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"castledefense/game"
)

// A Case is a board of the suite.
type Case struct {
	Name  string
	Board *game.Board
}

// The kinds of board that are chosen by mutation. Each begins the names of its boards.
const (
	Probe    = "probe" // to be followed
	ForAll   = "slips" // the most telling for their cost
	ForQuick = "heavy" // too much for the slowest languages
	ForEdits = "edits" // for the edited programs that pass the others
)

// Is reports whether the board is of one of some kinds.
func (c Case) Is(kinds ...string) bool {
	kind, _, _ := strings.Cut(c.Name, "-")
	return slices.Contains(kinds, kind)
}

// IsForMutants reports whether the board was chosen by mutation.
func (c Case) IsForMutants() bool { return c.Is(Probe, ForAll, ForQuick, ForEdits) }

// The suite has a board in each line, after its name. Those of these kinds are chosen by
// the program in the folder harden, which keeps the others: empty, full and crowded boards, and
// ones on which a fine point of the rules, or the last step of a long range, decides the answer.
//
//go:generate go run ./harden
//go:embed suite.tsv
var suite string

// Suite returns the fixed boards, from the smallest up. All callers share them, and must
// not change them.
func Suite() []Case { return parsedSuite() }

var parsedSuite = sync.OnceValue(func() (all []Case) {
	for line := range strings.Lines(suite) {
		name, board, _ := strings.Cut(line, "\t")
		all = append(all, Case{name, MustParse(board)})
	}
	return all
})

// SuiteBoards returns those of the suite, in a slice of the caller's own.
func SuiteBoards() (boards []*game.Board) {
	for _, c := range Suite() {
		boards = append(boards, c.Board)
	}
	return boards
}

// Probes returns the suite's boards on which a program that passes is followed. An answer tests
// only the total of the best placement, but a followed board tests every shot of every game.
func Probes() (boards []*game.Board) {
	for _, c := range Suite() {
		if c.Is(Probe, "lone") { // with the shots that only a nearly empty board has
			boards = append(boards, c.Board)
		}
	}
	return boards
}

// OneLine spells a board as "3 3 1 000/010/101".
func OneLine(b *game.Board) string {
	header, rows, _ := strings.Cut(strings.TrimSpace(b.String()), "\n")
	return header + " " + strings.NewReplacer(" ", "", "\n", "/").Replace(rows)
}

// MustParse parses a board that is part of the source.
func MustParse(text string) *game.Board {
	b, err := game.Parse(text)
	if err != nil {
		panic(err)
	}
	return b
}
