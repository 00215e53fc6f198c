package mutate

func c() *dialect {
	d := likeC()
	d.confusions = []string{"INT_MAX INT_MIN"}
	d.replacing = []rule{
		{"memcpy($x, $x2, $a)", "memcpy($x, $x2, sizeof($x))"},
		{"memcpy($x, $x2, $a)", "memcpy($x, $x2, sizeof($x2))"},
	}
	d.finishing = []rule{
		{"$grid[$a][$c] = $grid[$b][$c]", "for (int @c = 0; @c <= $M; @c++) $grid[0][@c] = 0"},
		{"$grid[$a][$c] = $grid[$b][$c]", "for (int @c = 0; @c <= $M; @c++) $grid[1][@c] = 0"},
	}
	d.resetting = []rule{
		{"$x[", "memset($x, 0, sizeof($x))"},
		{"$grid", "memcpy($grid, $grid2, sizeof($grid))"},
	}
	d.saves = [][2]string{
		{"char @saved[sizeof($grid)];\nmemcpy(@saved, $grid, sizeof($grid));", "memcpy($grid, @saved, sizeof($grid));"},
	}
	d.visited = visited{"int @seen[17][17] = {0};", "!@seen[$a][$b]", "@seen[$a][$b] = 1;"}
	d.aimed = aimed{
		declare: "int @aimed[3][4], @aims = 0;", clear: "@aims = 0;",
		note: "$all, @aims++;", number: "@aimed[@aims][$k] = $a",
		each: "for (int @aim = 0; @aim < @aims; @aim++)", item: "@aimed[@aim][$k]",
	}
	return d
}

func cpp() *dialect {
	d := c()
	d.parts = []string{".first", ".second"}
	d.confusions = append(d.confusions, "less greater", "front back", "pop_front pop_back", "push_front push_back")
	d.replacing = append(d.replacing, []rule{
		{"& $declared", " $declared"},
		{"$declared :", "&$declared :"},
		{"> $declared", "> &$declared"},
		{"$declared = $cell;", "&$declared = $cell;"},
		{">> $M", ">> $M >> $number"},
	}...)
	d.testing = []rule{{"$list.", "!$list.empty()"}}
	d.adding = []rule{
		{"$x.front()", "$x.pop()"},
		{"$x.top()", "$x.pop()"},
		{"$list.erase($list.begin() + $counter)", "$counter--"},
		{"$list.push_back(", "$list.pop_back()"},
	}
	d.sorting = []rule{{"$list.push_back(", "sort($list.begin(), $list.end())"}}
	d.resetting = append(d.resetting, []rule{
		{"$list.pop()", "while (!$list.empty()) $list.pop()"},
		{"$list", "$list.clear()"},
		{"$list", "$list = $list2"},
		{"$grid", "$grid = $grid2"},
		// For a source without <cstring>.
		{"$array", "for (auto &@cell : $array) @cell = 0"},
		{"$x[$a][$b]", "for (auto &@row : $x) for (auto &@cell : @row) @cell = 0"},
		{"$grid", "copy(*$grid2, *$grid2 + sizeof($grid) / sizeof(int), *$grid)"},
	}...)
	d.saves = append(d.saves, [2]string{"auto @saved = $grid;", "$grid = @saved;"})
	return d
}
