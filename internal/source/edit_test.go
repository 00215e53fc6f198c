package source

import (
	"castledefense/internal/syntax"
	"testing"
)

func TestApply(t *testing.T) {
	if got := Apply("abcdef", Edit{4, 4, "+"}, Edit{0, 2, "X"}, Edit{1, 3, "overlaps"}); got != "Xcd+ef" {
		t.Errorf("got %q", got)
	}
}

func TestTokenChanges(t *testing.T) {
	const before, after = "for (i = 0; i<n; i++) g(\"a\");", "for (i = 0; i <= m; i++) { g(\"a\", 1); }"
	var edits []Edit
	removed, written := 0, 0
	for _, c := range TokenChanges(before, after, syntax.C) {
		edits, removed, written = append(edits, c.Edit), removed+c.Removed, written+c.Written
	}
	if got := Apply(before, edits...); got != after || removed != 2 || written != 6 {
		t.Errorf("got %s, by removing %d and writing %d", got, removed, written)
	}
}
