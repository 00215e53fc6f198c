package mistake

import (
	"math"
	"math/bits"
	"slices"
)

// sight is how an archer judges a cell that lies some rows up and some columns
// to the right. Both numbers can be negative.
type sight struct {
	reach                    reach
	shape                    shape
	rangeMetric, orderMetric metric
	order                    order
	behind                   behind
	behindFirst              bool // of two equal cells, the one behind wins
}

// A reach is what a program makes of D.
type reach int8

const (
	exactReach reach = iota
	shortReach
	longReach
	reachOne
	reachAll
	reachHeight
)

// A shape is the form of the range test.
type shape int8

const (
	round    shape = iota // by the metric
	rowsOnly              // up <= D
	box                   // up <= D and side < D
	wideBox               // up <= D and side <= D
	rim                   // distance == D
)

type metric int8

const (
	manhattan metric = iota
	euclidean
	chebyshev
	leftNearer // the columns' difference keeps its sign
	rightNearer
)

// behind says what walking archers make of the enemies that they have passed.
type behind int8

const (
	notBehind behind = iota
	beside           // those in their own row are still shot at
	allBehind
	signedBehind // all, and the rows' difference keeps its sign
)

// An order ranks targets by three keys, the least first. A negative key takes
// the greatest first. The zero value stands for the right order.
type order [3]key

type key int8

const (
	byDistance key = 1 + iota
	byUp
	bySide
	byColumn
)

func abs(n int) int { return max(n, -n) }

// measure orders cells as their distances do.
func (s *sight) measure(m metric, up, side int) int {
	if s.behind != signedBehind {
		up = abs(up)
	}
	switch m {
	case euclidean:
		return up*up + side*side
	case chebyshev:
		return max(up, abs(side))
	case leftNearer:
		return up + side
	case rightNearer:
		return up - side
	}
	return up + abs(side)
}

// steps returns how many steps an archer's range is, on a board with that D and N.
func (s *sight) steps(d, rows int) int {
	d = min(d, farthest)
	return [...]int{exactReach: d, shortReach: d - 1, longReach: d + 1, reachOne: 1, reachAll: farthest, reachHeight: min(d, rows)}[s.reach]
}

// reaches is the range test.
func (s *sight) reaches(up, side, steps int) bool {
	switch s.shape {
	case rowsOnly:
		return abs(up) <= steps
	case box:
		return abs(up) <= steps && abs(side) < steps
	case wideBox:
		return abs(up) <= steps && abs(side) <= steps
	case rim:
		return s.measure(s.rangeMetric, up, side) == s.measure(s.rangeMetric, steps, 0)
	}
	if s.reach == shortReach { // a test with <, which for straight lines is not D - 1
		return s.measure(s.rangeMetric, up, side) < s.measure(s.rangeMetric, steps+1, 0)
	}
	return s.measure(s.rangeMetric, up, side) <= s.measure(s.rangeMetric, steps, 0)
}

// A rank holds the keys of an order in one number. The least wins.
type rank int64

const (
	keyBits    = 13 // room for the squared diagonal of the largest board, with a sign
	outOfRange = rank(math.MaxInt64)
)

func (s *sight) rank(up, side, column int) (r rank) {
	keys := s.order
	if keys == (order{}) {
		keys = order{byDistance, byColumn, byUp}
	}
	values := [...]int{byDistance: s.measure(s.orderMetric, up, side), byUp: abs(up), bySide: abs(side), byColumn: column}
	for _, k := range keys {
		if r <<= keyBits; k < 0 {
			r -= rank(values[-k])
		} else {
			r += rank(values[k])
		}
	}
	if r <<= 1; (up < 0) != s.behindFirst {
		r++
	}
	return r
}

// A view is a sight worked out for one board: the rank of every cell, by where
// it lies from the archer.
type view struct {
	lowest, highest int // the values of up that have a cell in range
	widest          int // the greatest value of side
	ranks           []rank
	bestFrom        []rank // for each row, the least rank in it or above it
}

func (v *view) row(up int) []rank {
	n := 2*v.widest + 1
	return v.ranks[(up-v.lowest)*n:][:n]
}

