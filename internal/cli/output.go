package cli

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"castledefense/internal/i18n"
	"castledefense/internal/source"
)

// A writer writes a command's files, each whole or not at all, and never in the place of
// the user's own.
type writer struct {
	force  bool     // replace whatever is no input
	inputs []string // in which "-" is stdin
	piped  string   // the code of a source that came from there
}

func (a *app) addForce(cmd *cobra.Command, w *writer) {
	cmd.Flags().BoolVar(&w.force, "force", false, a.lang.T("replace an output file even if castle did not write it, or it was changed"))
}

// An output is a file that a command is asked to write.
type output struct {
	flag string // the option that names it, such as "--save"
	path string // empty if the option was not given
}

// check lets a command fail before its work starts. It refuses an output that cannot
// be written, that is another output, or that must not be replaced.
func (w writer) check(outputs ...output) error {
	// Only the system can tell whether two names are one file, and only if that exists.
	infos := make([]fs.FileInfo, len(outputs))
	for i, o := range outputs {
		if o.path == "" {
			continue
		}
		info, err := os.Stat(o.path)
		isNew := errors.Is(err, fs.ErrNotExist)
		if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			continue // such as /dev/stdout
		}
		if infos[i], err = touch(o.path); err != nil {
			return err
		}
		if isNew {
			defer os.Remove(target(o.path))
		}
		if j := slices.IndexFunc(infos[:i], func(other fs.FileInfo) bool { return os.SameFile(other, infos[i]) }); j >= 0 {
			return i18n.M("{0} and {1} name the same file", outputs[j].flag, o.flag)
		}
		if err := w.mayReplace(o.path); err != nil {
			return err
		}
	}
	return nil
}

// touch proves that write can write a file. It leaves one that exists as it
// is, and else makes an empty one.
func touch(path string) (fs.FileInfo, error) {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	neighbour := temporaryBeside(target(path))
	if err := os.WriteFile(neighbour, nil, 0o600); err != nil {
		return nil, &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	os.Remove(neighbour)
	return f.Stat()
}

// mayReplace returns an error if there is a file at a path that must be kept.
func (w writer) mayReplace(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return nil
	case w.isInput(path, info):
		return i18n.M("will not overwrite {0}, which is also an input", path)
	case w.force || info.Size() == 0 || isOurs(path):
		return nil
	}
	return i18n.M("will not overwrite {0}: castle did not write it, or it was changed since. Give another name, or --force", path)
}

func (w writer) isInput(path string, info fs.FileInfo) bool {
	if w.piped != "" { // a source that came through a pipe is known by its text alone
		data, _ := readAtMost(path, source.MaxSize)
		if text, _ := source.Read(path, data, ""); text.Code == w.piped {
			return true
		}
	}
	return slices.ContainsFunc(w.inputs, func(name string) bool {
		input, _ := os.Stat(name)
		if name == "-" {
			input, _ = os.Stdin.Stat()
		}
		return os.SameFile(info, input)
	})
}

// target returns the file that a path leads to, through any links.
func target(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".castle-"+rand.Text())
}

// write looks again at what it replaces, which the user may have changed meanwhile.
func (w writer) write(path string, fill func(io.Writer) error) error {
	var content bytes.Buffer
	if err := cmp.Or(fill(&content), w.mayReplace(path)); err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // such as /dev/stdout, which must not be replaced
			return os.WriteFile(path, content.Bytes(), 0)
		}
		mode, path = info.Mode().Perm(), target(path)
	}
	temporary := temporaryBeside(path)
	err := os.WriteFile(temporary, content.Bytes(), mode)
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		os.Remove(temporary)
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	remember(path, content.Bytes())
	return nil
}

func (w writer) writeText(path, text string) error {
	return w.write(path, func(file io.Writer) error {
		_, err := io.WriteString(file, text)
		return err
	})
}
