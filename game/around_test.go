package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/testkit"
)

// A poster writes boards as they stand in posts, with labels and remarks.
type poster struct{ *rand.Rand }

// pick returns one of some texts, with a small number for each %d.
func (p poster) pick(texts ...string) string {
	text := texts[p.IntN(len(texts))]
	for strings.Contains(text, "%d") {
		text = strings.Replace(text, "%d", fmt.Sprint(p.IntN(16)), 1)
	}
	return text
}

func (p poster) label() string {
	return p.pick("", "", "", "case%d ", "case %d ", "Case %d: ", "Case #%d: ", "#%d ", "## 반례 %d: ", "반례%d ", "예제 입력 %d\n",
		"%d. ", "%d) ", "[%d] ", "- ", "> ", "t%d ", "input = ", "test %d -> ", "%d번 → ", "N M D\n", "```\n", "(%d/%d 통과)\n")
}

func (p poster) remark() string {
	return p.pick("", "", "answer %d", "ans: %d", "정답: %d 오답: %d", "expected: %d, got: %d", "expected %d but got %d", "-> %d", "// %d %d",
		"궁수 위치: 1, 2, %d", "archers %d 20 25", "(%d명)", "time: 0.%d s", "passed 100/100", "# was 0 1 1", "at 2024-01-%d", "ok: 1000 x 1000")
}

// noise returns words, marks and numbers in any order.
func (p poster) noise() (text string) {
	for range p.IntN(5) {
		text += p.pick("case", "답", "x", "D =", ":", "-", "|", "%d", "%d", "%d.", "#%d", "->", "(%d)", "\n") + p.pick(" ", " ", "")
	}
	return text + p.pick(" ", "\n")
}

// write returns a board's header and its rows, in some style.
func (p poster) write(b *game.Board) (header string, rows []string) {
	lines := strings.Split(strings.TrimSpace(b.String()), "\n")
	header = fmt.Sprintf(p.pick("%v %v %v", "%v %v %v", "%v, %v, %v", "N=%v M=%v D=%v", "D = %[3]v, N = %[1]v, M = %[2]v"), b.Rows(), b.Columns(), b.Range())
	between, ends := p.pick(" ", "", ", "), p.pick("\n%s", "\n%s", "\n[%s],", "\nrow: %s", " %s/", " {%s}")
	for _, line := range lines[1:] {
		rows = append(rows, fmt.Sprintf(ends, strings.ReplaceAll(line, " ", between)))
	}
	return header, rows
}

// post returns a few boards, and a text that has them between labels and remarks.
// Spoil, if it is not nil, changes the rows of the last.
func post(t *rapid.T, label, remark func(poster) string, spoil func(poster, []string) []string) (want []string, text string) {
	p := poster{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
	for left := 1 + p.IntN(3); left > 0; left-- {
		// D is above 1, for "case 2 4 3 1 0 0 0/..." also begins a board of 2 x 4, and is refused.
		b := testkit.Uniform(3+p.IntN(3)*p.IntN(5), 3+p.IntN(3)*p.IntN(5), 2+p.IntN(9), p.IntN(1001), p.Uint64())
		header, rows := p.write(b)
		if left == 1 && spoil != nil {
			rows = spoil(p, rows)
			if last := rows[len(rows)-1]; !strings.Contains(last, " ") { // or a word after it makes it a remark, as in "100 ms"
				rows[len(rows)-1] += "\n"
			}
		}
		want, text = append(want, b.String()), text+label(p)+header+strings.Join(rows, "")+p.pick(" ", "\n")+remark(p)+"\n"
	}
	t.Logf("text:\n%s", text)
	return want, text
}

func equal(boards []*game.Board, want []string) bool {
	return slices.EqualFunc(boards, want, func(b *game.Board, s string) bool { return b.String() == s })
}

// posts is how many each round of a property reads: they are quick, and slips are rare.
const posts = 20

func TestBoardsAmidLabelsAndRemarksAreRead(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		for range posts {
			want, text := post(t, poster.label, poster.remark, nil)
			if got, err := readAll(text); err != nil || !equal(got, want) {
				t.Fatalf("got %v, %v", got, err)
			}
		}
	})
}

func TestNoBoardIsDroppedOrChangedInSilence(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		for range posts {
			want, text := post(t, poster.noise, poster.noise, nil)
			if got, err := readAll(text); err == nil && !equal(got, want) {
				t.Fatalf("got %v", got)
			}
		}
	})
}

func TestSpoiltBoardsAreRefused(t *testing.T) {
	spoil := func(p poster, rows []string) []string {
		i := p.IntN(len(rows))
		last := strings.LastIndexAny(rows[i], "01")
		mistyped := rows[i][:last] + p.pick("O", "o", "l", "x") + rows[i][last+1:]
		return [][]string{rows[1:], append(slices.Clone(rows), rows[i]), append(slices.Clone(rows), mistyped), slices.Concat(rows[:i], []string{mistyped}, rows[i+1:])}[p.IntN(4)]
	}
	testkit.Check(t, func(t *rapid.T) {
		for range posts {
			_, text := post(t, poster.label, poster.remark, spoil)
			if got, err := readAll(text); err == nil {
				t.Fatalf("got %v", got)
			}
		}
	})
}
