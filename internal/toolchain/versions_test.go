package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"castledefense/internal/chore"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

// useTools puts first on the PATH those that a variable names the folder of.
func useTools(t *testing.T, variable string) {
	if os.Getenv(variable) == "" {
		testkit.Missing(t, "the tools that "+variable+" names")
	}
	t.Setenv("PATH", filepath.Join(os.Getenv(variable), "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func TestGCC14AndJDK25(t *testing.T) {
	testkit.Thorough(t)
	useTools(t, "CASTLE_NEW_TOOLS")
	for _, c := range []struct {
		language    syntax.Language
		code, notes string
	}{
		{syntax.CPP, "#include <print>\nint main() { std::println(\"{}\", 7); }", ""},
		{syntax.C, lenientC, ""},
		{syntax.Java, "public class Main { static void main(String[] a) { System.out.print(7); } }", "judge-refuses"},
		{syntax.Java, "public class Main { public void main(String[] a) { System.out.print(7); } }", "judge-refuses"},
		{syntax.Java, "public class Main { public static void main() { System.out.print(7); } }", "judge-refuses"},
		{syntax.Java, "void main() { IO.println(IO.readln()); }", "judge-refuses judge-refuses"},
	} {
		p, err := tryBuild(t, c.language, c.code, "")
		if err != nil || noteIDs(p.Notes) != c.notes {
			t.Fatalf("%s: got %+v, %v", c.code, p, err)
		}
		prints7(t, p)
	}
	// This GCC wants memory before the pragma, as the judge's does, and nothing adds it in silence.
	const pragma = "#pragma GCC target(\"sse4.2\")\n#include <bits/stdc++.h>\nint main() { std::vector<std::string> v{\"7\"}; std::cout << v[0]; }"
	prints7(t, build(t, syntax.CPP, chore.ForError(source.Text{Language: syntax.CPP, Code: pragma}, refusal(t, syntax.CPP, pragma).Output)))
	for _, l := range []syntax.Language{syntax.C, syntax.CPP, syntax.Java} {
		if e := refusal(t, l, "class Main { oops }"); !e.OldTool.IsZero() || strings.Contains(e.Output, "-Wno-") {
			t.Errorf("%s: %v\n%s", l, e.OldTool, e.Output)
		}
	}
}

func TestAToolThatIsOlderThanTheJudgesIsNamed(t *testing.T) {
	useTools(t, "CASTLE_OLD_TOOLS")
	for l, c := range map[syntax.Language][2]string{
		syntax.Java:   {"public class Main { public static void main(String[] a) { var n = 7; } }", "JDK is version 1.8"},
		syntax.Python: {"match 7:\n    case n:\n        print(n)\n", "Python is version 3.9"},
	} {
		if e := refusal(t, l, c[0]); e.OldTool.IsZero() || !strings.Contains(e.OldTool.Error(), c[1]) {
			t.Errorf("%s: got %+v", l, e)
		}
	}
}

func TestAnOlderPythonIsNamedForWhatItLacks(t *testing.T) {
	useTools(t, "CASTLE_OLD_TOOLS")
	for code, isNamed := range map[string]bool{"import itertools\nitertools.batched": true, "[][0]": false} {
		p := build(t, syntax.Python, code)
		if o, _ := p.Run(t.Context(), runner.Request{}); p.OldTool(t.Context(), o.Stderr).IsZero() == isNamed {
			t.Errorf("%q: got %+v", code, o)
		}
	}
}

func refusal(t *testing.T, l syntax.Language, code string) *CompileError {
	_, err := tryBuild(t, l, code, "")
	e, ok := errors.AsType[*CompileError](err)
	if !ok {
		t.Fatalf("%s: got %v", code, err)
	}
	return e
}
