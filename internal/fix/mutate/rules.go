package mutate

// A rule says what code that fits a pattern may have been meant to be, or to have beside
// it. This file has the rules for all languages, and a dialect has more.
type rule struct{ pattern, result string }

func (r rule) name() string { return r.pattern + " -> " + r.result }

// confusions are sets of words of which each is taken for the others.
var confusions = []string{
	"< <=", "> >=", "< <= > >= == !=", "+ -", "/ %", "++ --", "+= -=", "&& ||", "true false", "min max",
}

// replaceRules put a result in place of what fits.
var replaceRules = []rule{
	// Numbers.
	{"$offset", "$offset + 1"},
	{"$offset", "$offset - 1"},
	{"$a + 1", "$a"},
	{"$a - 1", "$a"},
	{"$bound", "$bound + 1"},
	{"$bound", "$bound - 1"},
	{"$sum", "$sum + 1"},
	{"$sum", "$sum - 1"},
	{"$k", "$size"},
	{"= $limit", "= $limit + 1"},
	{"= $limit", "= 999"},
	{"= $number", "= 0"},

	// Terms.
	{"-$x", "$x"},
	{"$a + $b", "$a"},
	{"$a - $b", "$a"},
	{"$x - $x2", "$x2 - $x"},
	{"$x$part - $x2$part", "$x2$part - $x$part"},
	{"$difference", "abs($difference)"},
	{"($a - $x)", "abs($a - $x)"},
	{"abs($a)", "($a)"},
	{"abs(($a) + ($b))", "abs($a) + abs($b)"},
	{"min($a, $b)", "$a"},
	{"min($a, $b)", "$b"},
	{"max($a, $b)", "$b"},
	{"$number = $number2", "$number = max($number, $number2)"},
	{"$number = $sum", "$number += $sum"},
	{"$number += $a", "$number = $a"},

	// An index, an element and a part, each for another.
	{"$counter", "$array[$counter]"},
	{"$number", "$lookup"},
	{"$lookup", "$number"},
	{"$array[$number]", "$number"},
	{"$object$part", "$object$part2"},
	{"$x$part - $x2$part", "$x$part2 - $x2$part2"},
	{"$x$part < $x2$part", "$x$part2 < $x2$part2"},
	{"$x$part > $x2$part", "$x$part2 > $x2$part2"},
	{"($x$part, $x2$part)", "($x$part2, $x2$part2)"},

	// Orders.
	{"$a, $b", "$b, $a"},
	{"$a, $b, $c", "$c, $b, $a"},
	{"$x[$a][$b]", "$x[$b][$a]"},
	{"= $a; $x < $b; $c", "= $b - 1; $x >= $a; $x--"},
	{"= $a; $x <= $b; $c", "= $b; $x >= $a; $x--"},
	{"= $a; $x > $b; $c", "= $b + 1; $x <= $a; $x++"},
	{"= $a; $x >= $b; $c", "= $b; $x <= $a; $x++"},

	// Tests.
	{"!$a", "$a"},
	{"$truth", "!$truth"},
	{"$a && $b", "$a"},
	{"$a && $b", "$b"},
	{"$a || $b", "$a"},
	{"$a || $b", "$b"},
	{"$cell == 1", "$cell != 0"},
	{"$cell != 0", "$cell == 1"},
	{"$cell == 0", "$cell != 1"},
	{"$cell != 1", "$cell == 0"},
	{"$cell == $k", "$cell == $k || $cell == $stored"},
	{"$condition", "$start"},
	{"else if", "if"},
	{"if ($a = $b", "if ($a == $b"},
}

// forgottenRules use a number that nothing reads, such as the column at which a recursion should go on.
var forgottenRules = []rule{
	{"$k", "$forgotten"},
	{"range($M)", "range($forgotten, $M)"},
}

// keyRules give a comparison of two records the second key that it lacks.
var keyRules = []rule{
	{"$x$part - $x2$part", "$x$part != $x2$part ? $x$part - $x2$part : $x$part2 - $x2$part2"},
	{"return $x$part < $x2$part", "return $x$part != $x2$part ? $x$part < $x2$part : $x$part2 < $x2$part2"},
	{"return $x$part > $x2$part", "return $x$part != $x2$part ? $x$part > $x2$part : $x$part2 > $x2$part2"},
}

// testRules give what may have to hold before the code that fits can run.
var testRules = []rule{
	{"$cell", "$cell == 1"},
	{"$cell", "$cell != 0"},
	{"$cell", "$cell == 0"},
	{"$mark", "!$mark"},
	{"$mark", "$mark"},
	{"$x[$a][$b]", "$grid[$a][$b] == 1"},
	{"$index", "$index >= 0"},
	{"$x[$a][$b]", "$a >= 0 && $b >= 0"},
	{"$index", "$index < $N"},
	{"$index", "$index < $M"},
	{"$distance", "$distance <= $D"},
	{"$number", "$number <= $D"},
	{"$number", "$number < $D"},
	{"$number", "$number != -1"},
	{"abs($a - $b)", "$a > $b"},
	{"abs($a - $b)", "$a < $b"},
	{"($a, $b, $a2, $b2)", "$a > $a2"}, // the same, where a function gives the distance
	{"($a, $b, $a2, $b2)", "$a < $a2"},
	{"abs($a - $x) + abs($b - $x2)", "$grid[$x][$x2] != 0"},
	{"$flag", "$flag"},
	{"$test", "$test"}, // as the program asks elsewhere
}

// statementRules give what may be missing after the code that fits.
var statementRules = []rule{
	{"$cell", "$cell = 0"},
	{"$mark", "$mark = true"},
	{"$mark", "$mark = false"},
	{"$x[$a][$b]", "$grid[$a][$b] = 0"},
	{"$a < $best", "$best = $a"},
	{"$a > $best", "$best = $a"},
	{"$best > $a", "$best = $a"},
	{"$best < $a", "$best = $a"},
	{"$best = $a", "$best = $a"}, // as another branch does
	readingRule,
	{"$flag", "$flag = true"},
	{"$cell = $k", "$total += 1"},
}

// A slow program gets these in their place, with which a search uses the marks that it has.
var (
	markTests = []rule{
		{"$mark", "!$mark"},
		{"$cell", "$cell == 0"},
		{"$x[$a][$b]", "!$marks[$a][$b]"},
		{"$x[$a][$b]", "$grid[$a][$b] == 0"},
	}
	markStatements = []rule{
		{"$mark", "$mark = true"},
		{"$cell", "$cell = 1"},
		{"$x[$a][$b]", "$marks[$a][$b] = true"},
		{"$x[$a][$b]", "$grid[$a][$b] = 1"},
	}
)

// readingRule reads one more number, as another is read.
var readingRule = rule{"$size = $a", "$number = $a"}

// resetRules give the statements that would make a variable, the first that they have,
// as it was at the start.
var resetRules = []rule{
	{"$total", "$total = 0"},
	{"$flag", "$flag = false"},
}
