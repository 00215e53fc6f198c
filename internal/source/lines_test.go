package source

import (
	"testing"
)

func TestANewBlockIsShownWithItsOwnEnd(t *testing.T) {
	const text = "a {\n b {\n }\n}\nz\n"
	for _, c := range []struct{ edit, want Edit }{
		{Edit{From: 12, To: 12, With: "}\nc {\n"}, Edit{From: 14, To: 14, With: "c {\n}\n"}},
		{Edit{From: 9, To: 9, With: " }\n}\nc {\n d {\n"}, Edit{From: 14, To: 14, With: "c {\n d {\n }\n}\n"}},
		{Edit{From: 4, To: 4, With: " b {\n }\n"}, Edit{From: 4, To: 4, With: " b {\n }\n"}},
	} {
		if got := withWholeBlocks(text, []Edit{c.edit}); got[0] != c.want {
			t.Errorf("%+v became %+v, want %+v", c.edit, got[0], c.want)
		}
	}
}
