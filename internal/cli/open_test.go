package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"castledefense/internal/testkit"
)

func TestRedirectIsPrivate(t *testing.T) {
	const url = "http://127.0.0.1:17135/?token=SECRET"
	name, err := writeRedirect(url)
	if err != nil {
		t.Fatal(err)
	}
	defer os.Remove(name)
	if page := testkit.ReadFile(t, name); !strings.Contains(page, `content="0;url=`+url+`"`) || strings.Contains(name, "SECRET") {
		t.Errorf("%s holds %s", name, page)
	}
	// On Windows it is the user's own temporary folder that keeps others out.
	if info, err := os.Stat(name); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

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
