package mistake

import (
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// Replay plays a board with archers in the given columns, if any are given, and
// beside the game with some mistakes, if any are named.
func Replay(ctx context.Context, b *game.Board, at []int, ids ...string) (*replay.Replay, error) {
	if len(ids) == 0 {
		return replay.New(ctx, b, at, replay.One)
	}
	t, err := Combine(ids...)
	if err != nil {
		return nil, err
	}
	return t.Compare(ctx, b, at)
}

// Compare plays the right game and the theory's side by side, with archers in
// the given columns.
//
// If none are given, it takes the best placement of whichever game has the
// higher answer. The other game does worse there, so the two really part.
func (t *Theory) Compare(ctx context.Context, b *game.Board, at []int) (*replay.Replay, error) {
	if len(at) != 0 && len(at) != game.DefaultArchers {
		return nil, i18n.M("a mistake is played with three archers, not {0}", len(at))
	}
	r, err := replay.New(ctx, b, at, replay.One)
	if err != nil {
		return nil, err
	}
	answer, own, wrong := newPlayer(&t.rules, b).answer(ctx, r.Right.Archers)
	if len(at) == 0 && answer > r.Best.Kills && own[len(own)-1] < b.Columns() {
		if r, err = replay.New(ctx, b, own, replay.One); err != nil {
			return nil, err
		}
		_, _, wrong = newPlayer(&t.rules, b).answer(ctx, own)
	}
	r.Mistakes, r.Answer = t.IDs(), answer
	r.Setting = append(r.Setting, i18n.M("By the rules the answer is {0}, from columns {1}.", r.Best.Kills, replay.List(r.Best.Archers)))
	if own == nil {
		r.Wrong = &replay.Game{Archers: r.Right.Archers, Left: b, Reaches: r.Right.Reaches}
		r.Moment = i18n.M("Your program finds no placement to try on this board, so it prints 0.")
		return r, ctx.Err()
	}
	r.Setting = append(r.Setting, i18n.M("With the mistake it is {0}, from columns {1}.", answer, replay.List(own)))

	// The program may never play this placement, or throw its result away.
	shown := r.Right.Archers
	r.Wrong = wrong
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	switch differs := !slices.Equal(own, shown); {
	case r.Wrong == nil:
		r.Moment = i18n.M("Your program never tries columns {0}, so its own best game is shown instead.", replay.List(shown))
	case differs && t.rules.lastOnly:
		r.Moment = i18n.M("Your program plays columns {0} too, but prints only the kills of its last placement, which is shown instead.", replay.List(shown))
	case differs && len(at) == 0 && answer > r.Best.Kills:
		r.Moment = i18n.M("Your program puts an archer in column {0}, but M is {1}.", own[len(own)-1]+1, b.Columns())
	default:
		r.Setting = append(r.Setting, i18n.M("Both games here use columns {0}, where the rules give {1} and the mistake gives {2}.", replay.List(shown), r.Right.Kills, r.Wrong.Kills))
		r.Parting, r.Moment = t.part(r)
		return r, nil
	}
	_, _, r.Wrong = newPlayer(&t.rules, b).answer(ctx, own)
	return r, ctx.Err()
}

// part finds the first turn in which two games of one placement differ, and says how.
func (t *Theory) part(r *replay.Replay) (turn int, how i18n.Message) {
	right, wrong := r.Right.Frames, r.Wrong.Frames
	carried := r.Wrong.Kills
	if len(wrong) > 0 {
		carried = wrong[0].Score - len(wrong[0].Killed)
	}
	switch first := slices.Equal(r.Wrong.Archers, []int{0, 1, 2}); {
	case len(right) == 0:
	case t.rules.keepBoard && !first:
		return 0, i18n.M("Your program played columns 1, 2, 3 first and did not put the enemies back, so this game starts on what the earlier ones left.")
	case carried > 0:
		return 0, i18n.M("Your program starts this game with {0|kill|kills} already counted, from the placements before it.", carried)
	}
	for turn := range r.Turns() {
		switch {
		case turn == len(wrong) && t.rules.turns != nil && turn >= t.rules.turns(r.Board.Rows(), r.Board.Columns()):
			return turn, i18n.M("Your program stops after {0|turn|turns}, with {1|enemy|enemies} still on the board.", turn, right[turn].Board.Enemies())
		case turn == len(wrong), turn == len(right), right[turn].Board.String() != wrong[turn].Board.String():
			if t.rules.moveFirst {
				return turn, i18n.M("Your program moves the enemies before anyone shoots, so the archers aim at another board.")
			}
			return turn, i18n.M("Your program moved the top row down but did not clear it, so its enemies are there twice.")
		}
		if how := t.shotsDiffer(r, right[turn], wrong[turn]); !how.IsZero() {
			return turn, how
		}
		if how := killsDiffer(wrong[turn]); !how.IsZero() {
			return turn, how
		}
	}
	return -1, i18n.M("In this placement the mistake changes nothing.")
}

// shotsDiffer describes the first archer, in the program's order, to aim otherwise.
func (t *Theory) shotsDiffer(r *replay.Replay, right, wrong replay.Frame) i18n.Message {
	archers := []int{0, 1, 2}
	if t.rules.reversed {
		slices.Reverse(archers)
	}
	for i, archer := range archers {
		should, shouldShoot := right.Shot(archer)
		does, shoots := wrong.Shot(archer)
		if should == does {
			continue
		}
		n, want, got := archer+1, replay.Place(should.Target), replay.Place(does.Target)
		earlier := wrong.Aiming(should.Target)
		var how i18n.Message
		switch taken := shouldShoot && t.rules.atOnce && len(earlier) > 0 && slices.Contains(archers[:i], earlier[0]); {
		case taken && shoots:
			return i18n.M("Archers {0} and {1} both aim at {2}. Your program removes it at once, so archer {1} shoots {3} instead.", earlier[0]+1, n, want, got)
		case taken:
			continue // its arrow is spent either way
		case !shoots:
			how = i18n.M("Archer {0} should shoot {1}, at distance {2} with D = {3}. In your program it does not shoot.", n, want, should.Distance, r.Board.Range())
		case does.Distance > r.Board.Range():
			how = i18n.M("In your program archer {0} shoots {1}. That is at distance {2}, out of range with D = {3}.", n, got, does.Distance, r.Board.Range())
		case does.Distance == should.Distance:
			how = i18n.M("For archer {0}, {1} and {2} are both at distance {3}. The rules take the left one, {1}; your program takes {2}.", n, want, got, should.Distance)
		default:
			how = i18n.M("The nearest enemy for archer {0} is {1}, at distance {2}. Your program shoots {3}, at distance {4}.", n, want, should.Distance, got, does.Distance)
		}
		if t.rules.staleQueue {
			return i18n.M("{0} Its search began with cells that an earlier search left in the queue.", how)
		}
		return how
	}
	return i18n.Message{}
}

// killsDiffer describes a kill that the shots do not account for.
func killsDiffer(wrong replay.Frame) i18n.Message {
	for i, cell := range wrong.Killed {
		switch aiming := wrong.Aiming(cell); {
		case len(aiming) == 0:
			return i18n.M("No archer aims at {0}. That cell is still on your program's list from an earlier turn, so its enemy dies too.", replay.Place(cell))
		case slices.Contains(wrong.Killed[:i], cell):
			return i18n.M("Archers {0} aim at the same enemy, {1}. That is one kill, but your program counts {2}.", replay.List(aiming), replay.Place(cell), len(aiming))
		}
	}
	return i18n.Message{}
}
