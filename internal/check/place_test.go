package check

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"castledefense/internal/follow"
	"castledefense/internal/locate"
	"castledefense/internal/testkit"
)

// Each program is a right one with a change, and gets no search for a fix.
func TestEachKindOfEvidence(t *testing.T) {
	const shift, turns = "testdata/styles/shift.py", "while any(1 in row for row in grid):"
	for name, c := range map[string]struct {
		file       string
		changes    []string
		part       follow.Part
		line, seen string // what one of the lines holds, and the message
	}{
		"a test turns the target away": {shift, []string{"<= reach", "< max(reach, 2)"},
			follow.Aiming, "< max(reach, 2)", "was 2 < 2, which is false. With the other outcome, this turn is right."},
		"in Java": {"examples/slip/Main.java", nil,
			follow.Aiming, "c > 0", "`c > 0` was 0 > 0"},
		"a search steps in the wrong order": {"testdata/slips/cpp/11.cpp", nil,
			follow.Aiming, "{", "in that order, and never for (2, 1)"},
		"an enemy is removed too soon": {shift, []string{"targets.append(min(candidates))", "_, c, r = min(candidates)\n                grid[r][c] = 0\n                kills += 1"},
			follow.Killing, "grid[r][c] = 0", "only then did the next archer aim"},
		"a game ends early": {shift, []string{turns, "turn = 0\n    while turn < m:\n        turn += 1"},
			follow.Ending, "turn < m", "`turn < m` was 3 < 3"},
		"a loop's test never changes": {shift, []string{turns, "left = 5\n    while left > 0:"},
			follow.Ending, "left > 0", "Nothing in its test changes any more: each time, `left > 0` was 5 > 0"},
		"an index is out of bounds": {shift, []string{"if grid[r][c] == 1:\n", "if grid[c][0] >= 0 and grid[r][c] == 1:\n"},
			follow.Killing, "grid[c][0]", "it had c = 3"},
		"the range is too long": {shift, []string{"distance = n - r +", "distance = n - 1 - r +"},
			follow.Aiming, "n - 1 - r", "in hand"},
		"an array is too small": {"testdata/fixes/backup-too-small.c", nil,
			"", "backup[15][15]", ""},
		"some lines never run": {shift, []string{"<= reach", "<= reach - 99"},
			"", "reach - 99", "it never comes to line"},
		"the board is lost": {shift, []string{"\nprint(", "\nboard = [[0] * m] * n\nfor wait in range(500): pass\nprint("},
			"", "board = [[0]", "soon leaves no enemy in it"},
		"a search marks no cell": {"testdata/slips/python/14.py", nil,
			follow.Aiming, "append", "which has 25 cells, the loop in line 25"},
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() {
				t.Skip("runs real programs")
			}
			if c.part != follow.Aiming || strings.Contains(name, "search") {
				testkit.Thorough(t)
			}
			learner{file: c.file}.need(t)
			t.Parallel()
			text := readText(t, testkit.Path(c.file))
			for change := range slices.Chunk(c.changes, 2) {
				text.Code = strings.Replace(text.Code, change[0], change[1], 1)
			}
			o := Options{Seed: 1, NoFix: true, StageTime: time.Hour}
			o.Limits.Time = time.Second
			r, err := Source(t.Context(), text, o)
			if err != nil {
				t.Fatal(err)
			}
			p, lines := r.Place, strings.Split(text.Code, "\n")
			isShown := slices.ContainsFunc(p.Lines, func(n int) bool { return strings.Contains(lines[n-1], c.line) })
			if c.part != "" && p.Part != c.part || !isShown || !strings.Contains(p.Seen.Error(), c.seen) {
				t.Errorf("got %s, lines %v: %v", p.Part, p.Lines, p.Seen)
			}
			if r.At(UpToMove).Place.Line() != 0 {
				t.Error("hint 2 has the place")
			}
		})
	}
}

func TestThePlacesAndFixesOfTheSlips(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs thousands of variants")
	}
	testkit.Thorough(t)
	var tally sync.Mutex
	var inSpans, singledOut, astray, fixed int
	rows := strings.Split(strings.TrimSpace(testkit.ReadFile(t, testkit.Path("testdata/slips/slips.tsv"))), "\n")[1:]
	t.Run("each", func(t *testing.T) {
		for _, row := range rows {
			fields := strings.Split(row, "\t") // file, slips, lines, ...
			t.Run(fields[0], func(t *testing.T) {
				learner{file: fields[0]}.need(t)
				t.Parallel()
				text := readText(t, testkit.Path("testdata/slips/"+fields[0]))
				r, err := Source(t.Context(), text, Options{Seed: 1, Boards: -1, StageTime: time.Hour})
				if err != nil || r.Repair == nil {
					t.Fatalf("got %+v, %v", r, err)
				}
				isFaulty := func(line int) bool { return slices.Contains(strings.Split(fields[2], ","), strconv.Itoa(line)) }
				p := r.Place
				t.Log(fields[2], p.Spans, p.Lines)
				tally.Lock()
				defer tally.Unlock()
				fixed += min(len(r.Repair.Fixes), 1)
				if lines := linesOf(p.Spans); slices.ContainsFunc(lines, isFaulty) && 2*len(lines) <= strings.Count(text.Code, "\n") {
					inSpans++
				}
				if slices.ContainsFunc(p.Lines, isFaulty) {
					singledOut++
				} else if p.Lines != nil {
					astray++
				}
			})
		}
	})
	t.Logf("of %d: %d in the spans, %d singled out, %d astray, %d fixed", len(rows), inSpans, singledOut, astray, fixed)
	if 100*inSpans < 90*len(rows) || 100*singledOut < 75*len(rows) || 100*astray > 10*len(rows) || fixed < 72 {
		t.Fail()
	}
}

func linesOf(spans []locate.Span) (lines []int) {
	for _, s := range spans {
		for line := s[0]; line <= s[1]; line++ {
			lines = append(lines, line)
		}
	}
	return lines
}
