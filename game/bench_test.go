package game_test

import (
	"strings"
	"testing"

	"castledefense/game"
	"castledefense/internal/testkit"
)

func BenchmarkRead(b *testing.B) {
	small := testkit.Uniform(15, 15, 5, 300, 1).String()
	for _, c := range [][2]string{
		{"one small", small},
		{"180 small", strings.Repeat(small, 180)},
		{"large", testkit.Uniform(1000, 1000, 5, 300, 1).String()},
		{"commas", strings.ReplaceAll(small, " ", ", ")},
	} {
		b.Run(c[0], func(b *testing.B) {
			b.SetBytes(int64(len(c[1])))
			for b.Loop() {
				r := game.NewReader(strings.NewReader(c[1]))
				for _, err := r.Read(); err == nil; _, err = r.Read() {
				}
			}
		})
	}
}
