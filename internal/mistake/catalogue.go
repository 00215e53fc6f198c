package mistake

import "castledefense/internal/i18n"

// A Mistake is one wrong rule.
type Mistake struct {
	ID    string       `json:"id"`
	Title i18n.Message `json:"title"`
	Does  i18n.Message `json:"does"` // what the program does
	Rule  i18n.Message `json:"rule"` // what the rule says
	Fix   i18n.Message `json:"fix"`
	Board string       `json:"board"` // a smallest board that exposes it

	changes choice
	// forms are the ways in which it changes the rules; the first is the usual one.
	forms []func(*rules)
}

func form(f func(*rules)) []func(*rules) { return []func(*rules){f} }

func byOrder(o order) []func(*rules) { return form(func(r *rules) { r.order = o }) }

func byTurns(counts ...func(rows, columns int) int) (forms []func(*rules)) {
	for _, count := range counts {
		forms = append(forms, func(r *rules) { r.turns = count })
	}
	return forms
}

func fixedTurns(counts ...int) (forms []func(*rules)) {
	for _, n := range counts {
		forms = append(forms, byTurns(func(int, int) int { return n })...)
	}
	return forms
}

// Rules and fixes that several mistakes share.
var (
	ruleTogether = i18n.M("All archers pick from the same board, so several may pick one enemy. It dies once.")
	ruleOrder    = i18n.M("An archer picks the nearest enemy in range, and among equally near ones the leftmost.")
	ruleRange    = i18n.M("An enemy is in range when |r1 - r2| + |c1 - c2| is at most D. The archer stands in row N+1.")
	ruleTurns    = i18n.M("The game goes on until no enemy is left, which takes up to N turns.")
	ruleColumns  = i18n.M("Archers may stand in any three of the M columns.")
	ruleAfresh   = i18n.M("Each placement is a new game, on the original board and from 0 kills.")

	fixTogether = i18n.M("First collect all three targets in a set. Then remove them, and add the size of the set.")
	fixOrder    = i18n.M("Compare targets by (distance, column). A BFS gets that order by stepping left, up, right.")
	fixTurns    = i18n.M("Loop N times, or until the board is empty.")
	fixColumns  = i18n.M("Choose the archers from all M columns; check the bounds of each loop.")
)

