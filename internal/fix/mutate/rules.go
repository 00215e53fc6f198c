package mutate

// A rule says what code that fits a pattern may have been meant to be, or to have beside
// it. This file has the rules for all languages, and a dialect has more.
type rule struct {
	cost            float64
	pattern, result string
	signs           string // see [Hints.suggest]
}

// A confusion is some words of which each is taken for the others.
type confusion struct {
	cost  float64
	words string
}

var confusions = []confusion{
	{2, "< <="}, {2, "> >="}, {4, "< >"}, {4, "<= >="}, {6, "< >="}, {6, "> <="},
	{4.5, "== !="}, {5.5, "== <= >="}, {6, "!= < >"}, {6.5, "== < >"},
	{4.2, "+ -"}, {4, "++ --"}, {4.5, "+= -="}, {5, "/ %"}, {6, "* +"},
	{3, "&& ||"}, {4, "true false"}, {3, "min max"}, {6.5, "if while"},
}

// rewriteRules put a result in place of what fits.
var rewriteRules = []rule{
	// Numbers.
	{3.8, "$offset", "$offset + 1", ""},
	{3.8, "$offset", "$offset - 1", ""},
	{3, "$a + 1", "$a", ""},
	{3, "$a - 1", "$a", ""},
	{4.3, "$bound", "$bound + 1", ""},
	{4.3, "$bound", "$bound - 1", ""},
	{6, "$sum", "$sum + 1", ""},
	{6, "$sum", "$sum - 1", ""},
	{5.5, "$k", "$size", "turns-fixed"},
	{8, "$k", "$number", ""},
	{7, "= 0", "= 999", ""},
	{5.5, "< $number", "< 3", ""},
	{8, "$size", "3", ""},
	{7.5, "= $number", "= 0", ""},

	// Terms.
	{3.5, "-$x", "$x", ""},
	{6.5, "$a + $b", "$a", ""},
	{6.5, "$a - $b", "$a", ""},
	{4, "$x - $x2", "$x2 - $x", ""},
	{4, "$x$part - $x2$part", "$x2$part - $x$part", "tie-"},
	{4, "$difference", "abs($difference)", "distance-signed"},
	{5, "($a - $x)", "abs($a - $x)", "distance-signed"},
	{7, "abs($a)", "($a)", ""},
	{9, "$bound", "$bound - $counter", ""},
	{4, "min($a, $b)", "$a", "range-from"},
	{4, "min($a, $b)", "$b", "range-from"},
	{5.5, "max($a, $b)", "$b", ""},
	{6.5, "$number = $number2", "$number = max($number, $number2)", "last-placement answer"},
	{6, "$number = $sum", "$number += $sum", "count"},
	{5, "$number += $a", "$number = $a", ""},

	// An index, an element and a part, each for another.
	{6, "$counter", "$array[$counter]", ""},
	{6.5, "$array[$number]", "$number", ""},
	{4.5, "$object$part", "$object$part2", "tie-"},
	{7.5, "$number", "$object$part", ""},

	// Orders.
	{5, "$a, $b", "$b, $a", "tie- leftmost row-"},
	{6, "$a, $b, $c", "$c, $b, $a", "tie- leftmost row-"},
	{4.5, "$x[$a][$b]", "$x[$b][$a]", ""},
	{6, "= $a; $x < $b; $c", "= $b - 1; $x >= $a; $x--", "tie- movement upside"},
	{6, "= $a; $x <= $b; $c", "= $b; $x >= $a; $x--", "tie- movement upside"},
	{6, "= $a; $x > $b; $c", "= $b + 1; $x <= $a; $x++", "tie- movement upside"},
	{6, "= $a; $x >= $b; $c", "= $b; $x <= $a; $x++", "tie- movement upside"},
	{4.5, "$x$part - $x2$part", "$x$part != $x2$part ? $x$part - $x2$part : $x$part2 - $x2$part2", "tie-"},
	{4.5, "return $x$part < $x2$part", "return $x$part != $x2$part ? $x$part < $x2$part : $x$part2 < $x2$part2", "tie-"},
	{4.5, "return $x$part > $x2$part", "return $x$part != $x2$part ? $x$part > $x2$part : $x$part2 > $x2$part2", "tie-"},

	// Tests.
	{4.5, "!$a", "$a", ""},
	{5, "$truth", "!$truth", ""},
	{6.5, "$a && $b", "$a", ""},
	{6.5, "$a && $b", "$b", ""},
	{6.5, "$a || $b", "$a", ""},
	{6.5, "$a || $b", "$b", ""},
	{8, "$a && $b", "$b && $a", "RE"},
	{4.5, "else if", "if", ""},
	{5, "} if", "} else if", ""},
	{1, "if ($a = $b", "if ($a == $b", ""},
}

// testRules give what may have to hold before the code that fits can run.
var testRules = []rule{
	{0, "$cell", "$cell == 1", "count shot-without"},
	{1, "$cell", "$cell == 0", "TLE"},
	{1.5, "$cell", "$cell != 0", ""},
	{0, "$mark", "!$mark", "TLE count"},
	{1.5, "$x[$a][$b]", "$grid[$a][$b] == 1", ""},
	{2, "$x[$a][$b]", "$grid[$a][$b] == 0", "TLE"},
	{1, "$x[$a][$b]", "!$marks[$a][$b]", "TLE"},
	{1, "$index", "$index >= 0", "RE"},
	{2, "$index", "$index < $N", "RE"},
	{2, "$index", "$index < $M", "RE"},
	{1, "$distance", "$distance <= $D", "range-"},
	{2.5, "$number", "$number <= $D", "range-"},
	{3, "$number", "$number < $D", "range-"},
	{2.5, "$number", "$number != -1", "RE shot-without"},
	{1.5, "abs($a - $b)", "$a > $b", "shoots-behind"},
	{1.5, "abs($a - $b)", "$a < $b", "shoots-behind"},
	{1.5, "$flag", "!$flag", "kills-all"},
	{2, "$flag", "$flag", ""},
	{2.5, "$test", "$test", ""}, // as the program asks elsewhere
}

// statementRules give what may be missing after the code that fits.
var statementRules = []rule{
	{4.5, "$cell", "$cell = 0", ""},
	{5, "$cell", "$cell = 1", "TLE"},
	{4, "$mark", "$mark = true", "TLE"},
	{5, "$mark", "$mark = false", "placement"},
	{6, "$x[$a][$b]", "$marks[$a][$b] = true", "TLE"},
	{7, "$x[$a][$b]", "$grid[$a][$b] = 0", ""},
	{7, "$x[$a][$b]", "$grid[$a][$b] = 1", "TLE"},
	{5.5, "$a < $number", "$number = $a", ""},
	{5.5, "$a > $number", "$number = $a", ""},
	{5.5, "$number > $a", "$number = $a", ""},
	{5.5, "$number < $a", "$number = $a", ""},
	{6.5, "$number = $a", "$number = $a", ""}, // as another branch does
	{5.5, "$size = $a", "$number = $a", "input range-"},
	{5.5, "$flag", "$flag = true", ""},
	{8, "$cell = $k", "$total += 1", ""},
}

// resetRules give the statements that would make a variable, the first that they have,
// as it was at the start.
var resetRules = []rule{
	{0.2, "$total", "$total = 0", ""},
	{0.5, "$flag", "$flag = false", ""},
}
