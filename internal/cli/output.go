package cli

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"castledefense/internal/i18n"
)

// checkOutput returns an error if a file could not be written, or if it is one
// of the files that are being read. It lets a long job fail before it starts.
func checkOutput(path string, inputs ...string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return err
	}
	existing, err := os.Stat(path)
	if err != nil {
		return nil
	}
	if existing.IsDir() {
		return i18n.M("{0} is a folder, not a file", path)
	}
	for _, name := range inputs {
		if info, err := os.Stat(name); err == nil && os.SameFile(existing, info) {
			return i18n.M("will not overwrite {0}, which is also an input", path)
		}
	}
	return nil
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
		mode = info.Mode().Perm()
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
	}
	temporary := filepath.Join(filepath.Dir(path), ".castle-"+rand.Text())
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
