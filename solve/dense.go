package solve

// Where enemies are many, no arrow gets to most of them, and the next one is
// never far. So the dense engine finds targets on the field, as field.play does,
// and keeps a record only of the enemies that an archer has looked at. Its time
// follows the arrows, however many enemies there are.
type denseEngine struct {
	field  *field
	kernel kernel
	rows   []denseRow // a ring: height h is at h % len(rows)
	top    int        // no enemy from this height up has a record
	log    []denseHit // a turn's hits, until every archer has aimed
}

// A denseRow holds the records of one height.
type denseRow struct {
	columns []int16
	dead    []lanes // the lanes in which the enemy in columns[i] has been killed
	index   []int16 // by column: that i, if there is one; else anything left from before
}

type denseHit struct {
	lanes lanes
	row   *denseRow
	index int
}

func (e *denseEngine) start(f *field, _ []archer) {
	e.field, e.top = f, 0
	// A row is in use from when it comes in range until the review after it has left.
	if n := min(f.reach+reviewEvery, f.rows); len(e.rows) != n || len(e.rows[0].index) != f.columns {
		e.rows = make([]denseRow, n)
		for i := range e.rows {
			e.rows[i].index = make([]int16, f.columns)
		}
	}
}

// record returns where the record of the enemy at (h, x) is, and makes it if need be.
func (e *denseEngine) record(h, x int) (*denseRow, int) {
	for ; e.top <= h; e.top++ {
		row := &e.rows[e.top%len(e.rows)]
		row.columns, row.dead = row.columns[:0], row.dead[:0]
	}
	row := &e.rows[h%len(e.rows)]
	i := int(row.index[x])
	if i >= len(row.columns) || int(row.columns[i]) != x {
		i = len(row.columns)
		row.index[x], row.columns, row.dead = int16(i), append(row.columns, int16(x)), append(row.dead, lanes{})
	}
	return row, i
}

func (e *denseEngine) volley(archers []archer, turn int) {
	e.log = e.log[:0]
	for i := range archers {
		e.aim(&archers[i], turn)
	}
	for i := range e.log {
		hit := &e.log[i]
		hit.row.dead[hit.index].add(&hit.lanes)
	}
}

// aim walks on from an archer's mark, until each of its lanes has a target.
func (e *denseEngine) aim(a *archer, turn int) {
	aiming, first := a.lanes, len(e.log)
	for from := rank(a.mark); ; {
		r, ok := e.field.next(a.column, from, turn)
		if ok {
			r++
		}
		if from = r; len(e.log) == first {
			a.mark = int(r) // after this turn, all before it is gone in every lane
		}
		if !ok {
			return
		}
		x := (r - 1).column()
		row, i := e.record((r-1).key()-distance(x, a.column), x)
		if hit := aiming; hit.remove(&row.dead[i]) {
			e.log = append(e.log, denseHit{hit, row, i})
			if !aiming.remove(&hit) {
				return
			}
		}
	}
}

func (e *denseEngine) tally(c *counter, h, end int) {
	for ; h < min(end, e.top); h++ {
		e.kernel.tally(c, e.rows[h%len(e.rows)].dead)
	}
}
