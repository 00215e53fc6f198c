package mistake

import "castledefense/internal/i18n"

func movementMistakes() []*Mistake {
	return []*Mistake{{
		ID: "turns-from-width", Topic: Movement, Board: "4 3 1 100/000/000/000",
		Title: i18n.M("The number of turns comes from M"),
		Does:  i18n.M("It plays about M turns, so on a tall board it stops early."),
		Rule:  ruleTurns, Fix: fixTurns,
		changes: turnsChoice, apply: func(r *rules) { r.turns.of = width },
		Variations: []menu{{
			{Title: i18n.M("It plays M turns.")},
			{"plus-one", i18n.M("It plays M+1 turns."), func(r *rules) { r.turns.plus = 1 }},
		}},
	}, {
		ID: "turns-fixed", Topic: Movement, Board: "6 3 1 100/000/000/000/000/000",
		Title: i18n.M("The number of turns is fixed"),
		Does:  i18n.M("It plays a fixed number of turns, such as the 5 of the samples."),
		Rule:  ruleTurns, Fix: fixTurns,
		changes: turnsChoice, apply: func(r *rules) { r.turns = count{noSize, 5} },
		Variations: []menu{fixedTurnsMenu()},
	}, {
		ID: "turns-one-short", Topic: Movement, Board: "3 3 1 100/000/000",
		Title: i18n.M("The last turn is not played"),
		Does:  i18n.M("It plays N-1 turns, so the top row never comes next to the castle."),
		Rule:  ruleTurns, Fix: fixTurns,
		changes: turnsChoice, apply: func(r *rules) { r.turns.plus = -1 },
	}, {
		ID: "stops-at-quiet-turn", Topic: Movement, Board: "3 3 1 000/001/000",
		Title: i18n.M("The game ends at a turn without a kill"),
		Does:  i18n.M("It takes a turn in which nobody is shot for the end, although more enemies are on their way."),
		Rule:  ruleTurns, Fix: fixTurns,
		changes: quietChoice, apply: func(r *rules) { r.quiet = stops },
		Variations: []menu{{
			{Title: i18n.M("Any such turn ends it.")},
			{"after-kills", i18n.M("Only such a turn after the first kill ends it."), func(r *rules) { r.quiet = stopsAfterKills }},
		}},
	}, {
		ID: "move-before-shoot", Topic: Movement, Board: "3 3 1 000/000/100",
		Title: i18n.M("Enemies move before the archers shoot"),
		Does:  i18n.M("It moves the enemies first, so the bottom row escapes before any arrow flies."),
		Rule:  i18n.M("In each turn the archers shoot first, and then the enemies move."), Fix: i18n.M("Move the enemies at the end of the turn."),
		changes: moveChoice, apply: func(r *rules) { r.moveFirst = true },
	}, {
		ID: "top-row-not-cleared", Topic: Movement, Board: "3 3 2 100/000/000",
		Title: i18n.M("The top row is not cleared"),
		Does:  i18n.M("It copies each row down but leaves the top row as it was, so those enemies come again and again."),
		Rule:  i18n.M("Enemies move down, and no new ones come."), Fix: i18n.M("Fill the top row with 0 after shifting."),
		changes: shiftChoice, apply: func(r *rules) { r.keepTop = true },
	}, {
		ID: "bottom-row-stays", Topic: Movement, Board: "3 4 2 0000/0000/1111",
		Title: i18n.M("Enemies never leave the bottom row"),
		Does:  i18n.M("It moves the other rows down but leaves the enemies of the bottom row there, to be shot later."),
		Rule:  ruleEscape, Fix: i18n.M("Clear the bottom row before you move the others down."),
		changes: shiftChoice, apply: func(r *rules) { r.keepBottom = true },
	}, {
		ID: "shoots-behind", Topic: Movement, Board: "3 4 1 0010/0100/1001",
		Title: i18n.M("Enemies that have reached the castle are still shot"),
		Does:  i18n.M("It keeps the enemies that the archers have passed, and shoots at those beside and behind them."),
		Rule:  ruleEscape, Fix: i18n.M("Look only at the rows above the archers, or remove each row as it reaches them."),
		changes: shiftChoice, excludes: stepsChoice | queueChoice | marksChoice | stopChoice, apply: func(r *rules) { r.walking, r.behind = true, allBehind },
		Variations: []menu{{
			{Title: i18n.M("All rows behind the archers count.")},
			{"beside", i18n.M("Only the archers' own row counts."), func(r *rules) { r.behind = beside }},
			{"signed", i18n.M("All rows behind the archers count, and their distance in rows is negative."), func(r *rules) { r.behind = signedBehind }},
		}, {
			{Title: i18n.M("Of two equally near enemies in a column it takes the one ahead.")},
			{"behind-first", i18n.M("Of two equally near enemies in a column it takes the one behind."), func(r *rules) { r.behindFirst = true }},
		}, {
			{Title: i18n.M("It plays N turns.")},
			{"extra-turn", i18n.M("It plays one more turn, with the archers level with the top row."), func(r *rules) { r.turns.plus++ }},
		}},
	}, {
		ID: "double-advance", Topic: Movement, Board: "3 3 1 000/001/000",
		Title: i18n.M("The archers and the enemies both move"),
		Does:  i18n.M("It walks the archers up and moves the enemies down too, so they close in by two rows a turn."),
		Rule:  i18n.M("In each turn the enemies come one row nearer."), Fix: i18n.M("Move either the enemies or the archers, not both."),
		changes: shiftChoice, apply: func(r *rules) { r.walking, r.alsoShifts = true, true },
	}, {
		ID: "upside-down", Topic: Movement, Board: "3 4 2 0000/0000/1111",
		Title: i18n.M("The castle is on the wrong side"),
		Does:  i18n.M("It puts the castle above the first row, so the enemies arrive in the opposite order."),
		Rule:  i18n.M("The castle is below the last row, and the enemies move down."), Fix: i18n.M("Put the archers in row N+1, and measure distances from there."),
		changes: flipChoice, apply: func(r *rules) { r.upsideDown = true },
	}}
}

