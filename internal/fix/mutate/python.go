package mutate

import (
	"fmt"
	"strings"
)

// pythonKeys order tuples by a distance and then by a column, wherever those stand in them.
func pythonKeys() []rule {
	rules := []rule{
		{"lambda $x: $x$part)", "lambda $x: ($x$part, $x$part2))"},
		{"lambda $x: $x$part)", "lambda $x: ($x$part, $x[1]))"},
		{"lambda $x: $x$part)", "lambda $x: ($x$part, $x[2]))"},
	}
	for _, order := range []string{"02", "10", "12", "20", "21"} {
		key := fmt.Sprintf("key=lambda @item: (@item[%c], @item[%c]))", order[0], order[1])
		rules = append(rules, rule{".sort()", ".sort(" + key}, rule{"sorted($x)", "sorted($x, " + key}, rule{"min($x)", "min($x, " + key})
	}
	return rules
}

func python() *dialect {
	const deepCopy = "[@row[:] for @row in $x]"
	return &dialect{
		spelling: strings.NewReplacer("&&", "and", "||", "or", "!$", "not $", "true", "True", "false", "False", "else if", "elif"),
		declare:  "$x = $a", upTo: "for $x in range($a, $b)", through: "for $x in range($a, $b + 1)",
		confusions: []string{
			"pop popleft", "append appendleft", "remove discard", "list set", "any all",
			"copy deepcopy", "// %", "/ //",
		},
		replacing: []rule{
			{".pop()", ".pop(0)"},
			{".pop(0)", ".pop()"},
			{".split($a)", ".split()"},
			{"[[$a] * $b] * $c", "[[$a] * $b for _ in range($c)]"},
			{"range($a)", "range($a - 1, -1, -1)"},
			{"range($a, $b)", "range($b - 1, $a - 1, -1)"},
			{"range($a, $b, -1)", "range($b + 1, $a + 1)"},
			{", $number", ", -$number"},
			{"$truth", "$truth is not None"},

			// What is counted or taken twice.
			{"in $list:", "in $list.copy():"},
			{"in $list:", "in set($list):"},
			{"len($list)", "len(set($list))"},
			{"len($list)", "len({@item[1:] for @item in $list})"},
			{"len($list)", "len({@item[:2] for @item in $list})"},
			{"in $list:", "in sorted($list):"},
			{"$x[0]", "min($x)"},
		},
		keying: pythonKeys(),
		copying: []rule{
			{"$x[:]", deepCopy},
			{"$x.copy()", deepCopy},
			{"copy.copy($x)", deepCopy},
			{"list($x)", deepCopy},
			{"= $x", "= " + deepCopy},
			{"$grid", "[@row[:] for @row in $grid]"},
			{"= $list", "= $list.copy()"},
			{"= $grid[$a]", "= $grid[$a][:]"},
			{"[$a for", "[$a[:] for"},
		},
		testing: []rule{
			{"$list.append($a)", "$a not in $list"},
			{"$list.remove($a)", "$a in $list"},
			{"$object", "$object"},
			{"$list", "$list"},
			{"$number", "$number is not None"},
		},
		adding: []rule{
			{"$list.append($a)", "$list.pop()"},
		},
		markTests:      []rule{{"$list.append($a)", "$a not in $list"}, {"$list.add($a)", "$a not in $list"}},
		markStatements: []rule{{"$a not in $x", "$x.add($a)"}, {"$a not in $x", "$x.append($a)"}},
		sorting:        []rule{{"$list.append($a)", "$list.sort(key=lambda @item: @item[1])"}},
		finishing: []rule{
			{"$grid[$a] = $grid[$b]", "$grid[0] = [0] * $M"},
			{"$grid[$a][$c] = $grid[$b][$c]", "$grid[0] = [0] * $M"},
		},
		resetting: []rule{
			{"$list", "$list.clear()"},
			{"$grid", "$grid = [@row[:] for @row in $grid2]"},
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
