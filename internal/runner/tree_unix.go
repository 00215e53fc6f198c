//go:build unix

package runner

import (
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"castledefense/internal/judge"
)

// A tree is a process and its descendants: here, a process group.
type tree struct {
	pid int
}

func start(cmd *exec.Cmd, c *Confinement) (*tree, error) {
	raiseStack()
	cmd.SysProcAttr = groupAttributes()
	if err := startIn(c, cmd); err != nil {
		return nil, err
	}
	return &tree{cmd.Process.Pid}, nil
}

// raiseStack gives the judge's stack to every process that starts from now on,
// or as much of it as the system allows. Only a parent can do that for a child.
var raiseStack = sync.OnceFunc(func() {
	var stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = min(judge.StackMB<<20, stack.Max)
		syscall.Setrlimit(syscall.RLIMIT_STACK, &stack)
	}
})

// kill fails only if the group is already empty.
func (t *tree) kill() { syscall.Kill(-t.pid, syscall.SIGKILL) }

func (t *tree) close() {}

// total returns what the finished process has used.
func (t *tree) total(state *os.ProcessState) (time.Duration, int64) {
	return state.UserTime() + state.SystemTime(), t.peak(state)
}

func maxRSS(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss)
}

func exitText(state *os.ProcessState) string { return state.String() }

func tempDir() string { return os.TempDir() }

// shell returns a command that carries out some lines, each whatever came of the last.
func shell(lines ...string) []string { return []string{"/bin/sh", "-c", strings.Join(lines, "\n")} }
