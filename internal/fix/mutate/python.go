package mutate

import "strings"

func python() *dialect {
	const deepCopy = "[@row[:] for @row in $x]"
	return &dialect{
		spelling: strings.NewReplacer("&&", "and", "||", "or", "!$", "not $", "true", "True", "false", "False", "else if", "elif"),
		declare:  "$x = $a", upTo: "for $x in range($a, $b)", through: "for $x in range($a, $b + 1)",
		confusions: []confusion{
			{2.5, "pop popleft"}, {4, "append appendleft"}, {3, "remove discard"}, {5, "list set"}, {3, "any all"},
			{2.5, "copy deepcopy"}, {5, "// %"}, {4, "/ //"}, {6, "if elif"}, {7, "combinations permutations"},
		},
		rewriting: []rule{
			{3, ".pop()", ".pop(0)", "bfs-"},
			{3.5, ".pop(0)", ".pop()", ""},
			{4, ".split($a)", ".split()", "input"},
			{2, "[[$a] * $b] * $c", "[[$a] * $b for _ in range($c)]", ""},
			{5.5, "range($number)", "range(3)", ""},
			{6, "range($a)", "range($a - 1, -1, -1)", "tie- movement upside"},
			{6, "range($a, $b)", "range($b - 1, $a - 1, -1)", "tie- movement upside"},
			{6, "range($a, $b, -1)", "range($b + 1, $a + 1)", "tie- movement upside"},
			{4, "lambda $x: $x$part)", "lambda $x: ($x$part, $x$part2))", "tie-"},
			{4, "lambda $x: $x$part)", "lambda $x: ($x$part, $x[1]))", "tie-"},
			{4, "lambda $x: $x$part)", "lambda $x: ($x$part, $x[2]))", "tie-"},
			{7.5, ", $sum", ", -$sum", "tie-"},

			// What is shared by mistake, or copied only on its surface.
			{3, "$x[:]", deepCopy, "board- start"},
			{3, "$x.copy()", deepCopy, "board- start"},
			{3, "copy.copy($x)", deepCopy, "board- start"},
			{4, "list($x)", deepCopy, "board- start"},
			{5, "= $x", "= " + deepCopy, "board- start"},
			{5.5, "$grid", "[@row[:] for @row in $grid]", "board- start"},
			{4.5, "= $list", "= $list.copy()", "board- start"},
			{4, "in $list:", "in $list.copy():", ""},
			{4, "= $grid[$a]", "= $grid[$a][:]", ""},

			// What is counted or taken twice.
			{5, "in $list:", "in set($list):", "count"},
			{4.5, "len($list)", "len(set($list))", "count"},
			{6, "len($list)", "len({@item[1:] for @item in $list})", "count"},
			{6, "len($list)", "len({@item[:2] for @item in $list})", "count"},
			{6, "in $list:", "in sorted($list):", "tie-"},
			{5.5, "$list[0]", "min($list)", "tie-"},
		},
		testing: []rule{
			{1, "$list.append($a)", "$a not in $list", "count"},
			{1, "$list.remove($a)", "$a in $list", "RE"},
			{2, "$object", "$object", "RE"},
			{2, "$list", "$list", "RE"},
			{3, "$number", "$number is not None", "RE"},
		},
		adding: []rule{
			{4, "$a not in $x", "$x.add($a)", "TLE"},
			{5, "$a not in $x", "$x.append($a)", "TLE"},
			{6, "$list.append($a)", "$list.pop()", "placement"},
		},
		finishing: []rule{
			{6, "$list.append($a)", "$list.sort(key=lambda @item: @item[1])", "tie-"},
			{4.5, "$grid[$a] = $grid[$b]", "$grid[0] = [0] * $M", "top-row-not movement"},
			{4.5, "$grid[$a][$c] = $grid[$b][$c]", "$grid[0] = [0] * $M", "top-row-not movement"},
		},
		resetting: []rule{
			{0, "$list", "$list.clear()", ""},
			{0.5, "$grid", "$grid = [@row[:] for @row in $grid2]", ""},
		},
		saves:   [][2]string{{"@saved = [@row[:] for @row in $grid]", "$grid[:] = @saved"}},
		visited: visited{"@seen = set()", "($a, $b) not in @seen", "@seen.add(($a, $b))"},
		aimed:   aimed{"@aimed = []", "@aimed.append([$all])", "$a", "for @aim in @aimed", "@aim[$k]", "@aimed.clear()"},
		aimedAt: aimed{"@aimed = []", "@aimed.append($all)", "$a", "for @aim in @aimed", "@aim", "@aimed.clear()"},
		kills: []kill{
			{"$x.remove($a)", "$a", "@aim in $x", "$x.remove(@aim)"},
			{"$x.discard($a)", "$a", "@aim in $x", "$x.remove(@aim)"},
			{"$x.pop($a)", "$x[$a]", "@aim in $x", "$x.remove(@aim)"},
			{"del $x[$a]", "$x[$a]", "@aim in $x", "$x.remove(@aim)"},
		},
	}
}
