//go:build unix && !linux

package runner

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Confinement starts processes that keep to an [Access], through the sandbox-exec of macOS.
type Confinement struct {
	argv []string // which goes before a command's
}

// In a profile the last rule that applies wins. Nobody may make a link, since we read
// and write in a program's folder ourselves.
const (
	profileStart = `(version 1) (allow default) (deny network*) (deny file-write* file-read-data) (deny appleevent-send)
		(deny signal) (allow signal (target same-sandbox))
		(allow file-read-data (literal "/"))
		(allow file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`
	profileEnd  = `(deny file-write-create (vnode-type SYMLINK)) (deny file-link)`
	systemFiles = `/bin /sbin /usr /etc /dev /System/Library /System/Cryptexes /System/Volumes/Preboot /Library /Applications
		/var/db /var/select /opt/homebrew /opt/local /nix/store`
)

// Confine returns a confinement, which the caller must close when its processes have ended.
func Confine(a Access) (*Confinement, error) {
	argv, profile := []string{"/usr/bin/sandbox-exec"}, profileStart
	allow := func(rights string, paths []string) {
		for _, path := range paths {
			if real, err := filepath.EvalSymlinks(path); err == nil {
				name := fmt.Sprint("PATH", len(argv)) // as a parameter, a path needs no quoting
				argv = append(argv, "-D", name+"="+real)
				profile += fmt.Sprintf("(allow %s (subpath (param %q)))", rights, name)
			}
		}
	}
	allow("file-read-data", slices.Concat(a.Read, strings.Fields(systemFiles)))
	allow("file-read-data file-write*", a.Write)
	return &Confinement{append(argv, "-p", profile+profileEnd)}, nil
}

// Close has nothing to let go of.
func (c *Confinement) Close() {}

func (c *Confinement) start(cmd *exec.Cmd) error {
	cmd.Path, cmd.Args = c.argv[0], slices.Concat(c.argv, []string{cmd.Path}, cmd.Args[1:])
	return cmd.Start()
}
