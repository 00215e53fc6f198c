package cli

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"castledefense/internal/toolchain"
)

// This file remembers what castle has written, so that it can tell its own files from the
// user's. The cache has a receipt for each path. Without one, a file is the user's.

// receipt returns the path of the one for a file.
func receipt(path string) (string, error) {
	cache, err := toolchain.CacheFolder()
	if err != nil {
		return "", err
	}
	path, err = filepath.Abs(path)
	return filepath.Join(cache, "written", fmt.Sprintf("%.16x", sha256.Sum256([]byte(target(path))))), err
}

// remember makes the receipt for a file that has just been written.
func remember(path string, content []byte) {
	if name, err := receipt(path); err == nil && os.MkdirAll(filepath.Dir(name), 0o700) == nil {
		os.WriteFile(name, fmt.Appendf(nil, "%d %x", len(content), sha256.Sum256(content)), 0o600)
	}
}

// isOurs reports whether castle wrote a file, and it has not been changed since.
func isOurs(path string) bool {
	name, _ := receipt(path)
	text, _ := os.ReadFile(name)
	var size int64
	var sum string
	if _, err := fmt.Sscanf(string(text), "%d %s", &size, &sum); err != nil {
		return false
	}
	content, err := readAtMost(path, size+1)
	return err == nil && fmt.Sprintf("%x", sha256.Sum256(content)) == sum
}

func readAtMost(path string, size int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, size))
}
