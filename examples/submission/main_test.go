package main

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"castledefense/internal/cases"
	"castledefense/internal/testkit"
	reference "castledefense/solve"
)

func TestAgreesWithTheSolver(t *testing.T) {
	for r, i := cases.NewRand(1, 0), 0; i < 1000; i++ {
		b := cases.Random(r)
		want, err := reference.Best(t.Context(), b)
		if got := solve(strings.NewReader(b.String())); err != nil || got != want.Kills {
			t.Fatalf("got %d, want %d (%v) on\n%v", got, want.Kills, err, b)
		}
	}
}

func TestNeedsOnlyGo114(t *testing.T) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "main.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{GoVersion: "go1.14", Importer: importer.Default()}
	if _, err := config.Check("main", files, []*ast.File{file}, info); err != nil {
		t.Fatal(err)
	}

	// Go ships a list of what each release has added to the library.
	var old string
	for _, release := range strings.Fields("1 1.1 1.2 1.3 1.4 1.5 1.6 1.7 1.8 1.9 1.10 1.11 1.12 1.13 1.14") {
		api, err := os.ReadFile(filepath.Join(build.Default.GOROOT, "api", "go"+release+".txt"))
		if err != nil {
			testkit.Missing(t, "the api folder of a full Go distribution")
		}
		old += string(api)
	}
	for _, used := range info.Uses {
		if p := used.Pkg(); p != nil && p.Name() != "main" && !regexp.MustCompile(`pkg `+p.Path()+`, \w+ `+used.Name()+`\b`).MatchString(old) {
			t.Errorf("%v is not in Go 1.14", used)
		}
	}
}
