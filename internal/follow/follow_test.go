package follow

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/combin"
	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
)

// A program is one of testdata/styles, built so that it logs.
type program struct {
	t             *testing.T
	code          string
	plain, logged *toolchain.Program
	// longer is added to the range that it is given, which makes any design wrong.
	longer int
}

// style returns a program with some texts replaced, each by the next.
func style(t *testing.T, name string, changes ...string) string {
	code := testkit.ReadFile(t, testkit.Path("testdata/styles/"+name))
	for change := range slices.Chunk(changes, 2) {
		if !strings.Contains(code, change[0]) {
			t.Fatalf("%s has no %q", name, change[0])
		}
		code = strings.Replace(code, change[0], change[1], 1)
	}
	return code
}

func build(t *testing.T, name, code string) program {
	if testing.Short() {
		t.Skip("runs real programs")
	}
	testkit.Need(t, map[string]string{".py": "python3", ".java": "javac", ".c": "gcc", ".cpp": "g++"}[filepath.Ext(name)])
	text, err := source.Read(name, []byte(code), "")
	if err != nil {
		t.Fatal(err)
	}
	p, err := toolchain.Build(t.Context(), text, toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Close() })
	logged, err := p.Rebuild(t.Context(), code, toolchain.Logged)
	if err != nil {
		t.Fatal(err)
	}
	return program{t: t, code: code, plain: p, logged: logged}
}

func (p program) run(b *game.Board) Run {
	_, rows, _ := strings.Cut(b.String(), "\n")
	request := runner.Request{Input: fmt.Sprintln(b.Rows(), b.Columns(), b.Range()+p.longer) + rows, Limits: judge.Limits{Time: time.Minute}, Warm: time.Minute}
	o, log, err := p.logged.RunLogged(p.t.Context(), request, instrument.Limits{Bytes: 1 << 20, Width: 9, Tests: true})
	if err != nil {
		p.t.Fatal(err)
	}
	r, answer := Run{Board: b, Log: log, Crashed: o.Verdict == judge.RE && !log.Full}, 0
	if r.Crashed {
		o, _ = p.plain.Run(p.t.Context(), request)
		r.Line = o.Line
	}
	if _, err := fmt.Sscan(o.Stdout, &answer); err == nil {
		r.Answer = &answer
	}
	return r
}

func (p program) follow(board string) Result {
	var samples []Run
	for _, b := range Samples() {
		samples = append(samples, p.run(b))
	}
	result, err := Follow(p.t.Context(), samples, 0, p.run(cases.MustParse(board)))
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// agreed returns how many placements of its last board a program was seen to play rightly.
func agreed(t *testing.T, r Result) int {
	c := comparison{follower: r.follower, run: r.follower.runs[len(r.follower.runs)-1]}
	if _, err := c.firstDifference(t.Context()); err != nil {
		t.Fatal(err)
	}
	return len(c.agreed)
}

// lines returns the text of those that a difference names.
func (p program) lines(d *Difference) (text string) {
	for _, line := range d.Lines {
		text += strings.Split(p.code, "\n")[line-1] + "\n"
	}
	return text
}

func TestEveryWayToKeepState(t *testing.T) {
	files, _ := filepath.Glob(testkit.Path("testdata/styles/*"))
	if len(files) < 30 {
		t.Fatal("programs are missing")
	}
	for i, file := range files {
		name := filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			if i%7 != 0 {
				testkit.Thorough(t)
			}
			t.Parallel()
			p := build(t, name, style(t, name))
			r := p.follow("4 5 3 10011/01100/00101/11010")
			if n := agreed(t, r); n != 10 || r.Difference != nil {
				t.Errorf("%d of its 10 games are recovered; %+v", n, r.Difference)
			}
			if len(r.Roles.Rows) == 0 || len(r.Roles.Columns) == 0 || len(r.Roles.Range) == 0 {
				t.Errorf("the sizes are not found: %v", r.Roles)
			}

			p.longer = 1
			d := p.follow("3 3 1 000/010/000").Difference
			if d == nil || d.Kind != Kills || d.Turn != 1 || len(d.Turns[0].Kills) != 1 || d.Turns[0].Kills[0].Cell != (game.Cell{Row: 1, Column: 1}) {
				t.Errorf("with too long a range: %+v", d)
			}
		})
	}
}

