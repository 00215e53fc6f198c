package mutate

func c() *dialect {
	d := likeC()
	d.confusions = []confusion{{3, "INT_MAX INT_MIN"}}
	d.rewriting = []rule{
		{4, "memcpy($x, $x2, $a)", "memcpy($x, $x2, sizeof($x))", "board- start"},
		{4, "memcpy($x, $x2, $a)", "memcpy($x, $x2, sizeof($x2))", "board- start"},
	}
	d.finishing = []rule{
		{4.5, "$grid[$a][$c] = $grid[$b][$c]", "for (int @c = 0; @c <= $M; @c++) $grid[0][@c] = 0", "top-row-not movement"},
		{5.5, "$grid[$a][$c] = $grid[$b][$c]", "for (int @c = 0; @c <= $M; @c++) $grid[1][@c] = 0", "top-row-not movement"},
	}
	d.resetting = []rule{
		{0.2, "$x[", "memset($x, 0, sizeof($x))", ""},
		{0.5, "$grid", "memcpy($grid, $grid2, sizeof($grid))", ""},
	}
	d.saves = [][2]string{{"char @saved[sizeof($grid)];\nmemcpy(@saved, $grid, sizeof($grid));", "memcpy($grid, @saved, sizeof($grid));"}}
	d.visited = visited{"int @seen[17][17] = {0};", "!@seen[$a][$b]", "@seen[$a][$b] = 1;"}
	d.aimed = aimed{"int @aimed[3][4], @aims = 0;", "$all, @aims++;", "@aimed[@aims][$k] = $a", "for (int @aim = 0; @aim < @aims; @aim++)", "@aimed[@aim][$k]", "@aims = 0;"}
	return d
}

func cpp() *dialect {
	d := c()
	d.confusions = append(d.confusions, []confusion{{3, "less greater"}, {3, "front back"}, {3, "pop_front pop_back"}, {4, "push_front push_back"}}...)
	d.rewriting = append(d.rewriting, []rule{
		{4.5, "& $declared", " $declared", "board- start"},
		{4.5, "$declared :", "&$declared :", "movement"},
		{5.5, "> $declared", "> &$declared", ""},
		{5.5, "$declared = $cell;", "&$declared = $cell;", ""},
		{5, ">> $M", ">> $M >> $number", "input"},
	}...)
	d.testing = []rule{{2, "$list.", "!$list.empty()", "RE"}}
	d.adding = []rule{
		{3, "$x.front()", "$x.pop()", "TLE MLE"},
		{3, "$x.top()", "$x.pop()", "TLE MLE"},
		{3.5, "$list.erase($list.begin() + $counter)", "$counter--", ""},
		{6, "$list.push_back(", "$list.pop_back()", "placement"},
	}
	d.finishing = append(d.finishing, rule{5.5, "$list.push_back(", "sort($list.begin(), $list.end())", "tie-"})
	d.resetting = append(d.resetting, []rule{
		{0, "$list.pop()", "while (!$list.empty()) $list.pop()", ""},
		{0, "$list", "$list.clear()", ""},
		{0.7, "$list", "$list = $list2", ""},
		{0.7, "$grid", "$grid = $grid2", ""},
	}...)
	d.saves = append(d.saves, [2]string{"auto @saved = $grid;", "$grid = @saved;"})
	return d
}
