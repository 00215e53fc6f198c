package solve

// A kernel is the two inner loops of a batch. The portable one says what they
// do, and the other does just that with vector instructions.
type kernel struct {
	name   string
	volley func(posts []post, dead []lanes, log *hitLog, turn, escaped int) (touched int)
	tally  func(c *counter, sets []lanes)
}

var portable = kernel{"portable", volley, tally}

// volley plays a turn, in which the enemies with ids under escaped have left.
// It returns a number above every id that it hits.
func volley(posts []post, dead []lanes, log *hitLog, turn, escaped int) (touched int) {
	hits := 0
	for i := range posts {
		p := &posts[i]
		from, first := p.head, hits
		ids := p.ids[:p.inRange[turn]]
		p.head = len(ids)
		// The lanes whose archer has no target yet, spelled out to stay in registers.
		a0, a1, a2, a3 := p.lanes[0], p.lanes[1], p.lanes[2], p.lanes[3]
		a4, a5, a6, a7 := p.lanes[4], p.lanes[5], p.lanes[6], p.lanes[7]
		for index := from; index < len(ids); index++ {
			e := ids[index]
			if int(e) < escaped {
				continue
			}
			d, hit := &dead[e], &log[hits].lanes
			hit[0], hit[1], hit[2], hit[3] = a0&^d[0], a1&^d[1], a2&^d[2], a3&^d[3]
			hit[4], hit[5], hit[6], hit[7] = a4&^d[4], a5&^d[5], a6&^d[6], a7&^d[7]
			if hit[0]|hit[1]|hit[2]|hit[3]|hit[4]|hit[5]|hit[6]|hit[7] == 0 {
				continue
			}
			if hits == first {
				p.head = index + 1 // it was hit in every lane where it lived
			}
			log[hits].id = uint32(e)
			hits++
			a0, a1, a2, a3 = a0&d[0], a1&d[1], a2&d[2], a3&d[3]
			a4, a5, a6, a7 = a4&d[4], a5&d[5], a6&d[6], a7&d[7]
			if a0|a1|a2|a3|a4|a5|a6|a7 == 0 {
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