// A shot that is told must be the right one, and most designs must tell all of theirs.
func TestEveryShotIsRecovered(t *testing.T) {
	testkit.Thorough(t)
	files, _ := filepath.Glob(testkit.Path("testdata/styles/*"))
	b := cases.MustParse("5 5 4 01001/10000/00110/01000/10001")
	var untold []string
	for _, file := range files {
		p := build(t, filepath.Base(file), testkit.ReadFile(t, file))
		followed, run := p.follow("3 3 1 000/010/000"), p.run(b)
		for archers := range combin.Of(b.Columns(), game.DefaultArchers) {
			d, err := followed.Game(t.Context(), run, archers)
			if d == nil || d.Kind != "" {
				t.Fatalf("%s at %v: %+v, %v", file, archers, d, err)
			}
			right, _ := game.Play(t.Context(), b, archers)
			for n, turn := range d.Turns[:min(len(d.Turns), len(right.Turns))] {
				if turn.Shots == nil {
					untold = append(untold, filepath.Base(file))
				} else if !slices.Equal(turn.Shots, right.Turns[n].Shots) {
					t.Errorf("%s at %v, turn %d: got %v", file, archers, n+1, turn.Shots)
				}
			}
		}
	}
	if untold = slices.Compact(untold); 10*len(untold) > len(files) {
		t.Errorf("some shots are not known in %v", untold)
	}
}

func TestTheGameShownGivesTheWrongAnswer(t *testing.T) {
	code := style(t, "shift.py", "(distance, c, r)", "(distance, -r, c, r)", "_, c, r in", "_, _, c, r in")
	r := build(t, "shift.py", code).follow("3 4 2 0000/1100/0111")
	if d := r.Difference; d == nil || d.Count != 5 {
		t.Errorf("got %+v", d)
	}
}

func TestEveryKindOfDifference(t *testing.T) {
	const (
		turns, kill, choose = "while any(1 in row for row in grid):", "grid[r][c] = 0", "for archers in combinations(range(m), 3)"
		best                = "print(max(play(board, archers, reach) " + choose + "))"
	)
	for name, c := range map[string]struct {
		changes     []string
		board       string
		kind        Kind
		turn        int
		line, story string
	}{
		"D is not read": {[]string{"n, m, reach = map(int, input().split())", "n, m = map(int, input().split()[:2])\nreach = 1"},
			"3 4 3 0000/0000/1111", Input, 0, "n, m =", "none of its variables gets D"},
		"a row is not read": {[]string{"for _ in range(n)]", "for _ in range(min(n, 5))]"},
			"6 3 1 000/000/000/000/000/010", Input, 0, "board =", "no enemy at row 6, column 2"},
		"a column is left out": {[]string{choose, "for archers in combinations(range(min(m, 5)), 3)"},
			"3 6 1 000000/000000/000001", Placement, 0, "", "plays 10 of the 20 placements"},
		"an archer stands outside": {[]string{choose, "for archers in combinations(range(m + 1), 3)", "candidates = []", "candidates = [] if grid[0][archer] < 2 else None"},
			"3 3 1 000/000/010", Placement, 0, "", "only the columns 1 to 3"},
		"the copy is shallow": {[]string{"[row[:] for row in board]", "board[:]"},
			"3 4 1 0000/0100/0001", Start, 1, "", "has played other placements before"},
		"ties go to the top row": {[]string{"(distance, c, r)", "(distance, r, c)", "_, c, r in", "_, r, c in"},
			"3 4 2 0000/0101/1010", Kills, 1, kill, "both are at distance 2, and that one is further left"},
		"the range is short": {[]string{"<= reach", "< max(reach, 2)"},
			"3 4 2 0000/0000/1111", Kills, 2, "", ""},
		"the top row stays": {[]string{turns, "for _ in range(n):", "[0] * m", "grid[0][:]"},
			"3 3 2 100/000/000", Movement, 1, "grid.insert", "an enemy at row 1, column 1"},
		"there are M turns": {[]string{turns, "for _ in range(m):"},
			"4 3 1 100/000/000/000", End, 4, "", "stops this game after 3 turns"},
		"there is no last turn": {[]string{turns, "while True:"},
			"3 3 1 000/000/010", End, 4, "", "of a board with 3 rows"},
		"no target is found": {[]string{"if candidates:", "if candidates or n < 4:"},
			"3 3 1 000/000/010", End, 1, "min(candidates)", "crashes in turn 1"},
		"arrows are counted": {[]string{"if grid[r][c] == 1:\n", "if True:\n"},
			"3 3 2 000/000/100", Count, 1, "kills += 1", "goes from 0 to 2"},
		"the worst is printed": {[]string{best, "worst = 99\n" + choose + ":\n    worst = min(worst, play(board, archers, reach))\nprint(worst)"},
			"3 4 1 0000/0000/1000", Answer, 0, "worst = min", "prints 0, which worst has held"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, "shift.py", style(t, "shift.py", c.changes...))
			d := p.follow(c.board).Difference
			if d == nil {
				t.Fatal("none was seen")
			}
			if d.Kind != c.kind || d.Turn != c.turn || !strings.Contains(p.lines(d), c.line) || !strings.Contains(d.Story.Error(), c.story) {
				t.Errorf("got %s in turn %d: %v\n%s%s", d.Kind, d.Turn, d.Story, p.lines(d), d.Board)
			}
		})
	}
}

