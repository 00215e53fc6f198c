package render

import (
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

// diagnosisSections says what a program behaves like and on what evidence, and explains each mistake.
func diagnosisSections(d *mistake.Diagnosis) []Section {
	if d == nil {
		return nil
	}
	if d.Match == mistake.None {
		return []Section{{"diagnosis", i18n.M("No known mistake, or pair of them, explains its {0|answer|answers}.", d.Answers), prose(d.Patterns...)}}
	}
	name := func(t *mistake.Theory) string { return strings.Join(t.IDs(), " + ") }
	s := Section{ID: "diagnosis", Title: i18n.M("The program behaves like {0}.", name(d.Theory))}
	if d.Match == mistake.Close {
		s.Title = i18n.M("The program behaves much like {0}, but that is not certain.", name(d.Theory))
	}
	if d.Fitted == d.Answers {
		s.add(Paragraph{Text: i18n.M("This fits all {0} answers seen, and predicted the wrong answer on {1|fresh board|fresh boards}.", d.Answers, d.Predicted)})
	} else {
		s.add(Paragraph{Text: i18n.M("This fits {0} of the {1} answers seen.", d.Fitted, d.Answers)})
	}
	for _, rival := range d.Rivals {
		s.add(Paragraph{Text: i18n.M("It could also be {0}: no board that was tried tells them apart.", name(rival))})
	}
	if o := d.Misfit; o != nil {
		s.add(Paragraph{Text: i18n.M("It does not fit this board, where the answer is {0}, the mistake gives {1} and the program printed {2}:", o.Right, d.Theory.Answer(o.Board), o.Got)},
			Verbatim(o.Board.String()))
	}
	sections := []Section{s}
	for _, m := range d.Theory.Mistakes {
		sections = append(sections, Section{"mistake-" + m.ID, i18n.M("{0}: {1}", m.ID, m.Title), []Block{
			Rows{{i18n.M("Program"), m.Does}, {i18n.M("Rule"), m.Rule}, {i18n.M("Fix"), m.Fix}},
		}})
	}
	return sections
}

// gameSection shows where the two games part or, with no wrong game to show, the whole right one.
func gameSection(r *replay.Replay) Section {
	switch {
	case r == nil:
		return Section{}
	case r.Wrong == nil:
		return Section{"game", i18n.M("The right game on this board"), []Block{Game{Replay: r, Whole: true}}}
	}
	return Section{"game", i18n.M("Both games on this board"), []Block{Game{Replay: r}}}
}
