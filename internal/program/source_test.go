package program

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"castledefense/internal/charset"
	"castledefense/internal/testkit"
)

var mendings = []struct {
	language   *language
	text, want string // want is empty if nothing may change
}{
	{java, "package a.b;\nimport a.b.S.P;\npublic class S { S() {} static void main() { \"S\"; } }", "\n\n class Main { Main() {} static void main() { \"S\"; } }"},
	{java, "class Main {} public class 풀이 { void main() { new Main(); } }", "class Main_ {}  class Main { void main() { new Main_(); } }"},
	{java, "class main { static void main(String[] a) {} }", "class Main { static void main(String[] a) {} }"},
	{java, "/* package p; class X */ public class Main { char c = '{'; void main() {} }", ""},
	{java, "class Main { Object s = new FileReader(new File(\n\"src/\" + name)); }", "class Main { Object s = new FileReader(\"input.txt\"\n); }"},
	{c, `freopen("C:\\in (1).txt", "r", stdin); freopen("a.txt", "w", stdout);`, `freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);`},
	{cpp, `int n = 1'000; ifstream in("data"); // open("x")`, `int n = 1'000; ifstream in("input.txt"); // open("x")`},
	{python, "# coding: cp949\npath = r'C:\\a.txt'\nsys.stdin = open(path)", "\npath = \"input.txt\"\nsys.stdin = open(path)"},
	{python, "data = open(0).read()  # open('a.txt')", ""},
	{javaScript, "const p = linux ? '/dev/stdin' : './in.txt'; fs.readFileSync(p)", `const p = linux ? 0 : "input.txt"; fs.readFileSync(p)`},
	{javaScript, "fs.readFileSync(linux ? 0 : 'in.txt'); fs.readFileSync('./dev/stdin')", `fs.readFileSync(linux ? 0 : "input.txt"); fs.readFileSync(0)`},
	{javaScript, "const p = __dirname + '/a.txt'; fs.readFileSync(p)", `const p = __dirname + "/input.txt"; fs.readFileSync(p)`},
	{python, "Path('a/b.txt').open('r')", `Path("input.txt").open('r')`},
	{java, `package a; import static a.Main.E; class Main { Object p = Paths.get("res", "in.txt"); }`, `  class Main { Object p = Paths.get("input.txt"); }`},
	{javaScript, "fs.readFileSync(`${__dirname}/a`, 'utf8')", `fs.readFileSync("input.txt", 'utf8')`},
	{rust, `fn f<'a>(s: &'a str) { File::open("data") }`, `fn f<'a>(s: &'a str) { File::open("input.txt") }`},
}

func TestMend(t *testing.T) {
	for _, m := range mendings {
		if m.want == "" {
			m.want = m.text
		}
		if got, _, _ := m.language.mend(m.text); got != m.want {
			t.Errorf("%s\ngot  %q\nwant %q", m.text, got, m.want)
		}
	}
}

// FuzzMend holds that any file can be mended, and that every line keeps its number.
func FuzzMend(f *testing.F) {
	for _, m := range mendings {
		f.Add([]byte(m.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text := charset.File(data)
		for _, l := range []*language{c, java, python, javaScript} {
			if got, _, _ := l.mend(text); strings.Count(got, "\n") != strings.Count(text, "\n") {
				t.Errorf("as %s, %q became %q", l.name, text, got)
			}
		}
	})
}

// The clang of macOS has no bits/stdc++.h, so ours must do on its own.
func TestOwnAllHeaderServesASolution(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a compiler")
	}
	dir := t.TempDir()
	if err := writeAllHeader(dir); err != nil {
		t.Fatal(err)
	}
	source := testkit.Path("testdata/programs/right/solution.cpp")
	rules, ok := ask(t.Context(), testkit.Need(t, "g++"), "-std=gnu++17", "-fsyntax-only", "-MD", "-MF", "-", "-I", filepath.Join(dir, includeDir), source)
	if !ok || !strings.Contains(rules, dir) {
		t.Errorf("it did not compile with our header:\n%s", rules)
	}
}

func TestBuildRefusals(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", "")
	for name, c := range map[string][2]string{
		"a.rb":  {"puts 1", "cannot tell the language"},
		"a.out": {"\x7fELF\x02\x00", "not source text"},
		"a.rs":  {"fn main() {}", "install Rust"},
		"a.c":   {strings.Repeat(" ", maxSource+1), "larger than 1 MB"},
	} {
		os.WriteFile(filepath.Join(dir, name), []byte(c[0]), 0o600)
		if _, err := Build(t.Context(), filepath.Join(dir, name), Options{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
