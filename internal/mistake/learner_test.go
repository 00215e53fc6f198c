package mistake

import (
	"slices"

	"castledefense/game"
)

// A learner is a solution as learners write it, with a list of enemies, and with a
// place for each thing that they get wrong. It shares no code with the catalogue.
type learner struct {
	inRange func(s shot) bool
	key     func(s shot) [3]int // the least is shot
	archers func(a, b, c, n, m int) bool
	turns   func(n, m int) int
	keeps   func(e enemy, i, n, m int) bool // whether the i-th enemy of the input is stored
	reach   func(n, m, d int) int

	atOnce, perArrow, moveFirst, sumKills, lastOnly, staleMin, bottomStays, upsideDown, quits, corner bool

	maxKills   int // in a turn
	skipsEvery int // so many turns, the last archer does not shoot
}

type enemy struct{ r, c int }

// A shot is an enemy as an archer sees it: some rows up, and some columns to the right.
type shot struct{ up, dx, c, d, n, m int }

func (s shot) side() int { return max(s.dx, -s.dx) }
func (s shot) dist() int { return s.up + s.side() }

// A fault changes a learner.
type fault func(*learner)

func newLearner(faults ...fault) *learner {
	l := &learner{
		inRange: func(s shot) bool { return s.dist() <= s.d },
		key:     func(s shot) [3]int { return [3]int{s.dist(), s.c} },
		archers: func(_, _, _, _, _ int) bool { return true },
		turns:   func(n, _ int) int { return n },
		keeps:   func(enemy, int, int, int) bool { return true },
		reach:   func(_, _, d int) int { return d },
	}
	for _, f := range faults {
		f(l)
	}
	return l
}

func (l *learner) answer(board *game.Board) (best int) {
	n, m := board.Rows(), board.Columns()
	var start []enemy
	i := 0
	for r := range n {
		for c := range board.Row(r) {
			if e := (enemy{r, c}); l.keeps(e, i, n, m) {
				if l.upsideDown {
					e.r = n - 1 - r
				}
				start = append(start, e)
			}
			i++
		}
	}
	for a := range m {
		for b := a + 1; b < m; b++ {
			for c := b + 1; c < m; c++ {
				if !l.archers(a, b, c, n, m) {
					continue
				}
				switch kills := l.play(slices.Clone(start), [3]int{a, b, c}, n, m, l.reach(n, m, board.Range())); {
				case l.sumKills:
					best += kills
				case l.lastOnly || kills > best:
					best = kills
				}
			}
		}
	}
	return best
}

func (l *learner) play(enemies []enemy, archers [3]int, n, m, d int) (kills int) {
	remove := func(e enemy) {
		before := len(enemies)
		if enemies = slices.DeleteFunc(enemies, func(other enemy) bool { return other == e }); len(enemies) < before || l.perArrow {
			kills++
		}
	}
	move := func() {
		for i := range enemies {
			if enemies[i].r++; l.bottomStays {
				enemies[i].r = min(enemies[i].r, n-1)
			}
		}
		enemies = slices.DeleteFunc(enemies, func(e enemy) bool { return e.r == n })
	}
	for turn := 1; turn <= l.turns(n, m) && len(enemies) > 0; turn++ {
		if l.moveFirst {
			move()
		}
		before, targets := kills, make([]enemy, 0, 3)
		var least [3]int
		var target enemy
		found := false
		for i, a := range archers {
			if found = found && l.staleMin; i == 2 && l.skipsEvery > 0 && turn%l.skipsEvery == 0 {
				continue
			}
			for _, e := range enemies {
				if s := (shot{n - e.r, e.c - a, e.c, d, n, m}); l.inRange(s) {
					if k := l.key(s); !found || slices.Compare(k[:], least[:]) < 0 {
						least, target, found = k, e, true
					}
				}
			}
			switch {
			case found && l.atOnce:
				remove(target)
			case found:
				targets = append(targets, target)
			case l.corner:
				targets = append(targets, enemy{})
			}
		}
		for _, e := range targets {
			remove(e)
		}
		if l.maxKills > 0 {
			kills = min(kills, before+l.maxKills)
		}
		if l.quits && kills == before {
			break
		}
		if !l.moveFirst {
			move()
		}
	}
	return kills
}

func ordered(key func(s shot) [3]int) fault { return func(l *learner) { l.key = key } }
func ranged(test func(s shot) bool) fault   { return func(l *learner) { l.inRange = test } }
func playing(turns func(n, m int) int) fault {
	return func(l *learner) { l.turns = turns }
}

