package runner

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Access is what a confined process may do beyond reading the system's own files.
// It opens no connection. Each system holds it to as much of this as it can.
type Access struct {
	Read, Write []string // files, and folders with all that is in them

	// SetsModes lets it change the modes, owners and times of files, as a linker must.
	// Linux cannot keep that to some folders.
	SetsModes bool
}

// CanConfine returns nil if confinement holds on this system, and else why it does not.
// It finds out by trying, once.
func CanConfine() error { return tried() }

var tried = sync.OnceValue(func() error {
	folder, err := NewFolder()
	if err != nil {
		return err
	}
	defer folder.Remove()
	inside := filepath.Join(folder.Path, "inside")
	if err := os.Mkdir(inside, 0o700); err != nil {
		return err
	}
	c, err := Confine(Access{Write: []string{inside}})
	if err != nil {
		return err
	}
	defer c.Close()
	writer := Command{Argv: shell("echo 1 >allowed", "echo 1 >"+filepath.Join("..", "forbidden")), Dir: inside, Confinement: c}
	o, err := writer.run(context.Background(), Request{Limits: judge.Limits{Time: 5 * time.Second, MemoryMB: 512}})
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(inside, "allowed")); err != nil {
		return i18n.M("a trivial program did not run under confinement: {0}", strings.TrimSpace(o.Stderr+"\n"+o.Exit))
	}
	if _, err := os.Stat(filepath.Join(folder.Path, "forbidden")); err == nil {
		return i18n.M("a confined program could write outside its folder")
	}
	return nil
})
