package solve

import (
	"context"
	"iter"
	"math"
	"runtime"
	"slices"
)

// Every placement falls into groups: runs of archers in which neighbours stand
// less than field.gap apart. Groups do not affect each other, so their kills
// add. The best placement of k archers from some column on is therefore a
// leftmost group, plus the best placement of the others from a gap beyond it.
// The search fills a table of those for k = 1, 2, ... K, and only ever plays
// single groups. With a long range there is no room for a second group, and
// this comes down to one branch and bound over all placements.
//
// Of equally good placements, the first to be met is the answer. Callers rely on
// getting the same one from every version, so a new bound may rule boxes out, but
// only bounds.of may decide their order.

// A search is the state of solving one board.
type search struct {
	archers  int
	threads  int
	progress func(Result, float64)

	field   field
	bounds  bounds
	endgame endgame
	best    score // of all the archers
	upper   int   // no placement has more kills

	// tail[k][x] is the best placement found of k archers in columns x and up.
	tail [][]score

	schedule
}

// impossible is the kills of a placement that does not exist.
const impossible = math.MinInt32 / 4

func (s *search) result() Result {
	archers := make([]int, s.archers)
	for i := range archers {
		archers[i] = int(s.best.at[i])
	}
	return Result{Kills: s.best.kills, Archers: archers, UpperBound: s.upper}
}

// over reports whether the search is proved or cancelled.
func (s *search) over(ctx context.Context) bool {
	return s.best.kills == s.upper || ctx.Err() != nil
}

// run searches the loaded field, taking the cheap ways out first.
func (s *search) run(ctx context.Context) {
	s.schedule.reset()
	s.upper = s.field.ceiling(s.archers)
	s.best = score{kills: impossible}
	s.try(spread(s.archers, s.field.columns))
	if s.over(ctx) {
		return
	}

	all := everywhere(s.archers, s.field.columns)
	// Which way a board goes decides between its equally good placements.
	if all.fits(laneCount) && s.field.enemies() <= maxIDs { // as on every board of the judge's
		batch := s.batch(0)
		if batch.play(ctx, &s.field, &all, s.best.kills, 0) {
			if best := batch.best(); best.kills > s.best.kills {
				s.best = best
			}
		}
	} else {
		if cores := runtime.GOMAXPROCS(0); s.threads <= 0 || s.threads > cores {
			s.threads = cores
		}
		s.climb(ctx)
		s.fillTable(ctx)
	}
	if ctx.Err() == nil {
		s.upper = s.best.kills
	}
}

// spread gives each archer the middle of an equal share of the columns.
func spread(archers, columns int) (at placement) {
	for i := range archers {
		at[i] = int16((2*i + 1) * columns / (2 * archers))
	}
	return at
}

// try plays a placement of all the archers, and reports whether it is the new best.
func (s *search) try(at placement) bool {
	kills := s.field.play(at[:s.archers])
	if kills <= s.best.kills {
		return false
	}
	s.best = score{kills, at}
	return true
}

// climb improves the best placement by moving one archer at a time, in ever
// shorter steps. The more kills it has, the more the bounds will cut.
func (s *search) climb(ctx context.Context) {
	for step := s.field.columns / s.archers; step > 0; {
		improved := false
		for move := range 2 * s.archers {
			if s.over(ctx) {
				return
			}
			at := s.best.at
			to := at[move/2] + int16(step*(move%2*2-1))
			if to >= 0 && int(to) < s.field.columns && !slices.Contains(at[:s.archers], to) {
				at[move/2] = to
				slices.Sort(at[:s.archers])
				improved = s.try(at) || improved
			}
		}
		if !improved {
			step = step * 3 / 4
		}
	}
}

// fillTable fills s.tail as far as it can matter, and so finds the answer.
func (s *search) fillTable(ctx context.Context) {
	if s.over(ctx) {
		return
	}
	columns := s.field.columns
	s.bounds.load(&s.field)
	s.endgame.stays.Clear()
	s.parallel(ctx, columns, func(_, c int) {
		s.bounds.solo[c] = s.field.play([]int16{int16(c)})
	})
	if ctx.Err() != nil {
		return // with solo incomplete, the bounds are false
	}
	all := everywhere(s.archers, columns)
	s.upper = s.bounds.of(&all)

	s.tail = make([][]score, s.archers+1)
	s.tail[0] = make([]score, columns+1)
	for k := 1; k <= s.archers; k++ {
		s.tail[k] = slices.Repeat([]score{{kills: impossible}}, columns+1)
		s.addSingles(k) // archers that all stand alone are often nearly best
	}
	for k := 2; k <= s.archers; k++ {
		s.addSingles(k) // again, now that tail[k-1] is final
		for size := 2; size <= k; size++ {
			s.addGroups(ctx, k, size)
		}
	}
}

