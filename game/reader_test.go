package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"pgregory.net/rapid"

	"castledefense/game"
	"castledefense/internal/testkit"
)

const plain = "3 4 2\n0 0 0 1\n1 1 0 0\n0 1 1 1\n"

func encoded(e interface{ String(string) (string, error) }, s string) string {
	s, _ = e.String(s)
	return s
}

// accepted holds the board plain in many forms.
var accepted = map[string]string{
	"plain":             plain,
	"CR":                strings.ReplaceAll(plain, "\n", "\r"),
	"CRLF":              strings.ReplaceAll(plain, "\n", "\r\n"),
	"CRCRLF":            strings.ReplaceAll(plain, "\n", "\r\r\n"),
	"line separator":    strings.ReplaceAll(plain, "\n", "\u2028"),
	"trailing spaces":   strings.ReplaceAll(plain, "\n", " \n"),
	"semicolons":        strings.ReplaceAll(plain, " ", ";"),
	"Latin-1 spaces":    strings.ReplaceAll(plain, " ", "\xa0"),
	"CP949 wide spaces": strings.ReplaceAll(plain, " ", "\xa1\xa1"),
	"UTF-16BE":          encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder(), "예제\n"+plain),
	"UTF-16LE, no mark": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder(), plain),
	"UTF-32":            encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewEncoder(), plain),
	"full width":        "３　４　２\n０ ０ ０ １\n１，１，０，０\n０１１１\n",
	"quoted CSV":        "\"3\",\"4\",\"2\",\"\"\n\"0\",\"0\",\"0\",\"1\"\n1,1,0,0\n0,1,1,1",
	"Markdown table":    "| 3 | 4 | 2 | |\n|---|---|---|---|\n| 0 | 0 | 0 | 1 |\n|1|1|0|0|\n|0|1|1|1|\n",
	"Markdown quote":    "> 3 4 2\n> 0 0 0 1\n> 1 1 0 0\n> 0 1 1 1\n",
	"nested list":       "3 4 2\n[[0, 0, 0, 1], [1, 1, 0, 0], [0, 1, 1, 1]]\n",
	"C array":           "3 4 2\nint a[3][4] = {\n{0,0,0,1},\n{1,1,0,0},\n{0,1,1,1}\n};\n",
	"slashes":           "3 4 2 0001/1100/0111",
	"runs on one line":  "3 4 2 0001 1100 0111",
	"named header":      "N = 3, M = 4, D = 2\n0001\n1100\n0111\n",
	"labels and notes":  "# case 1\ninput: 3 4 2 // N M D\n0 0 0 1\n1 1 0 0 <- here\n0 1 1 1\n-> 4\n",
	"titles":            "[백준] 17135 캐슬 디펜스\n2024-01-05\n예제 입력 1 복사\n" + plain + "예제 출력 1\n4\n",
	"numbered":          "1. 3 4 2\n0001\n1100\n0111\n2024. 1. 5. 14:30\n",
	"numbered label":    "Case 7 3 4 2 0 0 0 1 1 1 0 0 0 1 1 1 answer 4",
	"header in a label": "Case #1: 3 4 2\nrow 1: 0001\nrow 2: 1100\nrow 3: 0111\n",
	"names apart":       "d = 2\nm = 4\nn = 3\nm = [[0.0, 0.0, 0.0, 1.0], [1, 1, 0, 0], [0, 1, 1, 1]]",
	"JSON":              `{"n": 3, "m": 4, "d": 2, "map": [[0,0,0,1],[1,1,0,0],[0,1,1,1]]}`,
	"commented out":     "# 3 3 1 111/111/111\n//3 3 1\n//0 0 0\n#3 3 1\n#0 1 0\n" + plain,
	"like rows":         "kills 1 1 0\nO X O\n" + plain + "궁수 위치 1 2 3\n정답 1 1 0 1\nO O O O\n1000 ms\nkills 111 000 111\nper turn 1 0 1 1 0 1 1\n",
	"count and answer":  "1\n" + plain + "\n10\n",
	"answers":           plain + "정답: 4, 내 출력: 5\nanswer: 4\noutput: 5\ncase: 2\n#1 4\n\x1a",
}

