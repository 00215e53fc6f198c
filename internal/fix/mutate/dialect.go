package mutate

import (
	"strings"

	"castledefense/internal/syntax"
)

// A dialect is all that edits need to know of one language.
type dialect struct {
	spelling  *strings.Replacer // from that of patterns, or nil
	end       string            // of a statement
	bracketed bool              // a condition stands in parentheses

	// How to declare a number $x as $a, and to count it from $a up to, or through, $b.
	declare, upTo, through string
	label                  string // of a loop, that a break can name; "" if there is none

	confusions                            []confusion
	rewriting, testing, adding, resetting []rule                // see rules.go
	finishing                             []rule                // what may be missing after the loops around the code that fits
	ownRules                              func(*program) []rule // for rewriting, if some depend on the program

	saves   [][2]string // how to keep a copy of $grid, and to put it back
	visited visited
	// How to note the numbers that say where a target is, or the target itself, and how
	// those targets are killed.
	aimed, aimedAt aimed
	kills          []kill
}

var dialects = map[syntax.Language]func() *dialect{
	syntax.C: c, syntax.CPP: cpp, syntax.Java: java, syntax.Python: python,
	syntax.Kotlin: kotlin, syntax.JavaScript: javaScript, syntax.Go: golang, syntax.Rust: rust,
}

// spell returns a pattern or a result as the language has it.
func (d *dialect) spell(code string) string {
	if d.spelling == nil {
		return code
	}
	return d.spelling.Replace(code)
}

// inMath is the spelling of the languages that have abs, min and max in a class.
func inMath() *strings.Replacer {
	return strings.NewReplacer("abs(", "Math.abs(", "min(", "Math.min(", "max(", "Math.max(")
}

// likeC returns a dialect whose loops are those of C.
func likeC() *dialect {
	return &dialect{
		end: ";", bracketed: true,
		declare: "int $x = $a;", upTo: "for (int $x = $a; $x < $b; $x++)", through: "for (int $x = $a; $x <= $b; $x++)",
	}
}

func kotlin() *dialect {
	return &dialect{
		spelling: inMath(), bracketed: true, declare: "var $x = $a", upTo: "for ($x in $a until $b)", through: "for ($x in $a..$b)",
		confusions: []confusion{{2, ".. until"}, {2.1, ".. ..<"}, {3, "minOf maxOf"}, {3, "removeFirst removeLast"}},
		rewriting: []rule{
			{4, "= $grid", "= $grid.map { it.clone() }.toTypedArray()", "board- start"},
			{3, "$grid.clone()", "$grid.map { it.clone() }.toTypedArray()", "board- start"},
			{4, "= $list", "= $list.toMutableList()", "board- start"},
		},
		resetting: []rule{{0, "$list", "$list.clear()", ""}},
		aimed:     aimed{"val @aimed = mutableListOf<IntArray>()", "@aimed.add(intArrayOf($all))", "$a", "for (@aim in @aimed)", "@aim[$k]", "@aimed.clear()"},
	}
}

func javaScript() *dialect {
	d := likeC()
	d.spelling, d.label = inMath(), "@search: "
	d.declare, d.upTo, d.through = "let $x = $a;", "for (let $x = $a; $x < $b; $x++)", "for (let $x = $a; $x <= $b; $x++)"
	d.confusions = []confusion{{4, "=== !=="}, {4.5, "=== <= >="}, {2.5, "pop shift"}}
	d.rewriting = []rule{
		{4, "= $grid", "= $grid.map(@row => [...@row])", "board- start"},
		{3, "[...$grid]", "$grid.map(@row => [...@row])", "board- start"},
		{3, "$grid.slice()", "$grid.map(@row => [...@row])", "board- start"},
		{4, "= $list", "= [...$list]", "board- start"},
		{3, ".sort()", ".sort((@a, @b) => @a - @b)", ""},
		{5, ".split(", ".trim().split(", "input"},
	}
	d.adding = []rule{
		{3.5, "$list.splice($counter", "$counter--", ""},
	}
	d.finishing = []rule{
		{4.5, "$grid[$a] = $grid[$b]", "$grid[0] = Array($M).fill(0)", "top-row-not"},
	}
	d.resetting = []rule{{0, "$list", "$list.length = 0", ""}}
	d.visited = visited{"const @seen = new Set();", "!@seen.has([$a, $b].join())", "@seen.add([$a, $b].join());"}
	d.aimed = aimed{"const @aimed = [];", "@aimed.push([$all]);", "$a", "for (const @aim of @aimed)", "@aim[$k]", "@aimed.length = 0;"}
	return d
}

func golang() *dialect {
	return &dialect{
		label: "@search: ", declare: "$x := $a", upTo: "for $x := $a; $x < $b; $x++", through: "for $x := $a; $x <= $b; $x++",
		aimed: aimed{"var @aimed [][]int", "@aimed = append(@aimed, []int{$all})", "$a", "for _, @aim := range @aimed", "@aim[$k]", "@aimed = nil"},
	}
}

func rust() *dialect {
	return &dialect{
		spelling: strings.NewReplacer("abs(", "i32::abs("), end: ";", declare: "let mut $x = $a;", upTo: "for $x in $a..$b", through: "for $x in $a..=$b",
		confusions: []confusion{{2, ".. ..="}, {3, "pop_front pop_back"}},
		resetting:  []rule{{0, "$list", "$list.clear()", ""}},
	}
}
