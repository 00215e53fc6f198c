package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWhatMayBeReplaced(t *testing.T) {
	const code = "n = 1\nprint(n)\n"
	dir, home := t.TempDir(), t.TempDir()
	t.Chdir(dir)
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	for _, name := range []string{"ours.py", "changed.py", "a.py"} {
		writer{}.writeText(name, code)
	}
	for name, text := range map[string]string{"changed.py": strings.Replace(code, "1", "2", 1), "copy.py": code, "empty.py": ""} {
		os.WriteFile(name, []byte(text), 0o666)
	}
	type row struct {
		writer
		paths, refusal string
	}
	rows := []row{
		{writer{}, "ours.py empty.py new.txt", ""},
		{writer{}, os.DevNull + " " + os.DevNull, ""},
		{writer{}, "changed.py", "--force"},
		{writer{}, "copy.py", "--force"},
		{writer{force: true}, "changed.py copy.py", ""},
		{writer{force: true, inputs: []string{"a.py"}}, "./a.py", "also an input"},
		{writer{force: true, piped: code}, "a.py", "also an input"},
		{writer{}, "new.txt " + filepath.Join(dir, "new.txt"), "name the same file"},
	}
	if os.Symlink("new.txt", "link") == nil {
		if to, _ := os.Readlink("link"); to != "" { // Wine only pretends
			rows = append(rows, row{writer{}, "link new.txt", "the same file"})
		}
	}
	before, _ := os.ReadDir(".")
	for _, r := range rows {
		var outputs []output
		for path := range strings.FieldsSeq(r.paths) {
			outputs = append(outputs, output{"--save", path})
		}
		if err := r.check(outputs...); (err == nil) != (r.refusal == "") || err != nil && !strings.Contains(err.Error(), r.refusal) {
			t.Errorf("%s: got %v, want %q", r.paths, err, r.refusal)
		}
		if left, _ := os.ReadDir("."); len(left) != len(before) {
			t.Errorf("%s: left %v", r.paths, left)
		}
	}
	if (writer{}).writeText("changed.py", code) == nil {
		t.Error("a file that was changed during the work is replaced")
	}
}

func TestPagesAreNamedAfterTheirPaths(t *testing.T) {
	var pages []string
	for _, path := range []string{"a/b_c.py", "a_b/c.py", "A/b_c.py", "<b>|?\n#/..", strings.Repeat("캐슬", 99)} {
		page := pageOf(path)
		if !isPage(page) || len(page) > 255 || strings.ContainsAny(page, `/\<>|?#:`) || slices.Contains(pages, strings.ToLower(page)) {
			t.Errorf("%q gets %q", path, page)
		}
		pages = append(pages, strings.ToLower(page))
	}
}