func TestAcceptedForms(t *testing.T) {
	for name, text := range accepted {
		for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if b, err := game.NewReader(in).ReadOne(); err != nil || b.String() != plain {
				t.Errorf("%s: got %v, %v", name, b, err)
			}
		}
	}
}

var refused = []struct {
	text  string
	line  int
	cause string
}{
	{"", 1, "empty"},
	{"hello\n\n", 2, "no board"},
	{"3 4\n0 0 0 1\n", 1, "lacks D"},
	{"3 4 2.5\n", 1, `D is "2.5"`},
	{"3 4 -2\n", 1, "D is -2"},
	{"3 99999999999999999999 2\n", 1, "must be from 1 to 4096"},
	{"4097 4 2\n", 1, "N is 4097"},
	{"3 2 2\n", 1, "too narrow for 3 archers"},
	{"input: 3 4 2\n0 0 0\n", 2, "line 2 has 3 cells, but M is 4"},
	{"input: 3 4 2 or 3 4 1\n0 0 0 1\n", 2, `both "3 4 1" and "3 4 2"`},
	{"3 4 2\nD = 1\n0 0 0 1\n", 2, "has 1 cell"},
	{"case2 3 3 1 111/1x1/111", 1, `"1x1"`},
	{"#2 3 3 111/111/111", 1, "extra row"},
	{accepted["header in a label"] + "row 4: 0 1 1 0", 5, "extra row"},
	{plain + "0 1 1 0 answer 4", 5, "extra row"},
	{plain + "01l0", 5, "extra row"},
	{"3x3, D=1\n101\n010\n111\n" + plain, 2, "looks like a row"},
	{"1 1 1 1 0\n", 1, "header N M D must come first"},
	{"3 4 2\r\n0 0 0 1\r\n1 1 0\r\n", 3, "line 3 has 3 cells, but M is 4"},
	{"3 4 2\n0 0 0 1\n1 10 0\n0 1 1 1\n", 3, `"10"`},
	{"3 4 2\n0 0 0 1\n1 1 0 \x1b[2J\n", 3, `"\x1b"`},
	{"3 4 2\n0001\n11O0\n", 3, "letter O"},
	{"3 4 2\n0 0 0 1\n", 2, "row is missing"},
	{"3 4 2\n0 0 0 1\n1 1 0 0\n" + plain, 4, "row 3 of 3"},
	{"4 3 2\n[[0,0,0,1],[1,1,0,0],[0,1,1,1]]", 2, "swapped"},
	{"4 3 2 0001 1100 0111", 1, `"0001"`},
	{"3 4 2 0 0 0 1 1 1 0 0 0 1 1", 1, "the whole board 12"},
	{plain + "1 1 1 1\n", 5, "extra row"},
	{plain + "\n0110", 6, "extra row"},
	{plain + "O 1 1 1\n", 5, "extra row"},
	{"2 3 1\n1 0 1\n1 1 1\n1 1 1\n", 4, "extra row"},
	{plain + plain, 5, "second board"},
	{"\x7fELF\x02\x00\x00", 1, "binary"},
}

func TestRefusedForms(t *testing.T) {
	for _, c := range refused {
		_, err := game.NewReader(strings.NewReader(c.text)).ReadOne()
		if e, ok := errors.AsType[*game.ParseError](err); !ok || e.Line != c.line || !strings.Contains(e.Error(), c.cause) {
			t.Errorf("%q: got %#v (%[2]v), want line %d and %q", c.text, err, c.line, c.cause)
		}
	}
}

