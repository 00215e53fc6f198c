//go:build unix && !linux

package runner

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Without cgo, only ps can tell what another process uses, so ask it seldom.
const pollEvery = 200 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// usage returns the time that the process group has used, and its resident memory.
func (t *tree) usage() (used time.Duration, memory int64) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "time=", "-o", "rss=").Output()
	for line := range strings.Lines(string(table)) {
		if f := strings.Fields(line); len(f) == 3 && f[0] == strconv.Itoa(t.pid) {
			own, _ := time.ParseDuration(strings.Replace(f[1], ":", "m", 1) + "s") // ps writes 1:02.50
			kilobytes, _ := strconv.ParseInt(f[2], 10, 64)
			used, memory = used+own, memory+kilobytes<<10
		}
	}
	return used, memory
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
