package cli

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestExplorerOpensThePage(t *testing.T) {
	dropped := filepath.Join(t.TempDir(), "Main.java")
	for _, c := range [][2][]string{
		{nil, {"open"}},
		{{dropped, dropped}, {"open", dropped}},
		{{"serve", "--lang", "ko"}, {"serve", "--lang", "ko"}},
	} {
		if got := fromExplorer(c[0]); !slices.Equal(got, c[1]) {
			t.Errorf("%q: got %q", c[0], got)
		}
	}
}
