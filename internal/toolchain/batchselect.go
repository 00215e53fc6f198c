package toolchain

import (
	"slices"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// selector returns the expression with which a woven program learns its variant.
func selector(l syntax.Language) string {
	switch l {
	case syntax.Java, syntax.Kotlin:
		return "CastleVariant.number"
	case syntax.Rust:
		return "crate::castle_variant()"
	}
	return "castle_variant"
}

// selectable gives some code what its selector needs. No line moves.
func selectable(code string, l syntax.Language) string {
	t := syntax.Parse(code, l)
	insert := func(token int, text string) string {
		at := start(t, min(max(token, 0), len(t.Tokens)-1))
		return code[:at] + text + code[at:]
	}
	switch l {
	case syntax.Java:
		// Since Java 20 a thread cannot be stopped, but writing ends a run that is over.
		return lenient(t) + `
class CastleVariant {
    static final int number = Integer.getInteger("CASTLE_VARIANT") != null ? Integer.getInteger("CASTLE_VARIANT") : Integer.parseInt(System.getenv("CASTLE_VARIANT"));
    static final java.io.PrintStream out = System.out;
    static int rounds;
    static void round() { if (++rounds % 4096 == 0) out.write(new byte[0], 0, 0); }
}`
	case syntax.Kotlin:
		return code + `
object CastleVariant { @JvmField val number = (System.getProperty("CASTLE_VARIANT") ?: System.getenv("CASTLE_VARIANT")).toInt() }`
	case syntax.Go:
		return source.Apply(code, source.Edit{From: end(t, 2), To: end(t, 2), With: `; import (castle_os "os"; castle_strconv "strconv")`}) + `
var castle_variant, _ = castle_strconv.Atoi(castle_os.Getenv("CASTLE_VARIANT"))`
	case syntax.Rust:
		return code + `
fn castle_variant() -> i32 {
    static mut NUMBER: i32 = 0;
    unsafe {
        if NUMBER == 0 { NUMBER = std::env::var("CASTLE_VARIANT").unwrap().parse().unwrap(); }
        NUMBER
    }
}`
	}
	// The leading includes stay first, for the precompiled header. The library's
	// function gets another name, which the learner's names and headers leave free.
	depth := 0
	first := slices.IndexFunc(t.Tokens, func(k syntax.Token) bool {
		if word := syntax.Tokens(k.Text[1:], l); k.Kind == syntax.Directive && len(word) > 0 {
			depth += map[string]int{"if": 1, "ifdef": 1, "ifndef": 1, "endif": -1}[word[0].Text]
		}
		return k.Kind != syntax.Directive && depth == 0
	})
	return insert(first, "static int castle_variant; ") + `
#define CASTLE_QUOTE(x) #x
#define CASTLE_SYMBOL(prefix) CASTLE_QUOTE(prefix) "getenv"
char *castle_getenv(const char *) __asm__(CASTLE_SYMBOL(__USER_LABEL_PREFIX__));
__attribute__((constructor)) static void castle_start(void) {
    const char *castle_digit = castle_getenv("CASTLE_VARIANT");
    while (*castle_digit) castle_variant = 10 * castle_variant + *castle_digit++ - '0';
}`
}

// lenient returns Java in which one variant cannot cause an error in the lines of
// another: every variable has a value and may get another, and no method can run
// off its end. Its loops also look whether their run is over.
func lenient(t *syntax.Tree) string {
	var edits []source.Edit
	add := func(at int, text string) { edits = append(edits, source.Edit{From: at, To: at, With: text}) }
	var visit func(b *syntax.Block)
	visit = func(b *syntax.Block) {
		before, after := "", ""
		switch {
		case b.Role == syntax.Loop && b.Bare:
			before, after = "{ CastleVariant.round(); ", " }"
		case b.Role == syntax.Loop:
			before = "CastleVariant.round(); "
		case b.Role == syntax.Function && b.Of.In.Role == syntax.Members && hasResult(t, b):
			before, after = "if (true) {", "} throw new Error();"
		}
		if before != "" {
			add(end(t, b.From), before)
		}
		for _, s := range b.Statements {
			if t.Is(s.From, "final") || t.Is(s.From+1, "final") && !t.Is(s.From, "static") && !t.Is(s.From+2, "static") {
				final := t.Find(s.From, s.To, "final")
				edits = append(edits, source.Edit{From: start(t, final), To: end(t, final+1)})
			} else if b.Role != syntax.Members && len(s.Blocks) == 0 && t.Declares(s) {
				for _, at := range valueless(t, s) {
					switch {
					case t.Is(s.From+1, "[") || t.Is(at-1, "]") || !t.Is(s.From, "int long short byte char double float boolean"):
						add(end(t, at), " = null")
					case t.Is(s.From, "boolean"):
						add(end(t, at), " = false")
					default:
						add(end(t, at), " = 0")
					}
				}
			}
			for _, inner := range s.Blocks {
				visit(inner)
			}
		}
		if after != "" {
			add(end(t, b.To), after)
		}
	}
	visit(t.Top)
	return source.Apply(t.Code, edits...)
}

// hasResult reports whether a block is the body of a method that returns a value.
func hasResult(t *syntax.Tree, b *syntax.Block) bool {
	name := t.Find(b.Head, b.From, "(") - 1
	for t.Is(name-1, "@") { // an annotation's
		name = t.Find(t.Skip(name+1), b.From, "(") - 1
	}
	return b.Head < name && name+1 < b.From && t.Find(b.Head, b.From, "void =") == b.From && !t.Is(name-1, "public private protected )")
}

// valueless returns the commas and the semicolon of a declaration that follow a
// variable with no value. Where commas may be a type's, it takes none of them.
func valueless(t *syntax.Tree, s *syntax.Statement) (ends []int) {
	separators := ", ;"
	if t.Find(s.From, s.To, "<") < s.To {
		separators = ";"
	}
	for from, to := s.From, 0; from < s.To; from = to + 1 {
		if to = t.Find(from, s.To, separators); t.Find(from, to, "=") == to {
			ends = append(ends, to)
		}
	}
	return ends
}
