package mutate

import (
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// A dialect is all that edits need to know of one language.
type dialect struct {
	spelling *strings.Replacer // from that of patterns, or nil

	// How to declare a number $x as $a, and to count it from $a up to, or through, $b.
	declare, upTo, through string
	label                  string // of a loop, that a break can name; "" if there is none

	confusions                            []string
	replacing, testing, adding, resetting []rule // see rules.go
	markTests, markStatements             []rule
	keying                                []rule // what a sort or a comparison goes by
	sorting                               []rule // the sort that may be missing after the loops around the code that fits
	finishing                             []rule // what else may be missing there
	copying                               []rule // what is shared by mistake, or copied only on its surface

	parts   []string    // that its tuples have, besides subscripts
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

// addCommonRules gives a program's dialect the rules for all languages, as far as they suit its fault.
func (p *program) addCommonRules() {
	p.confusions = slices.Concat(confusions, p.confusions)
	for i, words := range p.confusions {
		p.confusions[i] = p.spell(words)
	}
	p.replacing, p.resetting = slices.Concat(replaceRules, p.replacing), slices.Concat(resetRules, p.resetting)
	p.testing, p.adding = slices.Concat(testRules, p.testing), slices.Concat(statementRules, p.adding)
	p.keying = slices.Concat(keyRules, p.keying)
	if p.Slow {
		p.testing, p.adding = slices.Concat(markTests, p.markTests), slices.Concat(markStatements, p.markStatements)
		p.finishing = nil
	}
	if p.Language == syntax.Java {
		p.copying = append(p.copying, p.objectCopies()...)
	}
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
		declare: "int $x = $a;", upTo: "for (int $x = $a; $x < $b; $x++)", through: "for (int $x = $a; $x <= $b; $x++)",
	}
}

func kotlin() *dialect {
	return &dialect{
		spelling: inMath(), declare: "var $x = $a", upTo: "for ($x in $a until $b)", through: "for ($x in $a..$b)",
		confusions: []string{".. until", ".. ..<", "minOf maxOf", "removeFirst removeLast"},
		copying: []rule{
			{"= $grid", "= $grid.map { it.clone() }.toTypedArray()"},
			{"$grid.clone()", "$grid.map { it.clone() }.toTypedArray()"},
			{"= $list", "= $list.toMutableList()"},
		},
		resetting: []rule{{"$list", "$list.clear()"}},
		aimed: aimed{
			declare: "val @aimed = mutableListOf<IntArray>()", clear: "@aimed.clear()",
			note: "@aimed.add(intArrayOf($all))", number: "$a", each: "for (@aim in @aimed)", item: "@aim[$k]",
		},
	}
}

func javaScript() *dialect {
	d := likeC()
	d.spelling, d.label = inMath(), "@search: "
	d.declare, d.upTo, d.through = "let $x = $a;", "for (let $x = $a; $x < $b; $x++)", "for (let $x = $a; $x <= $b; $x++)"
	d.confusions = []string{"=== !==", "=== <= >=", "pop shift"}
	d.copying = []rule{
		{"= $grid", "= $grid.map(@row => [...@row])"},
		{"[...$grid]", "$grid.map(@row => [...@row])"},
		{"$grid.slice()", "$grid.map(@row => [...@row])"},
		{"= $list", "= [...$list]"},
	}
	d.replacing = []rule{
		{".sort()", ".sort((@a, @b) => @a - @b)"},
		{".split(", ".trim().split("},
	}
	d.adding = []rule{
		{"$list.splice($counter", "$counter--"},
	}
	d.finishing = []rule{
		{"$grid[$a] = $grid[$b]", "$grid[0] = Array($M).fill(0)"},
	}
	d.resetting = []rule{{"$list", "$list.length = 0"}}
	d.visited = visited{"const @seen = new Set();", "!@seen.has([$a, $b].join())", "@seen.add([$a, $b].join());"}
	d.aimed = aimed{"const @aimed = [];", "@aimed.push([$all]);", "$a", "for (const @aim of @aimed)", "@aim[$k]", "@aimed.length = 0;"}
	return d
}

func golang() *dialect {
	return &dialect{
		label: "@search: ", declare: "$x := $a", upTo: "for $x := $a; $x < $b; $x++", through: "for $x := $a; $x <= $b; $x++",
		aimed: aimed{
			declare: "var @aimed [][]int", clear: "@aimed = nil",
			note: "@aimed = append(@aimed, []int{$all})", number: "$a", each: "for _, @aim := range @aimed", item: "@aim[$k]",
		},
	}
}

func rust() *dialect {
	return &dialect{
		spelling: strings.NewReplacer("abs(", "i32::abs("),
		declare:  "let mut $x = $a;", upTo: "for $x in $a..$b", through: "for $x in $a..=$b",
		confusions: []string{".. ..=", "pop_front pop_back"},
		resetting:  []rule{{"$list", "$list.clear()"}},
	}
}
