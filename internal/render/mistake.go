package render

import (
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

// Catalogue lists the known mistakes.
func (t *Text) Catalogue() {
	var rows []Row
	for _, m := range mistake.Catalogue {
		rows = append(rows, Row{m.ID, m.Title})
	}
	t.Table("", rows...)
	t.line("")
	t.paragraph(faint, "", i18n.M("castle mistakes ID explains one of them."))
}

// Mistake explains a mistake on its own board, which r replays.
func (t *Text) Mistake(m *mistake.Mistake, r *replay.Replay) {
	t.advice(m)
	t.WriteString("\n" + r.Board.String() + "\n")
	t.moment(r)
}

func (t *Text) advice(m *mistake.Mistake) {
	t.paragraph(strong, t.paint(bad, m.ID)+": ", m.Title)
	t.Table("  ",
		Row{t.say(i18n.M("Program")), m.Does},
		Row{t.say(i18n.M("Rule")), m.Rule},
		Row{t.say(i18n.M("Fix")), m.Fix})
}
