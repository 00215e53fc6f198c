package mistake

import (
	"slices"
	"sync"

	"castledefense/internal/i18n"
)

// A Mistake is one wrong rule, or a family of them that have one cause.
type Mistake struct {
	ID    string       `json:"id"`
	Topic Topic        `json:"topic"`
	Title i18n.Message `json:"title"`
	Does  i18n.Message `json:"does"` // what the program does
	Rule  i18n.Message `json:"rule"` // what the rule says
	Fix   i18n.Message `json:"fix"`
	Board string       `json:"board"` // a smallest board that exposes its usual form

	// Variations are menus. A form of the mistake takes one entry from each.
	Variations [][]Variation `json:"variations,omitempty"`

	changes  choice
	excludes choice // other choices, which it leaves no room for
	apply    func(*rules)
}

// Rules and fixes that several mistakes share.
var (
	ruleTogether  = i18n.M("All archers pick from the same board, so several may pick one enemy. It dies once.")
	ruleOrder     = i18n.M("An archer picks the nearest enemy in range, and among equally near ones the leftmost.")
	ruleRange     = i18n.M("An enemy is in range when |r1 - r2| + |c1 - c2| is at most D. The archer stands in row N+1.")
	ruleTurns     = i18n.M("The game goes on until no enemy is left, which takes up to N turns.")
	ruleColumns   = i18n.M("Archers may stand in any three of the M columns.")
	ruleAfresh    = i18n.M("Each placement is a new game, on the original board and from 0 kills.")
	ruleOneArrow  = i18n.M("An archer shoots one enemy in a turn: the leftmost of the nearest.")
	ruleOwnTarget = i18n.M("Each archer picks from the enemies that are in its own range now.")
	ruleEscape    = i18n.M("An enemy that reaches the castle leaves the game.")

	fixOneArrow = i18n.M("Leave the whole search at the first target. A break leaves only the innermost loop.")
	fixBounds   = i18n.M("A cell is on the board when 0 <= r < N and 0 <= c < M. Check each bound of the search and of the copy.")
	fixTogether = i18n.M("First collect all three targets in a set. Then remove them, and add the size of the set.")
	fixOrder    = i18n.M("Compare targets by (distance, column). A BFS gets that order by stepping left, up, right.")
	fixTurns    = i18n.M("Loop N times, or until the board is empty.")
	fixColumns  = i18n.M("Choose the archers from all M columns; check the bounds of each loop.")
)

// Catalogue lists the known mistakes, by topic. Where two explain a program
// equally well, the earlier is named first. Callers share it, and must not change it.
func Catalogue() []*Mistake { return builtCatalogue() }

// It is built on first use, because start-up time counts.
var builtCatalogue = sync.OnceValue(func() []*Mistake {
	return slices.Concat(sharingMistakes(), tieMistakes(), rangeMistakes(), movementMistakes(), placementMistakes())
})