// Catalogue lists the known mistakes. Where two explain a program equally well,
// the earlier is named first.
var Catalogue = []*Mistake{{
	ID: "kill-at-once", Board: "3 4 3 0000/1100/0111",
	Title: i18n.M("A target is removed before the others aim"),
	Does:  i18n.M("It removes each target at once, from the left archer to the right, so a later archer gets another enemy instead of sharing."),
	Rule:  ruleTogether, Fix: fixTogether,
	changes: removalChoice, forms: form(func(r *rules) { r.atOnce = true }),
}, {
	ID: "kill-at-once-reversed", Board: "3 4 2 0000/1100/0111",
	Title: i18n.M("A target is removed at once, right to left"),
	Does:  i18n.M("It removes each target at once, from the right archer to the left, so a later archer gets another enemy instead of sharing."),
	Rule:  ruleTogether, Fix: fixTogether,
	changes: removalChoice, forms: form(func(r *rules) { r.atOnce, r.reversed = true, true }),
}, {
	ID: "count-per-arrow", Board: "3 3 2 000/000/100",
	Title: i18n.M("A shared target counts once for each arrow"),
	Does:  i18n.M("It adds a kill for every archer that shoots, even when they shoot the same enemy."),
	Rule:  ruleTogether, Fix: i18n.M("Count a kill only if the enemy is still there when you remove it, or keep the targets in a set."),
	changes: removalChoice, forms: form(func(r *rules) { r.perArrow = true }),
}, {
	ID: "stale-kill-list", Board: "3 4 2 0000/1111/1010",
	Title: i18n.M("The list of targets is never emptied"),
	Does:  i18n.M("It keeps the target cells of earlier turns, so an enemy that later steps on such a cell dies too."),
	Rule:  i18n.M("Only the enemies picked in this turn are removed."), Fix: i18n.M("Empty the list of targets at the start of every turn."),
	changes: listChoice, forms: form(func(r *rules) { r.staleTarget = true }),
}, {
	ID: "stale-queue", Board: "3 3 2 000/010/101",
	Title: i18n.M("The BFS queue is never emptied"),
	Does:  i18n.M("It leaves a search as soon as it finds a target, and the next search starts with the cells left in the queue."),
	Rule:  ruleOrder, Fix: i18n.M("Make a new queue, or clear it, for every archer in every turn."),
	changes: metricChoice | orderChoice | sidesChoice, forms: form(func(r *rules) { r.staleQueue = true }),
}, {
	ID: "tie-nearest-row", Board: "3 4 2 0000/1100/0111",
	Title: i18n.M("Ties go to the nearest row"),
	Does:  i18n.M("Among equally near enemies it picks the one in the lowest row, and only then the leftmost."),
	Rule:  ruleOrder, Fix: fixOrder,
	changes: orderChoice, forms: byOrder(func(distance, up, _, column int) [3]int { return [3]int{distance, up, column} }),
}, {
	ID: "tie-farthest-row", Board: "3 4 2 0000/1101/0110",
	Title: i18n.M("Ties go to the farthest row"),
	Does:  i18n.M("Among equally near enemies it picks the one in the highest row, as a scan from the top or a sort by (distance, row, column) does."),
	Rule:  ruleOrder, Fix: fixOrder,
	changes: orderChoice, forms: byOrder(func(distance, up, _, column int) [3]int { return [3]int{distance, -up, column} }),
}, {
	ID: "tie-rightmost", Board: "3 4 2 0000/0011/1110",
	Title: i18n.M("Ties go to the right"),
	Does:  i18n.M("Among equally near enemies it picks the rightmost."),
	Rule:  ruleOrder, Fix: fixOrder,
	changes: orderChoice, forms: byOrder(func(distance, up, _, column int) [3]int { return [3]int{distance, -column, up} }),
}, {
	ID: "leftmost-in-range", Board: "3 3 2 000/000/011",
	Title: i18n.M("The leftmost enemy wins over the nearest"),
	Does:  i18n.M("It picks the leftmost enemy in range, even when another is nearer."),
	Rule:  ruleOrder, Fix: fixOrder,
	changes: orderChoice, forms: byOrder(func(_, up, _, column int) [3]int { return [3]int{column, up} }),
}, {
	ID: "row-then-left", Board: "3 3 2 000/000/011",
	Title: i18n.M("The lowest row wins, then the leftmost"),
	Does:  i18n.M("It scans from the bottom row up and from left to right, and picks the first enemy in range."),
	Rule:  ruleOrder, Fix: fixOrder,
	changes: orderChoice, forms: byOrder(func(_, up, _, column int) [3]int { return [3]int{up, column} }),
}, {
	ID: "row-then-nearest", Board: "3 4 2 0000/1100/0111",
	Title: i18n.M("The lowest row wins, then the nearest"),
	Does:  i18n.M("It picks the nearest enemy of the lowest row that has one in range, even when a higher row has a nearer one."),
	Rule:  ruleOrder, Fix: fixOrder,
	changes: orderChoice, forms: byOrder(func(_, up, side, column int) [3]int { return [3]int{up, side, column} }),
}, {
	ID: "euclidean", Board: "3 4 2 0000/1100/0111",
	Title: i18n.M("Distance is a straight line"),
	Does:  i18n.M("It uses the straight-line distance, both for the range and to pick a target."),
	Rule:  ruleRange, Fix: i18n.M("Add the two differences; do not square them."),
	changes: metricChoice, forms: form(func(r *rules) { r.metric = euclidean }),
}, {
	ID: "range-square", Board: "3 3 1 000/000/011",
	Title: i18n.M("A diagonal step counts as one"),
	Does:  i18n.M("It takes the larger of the two differences as the distance, as a search in eight directions does."),
	Rule:  ruleRange, Fix: i18n.M("Add the two differences, and search only left, up and right."),
	changes: metricChoice, forms: form(func(r *rules) { r.metric = chebyshev }),
}, {
	ID: "range-short", Board: "3 3 1 100/000/000",
	Title: i18n.M("The range is one too short"),
	Does:  i18n.M("It does not shoot an enemy at a distance of exactly D."),
	Rule:  ruleRange, Fix: i18n.M("Test distance <= D, not distance < D."),
	changes: reachChoice, forms: form(func(r *rules) { r.extraRange = -1 }),
}, {
	ID: "range-long", Board: "3 4 1 1111/0000/0000",
	Title: i18n.M("The range is one too long"),
	Does:  i18n.M("It also shoots enemies at distance D+1."),
	Rule:  ruleRange, Fix: i18n.M("The cell in front of the archer is at distance 1, not 0. Test the distance before you take a target."),
	changes: reachChoice, forms: form(func(r *rules) { r.extraRange = 1 }),
}, {
	ID: "range-rows-only", Board: "3 4 1 0111/1000/0000",
	Title: i18n.M("The range ignores columns"),
	Does:  i18n.M("It shoots at any enemy in the D rows before the castle, however far to the side."),
	Rule:  ruleRange, Fix: i18n.M("Compare the whole distance with D, not only the difference in rows."),
	changes: sidesChoice, forms: form(func(r *rules) { r.rowsOnly = true }),
}, {
	ID: "turns-from-width", Board: "4 3 1 100/000/000/000",
	Title: i18n.M("The number of turns comes from M"),
	Does:  i18n.M("It plays M turns (or M+1), so on a tall board it stops early."),
	Rule:  ruleTurns, Fix: fixTurns,
	changes: turnsChoice, forms: byTurns(func(_, m int) int { return m }, func(_, m int) int { return m + 1 }),
}, {
	ID: "turns-fixed", Board: "6 3 1 100/000/000/000/000/000",
	Title: i18n.M("The number of turns is fixed"),
	Does:  i18n.M("It plays a fixed number of turns, such as the 5 of the samples."),
	Rule:  ruleTurns, Fix: fixTurns,
	changes: turnsChoice, forms: fixedTurns(5, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14),
}, {
	ID: "turns-one-short", Board: "3 3 1 100/000/000",
	Title: i18n.M("The last turn is not played"),
	Does:  i18n.M("It plays N-1 turns, so the top row never comes next to the castle."),
	Rule:  ruleTurns, Fix: fixTurns,
	changes: turnsChoice, forms: byTurns(func(n, _ int) int { return n - 1 }),
}, {
	ID: "move-before-shoot", Board: "3 3 1 000/000/100",
	Title: i18n.M("Enemies move before the archers shoot"),
	Does:  i18n.M("It moves the enemies first, so the bottom row escapes before any arrow flies."),
	Rule:  i18n.M("In each turn the archers shoot first, and then the enemies move."), Fix: i18n.M("Move the enemies at the end of the turn."),
	changes: moveChoice, forms: form(func(r *rules) { r.moveFirst = true }),
}, {
	ID: "top-row-not-cleared", Board: "3 3 2 100/000/000",
	Title: i18n.M("The top row is not cleared"),
	Does:  i18n.M("It copies each row down but leaves the top row as it was, so those enemies come again and again."),
	Rule:  i18n.M("Enemies move down, and no new ones come."), Fix: i18n.M("Fill the top row with 0 after shifting."),
	changes: shiftChoice, forms: form(func(r *rules) { r.keepTop = true }),
}, {
	ID: "columns-from-height", Board: "3 4 1 0001/0000/0000",
	Title: i18n.M("The archers' columns come from N"),
	Does:  i18n.M("It places archers in columns 1 to N, not 1 to M."),
	Rule:  ruleColumns, Fix: fixColumns,
	changes: columnsChoice, forms: []func(*rules){
		func(r *rules) { r.tried = func(n, _ int) int { return n } },
		func(r *rules) { r.tried = func(n, m int) int { return min(n, m) } },
	},
}, {
	ID: "last-column-skipped", Board: "3 3 1 100/000/000",
	Title: i18n.M("The last column is never tried"),
	Does:  i18n.M("It places archers in columns 1 to M-1 only."),
	Rule:  ruleColumns, Fix: fixColumns,
	changes: columnsChoice, forms: form(func(r *rules) { r.tried = func(_, m int) int { return m - 1 } }),
}, {
	ID: "board-not-restored", Board: "3 4 1 0001/0000/0000",
	Title: i18n.M("The board is not restored"),
	Does:  i18n.M("It plays each placement on what the last one left, so only the first meets any enemies."),
	Rule:  ruleAfresh, Fix: i18n.M("Copy the board for each placement, every row of it: a copy of the outer array still shares the rows."),
	changes: boardChoice, forms: form(func(r *rules) { r.keepBoard = true }),
}, {
	ID: "kills-not-reset", Board: "3 4 1 1000/0000/0000",
	Title: i18n.M("The count of kills is not reset"),
	Does:  i18n.M("It goes on counting from one placement to the next, and so prints their sum."),
	Rule:  ruleAfresh, Fix: i18n.M("Set the count to 0 at the start of each placement."),
	changes: scoreChoice, forms: form(func(r *rules) { r.keepKills = true }),
}, {
	ID: "last-placement-only", Board: "3 4 1 1000/0000/0000",
	Title: i18n.M("Only the last placement counts"),
	Does:  i18n.M("It prints the kills of the last placement that it tries."),
	Rule:  i18n.M("The answer is the most kills over all placements."), Fix: i18n.M("After each placement, keep best = max(best, kills), and set best to 0 only once."),
	changes: scoreChoice, forms: form(func(r *rules) { r.lastOnly = true }),
}}
