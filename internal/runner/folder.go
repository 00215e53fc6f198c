package runner

import (
	"os"
	"path/filepath"
	"time"

	"castledefense/internal/i18n"
)

// A Folder is a temporary folder, which owns the processes that carry its marker.
type Folder string

// NewFolder makes a temporary folder. The caller must remove it.
func NewFolder() (Folder, error) {
	dir, err := os.MkdirTemp(tempDir(), "castle-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return "", i18n.M("cannot make a temporary folder: {0}", err)
	}
	return Folder(dir), nil
}

// Marker returns a variable for the environment of the folder's processes.
func (f Folder) Marker() string { return "CASTLE_CHECK=" + string(f) }

// Remove ends whatever its processes have left running, and removes the folder.
func (f Folder) Remove() {
	killStrays(f.Marker())
	// Windows holds on to a program's file for a moment after its end.
	for tries := 0; os.RemoveAll(string(f)) != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
	}
}
