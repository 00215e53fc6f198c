package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/check"
	"castledefense/internal/judge"
	"castledefense/internal/slip"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/toolchain"
)

// These programs do DEED at the shots that meet WHERE, as a [slip.Slip] does.
const (
	inPython = `from itertools import combinations
n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
def aim(board, t, a):
    pick = None
    for far in range(1, d + 2):
        for c in range(max(a - far + 1, 0), min(a + far, m)):
            r = n - far + abs(c - a)
            if r >= t and board[r - t][c]:
                deed = DEED if WHERE else 0
                if deed == 2 or far > d and deed != 4:
                    continue
                if deed != 3:
                    return r - t, c, deed
                pick = r - t, c, 0
        if pick:
            return pick
def play(archers):
    left, kills = [row[:] for row in start], 0
    for t in range(n):
        board = [row[:] for row in left]
        for a in archers:
            r, c, deed = aim(board, t, a) or (0, 0, 1)
            if deed == 1:
                continue
            if deed >= 9:
                return kills * (deed == 9)
            if deed == 6 or deed != 7 and left[r][c]:
                kills += 1
            if deed != 8:
                left[r][c] = 0
            if deed == 5:
                board[r][c] = 0
    return kills
print(max(play(archers) for archers in combinations(range(m), 3)))
`
	inBraces = `
static int aim(int t, int a) {
    int pick = -1;
    for (int far = 1; far <= d + 1 && pick < 0; far++)
        for (int c = a - far + 1; c < a + far; c++) {
            int r = n - far + abs(c - a);
            if (c < 0 || c >= m || r < t || board[r - t][c] == 0) continue;
            deed = WHERE ? DEED : 0;
            if (deed == 2 || far > d && deed != 4) continue;
            pick = (r - t) * m + c;
            if (deed != 3) return pick;
        }
    deed = 0;
    return pick;
}
static int play() {
    int kills = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) left[i][j] = start[i][j];
    for (int t = 0; t < n; t++) {
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) board[i][j] = left[i][j];
        for (int k = 0; k < 3; k++) {
            int pick = aim(t, at[k]), r = pick / m, c = pick % m;
            if (pick < 0 || deed == 1) continue;
            if (deed >= 9) return deed == 9 ? kills : 0;
            if (deed == 6 || deed != 7 && left[r][c] == 1) kills++;
            if (deed != 8) left[r][c] = 0;
            if (deed == 5) board[r][c] = 0;
        }
    }
    return kills;
}
static int solve() {
    n = next(); m = next(); d = next();
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) start[i][j] = next();
    int best = 0;
    for (at[0] = 0; at[0] < m; at[0]++)
        for (at[1] = at[0] + 1; at[1] < m; at[1]++)
            for (at[2] = at[1] + 1; at[2] < m; at[2]++) {
                int kills = play();
                if (kills > best) best = kills;
            }
    return best;
}
`
	inCPP = `#include <cstdio>
#include <cstdlib>
int n, m, d, deed, at[3], start[15][15], board[15][15], left[15][15];
int next() { int x; scanf("%d", &x); return x; }` + inBraces + `int main() { printf("%d", solve()); }`
	inJava = `import static java.lang.Math.abs;
public class Main {
static int n, m, d, deed, at[] = new int[3], start[][] = new int[15][15], board[][] = new int[15][15], left[][] = new int[15][15];
static java.util.Scanner in = new java.util.Scanner(System.in);
static int next() { return in.nextInt(); }` + inBraces + `public static void main(String[] a) { System.out.print(solve()); } }`
)

type language struct {
	id      syntax.Language
	program string
	and     string
	pace    toolchain.Pace
}

var languages = []language{
	{syntax.CPP, inCPP, " && ", toolchain.NativePace}, {syntax.Java, inJava, " && ", toolchain.JITPace}, {syntax.Python, inPython, " and ", toolchain.ScriptPace},
}

// with returns the language's program with a slip in it.
func (l language) with(s slip.Slip) source.Text {
	traits := map[string]string{
		"turn": "t", "archer": "a", "row": "r", "inputRow": "r - t", "up": "n - r", "column": "c", "across": "abs(c - a)",
		"distance": "far", "fromRight": "m - 1 - c", "side": "c - a + 10",
	}
	where := regexp.MustCompile(`[a-zA-Z]{2,}`).ReplaceAllStringFunc(fmt.Sprint(s.Where[0], ",", s.Where[1]), func(name string) string { return traits[name] })
	code := strings.NewReplacer("DEED", fmt.Sprint(int(s.Deed)), "WHERE", strings.Replace(where, ",", l.and, 1)).Replace(l.program)
	return source.Text{Name: "mutant", Language: l.id, Code: code}
}

