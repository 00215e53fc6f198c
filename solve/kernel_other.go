//go:build !amd64 || purego

package solve

// kernels returns those that this machine can run, the fastest first.
func kernels() []kernel { return []kernel{portable} }
