package web

import (
	"fmt"
	"maps"
	"slices"
	"testing"
)

func TestMark(t *testing.T) {
	const code = "a\nb\nc\nd"
	for fixed, want := range map[string]string{
		"":               "[3] []",
		"a\nB\nc\nd":     "[2] [2]",
		"a\nb\n+\nc\nd":  "[2] [3]",
		"a\nc\nd":        "[2] [1]",
		"+\na\nb\nc\n가나": "[1 4] [1 5]",
	} {
		if m := Mark(code, []int{3}, fixed); fmt.Sprint(m.Faulty, m.Mended) != want || m.Fixed != fixed {
			t.Errorf("%q: got %+v, want %s", fixed, m, want)
		}
	}
}

func TestSavedPagesCarryNoCodeBox(t *testing.T) {
	names := slices.Collect(maps.Keys(modules(`import "castle/saved.js";`)))
	if !slices.Contains(names, "castle/preact.mjs") || slices.Contains(names, "castle/codemirror.mjs") {
		t.Errorf("got %v", names)
	}
}
