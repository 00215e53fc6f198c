//go:build unix && !linux

package program

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Without cgo, only ps can tell another process's memory, so ask it seldom.
const pollEvery = 200 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// memory returns the resident memory of the process group.
func (t *tree) memory() (total int64) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(table)) {
		if f := strings.Fields(line); len(f) == 2 && f[0] == strconv.Itoa(t.pid) {
			kilobytes, _ := strconv.ParseInt(f[1], 10, 64)
			total += kilobytes << 10
		}
	}
	return total
}

// peak returns the most memory that the finished process held.
// macOS counts it in bytes, and the other BSDs in kilobytes.
func (t *tree) peak(state *os.ProcessState) int64 {
	if runtime.GOOS == "darwin" {
		return maxRSS(state)
	}
	return maxRSS(state) << 10
}

// killStrays cannot find processes that have left their group on these systems.
func killStrays(marker string) {}
