package i18n

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"castledefense/internal/fault"
)

func TestSay(t *testing.T) {
	inner := fault.New(nil, "line {0} has {1|cell|cells}, but M is {2}", 17135, 1, 5)
	err := fmt.Errorf("wrapped: %w", M("{0}: {1}", "a{1}.txt", inner))
	for got, want := range map[string]string{
		English.Say(err):                    "a{1}.txt: line 17135 has 1 cell, but M is 5",
		Korean.Say(err):                     "a{1}.txt: 17135번째 줄에 칸이 1개 있는데 M은 5입니다",
		English.T("{0|kill|kills}", 11):     "11 kills",
		Korean.Say(errors.New("plain")):     "plain",
		Korean.Say(fmt.Errorf("%w", inner)): "17135번째 줄에 칸이 1개 있는데 M은 5입니다",
		English.T("{ {0} {x} {1} {", 7):     "{ 7 {x} {1} {",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSystem(t *testing.T) {
	for env, want := range map[[3]string]Lang{
		{"", "ko_KR.UTF-8", ""}:      Korean,
		{"en_US", "ko_KR.UTF-8", ""}: English,
		{"", "en_US.UTF-8", "ko:en"}: Korean,
		{"", "kok_IN.UTF-8", ""}:     English,
		{"ko", "en_US.UTF-8", ""}:    Korean,
		{"", "ko_KR.UTF-8", "en_GB"}: English,
	} {
		t.Setenv("LC_MESSAGES", "")
		for i, name := range []string{"LC_ALL", "LANG", "LANGUAGE"} {
			t.Setenv(name, env[i])
		}
		if got := System(); got != want {
			t.Errorf("%q: got %s", env, got)
		}
	}
}

// numbers returns the arguments that a text uses, such as "012".
func numbers(text string) string {
	var used []byte
	for _, p := range regexp.MustCompile(`\{\d(\|[^|}]+\|[^|}]+)?\}`).FindAllString(text, -1) {
		used = append(used, p[1])
	}
	slices.Sort(used)
	return string(slices.Compact(used))
}

// texts returns those in the module's Go source, and those in its JavaScript.
func texts(t *testing.T) (inGo, inPages map[string]bool) {
	inGo, inPages = map[string]bool{}, map[string]bool{}
	files := token.NewFileSet()
	visit := func(n ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			return true
		}
		args, name := call.Args, types.ExprString(call.Fun)
		if name == "fault.New" {
			args = args[1:]
		}
		if name == "fault.New" || strings.HasSuffix(name, ".M") || strings.HasSuffix(name, ".T") {
			literal, ok := args[0].(*ast.BasicLit)
			if !ok {
				t.Fatalf("%v: the text is not a literal", files.Position(call.Pos()))
			}
			text, _ := strconv.Unquote(literal.Value)
			if inGo[text] = true; numbers(text) != "0123456789"[:len(args)-1] {
				t.Errorf("%v: the placeholders do not match the arguments", files.Position(call.Pos()))
			}
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.Name() == "testdata" || d.Name() == "node_modules":
			return fs.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			file, err := parser.ParseFile(files, path, nil, 0)
			if err != nil {
				return err
			}
			ast.Inspect(file, visit)
		case strings.HasSuffix(path, ".js"):
			source, err := os.ReadFile(path)
			for _, m := range regexp.MustCompile(`\bt\("([^"]*)"`).FindAllSubmatch(source, -1) {
				inPages[string(m[1])] = true
			}
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return inGo, inPages
}

func TestEverythingIsInKorean(t *testing.T) {
	inGo, inPages := texts(t)
	words, hangul := regexp.MustCompile(`[a-z]{2}`), regexp.MustCompile(`\p{Hangul}`)
	check := func(texts map[string]bool, translations map[string]string) {
		for _, text := range slices.Sorted(maps.Keys(texts)) {
			switch translation := translations[text]; {
			case !words.MatchString(text): // only placeholders and punctuation
			case !hangul.MatchString(translation):
				t.Errorf("no translation: %q", text)
			case numbers(translation) != numbers(text) || strings.Contains(text, "`: ") != strings.Contains(translation, "`: "):
				t.Errorf("the placeholders differ: %q, %q", text, translation)
			}
		}
	}
	check(inGo, korean())
	check(inPages, PageKorean())

	names, _ := fs.Glob(files, "ko/*.json")
	seen := map[string]bool{}
	for _, name := range names {
		var translations map[string]string
		data, _ := files.ReadFile(name)
		if err := json.Unmarshal(data, &translations); err != nil {
			t.Fatal(err)
		}
		for text := range translations {
			if !inGo[text] && !inPages[text] || seen[text] {
				t.Errorf("%s: unused or translated twice: %q", name, text)
			}
			seen[text] = true
		}
	}
}
