package toolchain

import (
	"strings"
	"testing"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

// Each of these sources is one thing, as often as there is room for. Work that grows by the
// square of their length takes hours, and so fails the run of the tests.
func TestTheLongestSourcesAreReadAndCopied(t *testing.T) {
	testkit.Thorough(t)
	const java = "package p; class M { public static void main(String[] a) {} }\n"
	for language, pieces := range map[syntax.Language][]string{
		"":                {"struct a{bool_ x;}; int main(){}\n#include <stdio.h>\n", "```c\nint x;\n```\n"},
		syntax.C:          {"1,", "(", "\"\\", "open(", "open(\"a\",", "#if\nscanf_s ", "#define A \"/a/b\"\n", "\u00a0"},
		syntax.Java:       {"public class A{}", "import ", "void main(){}", "{"},
		syntax.Python:     {"1,", "import a;", "from a.b import c\n", "import a.", "'a.txt',"},
		syntax.JavaScript: {".with("},
	} {
		for _, piece := range pieces {
			code := strings.Repeat(piece, (source.MaxSize-len(java))/len(piece))
			if language == syntax.Java {
				code = java + code
			}
			text, err := source.Read("-", []byte(code), language)
			if err != nil && strings.Contains(err.Error(), "code fences") {
				continue
			}
			if err != nil || !text.IsTooLong() || text.HasSteps() || strings.Count(adapted(text.Code, text.Language), "\n") != strings.Count(code, "\n") {
				t.Errorf("%q: %v", piece, err)
			}
		}
	}
}
