package runner

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"castledefense/internal/i18n"
)

// A Confinement starts processes that keep to an [Access].
//
// Landlock and seccomp bind a thread and its children. So some threads bind
// themselves once and start all the processes, which then cost no more than others.
type Confinement struct {
	starts chan func()
}

// systemFiles may be read, and devices written too.
const (
	systemFiles = "/bin /sbin /lib /lib32 /lib64 /usr /etc /proc /sys /nix/store /gnu/store"
	devices     = "/dev/null /dev/zero /dev/full /dev/random /dev/urandom"
)

// Confine returns a confinement, which the caller must close when its processes have ended.
func Confine(a Access) (*Confinement, error) {
	rules, err := landlockRules(a)
	if err != nil {
		return nil, i18n.M("this system does not offer Landlock: {0}", err)
	}
	defer unix.Close(rules)
	// A process may look into the thread that started it, and so into our memory and
	// our environment, unless we cannot be dumped.
	err = unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0)
	c, bound := &Confinement{make(chan func())}, make(chan error)
	for range AtOnce() {
		onOwnThread(func() {
			bound <- cmp.Or(dropPrivileges(), obey(rules), filterCalls(a))
			for start := range c.starts {
				start()
			}
		})
		err = cmp.Or(err, <-bound)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close ends the confinement's threads.
func (c *Confinement) Close() { close(c.starts) }

func (c *Confinement) start(cmd *exec.Cmd) error {
	started := make(chan error)
	c.starts <- func() { started <- cmd.Start() }
	return <-started
}

// onOwnThread starts a function on a thread that runs nothing else and ends with it.
// That is never the main thread, which cannot end, and which stands for the whole process.
func onOwnThread(do func()) {
	placed := make(chan struct{})
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() != os.Getpid() {
			close(placed)
			do()
			return
		}
		onOwnThread(do)
		runtime.UnlockOSThread()
		close(placed)
	}()
	<-placed
}

// dropPrivileges leaves root's children only the power to open other users' files,
// which Landlock narrows.
func dropPrivileges() error {
	header, sets := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	kept := sets[0].Effective & (1 << unix.CAP_DAC_OVERRIDE)
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return cmp.Or(unix.Capset(&header, &sets[0]), unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
}

// The rights of Landlock. Nobody is given the right to make a link or a pipe, since we
// read and write in a program's folder ourselves.
const (
	reading = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR | unix.LANDLOCK_ACCESS_FS_EXECUTE
	writing = reading | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE | unix.LANDLOCK_ACCESS_FS_REFER |
		unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR
	ofOneFile = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// landlockRules returns the descriptor of a set of rules.
func landlockRules(a Access) (int, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0, errno
	}
	// Version 1 knows 13 rights, and the next two add one each. From 6 on, signals stay inside.
	known := unix.LandlockRulesetAttr{Handled_access_fs: 1<<(12+min(version, 3)) - 1}
	if version >= 6 {
		known.Scoped = unix.LANDLOCK_SCOPE_SIGNAL
	}
	rules, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&known)), unsafe.Sizeof(known), 0)
	if errno != 0 {
		return 0, errno
	}
	for _, path := range slices.Concat(a.Read, strings.Fields(systemFiles)) {
		allow(rules, path, reading)
	}
	for _, path := range slices.Concat(a.Write, strings.Fields(devices)) {
		allow(rules, path, writing&known.Handled_access_fs)
	}
	return int(rules), nil
}

// allow adds a rule. If it cannot, as for a path that does not exist, less is allowed.
func allow(rules uintptr, path string, rights uint64) {
	file, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return
	}
	defer unix.Close(file)
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		rights &= ofOneFile
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(file)}
	unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, rules, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
}

// obey binds the calling thread to a set of rules.
func obey(rules int) error {
	_, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(rules), 0, 0)
	return errorOf("Landlock", errno)
}

func errorOf(call string, errno unix.Errno) error {
	if errno == 0 {
		return nil
	}
	return os.NewSyscallError(call, errno)
}
