package check

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"castledefense/internal/source"
	"castledefense/internal/testkit"
)

func TestTheFirstFixIsTheTeachers(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs hundreds of variants")
	}
	for i, c := range []struct{ file, want string }{
		{"testdata/fixes/missing-break.py", "after 14: break"},
		{"testdata/fixes/room-for-200.c", "7: int gone[225] = {0}, archers[3] = {x, y, z}, kills = 0;"},
		{"testdata/fixes/search-returns-nothing.py", "after 17: return -1, -1"},
		{"testdata/slips/python/07.py", "56: for c in range(b+1, M + 1):"},
		{"testdata/slips/java/21.java", "53 removed"},
		{"testdata/fixes/sign-in-a-macro.cpp", "3: #define APART(a, b) ((a) > (b) ? (a) - (b) : (b) - (a))"},
		{"testdata/fixes/no-return.cpp", "after 27: return 0;"},
		{"testdata/fixes/marks-made-anew.java", "after 8: boolean[][] queued = new boolean[height][width]; | 10 removed"},
		{"testdata/fixes/backup-too-small.c", "28: int backup[20][20];"},
		{"testdata/fixes/count-not-reset.py", "after 8: left = sum(map(sum, board))"},
		{"testdata/fixes/reads-into-the-copy.c", `31: scanf("%d", &start[r][c]); | 32: for (int a = 0; a < m; a++)`},
		{"testdata/fixes/scan-to-n.cpp", "20: for (int c = 0; c < m; c++)"},
		{"testdata/fixes/uses-views.cpp", "12: int nearest = d + 1;"},
		{"testdata/programs/rare/corner-means-none.py", "8: row, col, nearest = -1, 0, d + 1 | 22: if (row, col) != (-1, 0):"},
		{"testdata/fixes/compact.java", "31: if (grid[r][c] == 1 && far <= d && far < nearest) {"},
		{"testdata/programs/outside/range-never-read.java", "after 12: d = Integer.parseInt(words.nextToken());"},
		{"testdata/programs/outside/skips-a-span.c", "43 removed"},
		{"testdata/programs/outside/slow-and-wrong.py", "6: down = (0, -1, 0) | 7: across = (-1, 0, 1) | after 11: seen = set() | 19: if (nr, nc) not in seen: | after 19: seen.add((nr, nc)) | after 19: queue.append((nr, nc, distance + 1))"},
	} {
		t.Run(path.Base(c.file), func(t *testing.T) {
			if i > 0 {
				testkit.Thorough(t)
			}
			learner{file: c.file}.need(t)
			t.Parallel()
			if got := firstFix(t, readText(t, testkit.Path(c.file))); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func firstFix(t *testing.T, text source.Text) string {
	r, err := Source(t.Context(), text, Options{Seed: 1, StageTime: time.Hour})
	if err != nil || r.Repair == nil || len(r.Repair.Fixes) == 0 {
		t.Fatal("no fix: ", err)
	}
	return describe(r.Repair.Fixes[0])
}

func TestAFileItsPasteAndARenamedCopyGetOneFix(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs hundreds of variants")
	}
	testkit.Thorough(t)
	testkit.Need(t, "javac")
	const want = "16: if (r >= 0 && c >= 0 && c < m && !seen[r][c]) {"
	file := readText(t, testkit.Path("examples/slip/Main.java"))
	pasted, err := source.Read("-", []byte(file.Code), "")
	if err != nil {
		t.Fatal(err)
	}
	rename := func(code string) string {
		return regexp.MustCompile(`\b([nmdgaqukrcxyz]|aim|wall|dr|dc|seen|start|row|best|kills|hit)\b`).ReplaceAllStringFunc(code, func(name string) string { return fmt.Sprintf("v%x", name) })
	}
	renamed := file
	renamed.Code = rename(file.Code)
	for text, want := range map[*source.Text]string{&file: want, &pasted: want, &renamed: rename(want)} {
		if got := firstFix(t, *text); got != want {
			t.Errorf("%s: got %s, want %s", text.Name, got, want)
		}
	}
}

func TestASearchThatCannotRunSaysSo(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a real program")
	}
	l, folder := learner{file: "mistakes/board-not-restored.py"}, t.TempDir()
	l.need(t)
	t.Setenv("TMPDIR", folder)
	r, err := Source(t.Context(), l.text(t), Options{StageTime: time.Hour, Progress: func(p Progress) {
		if p.Diagnosed {
			os.RemoveAll(folder)
		}
	}})
	if err == nil || r == nil || !strings.Contains(r.Repair.Refusal.Error(), "could not be carried out") {
		t.Errorf("got %+v, %v", r, err)
	}
}
