package mistake

import (
	"context"
	"math"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
)

const (
	// coincidence is how likely a pattern may be to arise by chance, and still be told.
	coincidence = 0.005
	// crowd is the fewest enemies that could overflow an array.
	crowd = 20
)

// patterns says what the failures have in common. A pattern must hold for all of
// them, and the sampled boards alone must make it unlikely to be chance.
func patterns(seen []Observation) []i18n.Message {
	if m := always(seen); !m.IsZero() {
		return []i18n.Message{m}
	}
	answered := filter(seen, func(o Observation) bool { return !o.Crashed })
	var found []i18n.Message
	if kind, n, others := where(seen, func(o Observation) bool { return o.Crashed }); n > 0 {
		found = append(found, i18n.M("All {0} crashes came on boards with {1}, and none on the {2} other boards.", n, kind, others))
	}
	if kind, n, others := where(answered, Observation.wrong); n > 0 {
		found = append(found, i18n.M("All {0} wrong answers came on boards with {1}. The {2} other boards were answered right.", n, kind, others))
	}
	if m := direction(filter(answered, Observation.wrong)); !m.IsZero() {
		found = append(found, m)
	}
	return found
}

func all(seen []Observation, holds func(Observation) bool) bool {
	return !slices.ContainsFunc(seen, func(o Observation) bool { return !holds(o) })
}

// always says what the program prints, if that is no best of any placements.
func always(seen []Observation) i18n.Message {
	seen = filter(seen, func(o Observation) bool { return !o.Crashed })
	if len(filter(seen, Observation.wrong)) < leastEvidence {
		return i18n.Message{}
	}
	threeFrom := func(b *game.Board, first int) int {
		trace, _ := game.Play(context.Background(), b, []int{first, first + 1, first + 2}) // a legal board has those columns
		return trace.Kills
	}
	for _, guess := range []struct {
		name  i18n.Message
		value func(*game.Board) int
	}{
		{i18n.M("{0}", seen[0].Got), func(*game.Board) int { return seen[0].Got }},
		{i18n.M("N"), (*game.Board).Rows},
		{i18n.M("M"), (*game.Board).Columns},
		{i18n.M("D"), (*game.Board).Range},
		{i18n.M("the number of enemies"), (*game.Board).Enemies},
		{i18n.M("the kills of the first placement"), func(b *game.Board) int { return threeFrom(b, 0) }},
		{i18n.M("the kills of the last placement"), func(b *game.Board) int { return threeFrom(b, b.Columns()-game.DefaultArchers) }},
	} {
		if all(seen, func(o Observation) bool { return o.Got == guess.value(o.Board) }) {
			return i18n.M("On all {0} boards it printed {1}.", len(seen), guess.name)
		}
	}
	return i18n.Message{}
}

// where finds a kind of board to which some failures are confined. It also returns
// how many failures there are, or 0 if it finds none, and how many boards of other kinds.
func where(seen []Observation, fails func(Observation) bool) (kind i18n.Message, n, others int) {
	sampled := filter(seen, func(o Observation) bool { return o.Sampled })
	failures, evidence := filter(seen, fails), len(filter(sampled, fails))
	fewest, shortest := math.MaxInt, math.MaxInt
	for _, o := range failures {
		fewest, shortest = min(fewest, o.Board.Enemies()), min(shortest, o.Board.Range())
	}
	// Kinds of board overlap, so only the one that is least likely by chance is told.
	least := coincidence
	for _, k := range []struct {
		name   i18n.Message
		has    func(*game.Board) bool
		fitted int // 1 if the kind was cut to fit one failure, which then proves nothing
	}{
		{i18n.M("N > M"), func(b *game.Board) bool { return b.Rows() > b.Columns() }, 0},
		{i18n.M("N < M"), func(b *game.Board) bool { return b.Rows() < b.Columns() }, 0},
		{i18n.M("N other than M"), func(b *game.Board) bool { return b.Rows() != b.Columns() }, 0},
		{i18n.M("D > N"), func(b *game.Board) bool { return b.Range() > b.Rows() }, 0},
		{i18n.M("D = 1"), func(b *game.Board) bool { return b.Range() == 1 }, 0},
		{i18n.M("D of {0} or more", shortest), func(b *game.Board) bool { return b.Range() >= shortest }, 1},
		{i18n.M("a crowd of {0} or more enemies", fewest), func(b *game.Board) bool { return b.Enemies() >= fewest && fewest >= crowd }, 1},
	} {
		has := func(o Observation) bool { return k.has(o.Board) }
		share := float64(len(filter(sampled, has))) / float64(len(sampled))
		if chance := math.Pow(share, float64(evidence-k.fitted)); evidence > 0 && chance < least && all(failures, has) {
			least, kind, n, others = chance, k.name, len(failures), len(seen)-len(filter(seen, has))
		}
	}
	return kind, n, others
}

// direction says whether the wrong answers all err on one side.
func direction(wrong []Observation) i18n.Message {
	switch evidence := len(filter(wrong, func(o Observation) bool { return o.Sampled })); {
	case math.Pow(0.5, float64(evidence)) >= coincidence:
	case all(wrong, func(o Observation) bool { return o.Got > o.Right }):
		return i18n.M("All {0} wrong answers were too high.", len(wrong))
	case all(wrong, func(o Observation) bool { return o.Got < o.Right }):
		return i18n.M("All {0} wrong answers were too low.", len(wrong))
	}
	return i18n.Message{}
}
