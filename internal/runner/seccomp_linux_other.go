//go:build linux && !amd64

package runner

var olderModeCalls []uint32
