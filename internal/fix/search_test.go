package fix

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

const faulty = `def f(a, b, seen):
    for k in b:
        if a < k:
            g(k)
        if seen == k:
            h(a - k)
`

// pretend searches in a program that answers wrongly wherever a function says so.
func pretend(ctx context.Context, t *testing.T, wrong func(code string, b *game.Board) bool) Result {
	player := func(code string) Player {
		return func(_ context.Context, b *game.Board, _ Patience) Play {
			if wrong(code, b) {
				return Play{Board: b, Got: 1, Answered: true}
			}
			return Play{Board: b, Answered: true}
		}
	}
	result, err := Search(ctx, source.Text{Language: syntax.Python, Code: faulty}, Failure{Boards: []*game.Board{cases.MustParse("3 3 1 100/000/000")}}, Lab{
		Original: player(faulty),
		Build: func(ctx context.Context, code string, variants [][]source.Edit) (players []Player, done func(), err error) {
			for _, edits := range variants {
				players = append(players, player(source.Apply(code, edits...)))
			}
			return players, func() {}, ctx.Err()
		},
		Check: func(_ context.Context, code string) (Verdict, error) {
			for _, c := range cases.Suite() {
				if wrong(code, c.Board) {
					return Verdict{Failed: c.Board}, nil
				}
			}
			return Verdict{Boards: len(cases.Suite()), Undefined: strings.Contains(code, "a != k")}, nil
		},
		Explain: func(context.Context, []Play) []string { return nil },
		Budget:  1000, Exam: 20, Workers: 2,
	})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func summary(r Result) string {
	var parts []string
	describe := func(f Fix) (lines string) {
		for _, e := range f.Edits {
			lines += fmt.Sprintf("[%d %s]", e.Line, strings.TrimSpace(*e.After))
		}
		return lines
	}
	for _, f := range r.Fixes {
		parts = append(parts, describe(f))
	}
	if r.Partial != nil {
		parts = append(parts, "partly "+describe(r.Partial.Fix))
	}
	return strings.Join(parts, " or ")
}

func TestSearch(t *testing.T) {
	lacks := func(code string, any ...string) bool {
		for _, text := range any {
			if strings.Contains(code, text) {
				return false
			}
		}
		return true
	}
	for name, c := range map[string]struct {
		wrong func(code string, b *game.Board) bool
		want  string
	}{
		"the likeliest leads": {
			func(code string, _ *game.Board) bool { return lacks(code, "a > k:", "a <= k:", "a + k") },
			"[3 if a <= k:]",
		},
		"switching off does not": {
			func(code string, _ *game.Board) bool {
				return lacks(code, "a > k:", "if False:\n            g", "seen != k:")
			},
			"[5 if seen != k:] or [3 if a > k:]",
		},
		"nor does undefined behaviour, or what only small boards pass": {
			func(code string, b *game.Board) bool {
				return lacks(code, "a != k:", "a == k:") && (lacks(code, "a <= k:") || b.Rows() == 15 && b.Columns() == 15)
			},
			"[3 if a == k:]",
		},
		"two faults": {
			func(code string, b *game.Board) bool {
				return b.Range() == 1 && lacks(code, "a <= k:") || b.Range() == 2 && lacks(code, "a + k")
			},
			"[3 if a <= k:][6 h(a + k)]",
		},
		"one of two": {
			func(code string, b *game.Board) bool {
				return b.Range() < 5 && lacks(code, "a <= k:") || b.Range() == 6
			},
			"partly [3 if a <= k:]",
		},
		"none": {func(string, *game.Board) bool { return true }, ""},
	} {
		if r := pretend(t.Context(), t, c.wrong); summary(r) != c.want || r.Stopped {
			t.Errorf("%s: got %s, want %s", name, summary(r), c.want)
		}
	}
}

func TestAnInterruptedSearchSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := pretend(ctx, t, func(code string, _ *game.Board) bool {
		if code != faulty {
			cancel()
		}
		return true
	})
	if !r.Stopped || summary(r) != "" {
		t.Errorf("%+v", r)
	}
}

func TestRefusal(t *testing.T) {
	const process, file, network = "starts another program", "writes or deletes a file", "uses the network"
	for _, c := range []struct {
		language   syntax.Language
		code, want string
	}{
		{syntax.Python, "import os\nos.system(command)", "Line 2 " + process},
		{syntax.Python, "from subprocess import run", process},
		{syntax.Python, "log = open('log.txt', mode='a')", file},
		{syntax.Python, "os.remove(name)", file},
		{syntax.Python, "import urllib.request", network},
		{syntax.Python, "sys.stdin = open('a.txt', 'r'); targets.remove(t); requests = 1  # os.system('x')", ""},
		{syntax.C, `int main() { remove("a"); }`, file},
		{syntax.C, `int main() { fork(); }`, process},
		{syntax.CPP, `ofstream log("a");`, file},
		{syntax.CPP, `void remove(int r) {} int main() { remove(1); freopen("o.txt", "w", stdout); system("pause"); v.erase(remove(a, b, 1)); }`, ""},
		{syntax.Java, `class A { void f() { Runtime.getRuntime().exec(c); } }`, process},
		{syntax.Java, `class A { void f() { new File(n).delete(); } }`, file},
		{syntax.Java, `class A { void f() { new PrintWriter("log"); } }`, file},
		{syntax.Java, `class A { void f() { new PrintWriter(System.out); bw.write("a"); sb.delete(0, 1); new Scanner(new File("a")); } }`, ""},
		{syntax.JavaScript, `const c = require('node:child_process')`, process},
		{syntax.JavaScript, `fs.writeFileSync('a', b)`, file},
		{syntax.JavaScript, `fs.readFileSync('/dev/stdin'); seen.delete(a)`, ""},
		{syntax.Go, "import (\n\"net/http\"\n)", network},
		{syntax.Rust, `fn main() { std::fs::File::create("a"); }`, file},
		{syntax.C, strings.Repeat("a;", 8000), "too long"},
	} {
		if got := refusal(source.Text{Language: c.language, Code: c.code}).Error(); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%.80s: got %q, want %q", c.code, got, c.want)
		}
	}
}
