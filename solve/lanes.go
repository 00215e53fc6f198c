package solve

import "math/bits"

// laneCount is how many placements a batch plays at once. It is the same on
// every machine, so that every machine finds the same placement.
const laneCount = 512

// lanes is a set of lanes.
type lanes [laneCount / 64]uint64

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

// A counter holds a number for each lane: counter[i] is the lanes whose bit i is set.
type counter [counterBits]lanes

const counterBits = 15 // enough for every enemy of a field that fitsLanes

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
	for i := range greater {
		if n < 0 {
			greater[i] = ^uint64(0)
			continue
		}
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

// highest returns the first lane with the highest number.
func (c *counter) highest() int {
	among := c.above(-1)
	for bit := len(c) - 1; bit >= 0; bit-- {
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
