package toolchain

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"castledefense/internal/runner"

	"github.com/gofrs/flock"
)

// maxCache bounds the user's cache, in bytes. A precompiled bits/stdc++.h takes
// about 100 MB, and one check may need five: for each mode, and a standard that failed.
const maxCache = 700 << 20

// CacheFolder returns the one in which castle keeps what it can do without.
func CacheFolder() (string, error) {
	root, err := os.UserCacheDir()
	return filepath.Join(root, "castle"), err
}

// prebuilt returns a folder of the workshop in which a command has compiled some files, given by their names.
func (w *workshop) prebuilt(ctx context.Context, files map[string]string, argv ...string) (string, error) {
	names := slices.Sorted(maps.Keys(files))
	return w.cached(ctx, func(dir string) error {
		if err := runner.WriteFiles(dir, files); err != nil {
			return err
		}
		o, err := w.execute(ctx, dir, slices.Concat(argv, names)...)
		if err == nil && o.Verdict != "" {
			err = fmt.Errorf("building %s: %s", names[0], o.Verdict)
		}
		return err
	}, slices.Concat(argv, []string{fmt.Sprint(files), commonHeaders})...)
}

// cached returns a folder of the workshop with the files that fill makes. They
// are kept in the user's cache, under the workshop's tool and what else they are
// made from, so that they are seldom made. Without a cache, they always are.
func (w *workshop) cached(ctx context.Context, fill func(dir string) error, madeFrom ...string) (string, error) {
	info, err := os.Stat(w.tool)
	if err != nil {
		return "", err
	}
	madeFrom = append(madeFrom, w.tool, fmt.Sprint(info.Size(), info.ModTime().Unix()))
	key := fmt.Sprintf("%.10x", sha256.Sum256(fmt.Appendf(nil, "%q", madeFrom)))
	dir, err := os.MkdirTemp(w.path(), "cached")
	if err != nil {
		return "", err
	}
	root, err := CacheFolder()
	if err != nil {
		return dir, fill(dir)
	}
	os.MkdirAll(root, 0o700)
	// Of two that want one entry, the second waits for the first to make it.
	lock := flock.New(filepath.Join(root, key+".lock"))
	defer lock.Close()
	if lock.TryLockContext(ctx, 50*time.Millisecond); ctx.Err() != nil {
		return "", ctx.Err()
	}
	// An entry's name ends with its checksum, so one that is damaged or half written is made anew.
	entries, _ := filepath.Glob(filepath.Join(root, key+"-*"))
	for _, entry := range entries {
		if strings.HasSuffix(entry, checksum(entry)) && link(entry, dir) == nil {
			os.Chtimes(entry, time.Time{}, time.Now())
			return dir, nil
		}
		os.RemoveAll(entry)
	}
	if err := cmp.Or(os.RemoveAll(dir), os.Mkdir(dir, 0o700), fill(dir)); err != nil {
		os.RemoveAll(dir) // which may have filled the disk
		return "", err
	}
	os.CopyFS(filepath.Join(root, key+"-"+checksum(dir)), os.DirFS(dir))
	trim(root, maxCache)
	return dir, nil
}

// checksum returns one of the names and contents of a folder's files.
func checksum(dir string) string {
	sum := crc32.NewIEEE()
	for _, info := range infos(dir) {
		io.WriteString(sum, info.Name())
		if f, err := os.Open(filepath.Join(dir, info.Name())); err == nil {
			io.Copy(sum, f)
			f.Close()
		}
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// link makes the files of one folder appear in another, since the cache's own
// path may be one that a tool cannot spell.
func link(from, to string) error {
	for _, f := range infos(from) {
		if os.Link(filepath.Join(from, f.Name()), filepath.Join(to, f.Name())) != nil { // across file systems
			return os.CopyFS(to, os.DirFS(from))
		}
	}
	return nil
}

// trim removes the entries that were used least lately, until the rest fit.
func trim(root string, room int64) {
	entries := slices.DeleteFunc(infos(root), func(e os.FileInfo) bool { return !strings.Contains(e.Name(), "-") })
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
