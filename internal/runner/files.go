package runner

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"castledefense/internal/judge"
)

const (
	// OutputFile is where a run that has a folder of its own may leave its output.
	OutputFile = "output.txt"
	// MaxKept is the most of a file that an outcome holds.
	MaxKept = 16 << 20
)

// WriteFiles writes some texts into a folder, by their names. A name that ends with
// a slash is that of a folder.
func WriteFiles(dir string, files map[string]string) error {
	for name, text := range files {
		folder, file := filepath.Split(name)
		err := os.MkdirAll(filepath.Join(dir, folder), 0o700)
		if err == nil && file != "" {
			err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// inFolder makes a run with the request's files in place, and then empties the folder.
func (r Request) inFolder(dir string, run func() (judge.Outcome, error)) (judge.Outcome, error) {
	if r.Files == nil {
		return run()
	}
	if err := WriteFiles(dir, r.Files); err != nil {
		return judge.Outcome{}, err
	}
	o, err := run()
	if o.Stdout == "" {
		var output excerpt
		copyFile(&output, filepath.Join(dir, OutputFile), maxOutput)
		o.Stdout, o.InFile = output.String(), output.total > 0
	}
	if r.Keep != "" {
		var kept strings.Builder
		copyFile(&kept, filepath.Join(dir, r.Keep), MaxKept)
		o.Kept = kept.String()
	}
	o.Wrote = r.empty(dir)
	return o, err
}

// empty empties a run's folder, and returns the name of a file that the run has made
// there, or "". Those that begin with a dot are a worker's own.
func (r Request) empty(dir string) (made string) {
	var entries []string
	fs.WalkDir(os.DirFS(dir), ".", func(path string, e fs.DirEntry, err error) error {
		if err != nil || path[0] == '.' {
			return nil
		}
		if _, given := r.Files[filepath.FromSlash(path)]; !given && !e.IsDir() {
			made = e.Name()
		}
		entries = append(entries, path)
		return nil
	})
	for _, path := range entries {
		os.RemoveAll(filepath.Join(dir, path))
	}
	return made
}
