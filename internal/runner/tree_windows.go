package runner

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
	"unicode"
	"unsafe"

	"golang.org/x/sys/windows"
)

const pollEvery = 10 * time.Millisecond

// A tree is a process and its descendants: here, a job object.
type tree struct {
	job, process windows.Handle
	began        time.Time
}

// start starts the process suspended, so that it is in the job before it can
// have children. Its own process group keeps Ctrl-C from reaching it first.
func start(cmd *exec.Cmd, c *Confinement) (*tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := startIn(c, cmd); err != nil {
		return nil, err
	}
	t := &tree{began: time.Now()}
	if err := t.adopt(uint32(cmd.Process.Pid)); err != nil {
		cmd.Process.Kill()
		cmd.Wait()
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *tree) adopt(pid uint32) (err error) {
	if t.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return err
	}
	// The tree dies with castle however that ends, and a crash opens no dialog.
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info))); err != nil {
		return err
	}
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	if t.process, err = windows.OpenProcess(access, false, pid); err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(t.job, t.process); err != nil {
		return err
	}
	return resume(pid)
}

// resume lets the only thread of a new process run. Package os closes the
// handle to it, so it has to be looked up.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil; err = windows.Thread32Next(threads, &entry) {
		if entry.OwnerProcessID == pid {
			thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
			if err != nil {
				return err
			}
			_, err = windows.ResumeThread(thread)
			return errors.Join(err, windows.CloseHandle(thread))
		}
	}
	return err
}

func (t *tree) kill() { windows.TerminateJobObject(t.job, 1) }

func (t *tree) close() {
	windows.CloseHandle(t.process)
	windows.CloseHandle(t.job)
}

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// usage returns the time that the job has used, and the most memory. Wine keeps no
// accounts, not even of page faults, and so there the time is by the clock.
func (t *tree) usage() (time.Duration, int64) {
	var job struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel time.Duration // in units of 100 ns
		_            [2]int64
		pageFaults   uint32
		_            [3]uint32
	}
	windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&job)), uint32(unsafe.Sizeof(job)), nil)
	if job.pageFaults == 0 {
		return time.Since(t.began), t.memory()
	}
	return 100 * (job.user + job.kernel), t.memory()
}

// memory returns the most that the job has had committed. Where the system
// leaves that at zero, as Wine does, it returns the first process's peak working set.
func (t *tree) memory() int64 {
	var job windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	err := windows.QueryInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&job)), uint32(unsafe.Sizeof(job)), nil)
	if err == nil && job.PeakJobMemoryUsed > 0 {
		return int64(job.PeakJobMemoryUsed)
	}
	var counters struct { // PROCESS_MEMORY_COUNTERS
		size, pageFaults uint32
		peakWorkingSet   uintptr
		_                [7]uintptr
	}
	getProcessMemoryInfo.Call(uintptr(t.process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.peakWorkingSet)
}

func (t *tree) total(*os.ProcessState) (time.Duration, int64) { return t.usage() }

// killStrays has nothing to do, because no process can leave its job.
func killStrays(marker string) {}

// exitText names the exceptions that learners meet.
func exitText(state *os.ProcessState) string {
	name, ok := map[windows.NTStatus]string{
		windows.STATUS_ACCESS_VIOLATION:       "access violation",
		windows.STATUS_STACK_OVERFLOW:         "stack overflow",
		windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "division by zero",
		windows.STATUS_HEAP_CORRUPTION:        "heap corruption",
	}[windows.NTStatus(state.ExitCode())]
	if !ok {
		return state.String()
	}
	return fmt.Sprintf("%v (%s)", state, name)
}

// tempDir returns a folder whose path is ASCII, since MinGW can spell no other.
// The usual one is under the user's name.
func tempDir() string {
	if strings.ContainsFunc(os.TempDir(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return cmp.Or(os.Getenv("ProgramData"), os.TempDir())
	}
	return os.TempDir()
}
