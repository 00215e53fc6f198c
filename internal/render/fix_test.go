package render

import (
	"encoding/json"
	"slices"
	"testing"

	"castledefense/internal/check"
	"castledefense/internal/fix"
	"castledefense/internal/source"
)

func TestAFixAsDiffAndJSON(t *testing.T) {
	const original = "def f():\n\tfor a in b:\n\t\tif a < 1:\n\t\t\tg()\n\t\t\th()\n\t\tk()\n"
	edits := []source.LineEdit{
		{Line: 3, Before: new("\t\tif a < 1:"), After: new("\t\tif a <= 1:")},
		{Line: 5, After: new("\t\t\tbreak")},
		{Line: 6, Before: new("\t\tk()")},
	}
	want := Diff{{3, "-", "if a < 1:"}, {3, "+", "if a <= 1:"}, {4, " ", "    g()"}, {5, " ", "    h()"}, {5, "+", "    break"}, {6, "-", "k()"}}
	if got := diff(original, edits); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}

	got, err := json.Marshal(newFixJSON(&check.Repair{Result: fix.Result{Fixes: []fix.Fix{{Edits: edits[1:], Boards: 272}}}}))
	const wantJSON = `{"edits":[{"line":5,"before":null,"after":"break","indent":"\t\t\t"},{"line":6,"before":"k()","after":null}],"boards":272,"others":[]}`
	if err != nil || string(got) != wantJSON {
		t.Errorf("got %s, %v", got, err)
	}
}
