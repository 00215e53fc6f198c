package toolchain

import (
	"strings"
	"testing"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

var adaptations = []struct {
	language   syntax.Language
	text, want string // want is empty if nothing may change
}{
	{syntax.Java, "package a.b;\nimport a.b.S.P;\npublic class S { S() {} public static void main(String[] a) { \"S\"; } }", "\n\npublic class Main { Main() {} public static void main(String[] a) { \"S\"; } }"},
	{syntax.Java, "class Main {} public class 풀이 { public static void main(String[] a) { new Main(); } }", "class Main_ {} public class Main { public static void main(String[] a) { new Main_(); } }"},
	{syntax.Java, "class main { public static void main(String[] a) {} }", "class Main { public static void main(String[] a) {} }"},
	{syntax.Java, "class B_ĳ\ufffd?½º{ public static void main(String[] a) { new B_ĳ\ufffd?½º(); B_ĳx(); } }", "class Main{ public static void main(String[] a) { new Main(); B_ĳx(); } }"},
	{syntax.Java, "/* package p; class X */ public class Main { char c = '{'; public static void main(String[] a) {} }", ""},
	{syntax.Java, "class Main { void main() {} }", "class Main { void castleMain() {} public static void main(String[] a) throws Throwable { new Main().castleMain(); } }"},
	{syntax.Java, "class Main { Object s = new FileReader(new File(\n\"src/\" + name)); }", "class Main { Object s = new FileReader(\"input.txt\"\n); }"},
	{syntax.Java, `class Main { Object s = new PrintWriter(new FileWriter("a")); }`, `class Main { Object s = new PrintWriter(new FileWriter("output.txt")); }`},
	{syntax.Java, `package a; import static a.Main.E; class Main { Object p = Paths.get("res", "in.txt"); }`, `  class Main { Object p = Paths.get("input.txt"); }`},
	{syntax.C, `freopen("C:\\in (1).txt", "r", stdin); freopen("a.txt", "w", stdout);`, `freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);`},
	{syntax.C, `freopen_s(&f, "a", "r", stdin);`, `!(f = freopen( "input.txt", "r", stdin));`},
	{syntax.C, `scanf_s("scanf_s");`, `scanf("scanf_s");`},
	{syntax.CPP, `int n = 1'000; ifstream in("data"); // open("x")`, `int n = 1'000; ifstream in("input.txt"); // open("x")`},
	{syntax.Python, "# coding: cp949\npath = r'C:\\a.txt'\nsys.stdin = open(path)", "###############\npath = \"input.txt\"\nsys.stdin = open(path)"},
	{syntax.Python, "data = open(0).read()  # open('a.txt')", ""},
	{syntax.Python, "open('layout.txt'); a, b = 'about.txt', 'my_out.txt'", `open("input.txt"); a, b = "input.txt", "output.txt"`},
	{syntax.Python, "Path('a/b.txt').open('r')", `Path("input.txt").open('r')`},
	{syntax.Python, "Path('/dev/stdin').read_text()", `Path("input.txt").read_text()`},
	{syntax.JavaScript, "const p = linux ? '/dev/stdin' : './in.txt'; fs.readFileSync(p)", `const p = linux ? "input.txt" : "input.txt"; fs.readFileSync(p)`},
	{syntax.JavaScript, "fs.readFileSync(linux ? 0 : 'in.txt'); fs.createReadStream('./dev/stdin')", `fs.readFileSync(linux ? 0 : "input.txt"); fs.createReadStream("input.txt")`},
	{syntax.JavaScript, "const p = __dirname + '/a.txt'; fs.readFileSync(p)", `const p = __dirname + "/input.txt"; fs.readFileSync(p)`},
	{syntax.JavaScript, "fs.readFileSync(`${__dirname}/a`, 'utf8')", `fs.readFileSync("input.txt", 'utf8')`},
	{syntax.Rust, `fn f<'a>(s: &'a str) { File::open("data") }`, `fn f<'a>(s: &'a str) { File::open("input.txt") }`},
}

// adapted returns the copy of a program that turned out to need its files.
func adapted(code string, id syntax.Language) string {
	l, _ := languageOf(id, false)
	c := (&workshop{language: l}).copy(source.Text{Language: id, Code: code}, "")
	c.fileUse()
	c.redirectFiles()
	c.leadPathsInside()
	return c.code
}

func TestAdapt(t *testing.T) {
	for _, a := range adaptations {
		if a.want == "" {
			a.want = a.text
		}
		if got := adapted(a.text, a.language); got != a.want {
			t.Errorf("%s\ngot  %q\nwant %q", a.text, got, a.want)
		}
	}
}

// FuzzAdapt holds that any text can be copied, and that every line keeps its number.
func FuzzAdapt(f *testing.F) {
	for _, a := range adaptations {
		f.Add(a.text)
	}
	f.Add("import a.b; void main() {} // the end")
	f.Add("try:\n    from a.b import c, d\nimport e as f, g")
	f.Fuzz(func(t *testing.T, code string) {
		for _, l := range syntax.Languages {
			if got := adapted(code, l); strings.Count(got, "\n") != strings.Count(code, "\n") {
				t.Errorf("as %s, %q became %q", l, code, got)
			}
		}
	})
}