func (v *view) fill(s *sight, rows, columns, steps int) {
	v.lowest = [...]int{notBehind: 1, beside: 0, allBehind: -rows, signedBehind: -rows}[s.behind]
	v.highest, v.widest = v.lowest-1, columns-1
	v.ranks, v.bestFrom = v.ranks[:0], v.bestFrom[:0]
	for up := v.lowest; up <= rows; up++ {
		best := outOfRange
		for side := -v.widest; side <= v.widest; side++ {
			r := outOfRange
			if s.reaches(up, side, steps) {
				r, v.highest = s.rank(up, side, side), up
			}
			v.ranks, best = append(v.ranks, r), min(best, r)
		}
		v.bestFrom = append(v.bestFrom, best)
	}
	for i := len(v.bestFrom) - 2; i >= 0; i-- {
		v.bestFrom[i] = min(v.bestFrom[i], v.bestFrom[i+1])
	}
}

// scan returns the best enemy in range.
func (p *player) scan(archer int) (target cell, found bool) {
	v, best := &p.view, outOfRange
	for up := max(v.lowest, p.wall-p.rows+1); up <= min(v.highest, p.wall) && v.bestFrom[up-v.lowest] < best; up++ {
		row := p.wall - up
		for enemies := p.grid[row]; enemies != 0; enemies &= enemies - 1 {
			c := cell{row, bits.TrailingZeros32(enemies)}
			if r := v.row(up)[c.column-archer+v.widest]; r < best && p.sees(c, archer) {
				best, target = r, c
			}
			p.work++
		}
	}
	return target, best != outOfRange
}

// A candidate is a cell in range of the archer that ranked it.
type candidate struct {
	cell
	rank rank
}

// inRange adds the cells in range that a grid holds to a list, and sorts it.
func (p *player) inRange(list []candidate, g *grid, archer int) []candidate {
	v := &p.view
	for up := min(v.highest, p.wall); up >= max(v.lowest, p.wall-p.rows+1); up-- {
		for cells := g[p.wall-up]; cells != 0; cells &= cells - 1 {
			c := cell{p.wall - up, bits.TrailingZeros32(cells)}
			if v.row(up)[c.column-archer+v.widest] != outOfRange && p.sees(c, archer) {
				list = append(list, candidate{c, p.rank(up, c.column-archer, c.column)})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return int(min(max(a.rank-b.rank, -1), 1)) })
	p.work += sortWork * len(list)
	return list
}

// takeCandidate picks from a list that still holds what earlier archers saw.
func (p *player) takeCandidate(archer int) (target cell, found bool) {
	p.list = p.inRange(p.list, &p.grid, archer)
	if len(p.list) == 0 {
		return target, false
	}
	target = p.list[0].cell
	if p.peek {
		p.list = p.list[:1]
	} else { // no more can ever be taken than the game has shots
		p.list = slices.Delete(p.list[:min(len(p.list), len(placement{})*p.turnCount)], 0, 1)
	}
	return target, true
}

// scanOn returns the targets of an archer that does not stop at its first.
func (p *player) scanOn(archer int) []candidate {
	group := func(c candidate) int {
		if p.arrows == onePerRow {
			return c.row
		}
		return p.distance(c.cell, archer)
	}
	p.list = p.inRange(p.list[:0], &p.grid, archer)
	targets := p.list[:0]
	for _, c := range p.list {
		known := p.arrows != allInRange && slices.ContainsFunc(targets, func(t candidate) bool { return group(t) == group(c) })
		if len(targets) == 0 || known == (p.arrows == allNearest) {
			targets = append(targets, c)
		}
	}
	return targets
}

// distance is the one by which the program orders targets.
func (p *player) distance(c cell, archer int) int {
	return p.measure(p.orderMetric, p.wall-c.row, c.column-archer)
}

// sees is the program's bounds test, for a cell of the board.
func (p *player) sees(c cell, archer int) bool {
	b := &p.blind
	within := func(column int) bool { return int(b.firstColumn) <= column && column < p.columnsSeen }
	return c.row >= int(b.topRow) && within(c.column) && (!b.stuck || within(archer)) ||
		b.front && c.row >= 0 && c == cell{p.wall - 1, archer}
}
