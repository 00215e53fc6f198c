package solve

import "math/bits"

// laneCount is how many placements a batch plays at once. It is the same on
// every machine, so that every machine finds the same placement.
const laneCount = 512

// lanes is a set of lanes.
type lanes [laneCount / 64]uint64

func everyLane() (l lanes) {
	for i := range l {
		l[i] = ^uint64(0)
	}
	return l
}

func (l *lanes) set(lane int)      { l[lane>>6] |= 1 << (lane & 63) }
func (l *lanes) has(lane int) bool { return l[lane>>6]>>(lane&63)&1 != 0 }

// intersect keeps in l only the lanes of m, and reports whether any is left.
func (l *lanes) intersect(m *lanes) bool {
	var left uint64
	for i := range l {
		l[i] &= m[i]
		left |= l[i]
	}
	return left != 0
}

// remove takes the lanes of m out of l, and reports whether any is left.
func (l *lanes) remove(m *lanes) bool {
	var left uint64
	for i := range l {
		l[i] &^= m[i]
		left |= l[i]
	}
	return left != 0
}

func (l *lanes) add(m *lanes) {
	for i := range l {
		l[i] |= m[i]
	}
}

func (l *lanes) count() (n int) {
	for _, word := range l {
		n += bits.OnesCount64(word)
	}
	return n
}

// A counter holds a number for each lane: counter[i] is the lanes whose bit i is set.
type counter [counterBits]lanes

const counterBits = 16 // enough for every arrow of a game and one more row

func (c *counter) value(lane int) (n int) {
	for bit := range c {
		if c[bit].has(lane) {
			n |= 1 << bit
		}
	}
	return n
}

// above returns the lanes whose number is greater than n, which must fit a counter.
func (c *counter) above(n int) (greater lanes) {
	if n < 0 {
		return everyLane()
	}
	for i := range greater {
		var g uint64 // greater in the bits so far, from the lowest up
		for bit := range c {
			if n>>bit&1 == 0 {
				g |= c[bit][i]
			} else {
				g &= c[bit][i]
			}
		}
		greater[i] = g
	}
	return greater
}

// limit lowers every number that is greater than n to n.
func (c *counter) limit(n int) {
	greater := c.above(n)
	for bit := range c {
		if n>>bit&1 == 0 {
			c[bit].remove(&greater)
		} else {
			c[bit].add(&greater)
		}
	}
}

// highest returns the first lane with the highest number.
func (c *counter) highest() int {
	among := everyLane()
	for bit := len(c) - 1; bit >= 0; bit-- {
		if c[bit] == (lanes{}) {
			continue // as most are, on a small board
		}
		if set := among; set.intersect(&c[bit]) {
			among = set
		}
	}
	word := 0
	for among[word] == 0 {
		word++
	}
	return word*64 + bits.TrailingZeros64(among[word])
}
