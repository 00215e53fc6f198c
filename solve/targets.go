package solve

import "slices"

// An order is one column's order of targets, written out.
type order struct {
	ids     []id     // the enemies that ever come in range; padding follows
	inRange []uint16 // inRange[t] is how many of them have done so by turn t
}

// padding is how many ids past the end of an order a kernel may load.
const padding = 32

// maxStore is the most 16-bit words of orders that a thread keeps. All of them
// would take columns times enemies, but successive boxes mostly share columns.
const maxStore = 4 << 20

// targets writes out orders when they are first needed.
type targets struct {
	loaded  bool
	enemies []enemy // from the leftmost column to the rightmost
	leftOf  []int   // leftOf[x] is the number of enemies in the columns before x
	orders  []order // by column; zero if not written out
	store   []uint16
}

type enemy struct {
	id              id
	rising, falling int16 // h - x and h + x
}

// forget readies t for another board.
func (t *targets) forget() { t.loaded = false }

// load sorts the enemies by column.
func (t *targets) load(f *field) {
	t.loaded = true
	t.orders, t.store = zeroed(t.orders, f.columns), t.store[:0]
	t.enemies = zeroed(t.enemies, f.enemies())
	// While the enemies are placed, leftOf[x+1] runs through column x's places.
	t.leftOf = zeroed(t.leftOf, f.columns+2)
	f.countColumns(t.leftOf[1:])
	next := id(0)
	for h := range f.rows {
		for x := range f.board.Row(f.rows - 1 - h) {
			t.enemies[t.leftOf[x+1]] = enemy{next, int16(h - x), int16(h + x)}
			t.leftOf[x+1]++
			next++
		}
	}
}

// makeRoom must come before a batch asks for its orders, which it may drop.
func (t *targets) makeRoom(f *field) {
	if !t.loaded {
		t.load(f)
	} else if len(t.store) > maxStore {
		clear(t.orders)
		t.store = t.store[:0]
	}
}

// order returns the order of column c. The enemies are already sorted by
// column, so a stable counting sort by key completes it.
func (t *targets) order(f *field, c int) *order {
	o := &t.orders[c]
	if o.inRange != nil {
		return o
	}
	left := t.enemies[t.leftOf[max(c-f.reach+1, 0)]:t.leftOf[c]]
	right := t.enemies[t.leftOf[c]:t.leftOf[min(c+f.reach, f.columns)]]
	keys := f.rows + f.reach - 1

	start := len(t.store)
	size := keys + 1 + len(left) + len(right)
	t.store = slices.Grow(t.store, size+padding)[:start+size]
	places, ids := t.store[start:][:keys+1], t.store[start+keys+1:]
	clear(places)
	for _, e := range left {
		places[int(e.rising)+c+1]++
	}
	for _, e := range right {
		places[int(e.falling)-c+1]++
	}
	sum := uint16(0)
	for key, n := range places {
		sum += n
		places[key] = sum
	}
	place := func(e id, key int) {
		at := places[key]
		ids[at], places[key] = e, at+1
	}
	for _, e := range left {
		place(e.id, int(e.rising)+c)
	}
	for _, e := range right {
		place(e.id, int(e.falling)-c)
	}
	// Each places[key] has moved on to the end of its key's enemies.
	o.ids, o.inRange = ids, places[f.reach-1:][:f.rows]
	return o
}