// blind narrows whatever range test there is, and placing whatever placements.
func blind(to func(s shot) bool) fault {
	return func(l *learner) {
		inRange := l.inRange
		l.inRange = func(s shot) bool { return inRange(s) && !to(s) }
	}
}

func placing(tries func(a, b, c, n, m int) bool) fault {
	return func(l *learner) {
		archers := l.archers
		l.archers = func(a, b, c, n, m int) bool { return archers(a, b, c, n, m) && tries(a, b, c, n, m) }
	}
}

// known holds mistakes of the catalogue, as a learner makes them.
var known = map[string]fault{
	"kill-at-once":               func(l *learner) { l.atOnce = true },
	"count-per-arrow":            func(l *learner) { l.perArrow = true },
	"tie-nearest-row":            ordered(func(s shot) [3]int { return [3]int{s.dist(), s.up, s.c} }),
	"tie-farthest-row":           ordered(func(s shot) [3]int { return [3]int{s.dist(), -s.up, s.c} }),
	"tie-rightmost":              ordered(func(s shot) [3]int { return [3]int{s.dist(), -s.c} }),
	"tie-farthest-row-rightmost": ordered(func(s shot) [3]int { return [3]int{s.dist(), -s.up, -s.c} }),
	"leftmost-in-range":          ordered(func(s shot) [3]int { return [3]int{s.c, s.up} }),
	"leftmost-in-range:highest":  ordered(func(s shot) [3]int { return [3]int{s.c, -s.up} }),
	"row-then-left":              ordered(func(s shot) [3]int { return [3]int{s.up, s.c} }),
	"row-then-nearest":           ordered(func(s shot) [3]int { return [3]int{s.up, s.side(), s.c} }),
	"row-then-right":             ordered(func(s shot) [3]int { return [3]int{s.up, -s.c} }),
	"first-from-top":             ordered(func(s shot) [3]int { return [3]int{-s.up, s.c} }),
	"farthest-in-range":          ordered(func(s shot) [3]int { return [3]int{-s.dist(), s.c} }),
	"euclidean:order-only":       ordered(func(s shot) [3]int { return [3]int{s.up*s.up + s.dx*s.dx, s.c} }),
	"stale-nearest":              func(l *learner) { l.staleMin = true },
	"range-short":                ranged(func(s shot) bool { return s.dist() < s.d }),
	"range-long":                 ranged(func(s shot) bool { return s.dist() <= s.d+1 }),
	"range-rows-only":            ranged(func(s shot) bool { return s.up <= s.d }),
	"range-box:wide":             ranged(func(s shot) bool { return s.up <= s.d && s.side() <= s.d }),
	"range-exact":                ranged(func(s shot) bool { return s.dist() == s.d }),
	"range-one":                  ranged(func(s shot) bool { return s.dx == 0 && s.up <= s.d }),
	"range-from-height":          func(l *learner) { l.reach = func(n, _, d int) int { return min(n, d) } },
	"distance-signed": func(l *learner) {
		l.inRange = func(s shot) bool { return s.up+s.dx <= s.d }
		l.key = func(s shot) [3]int { return [3]int{s.up + s.dx, s.c} }
	},
	"first-column-unseen":        blind(func(s shot) bool { return s.c == 0 }),
	"last-column-unseen":         blind(func(s shot) bool { return s.c == s.m-1 }),
	"columns-seen-from-height":   blind(func(s shot) bool { return s.c >= s.n }),
	"top-row-unseen":             func(l *learner) { l.keeps = func(e enemy, _, _, _ int) bool { return e.r > 0 } },
	"shot-without-target":        func(l *learner) { l.corner = true },
	"turns-from-width":           playing(func(_, m int) int { return m }),
	"turns-fixed:7":              playing(func(int, int) int { return 7 }),
	"turns-one-short":            playing(func(n, _ int) int { return n - 1 }),
	"stops-at-quiet-turn":        func(l *learner) { l.quits = true },
	"move-before-shoot":          func(l *learner) { l.moveFirst = true },
	"bottom-row-stays":           func(l *learner) { l.bottomStays = true },
	"upside-down":                func(l *learner) { l.upsideDown = true },
	"columns-from-height:within": placing(func(_, _, c, n, _ int) bool { return c < n }),
	"last-column-skipped":        placing(func(_, _, c, _, m int) bool { return c < m-1 }),
	"first-column-skipped":       placing(func(a, _, _, _, _ int) bool { return a > 0 }),
	"kills-not-reset":            func(l *learner) { l.sumKills = true },
	"last-placement-only":        func(l *learner) { l.lastOnly = true },
}

