package source

import "testing"

func TestApply(t *testing.T) {
	if got := Apply("abcdef", Edit{4, 4, "+"}, Edit{0, 2, "X"}, Edit{1, 3, "overlaps"}); got != "Xcd+ef" {
		t.Errorf("got %q", got)
	}
}
