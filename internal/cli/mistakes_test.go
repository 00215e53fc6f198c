package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"castledefense/internal/mistake"
	"castledefense/internal/testkit"
)

const mistakesIntroduction = `# Mistakes

The wrong rules that ~castle check~ can [name](diagnosis.md), up to three at a time. ~castle mistakes ID~ explains one, and
replays it on its board. A board is written ~N M D row/row/...~, which every command reads.

A mistake is a family. Its variations are words that follow the id, at most one from each list, as in
~castle replay --mistake stale-queue:front:no-down,kill-at-once~. ~castle mistakes ID~ lists them.

<!-- Generated from internal/mistake/catalogue*.go by: go test ./internal/cli -run Mistakes -update -->
`

func TestMistakesPageIsTheCatalogue(t *testing.T) {
	page := strings.ReplaceAll(mistakesIntroduction, "~", "`")
	for i, m := range mistake.Catalogue() {
		if i == 0 || m.Topic != mistake.Catalogue()[i-1].Topic {
			page += fmt.Sprintf("\n## %v\n\n|Id|Mistake|Fix|Board|Right/wrong|\n|---|---|---|---|---|\n", m.Topic.Title())
		}
		r, err := mistake.Replay(t.Context(), testkit.Board(t, m.Board), nil, m.ID)
		if err != nil {
			t.Fatal(err)
		}
		page += fmt.Sprintf("|`%s`|%v|%v|`%s`|%d/%d|\n", m.ID, m.Title, strings.ReplaceAll(m.Fix.Error(), "|", `\|`), m.Board, r.Best.Kills, r.Answer)
	}
	name := testkit.Path("docs/mistakes.md")
	if *update {
		os.WriteFile(name, []byte(page), 0o666)
	}
	if testkit.ReadFile(t, name) != page {
		t.Error("docs/mistakes.md is out of date; run this test with -update")
	}
}
