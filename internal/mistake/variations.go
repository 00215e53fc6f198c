package mistake

import (
	"strconv"

	"castledefense/internal/i18n"
)

// A Variation is one of the ways in which programs with the same mistake differ.
type Variation struct {
	Word  string       `json:"word"` // empty for the usual way
	Title i18n.Message `json:"title"`
	apply func(*rules)
}

// A menu holds variations that exclude each other. The usual one is the first.
type menu = []Variation

// maxMenus is the most that a mistake has.
const maxMenus = 8

var shifting = Variation{Title: i18n.M("The enemies move down.")}

var walkingMenu = menu{
	shifting,
	{"walking", i18n.M("The archers walk up, and the enemies stay where they are."), func(r *rules) { r.walking = true }},
}

var shareMenu = menu{
	{Title: i18n.M("The archers stand in different columns.")},
	{"same-column", i18n.M("It also lets archers share a column, which the rules do not."), func(r *rules) { r.shareColumn = true }},
}

var (
	fromFront  = i18n.M("The search starts at the cell in front of the archer.")
	fromCastle = i18n.M("The search starts at the archer's own cell.")
	testMenu   = menu{
		{Title: i18n.M("A cell is tested for an enemy when it is taken from the queue.")},
		{"test-early", i18n.M("A cell is tested for an enemy before it is added to the queue."), func(r *rules) { r.bfs.testEarly = true }},
	}
	startMenu = menu{
		{Title: fromFront},
		{"castle", fromCastle, func(r *rules) { r.bfs.start = atCastle }},
	}
	markingMenu = menu{
		{Title: i18n.M("A cell is marked as visited when it is added.")},
		{"mark-late", i18n.M("A cell is marked when it is taken, and marked cells are not added."), func(r *rules) { r.bfs.marking = markTaken }},
		{"mark-late-skip", i18n.M("A cell is marked when it is taken, and skipped if it is taken again."), func(r *rules) { r.bfs.marking = markTakenSkip }},
		{"mark-late-both", i18n.M("A cell is marked when it is taken, and marked cells are neither added nor taken again."), func(r *rules) { r.bfs.marking = markTakenBoth }},
		{"unmarked", i18n.M("No cell is marked as visited."), func(r *rules) { r.bfs.marking = markNever }},
	}
)

var staleQueueMenus = []menu{{
	{Title: fromCastle},
	{"front", fromFront, func(r *rules) { r.bfs.start = inFront }},
	{"front-first", i18n.M("An enemy right in front is shot without a search, which otherwise starts at that cell."), func(r *rules) { r.bfs.start = frontFirst }},
	{"along-castle", i18n.M("The search starts at the archer's own cell, and may step along the castle."), func(r *rules) { r.bfs.start = alongCastle }},
}, {
	{Title: i18n.M("It also steps down, as the third of four steps.")},
	{"no-down", i18n.M("It takes three steps, none of them down."), func(r *rules) { r.bfs.down = 0 }},
	{"down-last", i18n.M("It also steps down, as the last of four steps."), func(r *rules) { r.bfs.down = 4 }},
	{"down-first", i18n.M("It also steps down, as the first of four steps."), func(r *rules) { r.bfs.down = 1 }},
	{"down-second", i18n.M("It also steps down, as the second of four steps."), func(r *rules) { r.bfs.down = 2 }},
}, testMenu, markingMenu, {
	{Title: i18n.M("Cells out of range are not added.")},
	{"break", i18n.M("The search ends when it takes a cell that is out of range."), func(r *rules) { r.bfs.limit = breakOut }},
	{"continue", i18n.M("Cells out of range are added, and dropped when they are taken."), func(r *rules) { r.bfs.limit = passOver }},
}, {
	{Title: i18n.M("Each cell in the queue carries its distance.")},
	{"measured", i18n.M("A cell's distance is worked out from its coordinates."), func(r *rules) { r.bfs.counting = measured }},
	{"levels", i18n.M("The search counts distance in rounds, by the size of the queue."), func(r *rules) { r.bfs.counting = levels }},
	{"table", i18n.M("Distances are kept in a table that is new for each search."), func(r *rules) { r.bfs.counting = table }},
}, {
	{Title: i18n.M("It is kept for a game.")},
	{"turn", i18n.M("It is kept for a turn."), func(r *rules) { r.bfs.queue = aTurn }},
	{"global", i18n.M("It is kept for the whole run, and every game lasts N turns."), func(r *rules) { r.bfs.queue, r.bfs.allTurns = aRun, true }},
	{"global-until-empty", i18n.M("It is kept for the whole run, and a game ends when the board is empty."), func(r *rules) { r.bfs.queue = aRun }},
}, {
	shifting,
	walkingMenu[1],
	{"walking-ahead", i18n.M("The archers walk up, and the search keeps to the rows ahead of them."), func(r *rules) { r.walking, r.bfs.fenced = true, true }},
}}

var stepsMenu = menu{
	{Title: i18n.M("The steps are left, right, up.")},
	{"rlu", i18n.M("The steps are right, left, up."), func(r *rules) { r.bfs.steps = "rlu" }},
	{"ulr", i18n.M("The steps are up, left, right."), func(r *rules) { r.bfs.steps = "ulr" }},
	{"url", i18n.M("The steps are up, right, left."), func(r *rules) { r.bfs.steps = "url" }},
	{"rul", i18n.M("The steps are right, up, left."), func(r *rules) { r.bfs.steps = "rul" }},
}

var metricMenu = menu{
	{Title: i18n.M("That distance decides both the range and the target.")},
	{"order-only", i18n.M("It only picks the target; the range is right."), func(r *rules) { r.rangeMetric = manhattan }},
}

var (
	everyCell = Variation{Title: i18n.M("The test applies to every cell.")}
	frontSeen = Variation{"front", i18n.M("The cell in front of the archer is seen all the same."), func(r *rules) { r.blind.front = true }}
	blindMenu = menu{
		everyCell,
		frontSeen,
		{"stuck", i18n.M("An archer in such a column sees nothing at all."), func(r *rules) { r.blind.stuck = true }},
	}
)

// fixedTurnsMenu offers every number of turns that is too few for some board of the judge.
func fixedTurnsMenu() menu {
	m := menu{{Title: i18n.M("It plays {0|turn|turns}.", 5)}}
	for n := int8(1); n < 15; n++ {
		if n != 5 {
			m = append(m, Variation{strconv.Itoa(int(n)), i18n.M("It plays {0|turn|turns}.", n), func(r *rules) { r.turns.plus = n }})
		}
	}
	return m
}
