package runner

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

// usage returns the time that the tree has used, and its resident memory or the
// peak of its first process, if that is more.
func (t *tree) usage() (used time.Duration, memory int64) {
	const tick = 10 * time.Millisecond // what /proc counts in, on every architecture
	for pids := []string{strconv.Itoa(t.pid)}; len(pids) > 0; pids = pids[1:] {
		stat, _ := os.ReadFile("/proc/" + pids[0] + "/stat") // empty if the process has just ended
		if f := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])); len(f) > 21 {
			for _, field := range f[11:15] { // its own, and that of the children that it has waited for
				ticks, _ := strconv.Atoi(field)
				used += time.Duration(ticks) * tick
			}
			pages, _ := strconv.Atoi(f[21])
			memory += int64(pages) * int64(os.Getpagesize())
		}
		threads, _ := os.ReadDir("/proc/" + pids[0] + "/task")
		for _, thread := range threads {
			children, _ := os.ReadFile("/proc/" + pids[0] + "/task/" + thread.Name() + "/children")
			pids = append(pids, strings.Fields(string(children))...)
		}
	}
	return used, max(memory, highWater(strconv.Itoa(t.pid)))
}

// peak returns the most memory that the finished process held, or 0 if that
// cannot be told. Linux counts in kilobytes, and starts a new process's peak at
// that of its parent, so only a figure above our own says anything.
func (t *tree) peak(state *os.ProcessState) int64 {
	if peak := maxRSS(state) << 10; peak > highWater("self")+1<<20 {
		return peak
	}
	return 0
}

// highWater returns the most memory that a living process has held, in bytes.
func highWater(pid string) (size int64) {
	text, _ := os.ReadFile("/proc/" + pid + "/status")
	_, value, _ := bytes.Cut(text, []byte("VmHWM:"))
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
