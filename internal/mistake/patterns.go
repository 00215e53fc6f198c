package mistake

import (
	"math"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
)

// coincidence is how likely a pattern may be to arise by chance, and still be told.
const coincidence = 0.005

// patterns says what the wrong answers have in common. A pattern must hold for
// all of them, and the sampled boards alone must make it unlikely to be chance.
func patterns(seen []Observation) (found []i18n.Message) {
	filter := func(all []Observation, keep func(Observation) bool) []Observation {
		return slices.DeleteFunc(slices.Clone(all), func(o Observation) bool { return !keep(o) })
	}
	sampled := filter(seen, func(o Observation) bool { return o.Sampled })
	wrong, evidence := filter(seen, Observation.wrong), len(filter(sampled, Observation.wrong))
	if evidence == 0 {
		return nil
	}
	always := func(holds func(Observation) bool) bool { return len(filter(wrong, holds)) == len(wrong) }

	fewest, shortest := math.MaxInt, math.MaxInt
	for _, o := range wrong {
		fewest, shortest = min(fewest, o.Board.Enemies()), min(shortest, o.Board.Range())
	}
	// Kinds of board overlap, so only the one that is least likely by chance is told.
	least := coincidence
	for _, kind := range []struct {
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
		{i18n.M("a crowd of {0} or more enemies", fewest), func(b *game.Board) bool { return b.Enemies() >= fewest && fewest >= 20 }, 1},
	} {
		has := func(o Observation) bool { return kind.has(o.Board) }
		share := float64(len(filter(sampled, has))) / float64(len(sampled))
		if chance := math.Pow(share, float64(evidence-kind.fitted)); chance < least && always(has) {
			others := len(seen) - len(filter(seen, has))
			least, found = chance, []i18n.Message{i18n.M("All {0} wrong answers came on boards with {1}. The {2} other boards were answered right.", len(wrong), kind.name, others)}
		}
	}

	if math.Pow(0.5, float64(evidence-1)) < 4*coincidence {
		switch {
		case always(func(o Observation) bool { return o.Got > o.Right }):
			found = append(found, i18n.M("All {0} wrong answers were too high.", len(wrong)))
		case always(func(o Observation) bool { return o.Got < o.Right }):
			found = append(found, i18n.M("All {0} wrong answers were too low.", len(wrong)))
		}
	}
	return found
}
