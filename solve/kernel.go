package solve

// A kernel is the two inner loops of a batch. The portable one says what they
// do, and the other does just that with vector instructions.
type kernel struct {
	name   string
	volley func(archers []archer, dead []lanes, log []hit, turn, escaped int) (touched int)
	tally  func(c *counter, sets []lanes)
}

var portable = kernel{"portable", volley, tally}

// volley plays a turn, in which the enemies with ids under escaped have left.
// It returns a number above every id that it hits.
func volley(archers []archer, dead []lanes, log []hit, turn, escaped int) (touched int) {
	hits := 0
	for i := range archers {
		a := &archers[i]
		from, first := a.mark, hits
		ids := a.order.ids[:a.order.inRange[turn]]
		a.mark = len(ids)
		// The lanes whose archer has no target yet, spelled out to stay in registers.
		l0, l1, l2, l3 := a.lanes[0], a.lanes[1], a.lanes[2], a.lanes[3]
		l4, l5, l6, l7 := a.lanes[4], a.lanes[5], a.lanes[6], a.lanes[7]
		for index := from; index < len(ids); index++ {
			e := ids[index]
			if int(e) < escaped {
				continue
			}
			d, hit := &dead[e], &log[hits].lanes
			hit[0], hit[1], hit[2], hit[3] = l0&^d[0], l1&^d[1], l2&^d[2], l3&^d[3]
			hit[4], hit[5], hit[6], hit[7] = l4&^d[4], l5&^d[5], l6&^d[6], l7&^d[7]
			if hit[0]|hit[1]|hit[2]|hit[3]|hit[4]|hit[5]|hit[6]|hit[7] == 0 {
				continue
			}
			if hits == first {
				a.mark = index + 1 // it was hit in every lane where it lived
			}
			log[hits].id = uint32(e)
			hits++
			l0, l1, l2, l3 = l0&d[0], l1&d[1], l2&d[2], l3&d[3]
			l4, l5, l6, l7 = l4&d[4], l5&d[5], l6&d[6], l7&d[7]
			if l0|l1|l2|l3|l4|l5|l6|l7 == 0 {
				break
			}
		}
	}
	for i := range log[:hits] {
		d, hit := &dead[log[i].id], &log[i].lanes
		d[0], d[1], d[2], d[3] = d[0]|hit[0], d[1]|hit[1], d[2]|hit[2], d[3]|hit[3]
		d[4], d[5], d[6], d[7] = d[4]|hit[4], d[5]|hit[5], d[6]|hit[6], d[7]|hit[7]
		touched = max(touched, int(log[i].id)+1)
	}
	return touched
}

// tally adds one to each lane's number for every set that holds the lane.
// It sums 15 sets at a time in four bits, and only then carries further.
func tally(c *counter, sets []lanes) {
	for len(sets) > 0 {
		some := sets[:min(15, len(sets))]
		sets = sets[len(some):]
		for word := range laneCount / 64 {
			var ones, twos, fours, eights uint64
			for i := range some {
				carry := some[i][word]
				ones, carry = ones^carry, ones&carry
				twos, carry = twos^carry, twos&carry
				fours, carry = fours^carry, fours&carry
				eights |= carry
			}
			var carry uint64
			for bit, add := range [...]uint64{ones, twos, fours, eights} {
				was := c[bit][word]
				c[bit][word], carry = was^add^carry, was&add|carry&(was^add)
			}
			for bit := 4; carry != 0; bit++ {
				c[bit][word], carry = c[bit][word]^carry, c[bit][word]&carry
			}
		}
	}
}