func placementMistakes() []*Mistake {
	return []*Mistake{{
		ID: "columns-from-height", Topic: Placements, Board: "3 4 1 0001/0000/0000",
		Title: i18n.M("The archers' columns come from N"),
		Does:  i18n.M("It places archers in columns 1 to N, not 1 to M."),
		Rule:  ruleColumns, Fix: fixColumns,
		changes: columnsChoice, apply: func(r *rules) { r.columns.of = height },
		Variations: []menu{{
			{Title: i18n.M("Archers may stand past column M.")},
			{"within", i18n.M("They never stand past column M."), func(r *rules) { r.columns.of = shorterSide }},
		}},
	}, {
		ID: "last-column-skipped", Topic: Placements, Board: "3 3 1 100/000/000",
		Title: i18n.M("The last column is never tried"),
		Does:  i18n.M("It places archers in columns 1 to M-1 only."),
		Rule:  ruleColumns, Fix: fixColumns,
		changes: columnsChoice, apply: func(r *rules) { r.columns.plus = -1 },
	}, {
		ID: "first-column-skipped", Topic: Placements, Board: "3 3 1 000/000/010",
		Title: i18n.M("The first column is never tried"),
		Does:  i18n.M("It places archers in columns 2 to M only."),
		Rule:  ruleColumns, Fix: fixColumns,
		changes: columnsChoice, apply: func(r *rules) { r.firstColumn = 1 },
	}, {
		ID: "board-not-restored", Topic: Placements, Board: "3 4 1 0001/0000/0000",
		Title: i18n.M("The board is not restored"),
		Does:  i18n.M("It plays each placement on what the last one left, so the later ones meet few enemies or none."),
		Rule:  ruleAfresh, Fix: i18n.M("Copy the board for each placement, every row of it: a copy of the outer array still shares the rows."),
		changes: boardChoice, apply: func(r *rules) { r.keepBoard = true },
		Variations: []menu{walkingMenu},
	}, {
		ID: "kills-not-reset", Topic: Placements, Board: "3 4 1 1000/0000/0000",
		Title: i18n.M("The count of kills is not reset"),
		Does:  i18n.M("It goes on counting from one placement to the next, and so prints their sum."),
		Rule:  ruleAfresh, Fix: i18n.M("Set the count to 0 at the start of each placement."),
		changes: scoreChoice, apply: func(r *rules) { r.keepKills = true },
	}, {
		ID: "last-placement-only", Topic: Placements, Board: "3 4 1 1000/0000/0000",
		Title: i18n.M("Only the last placement counts"),
		Does:  i18n.M("It prints the kills of the last placement that it tries."),
		Rule:  i18n.M("The answer is the most kills over all placements."), Fix: i18n.M("After each placement, keep best = max(best, kills), and set best to 0 only once."),
		changes: scoreChoice, apply: func(r *rules) { r.lastOnly = true },
	}, {
		ID: "placement-each-turn", Topic: Placements, Board: "3 4 1 0010/0100/1001",
		Title: i18n.M("The archers are placed anew in each turn"),
		Does:  i18n.M("In each turn it takes the placement that kills the most in that turn."),
		Rule:  i18n.M("The archers are placed once, and never move."), Fix: i18n.M("Put the loop over placements outside the loop over turns."),
		changes: boardChoice | scoreChoice, excludes: queueChoice | marksChoice | listChoice | scanChoice, apply: func(r *rules) { r.eachTurn = true },
		Variations: []menu{{
			{Title: i18n.M("Of equally good placements it takes the first.")},
			{"last", i18n.M("Of equally good placements it takes the last."), func(r *rules) { r.lastOfEqual = true }},
		}},
	}}
}