// addSingles enters in tail[k] the placements whose leftmost archer stands alone.
func (s *search) addSingles(k int) {
	for c, kills := range s.bounds.solo {
		s.add(k, 1, score{kills, placement{int16(c)}})
	}
}

// add enters in tail[k] a leftmost group of the given size, with the best rest.
func (s *search) add(k, size int, group score) {
	rest := s.rest(k-size, group.at[size-1])
	if rest.kills == impossible {
		return
	}
	group.kills += rest.kills
	copy(group.at[size:], rest.at[:])
	for x := group.at[0]; x >= 0 && group.kills > s.tail[k][x].kills; x-- {
		s.tail[k][x] = group
	}
	if k == s.archers && group.kills > s.best.kills {
		s.best = group
	}
}

// rest returns the best placement of k archers a gap or more beyond a column.
func (s *search) rest(k int, column int16) *score {
	return &s.tail[k][min(int(column)+s.field.gap(), s.field.columns)]
}

// floor returns a number of kills such that no group in x matters for tail[k]
// unless it has more.
//
// To matter, a group together with its rest must beat the entry for its first
// column. Together with the archers that are left of it, it must also beat the
// best placement. Entries fall from left to right, and the bound on the left
// archers rises, so each term is taken at the corner of x that is least strict.
func (s *search) floor(k int, x *box) int {
	left := 0
	if others := s.archers - k; others > 0 {
		room := int(x.hi[0]) - s.field.gap() + 1
		if room < others {
			return math.MaxInt
		}
		outside := everywhere(others, room)
		left = s.bounds.of(&outside)
	}
	rest := s.rest(k-x.archers, x.lo[x.archers-1]).kills
	if rest == impossible {
		return math.MaxInt
	}
	return max(s.tail[k][x.hi[0]].kills, s.best.kills-left) - rest
}

// A part is a box of groups that the search has yet to deal with.
type part struct {
	box
	most  int     // no placement in it has more kills
	share float64 // of the whole search, for progress
}

// addGroups enters in tail[k] the placements whose leftmost group has the given
// size. It splits boxes of groups until each is ruled out or fits a batch, and
// twice on the way it has their crowds played.
func (s *search) addGroups(ctx context.Context, k, size int) {
	all := s.part(everywhere(size, s.field.columns), 0)
	if size == s.archers { // the smaller groups take little time beside these
		all.share = 1
	}
	parts := slices.Values([]part{all})
	parts = s.sift(ctx, k, s.divide(ctx, k, parts, laneCount*laneCount))
	parts = s.sift(ctx, k, s.divide(ctx, k, parts, laneCount))
	for p := range parts {
		if floor := s.floor(k, &p.box); p.most > floor && !s.over(ctx) {
			s.enqueue(ctx, job{k: k, box: p.box, floor: floor})
		}
		s.done += p.share
	}
	s.flush(ctx)
}

// part shrinks a box around its groups, and bounds it.
func (s *search) part(x box, share float64) part {
	if !x.tighten(s.field.gap()) {
		return part{most: impossible}
	}
	return part{x, s.bounds.of(&x), share}
}

// divide halves parts until they have at most n placements, and yields those
// that it cannot rule out. The half with the higher bound comes first.
func (s *search) divide(ctx context.Context, k int, parts iter.Seq[part], n int) iter.Seq[part] {
	return func(yield func(part) bool) {
		var visit func(p part) bool
		visit = func(p part) bool {
			switch {
			case s.over(ctx):
				return false
			case p.most == impossible || p.most <= s.floor(k, &p.box):
				s.done += p.share
				return true
			case p.fits(n):
				return yield(p)
			}
			left, right := p.split()
			a, b := s.part(left, p.share/2), s.part(right, p.share/2)
			if b.most > a.most {
				a, b = b, a
			}
			a.share = p.share - b.share
			return visit(a) && visit(b)
		}
		for p := range parts {
			if !visit(p) {
				return
			}
		}
	}
}
