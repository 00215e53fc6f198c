package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckOutputs(t *testing.T) {
	const code = "n = 1\nm = 2\nd = 3\nprint(n)\n"
	dir := t.TempDir()
	t.Chdir(dir)
	files := map[string]string{"a.py": code, "earlier.py": strings.Replace(code, "1", "0", 1), "friend.py": "n = 1\nprint(0)\n"}
	for name, text := range files {
		os.WriteFile(name, []byte(text), 0o666)
	}
	type row struct {
		input   string
		outputs []output
		refusal string
	}
	rows := []row{
		{"a.py", []output{{"--fixed", "earlier.py", code}, {"--save", "new.txt", ""}, {"--report", "", ""}}, ""},
		{"a.py", []output{{"--save", os.DevNull, ""}, {"--report", os.DevNull, ""}}, ""},
		{"a.py", []output{{"--fixed", "./a.py", code}}, "also an input"},
		{"-", []output{{"--fixed", "a.py", code}}, "also an input"},
		{"a.py", []output{{"--fixed", "friend.py", code}}, "holds a program"},
		{"a.py", []output{{"--report", "earlier.py", ""}}, "holds a program"},
		{"a.py", []output{{"--save", "new.txt", ""}, {"--report", filepath.Join(dir, "new.txt"), ""}}, "--save and --report name the same file"},
	}
	if os.Symlink("new.txt", "link") == nil {
		if to, _ := os.Readlink("link"); to != "" { // Wine only pretends
			files["link"] = ""
			rows = append(rows, row{"a.py", []output{{"--save", "link", ""}, {"--report", "new.txt", ""}}, "the same file"})
		}
	}
	for _, r := range rows {
		if err := checkOutputs([]string{r.input}, r.outputs...); (err == nil) != (r.refusal == "") || err != nil && !strings.Contains(err.Error(), r.refusal) {
			t.Errorf("%v: got %v, want %q", r.outputs, err, r.refusal)
		}
		if left, _ := os.ReadDir("."); len(left) != len(files) {
			t.Errorf("%v: left %v", r.outputs, left)
		}
	}
}
