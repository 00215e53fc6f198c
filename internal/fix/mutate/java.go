package mutate

import "strings"

func java() *dialect {
	const deepCopy = "java.util.Arrays.stream($grid).map(int[]::clone).toArray(int[][]::new)"
	d := likeC()
	d.spelling, d.label = inMath(), "@search: "
	d.confusions = []string{
		"MAX_VALUE MIN_VALUE", "poll pollLast", "pollFirst pollLast", "poll pop peek",
		"removeFirst removeLast", "add push addFirst", "offer push",
	}
	d.copying = []rule{
		{"$grid.clone()", deepCopy},
		{"Arrays.copyOf($grid, $a)", deepCopy},
		{"$grid", deepCopy},
		{"= $grid[$a];", "= $grid[$a].clone();"},
		{"= $array;", "= $array.clone();"},
		{"$list", "new java.util.ArrayList<>($list)"},
	}
	d.replacing = []rule{
		{"$counter", "$list.get($counter)"},
		{".split(", ".trim().split("},
	}
	d.keying = []rule{
		{"Integer.compare($x$part, $x2$part)", "$x$part != $x2$part ? $x$part - $x2$part : $x$part2 - $x2$part2"},
	}
	d.testing = []rule{
		{"$list.add($object)", "!$list.contains($object)"},
		{"$list.", "!$list.isEmpty()"},
		{"$object", "$object != null"},
		{"$cell.", "$cell != null"},
		{"$object$part.", "$object$part != null"},
	}
	d.adding = []rule{
		{"$list.remove($counter)", "$counter--"},
		{"$list.add($a)", "$list.remove($list.size() - 1)"},
		{"$list.peek()", "$list.poll()"},
	}
	d.sorting = []rule{{"$list.add($a)", "$list.sort((@one, @other) -> @one$part - @other$part)"}}
	d.finishing = []rule{
		{"$grid[$a] = $grid[$b]", "$grid[0] = new int[$M + 1]"},
		{"$grid[$a][$c] = $grid[$b][$c]", "java.util.Arrays.fill($grid[0], 0)"},
	}
	d.resetting = []rule{
		{"$list", "$list.clear()"},
		{"$array = new boolean", "java.util.Arrays.fill($array, false)"},
		{"$array = new int", "java.util.Arrays.fill($array, 0)"},
		{"$grid2", "$grid2 = " + deepCopy},
	}
	d.saves = [][2]string{{"int[][] @saved = " + deepCopy + ";", "System.arraycopy(@saved, 0, $grid, 0, @saved.length);"}}
	d.visited = visited{"boolean[][] @seen = new boolean[17][17];", "!@seen[$a][$b]", "@seen[$a][$b] = true;"}
	d.aimed = aimed{
		declare: "java.util.List<int[]> @aimed = new java.util.ArrayList<>();", clear: "@aimed.clear();",
		note: "@aimed.add(new int[] {$all});", number: "$a", each: "for (int[] @aim : @aimed)", item: "@aim[$k]",
	}
	d.aimedAt = aimed{
		declare: "java.util.List<$type> @aimed = new java.util.ArrayList<>();", clear: "@aimed.clear();",
		note: "@aimed.add($all);", number: "$a", each: "for ($type @aim : @aimed)", item: "@aim",
	}
	d.kills = []kill{
		{"$x.remove($object)", "$object", "$x.contains(@aim)", "$x.remove(@aim)"},
		{"$x.remove($sum)", "$x.get($sum)", "$x.contains(@aim)", "$x.remove(@aim)"},
		{"$object$part = true", "$object", "!@aim$part", "@aim$part = true"},
		{"$object$part = false", "$object", "@aim$part", "@aim$part = false"},
	}
	return d
}

// objectCopies returns the rules that copy the objects of a list along with the list:
// by clone, or by a constructor that takes an object's fields.
func (p *program) objectCopies() (rules []rule) {
	add := func(copyOfIt string) {
		copyOf := func(object string) string { return strings.ReplaceAll(copyOfIt, "$it", object) }
		rules = append(rules,
			rule{".add($x)", ".add(" + copyOf("$x") + ")"},
			rule{".add($x.get($a))", ".add(" + copyOf("$x.get($a)") + ")"},
			rule{"($list);", "($list.stream().map(@each -> " + copyOf("@each") + ").collect(java.util.stream.Collectors.toList()));"})
	}
	add("$it.clone()")
	add("new Point($it)")
	for _, s := range p.Statements {
		class := p.Defined(s)
		if class == "" || !p.Says(s.In.Header(), "class "+class) {
			continue
		}
		var fields []string
		for _, parameter := range s.Blocks[0].Variables {
			field := p.Text(parameter.Name)
			for _, set := range p.Assigned(s.Blocks[0].Statements...) {
				if p.CodeOf(set.Value) == p.Text(parameter.Name) {
					field = p.Text(set.Target.To - 1)
				}
			}
			fields = append(fields, "$it."+field)
		}
		add("new " + class + "(" + strings.Join(fields, ", ") + ")")
	}
	return rules
}
