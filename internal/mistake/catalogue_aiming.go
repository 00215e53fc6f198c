package mistake

import "castledefense/internal/i18n"

func sharingMistakes() []*Mistake {
	return []*Mistake{{
		ID: "kill-at-once", Topic: Sharing, Board: "3 4 3 0000/1100/0111",
		Title: i18n.M("A target is removed before the others aim"),
		Does:  i18n.M("It removes each target at once, from the left archer to the right, so a later archer gets another enemy instead of sharing."),
		Rule:  ruleTogether, Fix: fixTogether,
		changes: removalChoice, apply: func(r *rules) { r.atOnce = true },
		Variations: []menu{{
			{Title: i18n.M("Each set of columns is tried once.")},
			{"any-order", i18n.M("Each set of columns is tried in every order."), func(r *rules) { r.anyOrder = true }},
		}, shareMenu},
	}, {
		ID: "kill-at-once-reversed", Topic: Sharing, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("A target is removed at once, right to left"),
		Does:  i18n.M("It removes each target at once, from the right archer to the left, so a later archer gets another enemy instead of sharing."),
		Rule:  ruleTogether, Fix: fixTogether,
		changes: removalChoice, apply: func(r *rules) { r.atOnce, r.reversed = true, true },
	}, {
		ID: "count-per-arrow", Topic: Sharing, Board: "3 3 2 000/000/100",
		Title: i18n.M("A shared target counts once for each arrow"),
		Does:  i18n.M("It adds a kill for every archer that shoots, even when they shoot the same enemy."),
		Rule:  ruleTogether, Fix: i18n.M("Count a kill only if the enemy is still there when you remove it, or keep the targets in a set."),
		changes: removalChoice, apply: func(r *rules) { r.perArrow = true },
		Variations: []menu{shareMenu},
	}, {
		ID: "stale-kill-list", Topic: Sharing, Board: "3 4 2 0000/1111/1010",
		Title: i18n.M("The list of targets is never emptied"),
		Does:  i18n.M("It keeps the target cells of earlier turns, so an enemy that later steps on such a cell dies too."),
		Rule:  i18n.M("Only the enemies picked in this turn are removed."), Fix: i18n.M("Empty the list of targets at the start of every turn."),
		changes: listChoice, apply: func(r *rules) { r.killList = aGame },
		Variations: []menu{{
			{Title: i18n.M("It is kept for a game.")},
			{"global", i18n.M("It is kept for the whole run."), func(r *rules) { r.killList = aRun }},
		}},
	}, {
		ID: "kills-all-in-range", Topic: Sharing, Board: "3 4 2 0000/0000/1111",
		Title: i18n.M("An archer kills every enemy in range"),
		Does:  i18n.M("It goes on looking after it has found a target, and shoots what else it finds."),
		Rule:  ruleOneArrow, Fix: fixOneArrow,
		changes: scanChoice, excludes: cornerChoice, apply: func(r *rules) { r.arrows = allInRange },
		Variations: []menu{{
			{Title: i18n.M("It shoots them all.")},
			{"each-distance", i18n.M("It shoots one at each distance, as when a break leaves only the inner loop."), func(r *rules) { r.arrows = onePerDistance }},
			{"each-row", i18n.M("It shoots one in each row, as when a break leaves only the inner loop."), func(r *rules) { r.arrows = onePerRow }},
		}},
	}}
}

