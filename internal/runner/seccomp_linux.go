package runner

import (
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// filterCalls takes from the calling thread and its children the system calls that
// Landlock does not cover, or only in later versions.
func filterCalls(a Access) error {
	// With io_uring a process could make the others unseen.
	refused := []uint32{unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP, unix.SYS_TRUNCATE}
	// These seem to succeed, since a plain copy of a file makes them too.
	var ignored []uint32
	if !a.SetsModes {
		ignored = slices.Concat(olderModeCalls, []uint32{
			unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
			unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR,
		})
	}

	const (
		numberAt, architectureAt = 0, 4    // in struct seccomp_data
		x32                      = 1 << 30 // where a second numbering of the calls begins
		refuse, ignore           = unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES), unix.SECCOMP_RET_ERRNO
	)
	architecture := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	if architecture == 0 {
		return errorOf("seccomp", unix.ENOSYS)
	}
	filter := []unix.SockFilter{
		load(architectureAt), unless(unix.BPF_JEQ, architecture), answer(refuse),
		load(numberAt), when(unix.BPF_JGE, x32), answer(refuse),
	}
	for _, call := range refused {
		filter = append(filter, when(unix.BPF_JEQ, call), answer(refuse))
	}
	for _, call := range ignored {
		filter = append(filter, when(unix.BPF_JEQ, call), answer(ignore))
	}
	filter = append(filter, answer(unix.SECCOMP_RET_ALLOW))

	// Without that flag, older kernels slow a filtered process down against Spectre.
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, uintptr(unsafe.Pointer(&program)))
	return errorOf("seccomp", errno)
}

// The instructions of a filter. A test decides whether the next one is carried out.

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func when(test uint16, value uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test, K: value, Jf: 1}
}

func unless(test uint16, value uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test, K: value, Jt: 1}
}

func answer(action uint32) unix.SockFilter { return unix.SockFilter{Code: unix.BPF_RET, K: action} }
