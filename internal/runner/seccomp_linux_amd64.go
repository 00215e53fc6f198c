package runner

import "golang.org/x/sys/unix"

// olderModeCalls change a file's mode, owner or times. Newer processors do without them.
var olderModeCalls = []uint32{unix.SYS_CHMOD, unix.SYS_CHOWN, unix.SYS_LCHOWN, unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT}
