//go:build !purego

package solve

import "golang.org/x/sys/cpu"

// kernels returns those that this machine can run, the fastest first.
func kernels() []kernel {
	var usable []kernel
	if x := &cpu.X86; x.HasBMI1 && x.HasBMI2 {
		if x.HasAVX512F && x.HasAVX512BW {
			usable = append(usable, kernel{"avx512", volleyAVX512, tallyAVX512})
		}
		if x.HasAVX2 {
			usable = append(usable, kernel{"avx2", volleyAVX2, tallyAVX2})
		}
	}
	return append(usable, portable)
}

func volleyAVX512(posts []post, dead []lanes, log *hitLog, turn, escaped int) (touched int)
func volleyAVX2(posts []post, dead []lanes, log *hitLog, turn, escaped int) (touched int)
func tallyAVX512(c *counter, sets []lanes)
func tallyAVX2(c *counter, sets []lanes)
