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

// A TopicResult is how a program does on boards that put one topic to the test.
type TopicResult struct {
	Topic
	Tried, Failed int          // Tried is 0 if faults elsewhere leave no such board
	Smallest      *Observation // of the boards that it fails
}

const (
	// poolBoards is how many tiny boards the topics' are chosen from. A mistake
	// about ties spoils one in 30.
	poolBoards = 400
	// A topic gets so many boards for each of its mistakes, and for one that is suspected.
	boardsPerMistake, boardsPerSuspect = 3, 12
)

// A probe is a board, and the mistakes that change its answer.
type probe struct {
	board     *game.Board
	wrongWith []*Mistake
	answers   []int // theirs
	made      Topic // if it is made for one
}

// topics tests the rules one by one.
//
// No board is safe from every mistake: some spoil any board with more than one
// placement, and others any board with just one. But the answers so far clear the
// program of most mistakes. So a topic's boards are those that one of its own
// mistakes would spoil, and no mistake of another topic that is still suspected.
// Among them it prefers those that the fewest mistakes of other topics spoil, which
// unknown faults are likely to spare too. Placements and movement also get plain
// boards that are made for them.
func (q *inquiry) topics() (results []TopicResult) {
	pool := q.probes()
	suspects := q.suspects(pool)
	for _, topic := range Topics {
		boards := topic.choose(pool, func(m *Mistake) bool { return slices.Contains(suspects, m) })
		answers := filter(q.ask(boards, false), func(o Observation) bool { return !o.Crashed })
		wrong := filter(answers, Observation.wrong)
		result := TopicResult{Topic: topic, Tried: len(answers), Failed: len(wrong)}
		if len(wrong) > 0 {
			result.Smallest = new(slices.MinFunc(wrong, func(a, b Observation) int { return plainer(a.Board, b.Board) }))
		}
		results = append(results, result)
	}
	return results
}

// probes returns the pool: tiny boards, with those that have an answer first.
func (q *inquiry) probes() (pool []probe) {
	theories := slices.Collect(withOne([]*Theory{new(Theory)}, 0, 0))
	add := func(b *game.Board, made Topic) {
		p, right := probe{board: b, made: made}, q.play(new(Theory), b, brief)
		for _, t := range theories {
			if answer := q.play(t, b, brief); answer != right {
				p.wrongWith, p.answers = append(p.wrongWith, t.Mistakes[0].Mistake), append(p.answers, answer)
			}
		}
		pool = append(pool, p)
	}
	for _, o := range q.seen {
		if !o.Crashed && cost(o.Board) <= tiny && len(pool) < poolBoards {
			add(o.Board, "")
		}
	}
	for len(pool) < poolBoards {
		add(q.draw(tiny), "")
	}
	for _, b := range cases.OnlyPlacements() {
		add(b, Placements)
	}
	for _, b := range cases.Staircases() {
		add(b, Movement)
	}
	return pool
}

// suspects returns the mistakes whose answer the program gives over twice as often
// as the right one, on boards that no likelier suspect spoils. Two faults can cancel
// out, but seldom.
func (q *inquiry) suspects(pool []probe) (found []*Mistake) {
	for {
		suspicion := map[*Mistake]int{}
		for _, p := range pool {
			o, answered := q.lookUp(p.board)
			for i, m := range p.wrongWith {
				if answered && !o.fails() {
					suspicion[m] -= 2
				} else if o.wrong() && o.Got == p.answers[i] {
					suspicion[m]++
				}
			}
		}
		likeliest := slices.MaxFunc(Catalogue(), func(a, b *Mistake) int { return suspicion[a] - suspicion[b] })
		if suspicion[likeliest] <= 0 {
			return found
		}
		found = append(found, likeliest)
		pool = filter(pool, func(p probe) bool { return !slices.Contains(p.wrongWith, likeliest) })
	}
}

// choose returns the boards of a pool that put a topic to the test.
func (t Topic) choose(pool []probe, suspected func(*Mistake) bool) (boards []*game.Board) {
	foreign := func(p probe) []*Mistake { return filter(p.wrongWith, func(m *Mistake) bool { return m.Topic != t }) }
	pool = filter(pool, func(p probe) bool { return !slices.ContainsFunc(foreign(p), suspected) })
	slices.SortStableFunc(pool, func(a, b probe) int { return len(foreign(a)) - len(foreign(b)) })
	covered := map[*Mistake]int{}
	wanted := func(m *Mistake) bool {
		return m.Topic == t && (covered[m] < boardsPerMistake || suspected(m) && covered[m] < boardsPerSuspect)
	}
	for _, p := range pool {
		if p.made == t || p.made == "" && slices.ContainsFunc(p.wrongWith, wanted) {
			boards = append(boards, p.board)
			for _, m := range p.wrongWith {
				covered[m]++
			}
		}
	}
	return boards
}