func TestSharedInputs(t *testing.T) {
	want := testkit.ReadFile(t, testkit.Path("testdata/boards/2.in"))
	for _, name := range testkit.Shared(t, "inputs/accepted/*") {
		if got := testkit.Board(t, testkit.ReadFile(t, name)).String(); got != want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
	causes := map[string]string{
		"cell-is-two":                 `line 5 has "2", but a cell is 0 or 1`,
		"empty":                       "the input is empty",
		"extra-row":                   "line 7 is an extra row",
		"header-lacks-range":          "line 1 should be the header N M D, but it lacks D",
		"huge-header":                 "line 1: N is 2000000000",
		"letter-o-for-zero":           "line 3 has the letter O",
		"missing-row":                 "a row is missing after line 5",
		"narrower-than-three-archers": "line 1: M is 2, too narrow for 3 archers",
		"range-zero":                  "line 1: D is 0",
		"rows-and-columns-swapped":    "line 2 has 4 cells, but M is 3; N and M look swapped",
		"short-row-then-long-row":     "line 3 has 4 cells, but M is 5",
		"short-row":                   "line 4 has 4 cells, but M is 5",
	}
	for _, name := range testkit.Shared(t, "inputs/refused/*") {
		_, err := game.NewReader(strings.NewReader(testkit.ReadFile(t, name))).Read()
		if cause := causes[strings.TrimSuffix(filepath.Base(name), ".txt")]; err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}

func TestPastedInputs(t *testing.T) {
	for _, name := range append(testkit.Shared(t, "inputs/pasted/*.txt"), testkit.Shared(t, "inputs/remarks/*.txt")...) {
		boards, err := readAll(testkit.ReadFile(t, name))
		got := ""
		for _, b := range boards {
			got += fmt.Sprintln(testkit.Best(b, game.DefaultArchers))
		}
		if want, none := os.ReadFile(strings.TrimSuffix(name, "txt") + "ans"); got != string(want) || (err == nil) != (none == nil) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func readAll(text string) (boards []*game.Board, err error) {
	r := game.NewReader(strings.NewReader(text))
	for {
		switch b, err := r.Read(); err {
		case nil:
			boards = append(boards, b)
		case io.EOF:
			return boards, nil
		default:
			return boards, err
		}
	}
}

type endless string

func (e endless) Read(p []byte) (n int, err error) {
	for n+len(e) <= len(p) || n == 0 {
		n += copy(p[n:], e)
	}
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for _, piece := range []endless{"1", "1 ", "\x00", "y\n", "\n", "7\n"} {
		for _, start := range []string{"", "5 5 2\n"} {
			_, err := game.NewReader(io.MultiReader(strings.NewReader(start), piece)).Read()
			if _, ok := errors.AsType[*game.ParseError](err); !ok {
				t.Errorf("%q then endless %q: got %v", start, piece, err)
			}
		}
	}
}

type tripwire struct{ t *testing.T }

func (w tripwire) Read([]byte) (int, error) {
	w.t.Error("read past the last row")
	return 0, io.EOF
}

func TestReadDoesNotWaitAfterTheLastRow(t *testing.T) {
	for _, form := range []string{"plain", "CR", "CRLF"} {
		if _, err := game.NewReader(io.MultiReader(strings.NewReader(accepted[form]), tripwire{t})).Read(); err != nil {
			t.Error(err)
		}
	}
}

func TestWrittenBoardsReadBack(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		boards := []*game.Board{testkit.Draw(t, 4, 3, 200), testkit.Draw(t, 4, 3, 200)}
		separator := rapid.SampledFrom([]string{" ", ", "}).Draw(t, "separator") // the fast path and the other
		var text strings.Builder
		for _, b := range boards {
			b.WriteTo(&text)
			text.WriteString("answer 3\n")
		}
		r := game.NewReader(strings.NewReader(strings.ReplaceAll(text.String(), " ", separator)))
		for _, want := range boards {
			if got, err := r.Read(); err != nil || got.String() != want.String() || got.Enemies() != want.Enemies() {
				t.Fatalf("got %v, %v", got, err)
			}
		}
		if _, err := r.Read(); err != io.EOF {
			t.Fatalf("after the last board: %v", err)
		}
	})
}

func TestValidate(t *testing.T) {
	if err := game.Validate(strings.NewReader(plain)); err != nil {
		t.Error(err)
	}
	for text, cause := range map[string]string{
		accepted["CRLF"]:            "line 1, column 6: found a Windows line end",
		accepted["trailing spaces"]: "found a space",
		"\ufeff" + plain:            "byte order mark",
		"0" + plain:                 `found "0"`,
		plain + "\n":                "line 5, column 1",
		strings.TrimSpace(plain):    "found the end of the input",
		"2 3 1\n0 0 0\n0 0 0\n":     "N is 2, but it must be from 3 to 15",
		"3 4 11" + plain[5:]:        "D is 11",
		strings.Repeat("1", 1<<17):  "far longer",
	} {
		if err := game.Validate(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestErrorsHaveCauses(t *testing.T) {
	parse := func(text string) error { _, err := game.NewReader(strings.NewReader(text)).ReadOne(); return err }
	_, tooLarge := game.NewBoard(game.MaxSide+1, 3, 1)
	_, crowded := game.Play(t.Context(), testkit.Board(t, plain), []int{1, 1})
	causes := []error{game.ErrLimit, game.ErrArchers, game.ErrNoBoard, game.ErrSyntax}
	for err, want := range map[error]error{ // as keys, they must be comparable
		tooLarge:          game.ErrLimit,
		crowded:           game.ErrArchers,
		parse("3 4 0\n"):  game.ErrLimit,
		parse("3 2 1\n"):  game.ErrArchers,
		parse("hello"):    game.ErrNoBoard,
		parse(plain[:16]): game.ErrSyntax,
		game.Validate(strings.NewReader("1 3 1\n0 0 0\n")): game.ErrLimit,
	} {
		for _, cause := range causes {
			if errors.Is(err, cause) != (cause == want) {
				t.Errorf("%q is %q: %v", err, cause, cause != want)
			}
		}
	}
}

func TestBoardsAreTextInJSON(t *testing.T) {
	type record struct {
		Value   game.Board
		Pointer *game.Board
	}
	b := testkit.Board(t, plain)
	data, _ := json.Marshal(record{*b, b})
	if want := fmt.Sprintf(`{"Value":%q,"Pointer":%[1]q}`, plain); string(data) != want {
		t.Errorf("got %s", data)
	}
	var back record
	if err := json.Unmarshal(data, &back); err != nil || back.Value.String() != plain || back.Pointer.String() != plain {
		t.Errorf("got %v, %v", back, err)
	}
	if err := json.Unmarshal([]byte(`"3 4 2"`), b); !errors.Is(err, game.ErrSyntax) || b.String() != plain {
		t.Errorf("got %v, %v", b, err)
	}
}

// FuzzReader holds that any input gives boards that read back, or a ParseError,
// and that the fast path for plain lines changes nothing.
func FuzzReader(f *testing.F) {
	for _, text := range accepted {
		f.Add(text)
	}
	for _, c := range refused {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := game.Parse(text)
		valid := game.Validate(strings.NewReader(text)) == nil
		if strings.Trim(text, "0123456789 \n") == "" {
			slow, slowErr := game.Parse(strings.ReplaceAll(text, " ", "\t"))
			if (err == nil) != (slowErr == nil) || err == nil && slow.String() != b.String() {
				t.Fatalf("with spaces: %v, %v; with tabs: %v, %v", b, err, slow, slowErr)
			}
		}
		if err != nil {
			if e, ok := errors.AsType[*game.ParseError](err); !ok || e.Line < 1 || valid {
				t.Fatalf("error %#v, valid %v", err, valid)
			}
			return
		}
		if again := testkit.Board(t, b.String()); again.String() != b.String() || valid && text != b.String() {
			t.Fatalf("read %v, then %v, valid %v", b, again, valid)
		}
	})
}
