//go:build !purego

package solve

import "golang.org/x/sys/cpu"

// kernels returns those that this machine can run, the fastest first.
func kernels() []kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 {
		return []kernel{{"avx2", volleyAVX2, tallyAVX2}, portable}
	}
	return []kernel{portable}
}

func volleyAVX2(archers []archer, dead []lanes, log []hit, turn, escaped int) (touched int)
func tallyAVX2(c *counter, sets []lanes)
