package mistake

import (
	"cmp"
	"context"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// Replay plays a board with archers in the given columns, if any are given, and
// beside the game with some mistakes, if any are named.
func Replay(ctx context.Context, b *game.Board, at []int, mistakes ...string) (*replay.Replay, error) {
	t, err := Combine(mistakes...)
	if err != nil {
		return nil, err
	}
	return t.Replay(ctx, b, at, replay.One)
}

// Replay plays the right game and the theory's side by side, with archers in
// the given columns. A theory with no mistake gives the right game alone.
//
// If no columns are given, it takes the best placement of whichever game has the
// higher answer. The other game does worse there, so the two really part.
func (t *Theory) Replay(ctx context.Context, b *game.Board, at []int, from replay.Origin) (*replay.Replay, error) {
	if len(t.Mistakes) > 0 && len(at) != 0 && len(at) != game.DefaultArchers {
		return nil, i18n.M("a mistake is played with three archers, not {0}", len(at))
	}
	r, err := replay.New(ctx, b, at, from)
	if err != nil || len(t.Mistakes) == 0 {
		return r, err
	}
	atRules, err := t.watch(ctx, b, r.Right.Archers, from)
	if err != nil {
		return nil, err
	}
	own := atRules.at
	if own == nil {
		r.Mistakes, r.Wrong = t.Spelled(), &replay.Game{Archers: r.Right.Archers, Left: b}
		r.Setting, r.Moment = []i18n.Message{rightAnswer(r)}, i18n.M("Your program finds no placement to try on this board, so it prints 0.")
		return r, nil
	}

	// The program may never play the rules' placement, or throw its result away,
	// and the rules may not allow the program's.
	var why i18n.Message
	higher, differs := len(at) == 0 && atRules.answer > r.Best.Kills, !slices.Equal(own, r.Right.Archers)
	switch last := own[len(own)-1]; {
	case t.rules.eachTurn:
		differs = false
	case higher && last >= b.Columns():
		why = i18n.M("Your program puts an archer in column {0}, but M is {1}.", from.Number(last), b.Columns())
	case higher && (own[0] == own[1] || own[1] == own[2]):
		why = i18n.M("Your program puts more than one archer in column {0}.", from.Number(own[1]))
	case higher:
		if r, err = replay.New(ctx, b, own, from); err != nil {
			return nil, err
		}
	case atRules.watched == nil:
		why = i18n.M("Your program never tries columns {0}, so its own best game is shown instead.", from.List(r.Right.Archers))
	case differs && t.rules.lastOnly:
		why = i18n.M("Your program plays columns {0} too, but prints only the kills of its last placement, which is shown instead.", from.List(r.Right.Archers))
	default:
		differs = false
	}
	shown := atRules
	if differs {
		if shown, err = t.watch(ctx, b, own, from); err != nil {
			return nil, err
		}
	}
	r.Mistakes, r.Answer, r.Wrong, r.Moment = t.Spelled(), shown.answer, shown.watched, why
	r.Setting = []i18n.Message{rightAnswer(r), i18n.M("With the mistake it is {0}, from columns {1}.", r.Answer, from.List(own))}
	switch {
	case t.rules.eachTurn:
		r.Setting[1] = i18n.M("With the mistake it is {0}, from archers that move.", r.Answer)
	case why.IsZero():
		r.Setting = append(r.Setting, i18n.M("Both games here use columns {0}, where the rules give {1} and the mistake gives {2}.", from.List(r.Right.Archers), r.Right.Kills, r.Wrong.Kills))
	default:
		return r, nil
	}
	r.Parting, r.Moment = t.part(r)
	return r, nil
}

// Show is Replay for a learner who has chosen the mistakes. If the games do not part, it
// looks for a placement at which they do.
func (t *Theory) Show(ctx context.Context, b *game.Board, at []int, from replay.Origin) (*replay.Replay, error) {
	r, err := t.Replay(ctx, b, at, from)
	if err != nil || r.Wrong == nil || r.Parting >= 0 {
		return r, err
	}
	// Games with other totals must part. To see whether the others do takes a replay each.
	const columnsToReplay = 7
	replaysAll := b.Columns() <= columnsToReplay && t.Gives(b, r.Answer)
	p := newPlayer(&t.rules, b)
	for placed := range p.placements() {
		if p.play(placed); p.gaveUp() || ctx.Err() != nil {
			break
		}
		right, err := game.Play(ctx, b, placed.columns())
		if err != nil || right.Kills == p.kills && !replaysAll {
			continue
		}
		if other, err := t.Replay(ctx, b, right.Archers, from); err == nil && other.Parting >= 0 {
			r.Elsewhere = right.Archers
		}
		if r.Elsewhere != nil || !replaysAll {
			break
		}
	}
	return r, ctx.Err()
}

// Game returns the theory's game with archers in some columns, or nil if it never
// plays that placement.
func (t *Theory) Game(ctx context.Context, b *game.Board, at []int) *replay.Game {
	if len(at) != game.DefaultArchers {
		return nil
	}
	r, _ := new(player).load(&t.rules, b, maxPlayWork).run(ctx, at, replay.One)
	return r.watched
}

func rightAnswer(r *replay.Replay) i18n.Message {
	return i18n.M("By the rules the answer is {0}, from columns {1}.", r.Best.Kills, r.From.List(r.Best.Archers))
}

func (t *Theory) watch(ctx context.Context, b *game.Board, columns []int, from replay.Origin) (result, error) {
	r, ok := newPlayer(&t.rules, b).run(ctx, columns, from)
	if !ok {
		return r, cmp.Or[error](ctx.Err(), i18n.M("on this board the search of {0} meets the same cells too often to be played; try a smaller board or range", t))
	}
	return r, nil
}

// part finds the first turn in which two games of one placement differ, and says how.
func (t *Theory) part(r *replay.Replay) (turn int, how i18n.Message) {
	first := r.Wrong.Frame(0)
	switch carried := first.Score - len(first.Killed); {
	case len(r.Right.Frames) == 0:
	case t.rules.keepBoard && !t.rules.moveFirst && !t.rules.upsideDown && first.Board.String() != r.Board.String():
		return 0, i18n.M("Your program played other placements first and did not put the enemies back, so this game starts on what they left.")
	case carried > 0:
		return 0, i18n.M("Your program starts this game with {0|kill|kills} already counted, from the placements before it.", carried)
	}
	for turn := range r.Turns() {
		right, wrong := r.Right.Frame(turn), r.Wrong.Frame(turn)
		if right.Board.String() != wrong.Board.String() {
			return turn, t.boardsDiffer(turn)
		}
		if turn == len(r.Wrong.Frames) {
			return turn, i18n.M("Your program stops after {0|turn|turns}, with {1|enemy|enemies} still on the board.", turn, right.Board.Enemies())
		}
		for _, differ := range []func(*replay.Replay, replay.Frame, replay.Frame) i18n.Message{archersDiffer, t.shotsDiffer, killsDiffer} {
			if how := differ(r, right, wrong); !how.IsZero() {
				return turn, how
			}
		}
	}
	return -1, i18n.M("In this placement the mistake changes nothing.")
}

// boardsDiffer blames the movement, since all kills so far were the same.
func (t *Theory) boardsDiffer(turn int) i18n.Message {
	switch r := &t.rules; {
	case r.upsideDown && turn == 0:
		return i18n.M("Your program has the castle on the other side, so it plays this board upside down.")
	case r.moveFirst:
		return i18n.M("Your program moves the enemies before anyone shoots, so the archers aim at another board.")
	case r.alsoShifts:
		return i18n.M("Your program moved the archers up and the enemies down, so they have come two rows nearer.")
	case r.keepBottom:
		return i18n.M("Your program left enemies in the bottom row that should have reached the castle.")
	}
	return i18n.M("Your program moved the top row down but did not clear it, so its enemies are there twice.")
}

func archersDiffer(r *replay.Replay, _, wrong replay.Frame) i18n.Message {
	var columns []int
	for _, a := range wrong.Aims {
		columns = append(columns, a.Column)
	}
	if slices.Equal(columns, r.Right.Archers) {
		return i18n.Message{}
	}
	return i18n.M("Your program picks columns {0} for this turn alone. By the rules, archers stay where they are for the whole game.", r.From.List(columns))
}

// shotsDiffer describes the first archer, in the program's order, to aim otherwise.
func (t *Theory) shotsDiffer(r *replay.Replay, right, wrong replay.Frame) i18n.Message {
	// taken returns the archer that removed a cell's enemy before another aimed.
	taken := func(c game.Cell, archer int) (by int, ok bool) {
		aiming := wrong.Aiming(c)
		if !t.rules.atOnce || len(aiming) == 0 || aiming[0] == archer {
			return 0, false
		}
		return aiming[0], true
	}
	for i, does := range wrong.Shots {
		should, shouldShoot := right.Shot(does.Archer)
		n, want, got := does.Archer+1, r.From.Place(should.Target), r.From.Place(does.Target)
		var how i18n.Message
		by, isTaken := taken(should.Target, does.Archer)
		shotBefore := slices.IndexFunc(wrong.Shots, func(s game.Shot) bool { return s.Archer == by }) < i
		switch {
		case i > 0 && wrong.Shots[i-1].Archer == does.Archer:
			return i18n.M("Archer {0} has only one arrow in a turn. In your program it shoots {1}, and {2} as well.", n, r.From.Place(wrong.Shots[i-1].Target), got)
		case shouldShoot && should == does:
			continue
		case shouldShoot && isTaken && slices.Contains(right.Aiming(should.Target), by) && shotBefore:
			return i18n.M("Archers {0} aim at the same enemy, {1}. Your program removes it as soon as archer {2} shoots, so archer {3} shoots {4} instead.", replay.One.List(right.Aiming(should.Target)), want, by+1, n, got)
		case !wrong.Enemy(does.Target):
			how = i18n.M("In your program archer {0} shoots at {1}, where no enemy stands.", n, got)
		case does.Target.Row >= r.Board.Rows():
			how = i18n.M("In your program archer {0} shoots {1}, an enemy that has already reached the castle.", n, got)
		case does.Distance > r.Board.Range():
			how = i18n.M("In your program archer {0} shoots {1}. That is at distance {2}, out of range with D = {3}.", n, got, does.Distance, r.Board.Range())
		case does.Distance == should.Distance:
			how = i18n.M("For archer {0}, {1} and {2} are both at distance {3}. The rules take the left one, {1}; your program takes {2}.", n, want, got, should.Distance)
		default:
			how = i18n.M("The nearest enemy for archer {0} is {1}, at distance {2}. Your program shoots {3}, at distance {4}.", n, want, should.Distance, got, does.Distance)
		}
		return t.withCause(how, wrong.Aims[does.Archer])
	}
	for _, should := range right.Shots {
		_, shoots := wrong.Shot(should.Archer)
		if _, isTaken := taken(should.Target, should.Archer); !shoots && !isTaken { // if taken, its arrow is spent either way
			how := i18n.M("Archer {0} should shoot {1}, at distance {2} with D = {3}. In your program it does not shoot.", should.Archer+1, r.From.Place(should.Target), should.Distance, r.Board.Range())
			return t.withCause(how, wrong.Aims[should.Archer])
		}
	}
	return i18n.Message{}
}

// withCause adds what a search was handed by an earlier one.
func (t *Theory) withCause(how i18n.Message, a replay.Aim) i18n.Message {
	if r := &t.rules; len(a.Held) == 0 || max(r.bfs.queue, r.bfs.marks, r.candidates) == fresh {
		return how
	}
	return i18n.M("{0} {1}", how, a.Holds)
}

// killsDiffer describes a kill that the shots do not account for.
func killsDiffer(r *replay.Replay, _, wrong replay.Frame) i18n.Message {
	for i, cell := range wrong.Killed {
		switch aiming := wrong.Aiming(cell); {
		case len(aiming) == 0:
			return i18n.M("No archer aims at {0}. That cell is still on your program's list from an earlier turn, so its enemy dies too.", r.From.Place(cell))
		case slices.Contains(wrong.Killed[:i], cell):
			return i18n.M("Archers {0} aim at the same enemy, {1}. That is one kill, but your program counts {2}.", replay.One.List(aiming), r.From.Place(cell), len(aiming))
		}
	}
	return i18n.Message{}
}