func tieMistakes() []*Mistake {
	return []*Mistake{{
		ID: "kills-all-nearest", Topic: Ties, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("An archer kills all of the nearest enemies"),
		Does:  i18n.M("Among equally near enemies it does not choose, but shoots them all."),
		Rule:  ruleOneArrow, Fix: fixOneArrow,
		changes: scanChoice, excludes: cornerChoice | orderChoice, apply: func(r *rules) { r.arrows = allNearest },
	}, {
		ID: "tie-nearest-row", Topic: Ties, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("Ties go to the nearest row"),
		Does:  i18n.M("Among equally near enemies it picks the one in the lowest row, and only then the leftmost."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byDistance, byUp, byColumn} },
	}, {
		ID: "tie-farthest-row", Topic: Ties, Board: "3 4 2 0000/1101/0110",
		Title: i18n.M("Ties go to the farthest row"),
		Does:  i18n.M("Among equally near enemies it picks the one in the highest row."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byDistance, -byUp, byColumn} },
	}, {
		ID: "tie-rightmost", Topic: Ties, Board: "3 4 2 0000/0011/1110",
		Title: i18n.M("Ties go to the right"),
		Does:  i18n.M("Among equally near enemies it picks the rightmost."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byDistance, -byColumn, byUp} },
	}, {
		ID: "tie-nearest-row-rightmost", Topic: Ties, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("Ties go to the nearest row, then to the right"),
		Does:  i18n.M("Among equally near enemies it picks the one in the lowest row, and there the one on the right."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byDistance, byUp, -byColumn} },
	}, {
		ID: "tie-farthest-row-rightmost", Topic: Ties, Board: "3 4 2 0000/1011/0110",
		Title: i18n.M("Ties go to the farthest row, then to the right"),
		Does:  i18n.M("Among equally near enemies it picks the one in the highest row, and of two there the right one."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byDistance, -byUp, -byColumn} },
	}, {
		ID: "leftmost-in-range", Topic: Ties, Board: "3 3 2 000/000/011",
		Title: i18n.M("The leftmost enemy wins over the nearest"),
		Does:  i18n.M("It picks the leftmost enemy in range, even when another is nearer."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byColumn, byUp} },
		Variations: []menu{{
			{Title: i18n.M("In that column it takes the lowest.")},
			{"highest", i18n.M("In that column it takes the highest."), func(r *rules) { r.order = order{byColumn, -byUp} }},
		}},
	}, {
		ID: "row-then-left", Topic: Ties, Board: "3 3 2 000/000/011",
		Title: i18n.M("The lowest row wins, then the leftmost"),
		Does:  i18n.M("It scans from the bottom row up and from left to right, and picks the first enemy in range."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byUp, byColumn} },
	}, {
		ID: "row-then-nearest", Topic: Ties, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("The lowest row wins, then the nearest"),
		Does:  i18n.M("It picks the nearest enemy of the lowest row that has one in range, even when a higher row has a nearer one."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byUp, bySide, byColumn} },
	}, {
		ID: "row-then-right", Topic: Ties, Board: "3 3 2 000/000/110",
		Title: i18n.M("The lowest row wins, then the rightmost"),
		Does:  i18n.M("It picks the last enemy in range that a scan from the top meets, however near the others are."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{byUp, -byColumn} },
	}, {
		ID: "first-from-top", Topic: Ties, Board: "3 3 2 000/000/011",
		Title: i18n.M("The highest row wins, then the leftmost"),
		Does:  i18n.M("It scans from the top row down and from left to right, and picks the first enemy in range."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{-byUp, byColumn} },
	}, {
		ID: "farthest-in-range", Topic: Ties, Board: "3 3 3 000/010/010",
		Title: i18n.M("The farthest enemy in range is picked"),
		Does:  i18n.M("It compares distances the wrong way round, or lets each farther find replace the last."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: orderChoice, apply: func(r *rules) { r.order = order{-byDistance, byColumn} },
		Variations: []menu{{
			{Title: i18n.M("Of equally far ones it takes the leftmost.")},
			{"rightmost", i18n.M("Of equally far ones it takes the rightmost."), func(r *rules) { r.order = order{-byDistance, -byColumn} }},
		}},
	}, {
		ID: "bfs-step-order", Topic: Ties, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("The BFS steps in the wrong order"),
		Does:  i18n.M("Its search does not step left, up, right, so among equally near enemies it does not meet the leftmost first."),
		Rule:  ruleOrder, Fix: fixOrder,
		changes: stepsChoice, excludes: notByBFS, apply: func(r *rules) { r.bfs.steps = "lru" },
		Variations: []menu{stepsMenu},
	}, {
		ID: "bfs-as-stack", Topic: Ties, Board: "3 4 2 0000/0011/1110",
		Title: i18n.M("The search is depth first"),
		Does:  i18n.M("It takes the cell that it added last, so it follows one path and can meet a far enemy before a near one."),
		Rule:  ruleOrder, Fix: i18n.M("Take cells from the front of the queue: popleft() in Python, offer() with poll() in Java."),
		changes: queueChoice, excludes: notByBFS, apply: func(r *rules) { r.bfs.stack = true },
		Variations: []menu{startMenu, testMenu, markingMenu, walkingMenu},
	}, {
		ID: "stale-queue", Topic: Ties, Board: "3 3 2 000/010/101",
		Title: i18n.M("The BFS queue is never emptied"),
		Does:  i18n.M("It leaves a search as soon as it finds a target, and the next search starts with the cells left in the queue."),
		Rule:  ruleOrder, Fix: i18n.M("Make a new queue, or clear it, for every archer in every turn."),
		changes: queueChoice, excludes: notByBFS, apply: func(r *rules) { r.bfs.queue, r.bfs.start, r.bfs.down = aGame, atCastle, 3 },
		Variations: staleQueueMenus,
	}, {
		ID: "stale-visited", Topic: Ties, Board: "3 4 2 1100/1010/0101",
		Title: i18n.M("The visited marks are not cleared"),
		Does:  i18n.M("It keeps the marks of one search for the next, so an archer cannot see past the cells that another has looked at."),
		Rule:  ruleOrder, Fix: i18n.M("Make new visited marks, or clear them, for every archer in every turn."),
		changes: marksChoice, excludes: notByBFS, apply: func(r *rules) { r.bfs.marks = aTurn },
		Variations: []menu{{
			{Title: i18n.M("It is kept for a turn.")},
			{"game", i18n.M("It is kept for a game."), func(r *rules) { r.bfs.marks = aGame }},
			{"global", i18n.M("It is kept for the whole run."), func(r *rules) { r.bfs.marks = aRun }},
		}, startMenu, testMenu, markingMenu[:markNever], walkingMenu},
	}, {
		ID: "stale-nearest", Topic: Ties, Board: "3 3 1 000/000/110",
		Title: i18n.M("The least distance is not reset for each archer"),
		Does:  i18n.M("It keeps the best find of one archer for the next, which then picks only an enemy that is nearer still."),
		Rule:  ruleOwnTarget, Fix: i18n.M("Reset the least distance and the target inside the loop over the archers."),
		changes: scanChoice, apply: func(r *rules) { r.candidates, r.peek = aTurn, true },
	}, {
		ID: "stale-candidates", Topic: Ties, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("The heap of enemies in range is never emptied"),
		Does:  i18n.M("It takes the best enemy from a heap or list, and leaves the rest there for the next archer."),
		Rule:  ruleOwnTarget, Fix: i18n.M("Make a new heap or list, or clear it, for every archer in every turn."),
		changes: scanChoice, apply: func(r *rules) { r.candidates = aGame },
		Variations: []menu{{
			{Title: i18n.M("It is kept for a game.")},
			{"turn", i18n.M("It is kept for a turn."), func(r *rules) { r.candidates = aTurn }},
		}, walkingMenu},
	}}
}

