package toolchain

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"castledefense/internal/instrument"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
)

func spell(v *instrument.Value) string {
	if v.IsNumber {
		return fmt.Sprint(v.Number)
	}
	var items []string
	for _, item := range v.Items {
		items = append(items, spell(item))
	}
	return "[" + strings.Join(items, " ") + "]"
}

// TestLoggedCopies runs programs with the constructs that are hardest to insert a
// statement into. Each must print 7, and make some changes, given as line:name=value.
func TestLoggedCopies(t *testing.T) {
	for _, c := range []struct {
		language      syntax.Language
		code, changes string
	}{
		{syntax.Python, `from collections import deque
class P:
    def __init__(self): self.row = 1
def match(grid):
    grid[1][0] = 5
    try: grid[9]
    except IndexError: return {(1, 2)}
g, q, p = [[0], [0]], deque([3]), P()
found = match(g)
p.row += 6
print(p.row)
`, "5:g=[[0] [5]];8:q=[3];9:found=[[1 2]];10:p.row=7"},
		{syntax.Java, `import java.util.*;
public class Main {
    static int[][] grid = new int[2][1];
    static class P { int row; P() { this(1); } P(int r) { super(); row = r; } }
    static int set(int[] row) { row[0] = 5; for (;;) if (row[0] > 0) return 1; }
    public static void main(String[] args) {
        int late, never; final P p = new P();
        switch (set(grid[1])) { case 0: int x = 1; case 1: late = 2; break; default: late = 3; }
        Queue<Integer> q = new PriorityQueue<>((a, b) -> { return b - a; });
        out: do while (true) { q.add(late); continue out; } while (q.size() < 2);
        if (late < 0) late = 0; else if (late > 0) p.row += 6; else ;
        System.out.println(p.row);
        System.exit(0);
    }
}
`, "5:grid=[[0] [5]];10:q=[2 2];11:p.row=7"},
		{syntax.C, `#include <stdio.h>
#include <stdlib.h>
int grid[2][1];
void set(int row[]) { row[0] = 5; }
int main(void) {
    register int n = 2;
    int sized[n], *heap = calloc(n, sizeof(int));
    sized[0] = sized[1] = 4;
    set(grid[1]);
    switch (n) { case 2: heap[1] = 7; goto end; default: n = 0; }
end:
    printf("%d\n", heap[1]);
    return 0;
}
`, "4:grid=[[0] [5]];8:sized=[4 4];10:heap=[0 7]"},
		{syntax.CPP, `#include <cstdio>
#include <queue>
#include <set>
#include <tuple>
#include <vector>
#define rep(i, n) for (int i = 0; i < n; i++)
using namespace std;
struct P { int row; bool operator<(const P &o) const { return row < o.row; } };
vector<vector<int>> grid(2, vector<int>(1));
int main() {
    auto set5 = [&](vector<int> &row) { row[0] = 5; };
    set5(grid[1]);
    queue<tuple<int, int, bool>> q;
    rep(i, 2) q.push(make_tuple(i, 3, true));
    set<P> all{{7}};
    printf("%d\n", all.begin()->row);
}
`, "11:grid=[[0] [5]];14:q=[[0 3 1] [1 3 1]];15:all=[[7]]"},
	} {
		t.Run(string(c.language), func(t *testing.T) {
			need(t, c.language)
			t.Parallel()
			p, err := build(t, c.language, c.code).Rebuild(t.Context(), c.code, Logged)
			if err != nil {
				t.Fatal(err)
			}
			request := runner.Request{Limits: judge.Limits{Time: time.Minute}}
			limits := instrument.Limits{Bytes: 1 << 20, Width: 5}
			o, log, err := p.RunLogged(t.Context(), request, limits)
			if err != nil || strings.TrimSpace(o.Stdout) != "7" || log.Full {
				t.Fatalf("got %+v, %v", o, err)
			}
			made := map[string]bool{}
			for _, h := range log.Variables {
				for _, change := range h.Changes {
					made[fmt.Sprintf("%d:%s=%s", log.Steps[change.Step].Line(), h.Name, spell(change.Value))] = true
				}
			}
			for change := range strings.SplitSeq(c.changes, ";") {
				if !made[change] {
					t.Errorf("%s is not in the log:\n%s", change, o.Kept)
				}
			}
			request.Warm = time.Minute
			for range 2 {
				warm, _, err := p.RunLogged(t.Context(), request, limits)
				if err != nil || warm.Warm != (p.workers != nil) || warm.Warm && warm.Kept != o.Kept {
					t.Errorf("warm, the log is\n%s%v", warm.Kept, err)
				}
			}
			if o, log, _ = p.RunLogged(t.Context(), request, instrument.Limits{Bytes: 60, Width: 5}); !log.Full || len(o.Kept) > 200 {
				t.Errorf("the limit is not kept:\n%s", o.Kept)
			}
		})
	}
}