// twists are faults that the catalogue does not know. Most show only now and then.
var twists = map[string]fault{
	"no shot 3 to the side":      blind(func(s shot) bool { return s.side() > 2 }),
	"no shot 4 to the side":      blind(func(s shot) bool { return s.side() > 3 }),
	"no shot 3 rows up":          blind(func(s shot) bool { return s.up > 2 }),
	"no tip of the ring":         blind(func(s shot) bool { return s.dx == 0 && s.up > 1 }),
	"no right end of the ring":   blind(func(s shot) bool { return s.dx > 1 && s.dist() == s.d }),
	"column 9 unseen":            blind(func(s shot) bool { return s.c == 8 }),
	"D at most 3":                func(l *learner) { l.reach = func(_, _, d int) int { return min(d, 3) } },
	"room for 60 enemies":        func(l *learner) { l.keeps = func(_ enemy, i, _, _ int) bool { return i < 60 } },
	"room for 12 rows":           func(l *learner) { l.keeps = func(e enemy, _, _, _ int) bool { return e.r < 12 } },
	"last cell not read":         func(l *learner) { l.keeps = func(e enemy, _, n, m int) bool { return e != enemy{n - 1, m - 1} } },
	"archers at most 6 apart":    placing(func(a, _, c, _, _ int) bool { return c-a <= 6 }),
	"last placement not tried":   placing(func(a, _, _, _, m int) bool { return m == 3 || a < m-3 }),
	"no shot in every 9th turn":  func(l *learner) { l.skipsEvery = 9 },
	"two kills a turn at most":   func(l *learner) { l.maxKills = 2 },
	"first two archers together": placing(func(a, b, _, _, _ int) bool { return b == a+1 }),
}

// A searcher is a solution that looks for targets by BFS, with one queue for a game.
type searcher struct {
	steps                               [][2]int
	fromCastle, early, breaks, measures bool
}

func (s searcher) answer(board *game.Board) (best int) {
	n, m, d := board.Rows(), board.Columns(), board.Range()
	type entry struct{ r, c, dist int }
	var grid [16][16]bool
	var queue []entry
	bfs := func(a int) *bool {
		var visited [16][16]bool
		if s.fromCastle {
			queue = append(queue, entry{n, a, 0})
		} else {
			queue, visited[n-1][a] = append(queue, entry{n - 1, a, 1}), true
		}
		for len(queue) > 0 {
			now := queue[0]
			if queue = queue[1:]; s.breaks && now.dist > d {
				break
			}
			if !s.early && grid[now.r][now.c] {
				return &grid[now.r][now.c]
			}
			for _, step := range s.steps {
				next := entry{now.r + step[0], now.c + step[1], now.dist + 1}
				if s.measures {
					next.dist = n - next.r + max(next.c-a, a-next.c)
				}
				if next.r < 0 || next.r >= n || next.c < 0 || next.c >= m || visited[next.r][next.c] || !s.breaks && next.dist > d {
					continue
				}
				if s.early && grid[next.r][next.c] {
					return &grid[next.r][next.c]
				}
				queue, visited[next.r][next.c] = append(queue, next), true
			}
		}
		return new(bool)
	}
	for a := range m {
		for b := a + 1; b < m; b++ {
			for c := b + 1; c < m; c++ {
				for i := range n * m {
					grid[i/m][i%m] = board.Enemy(i/m, i%m)
				}
				kills := 0
				queue = nil
				for range n {
					for _, target := range []*bool{bfs(a), bfs(b), bfs(c)} {
						if *target {
							*target, kills = false, kills+1
						}
					}
					copy(grid[1:n], grid[:n])
					grid[0] = [16]bool{}
				}
				best = max(best, kills)
			}
		}
	}
	return best
}

// searchers holds forms of stale-queue.
var searchers = map[string]searcher{
	"stale-queue":                                  {steps: [][2]int{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}, fromCastle: true},
	"stale-queue:front:no-down:break":              {steps: [][2]int{{0, -1}, {-1, 0}, {0, 1}}, breaks: true},
	"stale-queue:no-down:test-early:measured":      {steps: [][2]int{{0, -1}, {-1, 0}, {0, 1}}, fromCastle: true, early: true, measures: true},
	"stale-queue:front:down-last":                  {steps: [][2]int{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}},
	"bfs-step-order:ulr,stale-queue:front:no-down": {steps: [][2]int{{-1, 0}, {0, -1}, {0, 1}}},
}
