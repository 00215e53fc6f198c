package runner

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"castledefense/internal/i18n"
)

// A Folder is a temporary folder, which owns the processes that carry its marker.
type Folder struct {
	Path string
	lock *flock.Flock // which the system lets go of if we are killed
}

// lockedFile is made once a folder's lock is held.
const lockFile, lockedFile = "lock", "locked"

// NewFolder makes a temporary folder, and removes those whose owners were killed.
// The caller must remove it.
func NewFolder() (f Folder, err error) {
	root, _ := filepath.Abs(tempDir())
	others, _ := filepath.Glob(filepath.Join(root, "castle-*", lockedFile))
	for _, other := range others {
		if left, free := claim(filepath.Dir(other)); free {
			left.Remove()
		}
	}
	dir, err := os.MkdirTemp(root, "castle-")
	if err != nil {
		return f, i18n.M("cannot make a temporary folder: {0}", err)
	}
	f, locked := claim(dir)
	if locked { // as it is not on every file system
		os.WriteFile(filepath.Join(dir, lockedFile), nil, 0o600)
	}
	return f, nil
}

func claim(dir string) (_ Folder, locked bool) {
	f := Folder{dir, flock.New(filepath.Join(dir, lockFile))}
	locked, _ = f.lock.TryLock()
	return f, locked
}

// Marker returns a variable for the environment of the folder's processes.
func (f Folder) Marker() string { return "CASTLE_CHECK=" + f.Path }

// file returns a new one in the folder with some text, open for reading.
func (f Folder) file(text string) (*os.File, error) {
	w, err := os.CreateTemp(f.Path, "input")
	if err != nil {
		return nil, err
	}
	_, err = w.WriteString(text)
	if err = cmp.Or(err, w.Close()); err != nil {
		os.Remove(w.Name())
		return nil, err
	}
	return os.Open(w.Name())
}

// CheckRoom returns an error if the folder cannot take what a compiler writes.
func (f Folder) CheckRoom() error {
	const needed = 16 << 20
	file, err := f.file(string(make([]byte, needed)))
	if err != nil {
		return i18n.M("cannot write to the temporary folder {0}: {1}. Make room there, or set TMPDIR (on Windows, TMP) to another folder", filepath.Dir(f.Path), cmp.Or(errors.Unwrap(err), err))
	}
	return cmp.Or(file.Close(), os.Remove(file.Name()))
}

// Remove ends whatever its processes have left running, and removes the folder.
func (f Folder) Remove() {
	killStrays(f.Marker())
	f.lock.Close()
	// Windows holds on to a program's file for a moment after its end.
	for tries := 0; os.RemoveAll(f.Path) != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
	}
}
