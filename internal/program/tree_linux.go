package program

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const pollEvery = 10 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// memory returns the resident memory of the tree, or the peak of its first
// process if that is more.
func (t *tree) memory() int64 {
	var total int64
	for pids := []string{strconv.Itoa(t.pid)}; len(pids) > 0; pids = pids[1:] {
		total += status(pids[0], "VmRSS:")
		lists, _ := filepath.Glob("/proc/" + pids[0] + "/task/*/children")
		for _, list := range lists {
			children, _ := os.ReadFile(list) // empty if the process has just ended
			pids = append(pids, strings.Fields(string(children))...)
		}
	}
	return max(total, status(strconv.Itoa(t.pid), "VmHWM:"))
}

// peak returns the most memory that the finished process held, or 0 if that
// cannot be told. Linux counts in kilobytes, and starts a new process's peak at
// that of its parent, so only a figure above our own says anything.
func (t *tree) peak(state *os.ProcessState) int64 {
	if peak := maxRSS(state) << 10; peak > status("self", "VmHWM:")+1<<20 {
		return peak
	}
	return 0
}

// status returns a size from a process's status file, in bytes.
func status(pid, field string) (size int64) {
	text, _ := os.ReadFile("/proc/" + pid + "/status")
	_, value, _ := bytes.Cut(text, []byte(field))
	fmt.Sscan(string(value), &size)
	return size << 10
}

// killStrays ends the processes that have left their group, as with setsid.
// It knows them by a marker in their environment.
func killStrays(marker string) {
	for found, tries := true, 0; found && tries < 100; tries++ {
		found = false
		files, _ := filepath.Glob("/proc/[0-9]*/environ")
		for _, file := range files {
			if env, _ := os.ReadFile(file); bytes.Contains(env, []byte(marker+"\x00")) {
				pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
				found = syscall.Kill(pid, syscall.SIGKILL) == nil || found
			}
		}
	}
}