func rangeMistakes() []*Mistake {
	return []*Mistake{{
		ID: "range-short", Topic: Range, Board: "3 3 1 100/000/000",
		Title: i18n.M("The range is one too short"),
		Does:  i18n.M("It does not shoot an enemy at a distance of exactly D."),
		Rule:  ruleRange, Fix: i18n.M("Test distance <= D, not distance < D."),
		changes: reachChoice, apply: func(r *rules) { r.reach = shortReach },
	}, {
		ID: "range-long", Topic: Range, Board: "3 4 1 1111/0000/0000",
		Title: i18n.M("The range is one too long"),
		Does:  i18n.M("It also shoots enemies at distance D+1."),
		Rule:  ruleRange, Fix: i18n.M("The cell in front of the archer is at distance 1, not 0. Test the distance before you take a target."),
		changes: reachChoice, apply: func(r *rules) { r.reach = longReach },
	}, {
		ID: "range-one", Topic: Range, Board: "3 4 2 0001/1010/0100",
		Title: i18n.M("Only the cell in front is looked at"),
		Does:  i18n.M("It plays as if D were 1, or shoots only straight ahead, which gives the same answers."),
		Rule:  ruleRange, Fix: i18n.M("Look at every cell up to distance D. In a BFS, check that neighbours really get into the queue."),
		changes: reachChoice, excludes: shapeChoice, apply: func(r *rules) { r.reach = reachOne },
	}, {
		ID: "range-ignored", Topic: Range, Board: "3 4 1 0010/0100/1001",
		Title: i18n.M("The range is never tested"),
		Does:  i18n.M("It shoots the nearest enemy, however far away that is."),
		Rule:  ruleRange, Fix: i18n.M("Take a target only if its distance is at most D."),
		changes: reachChoice, excludes: shapeChoice, apply: func(r *rules) { r.reach = reachAll },
	}, {
		ID: "range-from-height", Topic: Range, Board: "3 6 4 000101/111000/110000",
		Title: i18n.M("The range ends at N"),
		Does:  i18n.M("It looks no farther than distance N, although a longer shot can go to the side."),
		Rule:  ruleRange, Fix: i18n.M("Go on to distance D, and skip the cells that are off the board."),
		changes: reachChoice, apply: func(r *rules) { r.reach = reachHeight },
	}, {
		ID: "range-rows-only", Topic: Range, Board: "3 4 1 0111/1000/0000",
		Title: i18n.M("The range ignores columns"),
		Does:  i18n.M("It shoots at any enemy in the D rows before the castle, however far to the side."),
		Rule:  ruleRange, Fix: i18n.M("Compare the whole distance with D, not only the difference in rows."),
		changes: shapeChoice, apply: func(r *rules) { r.shape = rowsOnly },
	}, {
		ID: "range-box", Topic: Range, Board: "3 4 2 0111/1110/1100",
		Title: i18n.M("The range is a box"),
		Does:  i18n.M("It tests the rows and the columns each by itself, and so shoots into corners that are farther than D."),
		Rule:  ruleRange, Fix: i18n.M("Add the two differences, and compare the sum with D."),
		changes: shapeChoice, apply: func(r *rules) { r.shape = box },
		Variations: []menu{{
			{Title: i18n.M("It reaches D-1 columns to the side.")},
			{"wide", i18n.M("It reaches D columns to the side."), func(r *rules) { r.shape = wideBox }},
		}},
	}, {
		ID: "range-exact", Topic: Range, Board: "3 3 3 000/000/010",
		Title: i18n.M("Only enemies at distance D are shot"),
		Does:  i18n.M("It leaves out the enemies that are nearer than D."),
		Rule:  ruleRange, Fix: i18n.M("Try every distance from 1 to D, the least first."),
		changes: shapeChoice, apply: func(r *rules) { r.shape = rim },
	}, {
		ID: "euclidean", Topic: Range, Board: "3 4 2 0000/1100/0111",
		Title: i18n.M("Distance is a straight line"),
		Does:  i18n.M("It uses the straight-line distance, both for the range and to pick a target."),
		Rule:  ruleRange, Fix: i18n.M("Add the two differences; do not square them."),
		changes: metricChoice, apply: func(r *rules) { r.rangeMetric, r.orderMetric = euclidean, euclidean },
		Variations: []menu{metricMenu},
	}, {
		ID: "range-square", Topic: Range, Board: "3 3 1 000/000/011",
		Title: i18n.M("A diagonal step counts as one"),
		Does:  i18n.M("It takes the larger of the two differences as the distance, as a search in eight directions does."),
		Rule:  ruleRange, Fix: i18n.M("Add the two differences, and search only left, up and right."),
		changes: metricChoice, apply: func(r *rules) { r.rangeMetric, r.orderMetric = chebyshev, chebyshev },
		Variations: []menu{metricMenu},
	}, {
		ID: "distance-signed", Topic: Range, Board: "3 3 1 000/000/110",
		Title: i18n.M("The difference in columns keeps its sign"),
		Does:  i18n.M("It leaves out the absolute value, so enemies on one side seem the nearer the farther they are."),
		Rule:  ruleRange, Fix: i18n.M("Take the absolute value of each difference before you add them."),
		changes: metricChoice, apply: func(r *rules) { r.rangeMetric, r.orderMetric = leftNearer, leftNearer },
		Variations: []menu{{
			{Title: i18n.M("Enemies on the left seem nearer.")},
			{"right", i18n.M("Enemies on the right seem nearer."), func(r *rules) { r.rangeMetric, r.orderMetric = rightNearer, rightNearer }},
		}},
	}, {
		ID: "bfs-stops-at-range", Topic: Range, Board: "3 4 2 1111/0000/0000",
		Title: i18n.M("The BFS ends at the first cell at distance D"),
		Does:  i18n.M("It leaves the search at the first empty cell at distance D, and misses the other cells at that distance."),
		Rule:  ruleRange, Fix: i18n.M("At distance D add no more neighbours, but go on with the queue: continue, not break."),
		changes: stopChoice, excludes: notByBFS, apply: func(r *rules) { r.bfs.stopsAtRange = true },
		Variations: []menu{walkingMenu},
	}, {
		ID: "first-column-unseen", Topic: Range, Board: "3 3 1 000/000/100",
		Title: i18n.M("Enemies in the first column are not seen"),
		Does:  i18n.M("Its archers overlook enemies in the first column."),
		Rule:  ruleRange, Fix: fixBounds,
		changes: blindChoice, apply: func(r *rules) { r.blind.firstColumn = 1 },
		Variations: []menu{blindMenu},
	}, {
		ID: "last-column-unseen", Topic: Range, Board: "3 3 1 000/001/000",
		Title: i18n.M("Enemies in the last column are not seen"),
		Does:  i18n.M("Its archers overlook enemies in the last column."),
		Rule:  ruleRange, Fix: fixBounds,
		changes: blindChoice, apply: func(r *rules) { r.blind.columns.plus = -1 },
		Variations: []menu{blindMenu},
	}, {
		ID: "columns-seen-from-height", Topic: Range, Board: "3 4 1 0000/0001/0000",
		Title: i18n.M("Enemies past column N are not seen"),
		Does:  i18n.M("It bounds the columns by N when it copies or searches the board, so it misses the right side of a wide one."),
		Rule:  ruleRange, Fix: fixBounds,
		changes: blindChoice, apply: func(r *rules) { r.blind.columns.of = height },
		Variations: []menu{blindMenu},
	}, {
		ID: "top-row-unseen", Topic: Range, Board: "3 3 1 100/000/000",
		Title: i18n.M("Enemies in the top row are not seen"),
		Does:  i18n.M("Its archers overlook enemies in the top row."),
		Rule:  ruleRange, Fix: fixBounds,
		changes: blindChoice, apply: func(r *rules) { r.blind.topRow, r.walking = 1, true },
		Variations: []menu{{everyCell, frontSeen}, {
			{Title: walkingMenu[1].Title},
			{"shifting", shifting.Title, func(r *rules) { r.walking = false }},
		}},
	}, {
		ID: "shot-without-target", Topic: Range, Board: "3 4 1 1010/0100/0001",
		Title: i18n.M("An archer with no target still shoots"),
		Does:  i18n.M("When no enemy is in range, it shoots at the cell that the target's variables started with."),
		Rule:  i18n.M("An archer with no enemy in range does nothing in that turn."), Fix: i18n.M("Check that a target was found before you remove it."),
		changes: cornerChoice, apply: func(r *rules) { r.corner = topLeft },
		Variations: []menu{{
			{Title: i18n.M("That is the top left cell, as with (0, 0).")},
			{"last-cell", i18n.M("That is the bottom right cell, as with (-1, -1) in Python."), func(r *rules) { r.corner = bottomRight }},
		}, walkingMenu},
	}}
}
