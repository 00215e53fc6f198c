package mutate

import (
	"strings"
)

func java() *dialect {
	const deepCopy = "java.util.Arrays.stream($grid).map(int[]::clone).toArray(int[][]::new)"
	d := likeC()
	d.spelling, d.label = inMath(), "@search: "
	d.confusions = []confusion{
		{3, "MAX_VALUE MIN_VALUE"}, {3, "poll pollLast"}, {3, "pollFirst pollLast"}, {4, "poll pop peek"},
		{3, "removeFirst removeLast"}, {5, "add push addFirst"}, {4, "offer push"},
	}
	d.rewriting = []rule{
		{3, "$grid.clone()", deepCopy, "board- start"},
		{5.5, "$grid", deepCopy, "board- start"},
		{3.5, "= $grid[$a];", "= $grid[$a].clone();", "board- start"},
		{4.5, "= $array;", "= $array.clone();", "board- start"},
		{5.5, "$list", "new java.util.ArrayList<>($list)", "board- start"},
		{7, "$counter", "$list.get($counter)", ""},
		{5, ".split(", ".trim().split(", "input"},
		{4.5, "Integer.compare($x$part, $x2$part)", "$x$part != $x2$part ? $x$part - $x2$part : $x$part2 - $x2$part2", "tie-"},
	}
	d.testing = []rule{
		{2, "$list.add($object)", "!$list.contains($object)", "count"},
		{2, "$list.", "!$list.isEmpty()", "RE"},
		{1, "$object", "$object != null", "RE"},
		{1, "$cell.", "$cell != null", "RE"},
		{1, "$object$part.", "$object$part != null", "RE"},
	}
	d.adding = []rule{
		{3.5, "$list.remove($counter)", "$counter--", ""},
		{6, "$list.add($a)", "$list.remove($list.size() - 1)", "placement"},
		{3, "$list.peek()", "$list.poll()", "TLE"},
	}
	d.finishing = []rule{
		{5.5, "$list.add($a)", "$list.sort((@one, @other) -> @one$part - @other$part)", "tie-"},
		{4.5, "$grid[$a] = $grid[$b]", "$grid[0] = new int[$M + 1]", "top-row-not movement"},
		{4.5, "$grid[$a][$c] = $grid[$b][$c]", "java.util.Arrays.fill($grid[0], 0)", "top-row-not movement"},
	}
	d.resetting = []rule{
		{0, "$list", "$list.clear()", ""},
		{0.5, "$array = new boolean", "java.util.Arrays.fill($array, false)", ""},
		{0.5, "$array = new int", "java.util.Arrays.fill($array, 0)", ""},
		{0.5, "$grid2", "$grid2 = " + deepCopy, ""},
	}
	d.saves = [][2]string{{"int[][] @saved = " + deepCopy + ";", "System.arraycopy(@saved, 0, $grid, 0, @saved.length);"}}
	d.visited = visited{"boolean[][] @seen = new boolean[$N + 2][$M + 2];", "!@seen[$a][$b]", "@seen[$a][$b] = true;"}
	d.aimed = aimed{"java.util.List<int[]> @aimed = new java.util.ArrayList<>();", "@aimed.add(new int[] {$all});", "$a", "for (int[] @aim : @aimed)", "@aim[$k]", "@aimed.clear();"}
	d.aimedAt = aimed{"java.util.List<$type> @aimed = new java.util.ArrayList<>();", "@aimed.add($all);", "$a", "for ($type @aim : @aimed)", "@aim", "@aimed.clear();"}
	d.kills = []kill{
		{"$x.remove($object)", "$object", "$x.contains(@aim)", "$x.remove(@aim)"},
		{"$x.remove($sum)", "$x.get($sum)", "$x.contains(@aim)", "$x.remove(@aim)"},
		{"$object$part = true", "$object", "!@aim$part", "@aim$part = true"},
		{"$object$part = false", "$object", "@aim$part", "@aim$part = false"},
	}
	d.ownRules = objectCopies
	return d
}

// objectCopies returns the rules that copy the objects of a list along with the list:
// by clone, or by a constructor that takes an object's fields.
func objectCopies(p *program) (rules []rule) {
	add := func(cost float64, copyOfIt string) {
		copyOf := func(object string) string { return strings.ReplaceAll(copyOfIt, "$it", object) }
		const signs = "board- start"
		rules = append(rules,
			rule{cost, ".add($x)", ".add(" + copyOf("$x") + ")", signs},
			rule{cost, ".add($x.get($a))", ".add(" + copyOf("$x.get($a)") + ")", signs},
			rule{cost + 0.5, "($list);", "($list.stream().map(@each -> " + copyOf("@each") + ").collect(java.util.stream.Collectors.toList()));", signs})
	}
	add(5, "$it.clone()")
	add(5.5, "new Point($it)")
	for _, s := range p.statements {
		class := p.Defined(s)
		if class == "" || !p.says(between(s.In.Head, s.In.From), "class "+class) {
			continue
		}
		var fields []string
		for _, parameter := range s.Blocks[0].Variables {
			field := p.Text(parameter.Name)
			for _, pair := range p.assigned(s.Blocks[0]) {
				if p.text(pair[1]) == p.Text(parameter.Name) {
					field = p.Text(pair[0].To - 1)
				}
			}
			fields = append(fields, "$it."+field)
		}
		add(4, "new "+class+"("+strings.Join(fields, ", ")+")")
	}
	return rules
}
