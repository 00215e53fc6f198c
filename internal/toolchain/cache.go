package toolchain

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// maxCache bounds the user's cache, in bytes. A precompiled bits/stdc++.h takes
// about 100 MB, and one check may need five: for each mode, and a standard that failed.
const maxCache = 700 << 20

// prebuilt returns a folder of the workshop in which a command has compiled one file.
func (w *workshop) prebuilt(ctx context.Context, name, text string, argv ...string) (string, error) {
	return w.cached(func(dir string) error {
		if err := writeFiles(dir, map[string]string{name: text}); err != nil {
			return err
		}
		o, err := w.execute(ctx, dir, append(slices.Clip(argv), name)...)
		if err == nil && o.Verdict != "" {
			err = fmt.Errorf("building %s: %s", name, o.Verdict)
		}
		return err
	}, slices.Concat(argv, []string{text, commonHeaders})...)
}

// cached returns a folder of the workshop with the files that fill makes. They
// are kept in the user's cache, under the workshop's tool and what else they are
// made from, so that they are seldom made. Without a cache, they always are.
func (w *workshop) cached(fill func(dir string) error, madeFrom ...string) (string, error) {
	info, err := os.Stat(w.tool)
	if err != nil {
		return "", err
	}
	key := fmt.Sprintf("%.10x", sha256.Sum256(fmt.Appendf(nil, "%q", append(madeFrom, w.tool, fmt.Sprint(info.Size(), info.ModTime().Unix())))))
	dir, err := os.MkdirTemp(w.path(), "cached")
	if err != nil {
		return "", err
	}
	root, err := os.UserCacheDir()
	if err != nil {
		return dir, fill(dir)
	}
	root = filepath.Join(root, "castle")
	entry := filepath.Join(root, key)
	if link(entry, dir) == nil {
		os.Chtimes(entry, time.Time{}, time.Now())
		return dir, nil
	}
	if err := fill(dir); err != nil {
		return "", err
	}
	// An entry appears whole or not at all, and the first of two rivals wins.
	partial := filepath.Join(root, key+"-"+filepath.Base(dir))
	if os.CopyFS(partial, os.DirFS(dir)) != nil || os.Rename(partial, entry) != nil {
		os.RemoveAll(partial)
	}
	trim(root, maxCache)
	return dir, nil
}

// link makes the files of one folder appear in another, since the cache's own
// path may be one that a tool cannot spell.
func link(from, to string) error {
	files, err := os.ReadDir(from)
	for _, f := range files {
		from, to := filepath.Join(from, f.Name()), filepath.Join(to, f.Name())
		if os.Link(from, to) != nil {
			if err := os.Symlink(from, to); err != nil { // across file systems
				return err
			}
		}
	}
	return err
}

// trim removes the entries that were used least lately, until the rest fit.
func trim(root string, room int64) {
	entries := infos(root)
	slices.SortFunc(entries, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, entry := range entries {
		dir := filepath.Join(root, entry.Name())
		for _, file := range infos(dir) {
			room -= file.Size()
		}
		if room < 0 {
			os.RemoveAll(dir)
		}
	}
}

func infos(dir string) (all []os.FileInfo) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if info, err := e.Info(); err == nil {
			all = append(all, info)
		}
	}
	return all
}
