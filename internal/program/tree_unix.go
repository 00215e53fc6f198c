//go:build unix

package program

import (
	"os"
	"os/exec"
	"syscall"
)

// A tree is a process and its descendants: here, a process group.
type tree struct {
	pid int
}

func start(cmd *exec.Cmd) (*tree, error) {
	cmd.SysProcAttr = groupAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &tree{cmd.Process.Pid}, nil
}

// kill fails only if the group is already empty.
func (t *tree) kill() { syscall.Kill(-t.pid, syscall.SIGKILL) }

func (t *tree) close() {}

func maxRSS(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss)
}

func exitText(state *os.ProcessState) string { return state.String() }