// fails makes a real check. It leaves out the random boards, which the caller has tried.
func fails(t testing.TB, text source.Text) bool {
	r, err := check.Source(t.Context(), text, check.Options{Seed: 1, Hint: check.UpToBoard})
	if err != nil || r.Verdict != judge.AC && r.Verdict != judge.WA {
		t.Fatalf("got %+v, %v", r, err)
	}
	return r.Verdict == judge.WA
}

func TestFollowingCatchesWhatTheBoardsDoNot(t *testing.T) {
	testkit.Thorough(t)
	probes := each(cases.Probes(), newProbe)[:3]
	for _, l := range languages {
		testkit.Need(t, map[syntax.Language]string{syntax.CPP: "g++", syntax.Java: "javac", syntax.Python: "python3"}[l.id])
		if fails(t, l.with(slip.Slip{})) {
			t.Errorf("%s: the program with no slip fails", l.id)
		}
		isCaught := failsAny[slip.Mutant](check.DefaultBoards(1, l.pace))
		mutants := slip.Draw(cases.NewRand(5, 0), 30_000)
		i := slices.IndexFunc(mutants, func(m slip.Mutant) bool {
			return isShown(m.Slip, probes) && !isCaught(m) && m.Expose(t.Context(), cases.NewRand(1, 0), m.Board, m.Archers) != nil
		})
		if !fails(t, l.with(mutants[i].Slip)) {
			t.Errorf("%s: %v passes", l.id, mutants[i].Slip)
		}
	}
}

// A result is how a wrong mutant does.
type result struct {
	name           string
	isRare, hidden bool // hidden if no random board shows it to be wrong
	caught         [3]bool
}

// judged returns a result for a mutant that fails so many of some random boards.
func judged[B any](name string, pool []B, fails func(B) bool) result {
	failures := 0
	for i := 0; i < len(pool) && 1000*failures < len(pool); i++ {
		failures += count(pool[i:i+1], fails)
	}
	return result{name: name, isRare: 1000*failures < len(pool), hidden: failures == 0}
}

// BenchmarkHeldOut counts the mutants that a default check catches, among those that played
// no part in choosing the suite. Those that pass its first boards are built, and get the rest
// of it. Run it with -benchtime 1x.
func BenchmarkHeldOut(b *testing.B) {
	var boards [3][]*slip.Board
	for i, l := range languages {
		boards[i] = each(check.DefaultBoards(1, l.pace), slip.Played)
	}
	random, pool := cases.NewRand(2, 102), make([]*game.Board, 30_000)
	for i := range pool {
		pool[i] = cases.Random(random)
	}
	played, mutants := each(pool, slip.Played), slips(true)[:3000]
	var results []result
	for i, r := range each(mutants, func(m slip.Mutant) result { return judged(m.String(), played, m.Fails) }) {
		m := mutants[i]
		if r.hidden && m.Expose(b.Context(), cases.NewRand(1, 1), m.Board, m.Archers) == nil {
			continue
		}
		for j, l := range languages {
			r.caught[j] = slices.ContainsFunc(boards[j], m.Fails) || fails(b, l.with(m.Slip))
		}
		results = append(results, r)
	}

	// An edited program is in C or C++. Under another language's name it gets only that one's boards.
	slipCount, small := len(results), smallBoards(random, 2000)
	for mutants := range editedPrograms(b.Context(), "../"+designs, 80, true) {
		for _, e := range mutants {
			r := judged(e.name, small, e.fails)
			if r.hidden && e.searched(b.Context(), nil, 2) == nil {
				continue
			}
			for j := range languages {
				r.caught[j] = slices.ContainsFunc(boards[j], e.fails) || j == 0 && e.searched(b.Context(), nil, 1) != nil
			}
			results = append(results, r)
		}
	}

	isRare, isHidden := func(r result) bool { return r.isRare }, func(r result) bool { return r.hidden }
	fmt.Printf("%d wrong mutants, %d of them edited programs; %d are rare, and %d of those pass all random boards\n",
		len(results), len(results)-slipCount, count(results, isRare), count(results, isHidden))
	for i, l := range languages {
		missed := slices.DeleteFunc(slices.Clone(results), func(r result) bool { return r.caught[i] })
		fmt.Printf("%s, with %d boards, misses %d, of which %d are rare\n", l.id, len(boards[i]), len(missed), count(missed, isRare))
		for _, r := range missed {
			fmt.Println("   ", r.name)
		}
	}
}
