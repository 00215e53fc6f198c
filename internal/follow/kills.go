package follow

import (
	"cmp"
	"slices"

	"castledefense/game"
	"castledefense/internal/i18n"
)

// This file puts a turn with the wrong kills into words.

func (c *comparison) tellKills(g played, n int) *Difference {
	t, right := g.turns[n], c.byRules(c.input, g.archers, n)
	missed, extra := right.killed.without(t.killed), t.killed.without(right.killed)
	var lines []int
	for _, k := range t.kills {
		if extra.isEmpty() || k.Cell == extra.first() {
			lines = append(lines, k.Line)
		}
	}
	if lines == nil {
		lines = []int{c.turnSite.Line()}
	}

	var story i18n.Message
	shots := c.shots(c.run, g, n)
	switch archer := wrongArcher(shots, right, t.killed); {
	case archer >= 0:
		story = c.tellShot(g.archers, archer, shots, right, missed)
	case shots != nil && extra.isEmpty():
		story = i18n.M("Each archer chooses the right target, but your program does not remove the one at {0}.", c.place(missed.first()))
	case shots != nil:
		story = i18n.M("Each archer chooses the right target, but your program also removes the enemy at {0}.", c.place(extra.first()))
	case extra.isEmpty():
		shot := right.shots[slices.IndexFunc(right.shots, func(s game.Shot) bool { return missed.has(s.Target) })]
		story = i18n.Join(i18n.M("Your program does not remove the enemy at {0}.", c.place(shot.Target)),
			i18n.M("By the rules, archer {0} shoots it: no enemy in its range is nearer, or as near and further left.", shot.Archer+1))
	default:
		story = i18n.M("Your program removes the enemy at {0}.", c.place(extra.first()))
		if len(t.kills) > len(g.archers) {
			story = i18n.M("Your program removes {0} enemies with three archers, among them the one at {1}.", len(t.kills), c.place(extra.first()))
		}
		story = i18n.Join(story, c.whyNot(g.archers, c.likeliestArcher(g.archers, extra.first(), right, missed), extra.first(), right, missed))
	}
	story = i18n.Join(story, c.goesOn(g))
	return c.difference(Kills, n+1, lines, story, story)
}

// shotOf returns that of an archer, or nil.
func shotOf(shots []game.Shot, archer int) *game.Shot {
	if i := slices.IndexFunc(shots, func(s game.Shot) bool { return s.Archer == archer }); i >= 0 {
		return &shots[i]
	}
	return nil
}

// wrongArcher returns the first whose shot is not the right one and changes the kills, or -1.
func wrongArcher(shots []game.Shot, right rightTurn, killed cells) int {
	for archer := 0; shots != nil && archer < game.DefaultArchers; archer++ {
		own, should := shotOf(shots, archer), shotOf(right.shots, archer)
		isRight := own != nil && should != nil && *own == *should
		if !isRight && (own != nil && !right.killed.has(own.Target) || should != nil && !killed.has(should.Target)) {
			return archer
		}
	}
	return -1
}

func (c *comparison) tellShot(archers []int, archer int, shots []game.Shot, right rightTurn, missed cells) i18n.Message {
	if own := shotOf(shots, archer); own != nil {
		return i18n.Join(i18n.M("Archer {0} shoots {1}.", archer+1, c.place(own.Target)), c.whyNot(archers, archer, own.Target, right, missed))
	}
	should := shotOf(right.shots, archer)
	return i18n.M("Archer {0} shoots no enemy. By the rules it shoots {1}, which is the nearest and in range.", archer+1, c.place(should.Target))
}

// likeliestArcher returns the one to have shot an enemy, where that is not known: one that
// reaches it and whose own target survives, or is another's too.
func (c *comparison) likeliestArcher(archers []int, enemy game.Cell, right rightTurn, missed cells) int {
	doubt := func(archer int) int {
		switch s := shotOf(right.shots, archer); {
		case s == nil || c.distance(archers[archer], enemy) > c.Board.Range():
			return 3
		case missed.has(s.Target):
			return 0
		case sharer(right.shots, *s) >= 0:
			return 1
		}
		return 2
	}
	return slices.MinFunc([]int{0, 1, 2}, func(a, b int) int {
		return cmp.Or(doubt(a)-doubt(b), c.distance(archers[a], enemy)-c.distance(archers[b], enemy))
	})
}

// sharer returns another archer with the same target, or -1.
func sharer(shots []game.Shot, s game.Shot) int {
	for _, other := range shots {
		if other.Archer != s.Archer && other.Target == s.Target {
			return other.Archer
		}
	}
	return -1
}

// whyNot says why by the rules an archer does not shoot an enemy.
func (c *comparison) whyNot(archers []int, archer int, enemy game.Cell, right rightTurn, missed cells) i18n.Message {
	distance, should := c.distance(archers[archer], enemy), shotOf(right.shots, archer)
	switch {
	case enemy.Row >= c.Board.Rows():
		return i18n.M("By the rules, that enemy has reached the castle and left the game.")
	case !right.board.has(enemy):
		return i18n.M("By the rules, no enemy stands there in this turn.")
	case distance > c.Board.Range():
		return i18n.M("By the rules, archer {0} does not reach it: it is at distance {1}, and D is {2}.", archer+1, distance, c.Board.Range())
	}
	m := i18n.M("By the rules, archer {0} shoots {1}: both are at distance {2}, and that one is further left.",
		archer+1, c.place(should.Target), distance)
	if should.Distance < distance {
		m = i18n.M("By the rules, archer {0} shoots {1}: that one is at distance {2}, and yours at {3}.",
			archer+1, c.place(should.Target), should.Distance, distance)
	}
	if other := sharer(right.shots, *should); other >= 0 && !missed.has(should.Target) {
		m = i18n.Join(m, i18n.M("Archer {0} shoots it too, since all aim before any enemy is removed.", other+1))
	}
	return m
}
