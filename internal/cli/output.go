package cli

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"castledefense/internal/i18n"
	"castledefense/internal/source"
)

// An output is a file that a command is asked to write.
type output struct {
	flag   string // the option that names it, such as "--save"
	path   string // empty if the option was not given
	copyOf string // the code of which it is a corrected copy, if it is one
}

// checkOutputs lets a command fail before its work starts, and lose nothing. It
// refuses an output that cannot be written, that is one of the inputs or another
// output, or that would take the place of a program. The input "-" is stdin.
func checkOutputs(inputs []string, outputs ...output) error {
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
		if err := o.checkLoss(infos[i], inputs); err != nil {
			return err
		}
	}
	return nil
}

// touch proves that writeFile can write a file. It leaves one that exists as it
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

// checkLoss returns an error if the file that is in o's place must be kept.
func (o output) checkLoss(info fs.FileInfo, inputs []string) error {
	data, err := readAtMost(o.path, source.MaxSize)
	if err != nil {
		return err
	}
	existing, _ := source.Read(o.path, data, "")
	for _, name := range inputs {
		input, _ := os.Stat(name)
		if name == "-" {
			input, _ = os.Stdin.Stat()
		}
		// A source that came through a pipe is known by its text alone.
		if os.SameFile(info, input) || name == "-" && o.copyOf != "" && existing.Code == o.copyOf {
			return i18n.M("will not overwrite {0}, which is also an input", o.path)
		}
	}
	isPage := isMarkdown(o.path) && o.flag == "--report" && bytes.HasPrefix(data, []byte("# ")) || bytes.HasPrefix(bytes.ToLower(data), []byte("<!doctype html")) // which may quote a program
	if len(data) > 0 && !isPage && source.Holds(o.path, data) && !source.SharesMostLines(existing.Code, o.copyOf) {
		return i18n.M("will not overwrite {0}, which holds a program; give {1} another name", o.path, o.flag)
	}
	return nil
}

func readAtMost(path string, size int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, size))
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

// writeFile writes a file whole or not at all.
func writeFile(path string, fill func(io.Writer) error) error {
	var content bytes.Buffer
	if err := fill(&content); err != nil {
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
	return nil
}

func writeText(path, text string) error {
	return writeFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