// The first is a right program in which one line takes away the dead and those that escape.
// The second is no game at all, and prints a wrong answer.
func TestWhatCannotBeReadIsNotTold(t *testing.T) {
	for i, code := range []string{
		style(t, "shift.py", "            if grid[r][c] == 1:\n                grid[r][c] = 0\n                kills += 1\n        grid.pop()\n        grid.insert(0, [0] * m)\n",
			"            kills += (r, c) not in dead\n            dead += [(r, c)]\n        grid = [[0] * m] + [[grid[r][c] * ((r, c) not in dead) for c in range(m)] for r in range(n - 1)]\n",
			"        targets = []\n", "        targets, dead = [], []\n"),
		"n, m, d = map(int, input().split())\nrows = [input().split() for _ in range(n)]\nprint(sum(row.count('1') for row in rows))\n",
	} {
		if r := build(t, "main.py", code).follow("3 4 1 0000/0000/1111"); r.Readable != (i == 0) || r.Difference != nil {
			t.Errorf("told: %+v", r)
		}
	}
}

func TestAPlacementThatNoVariableHolds(t *testing.T) {
	code := style(t, "shift.py", "def play(board, archers,", "def play(board, k,", "archer in archers:", "archer in every[k]:",
		"print(max(play(board, archers, reach) for archers in combinations(range(m), 3)))",
		"every = list(combinations(range(m), 3))\nprint(max(play(board, k, reach) for k in range(len(every))))")
	if r := build(t, "main.py", code).follow("4 5 3 10011/01100/00101/11010"); agreed(t, r) != 10 || r.Difference != nil {
		t.Errorf("got %+v", r)
	}
}

// The program crashes after its first game, and a variable happens to hold its columns.
func TestOneGameDoesNotShowThePlacement(t *testing.T) {
	code := style(t, "shift.py", "def play(board, archers, reach):", "def play(board, archers, reach):\n    decoy = [0, 1, 2] if len(board) > 3 else [0, 1]", "    return kills", "    return kills / 0")
	code = strings.ReplaceAll(strings.Replace(code, "archer in archers:", "archer in range(3):", 1), "archers", "_")
	if d := build(t, "main.py", strings.Replace(code, "combinations(range(m), 3)", "[0]", 1)).follow("3 3 1 000/000/010").Difference; d != nil && d.Kind == Placement {
		t.Errorf("told: %v", d.Story)
	}
}

func TestRoles(t *testing.T) {
	roles := build(t, "shift.py", style(t, "shift.py")).follow("3 3 1 000/000/010").Roles
	for want, role := range map[string][]instrument.Variable{
		"n": roles.Rows, "m": roles.Columns, "reach": roles.Range, "archer": roles.Archer,
		"r": roles.Row, "c": roles.Column, "distance": roles.Distance, "kills": roles.Count,
	} {
		// The loop over the targets calls their distance _.
		if len(role) == 0 || slices.ContainsFunc(role, func(v instrument.Variable) bool { return v.Name != want && v.Name != "_" }) {
			t.Errorf("got %v, want %s", role, want)
		}
	}
}

// TestNamesDoNotMatter gives each variable the name of another.
func TestNamesDoNotMatter(t *testing.T) {
	for name, language := range map[string]syntax.Language{"shift.py": syntax.Python, "walk.java": syntax.Java, "list.cpp": syntax.CPP} {
		t.Run(name, func(t *testing.T) {
			if t.Parallel(); language != syntax.Python {
				testkit.Thorough(t)
			}
			code := style(t, name, "<= reach", "<= reach + 1")
			tree := syntax.Parse(code, language)
			var names []string
			for i, token := range tree.Tokens {
				if tree.Declared(i) != nil && !slices.Contains(names, token.Text) {
					names = append(names, token.Text)
				}
			}
			var edits []source.Edit
			for at, token := range tree.Tokens {
				if i := slices.Index(names, token.Text); i >= 0 && !tree.Is(at-2, "System") {
					edits = append(edits, source.Edit{From: token.Offset, To: token.End(), With: names[(i+1)%len(names)]})
				}
			}
			var seen []string
			for _, code := range []string{code, source.Apply(code, edits...)} {
				d := build(t, name, code).follow("3 4 1 1101/0010/0000").Difference
				if d == nil {
					t.Fatal("none was seen in\n", code)
				}
				seen = append(seen, fmt.Sprint(d.Kind, d.Archers, d.Turns, d.Turn, d.Lines))
			}
			if seen[0] != seen[1] {
				t.Errorf("got %q", seen)
			}
		})
	}
}
