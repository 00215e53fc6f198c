package toolchain

import (
	"slices"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file turns the shorter ways to start a program, which Java 25 has, into the judge's.

// mainMethod returns the name of the first main among the tokens of some members, or -1.
func (c *copied) mainMethod(from, to int) int {
	for i := from; i < to; i = syntax.Closer(c.tokens, i) + 1 {
		if c.word(i) == "void" && c.word(i+1) == "main" {
			return i + 1
		}
	}
	return -1
}

// wrapCompact puts a source that has no class around its main into one, with what
// Java 25 gives such a source.
func wrapCompact(c *copied) {
	if c.mainMethod(0, len(c.tokens)) < 0 {
		return
	}
	first := 0
	for c.word(first) == "import" {
		first = c.statementEnd(first) + 1
	}
	if first >= len(c.tokens) {
		return
	}
	c.note(judge.Refused, c.tokens[first], i18n.M("put the code into public class Main, and import what it uses. Only Java 25 does without."))
	const imports = "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*; "
	const io = `
class IO {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static String readln(String... prompt) { print(String.join("", prompt)); return in.lines().findFirst().orElse(null); }
    static void print(Object o) { System.out.print(o); }
    static void println(Object o) { System.out.println(o); }
    static void println() { System.out.println(); }
}`
	at, end := c.tokens[first].Offset, c.tokens[len(c.tokens)-1].End()
	opening := source.Edit{From: at, To: at, With: imports + "public class Main { "}
	c.apply(opening, source.Edit{From: end, To: end, With: " }" + strings.ReplaceAll(io, "\n", " ")})
}

// bridgeMain has the judge's main call one that is not public, not static or has no parameter.
func bridgeMain(c *copied) {
	classes := c.classes()
	i := slices.IndexFunc(classes, func(k class) bool { return c.className(k) == "Main" && c.hasMain(k) })
	if i < 0 {
		return
	}
	k := classes[i]
	has := func(name int, modifier string) bool {
		for i := name; i > k.open && !c.is(i, "; }"); i-- {
			if c.word(i) == modifier {
				return true
			}
		}
		return false
	}
	hasParameter := func(name int) bool { return c.word(name+2) != ")" }
	for name := c.mainMethod(k.open+1, k.close); name >= 0; name = c.mainMethod(name, k.close) {
		if has(name, "public") && has(name, "static") && hasParameter(name) {
			return
		}
	}
	name, call := c.mainMethod(k.open+1, k.close), "castleMain();"
	if hasParameter(name) {
		call = "castleMain(a);"
	}
	if !has(name, "static") {
		call = "new Main()." + call
	}
	c.note(judge.Refused, c.tokens[name], i18n.M("declare main as public static void main(String[] args). The judge starts no other."))
	c.apply(c.replace(name, name, "castleMain"), c.replace(k.close, k.close, "public static void main(String[] a) throws Throwable { "+call+" } }"))
}
