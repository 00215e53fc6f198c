package mistake

import (
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
)

// A Topic is a part of the rules that a learner can check by itself.
type Topic string

const (
	Range      Topic = "range"
	Ties       Topic = "ties"
	Sharing    Topic = "shared-targets"
	Movement   Topic = "movement"
	Placements Topic = "placements"
)

// Topics lists them in the order of a program's work, from the innermost loop out.
var Topics = []Topic{Range, Ties, Sharing, Movement, Placements}

// Title names a topic for people.
func (t Topic) Title() i18n.Message {
	return map[Topic]i18n.Message{
		Range:      i18n.M("Range"),
		Ties:       i18n.M("Order and ties"),
		Sharing:    i18n.M("Shared targets"),
		Movement:   i18n.M("Movement"),
		Placements: i18n.M("Placements"),
	}[t]
}

// Rule says what the rules say about a topic.
func (t Topic) Rule() i18n.Message {
	return map[Topic]i18n.Message{
		Range:      ruleRange,
		Ties:       ruleOrder,
		Sharing:    ruleTogether,
		Movement:   i18n.M("After the shots, every enemy moves down one row, and those that reach the castle leave. That goes on until none is left."),
		Placements: i18n.M("Every set of three columns is a new game on the original board, and the best one counts."),
	}[t]
}

// A TopicResult is how a program does on boards that put one topic to the test.
type TopicResult struct {
	Topic
	Tried, Failed int          // Tried is 0 if faults elsewhere leave no such board
	Smallest      *Observation // of the boards that it fails
}

const (
	// poolBoards is how many tiny boards the topics' are chosen from. The rarest
	// mistakes spoil about one in 50.
	poolBoards = 500
	// boardsPerMistake is how many boards a topic gets for each of its mistakes.
	boardsPerMistake = 4
)

// A probe is a board, and the mistakes that change its answer.
type probe struct {
	board    *game.Board
	spoilers []*Mistake
	made     Topic // if it is made for one
}

// topics tests the rules one by one.
//
// No board is safe from every mistake: some spoil any board with more than one
// placement, and others any board with just one. But a program that is often right
// where a mistake would be wrong does not have that mistake. So a topic's boards
// are those that one of its own mistakes would spoil, and no mistake of another
// topic that is still suspected. Among them it prefers those that the fewest
// mistakes of other topics spoil, which unknown faults are likely to spare too.
// Placements and movement also get plain boards that are made for them.
func (q *inquiry) topics() (results []TopicResult) {
	theories := []*Theory{new(Theory)}
	for _, m := range Catalogue {
		theories = append(theories, theories[0].with(Form{Mistake: m}))
	}
	examine := func(b *game.Board, made Topic) probe {
		p, right := probe{board: b, made: made}, q.play(theories[0], b, brief)
		for i, t := range theories[1:] {
			if q.play(t, b, brief) != right {
				p.spoilers = append(p.spoilers, Catalogue[i])
			}
		}
		return p
	}

	var pool []probe
	right := map[*Mistake]tally{} // how often the program is right where a mistake is not
	answered := q.cheapest(func(o Observation) bool { return !o.Crashed && cost(o.Board) <= tiny })
	for _, o := range answered[:min(len(answered), poolBoards)] {
		pool = append(pool, examine(o.Board, ""))
		for _, m := range pool[len(pool)-1].spoilers {
			t := right[m]
			if t.asked++; !o.wrong() {
				t.held++
			}
			right[m] = t
		}
	}
	for len(pool) < poolBoards {
		pool = append(pool, examine(q.draw(tiny), ""))
	}
	for _, b := range cases.OnlyPlacements() {
		pool = append(pool, examine(b, Placements))
	}
	for _, b := range cases.Staircases() {
		pool = append(pool, examine(b, Movement))
	}
	// Two faults can cancel out, but not on a quarter of the boards.
	suspected := func(m *Mistake) bool { return right[m].asked > 0 && 4*right[m].held < right[m].asked }

	for _, topic := range Topics {
		result := TopicResult{Topic: topic}
		for _, o := range q.ask(topic.choose(pool, suspected), false) {
			if o.Crashed {
				continue
			}
			if result.Tried++; o.wrong() {
				if result.Failed++; result.Smallest == nil || plainer(o.Board, result.Smallest.Board) < 0 {
					result.Smallest = &o
				}
			}
		}
		results = append(results, result)
	}
	return results
}

// choose returns the boards of a pool that put a topic to the test.
func (t Topic) choose(pool []probe, suspected func(*Mistake) bool) (boards []*game.Board) {
	type choice struct {
		probe
		foreign int
	}
	var choices []choice
	for _, p := range pool {
		foreign := filter(p.spoilers, func(m *Mistake) bool { return m.Topic != t })
		if !slices.ContainsFunc(foreign, suspected) {
			choices = append(choices, choice{p, len(foreign)})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return a.foreign - b.foreign })
	covered := map[*Mistake]int{}
	for _, c := range choices {
		if c.made == t || c.made == "" && slices.ContainsFunc(c.spoilers, func(m *Mistake) bool { return m.Topic == t && covered[m] < boardsPerMistake }) {
			boards = append(boards, c.board)
			for _, m := range c.spoilers {
				covered[m]++
			}
		}
	}
	return boards
}
