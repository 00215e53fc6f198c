package render

import (
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

// Catalogue lists the known mistakes.
func (t *Text) Catalogue() {
	var rows []Row
	for _, m := range mistake.Catalogue() {
		rows = append(rows, Row{m.ID, m.Title})
	}
	t.Table("", rows...)
	t.line("")
	t.paragraph(faint, "", i18n.M("castle mistakes ID explains one of them."))
}

// Mistake explains a mistake on a board that r replays, and lists its variations.
func (t *Text) Mistake(f mistake.Form, r *replay.Replay) {
	s := mistakeSection(f, i18n.M("Program"), true)
	t.paragraph(strong, "", s.Title)
	t.Section(Section{Blocks: s.Blocks})
	t.WriteString("\n" + r.Board.String() + "\n")
	t.moment(r)
	if len(f.Variations) == 0 {
		return
	}
	t.heading(i18n.M("Variations: add one word from each group, as in {0}", f.ID+":"+f.Variations[0][1].Word))
	for i, menu := range f.Variations {
		rows := []Row{{t.say(i18n.M("(usual)")), menu[0].Title}}
		for _, v := range menu[1:] {
			rows = append(rows, Row{v.Word, v.Title})
		}
		if i > 0 {
			t.line("")
		}
		t.Table("  ", rows...)
	}
}
