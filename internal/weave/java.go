package weave

import (
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// SelectableJava also has loops look whether their run is over. Since Java 20 a thread
// cannot be stopped, but writing ends such a run.
func SelectableJava(t *syntax.Tree) string {
	return lenient(t) + `
enum CastleVariant { ;
    static final int number = Integer.parseInt(System.getProperty("CASTLE_VARIANT", System.getenv("CASTLE_VARIANT")));
    static final java.io.PrintStream out = System.out;
    static int rounds;
    static void round() { if (++rounds % 4096 == 0) out.write(new byte[0], 0, 0); }
}`
}

// lenient returns Java in which one variant cannot cause an error in the lines of
// another: every variable has a value and may get another, and no method can run
// off its end.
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
				for _, d := range s.Variables {
					switch at := end(t, t.Find(d.Name, s.To, ", ;")); {
					case d.HasValue:
					case d.Dimensions > 0 || !t.Is(d.Type, "int long short byte char double float boolean"):
						add(at, " = null")
					case t.Is(d.Type, "boolean"):
						add(at, " = false")
					default:
						add(at, " = 0")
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
