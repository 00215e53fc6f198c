package render

import (
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
)

// theoryOf returns the mistakes to name, or nil.
func theoryOf(r *check.Report) *mistake.Theory {
	if r.Diagnosis == nil {
		return nil
	}
	return r.Diagnosis.Theory
}

// nameSection names the mistakes or, if nothing else was seen, says what the answers show.
func nameSection(r *check.Report) Section {
	s, theory := Section{ID: "diagnosis"}, theoryOf(r)
	switch {
	case theory != nil && isNamed(r):
		s.Title = i18n.M("It behaves as if it had {0}", i18n.M("{0|known mistake|known mistakes}", len(theory.Mistakes)))
	case theory != nil:
		s.Title = i18n.M("A guess: its answers are much like those of {0}", i18n.M("{0|known mistake|known mistakes}", len(theory.Mistakes)))
	case differenceOf(r) == nil && r.Diagnosis != nil && len(r.Diagnosis.Patterns) > 0:
		return Section{ID: s.ID, Title: i18n.M("What its answers show"), Blocks: prose(r.Diagnosis.Patterns...)}
	default:
		return Section{}
	}
	var list List
	for _, f := range theory.Mistakes {
		list = append(list, i18n.M("{0} [{1}]", f.Does, f.String()))
	}
	s.add(list)
	return s
}

// evidenceSections give the counts behind a name, and its whole entry in the catalogue.
func evidenceSections(r *check.Report) []Section {
	d, s := r.Diagnosis, Section{ID: "evidence", Title: i18n.M("The evidence")}
	if why := unfollowed(r.Following); !why.IsZero() && (differenceOf(r) != nil || isNamed(r)) {
		s.add(Paragraph{Text: why})
	}
	var more []Section
	switch {
	case d == nil || d.Answers == 0:
	case theoryOf(r) != nil:
		s.add(evidence(d))
		for _, rival := range d.Rivals {
			s.add(prose(i18n.M("No board that was tried tells it from this: {0}", titles(rival)))...)
		}
		for _, f := range d.Theory.Mistakes {
			more = append(more, mistakeSection(f, i18n.M("Mistake"), r.Hint == check.Everything))
		}
		more = append(more, misfitSection(d))
	case d.Wrong == 0:
		s.add(prose(i18n.M("On the {0|board|boards} where it did not crash, it answered right.", d.Answers))...)
	case !d.OutOfTime:
		s.add(prose(i18n.M("No known mistake explains what it does."))...)
	}
	if d != nil && d.OutOfTime {
		s.add(prose(i18n.M("The time ran out before its answers could be held against all known mistakes."))...)
	}
	if d != nil && d.Failed > 0 {
		s.add(prose(i18n.M("The program fails {0} of the {1} small boards that every check tries.", d.Failed, d.Tried))...)
	}
	if s.Blocks == nil {
		return nil
	}
	return append([]Section{s}, more...)
}

func evidence(d *mistake.Diagnosis) Paragraph {
	if d.Fitted < d.Answers {
		return Paragraph{Text: i18n.M("This fits only {0} of the {1} answers seen, so the program has another fault as well, or instead.", d.Fitted, d.Answers)}
	}
	return Paragraph{Text: i18n.M("This fits all {0} answers seen, and predicted the wrong answer on {1|fresh board|fresh boards}.", d.Answers, d.Predicted)}
}

func titled(f mistake.Form) i18n.Message { return i18n.M("{0} [{1}]", f.Title, f.String()) }

func titles(t *mistake.Theory) i18n.Message {
	all := titled(t.Mistakes[0])
	for _, f := range t.Mistakes[1:] {
		all = i18n.M("{0} + {1}", all, titled(f))
	}
	return all
}

// mistakeSection explains one mistake, with a label for what it does.
func mistakeSection(f mistake.Form, does i18n.Message, withFix bool) Section {
	rows := Rows{{does, f.Does}}
	if picked := f.Picked(); len(picked) > 0 {
		form := picked[0].Title
		for _, v := range picked[1:] {
			form = i18n.M("{0} {1}", form, v.Title)
		}
		rows = append(rows, [2]i18n.Message{i18n.M("Form"), form})
	}
	if rows = append(rows, [2]i18n.Message{i18n.M("Rule"), f.Rule}); withFix {
		rows = append(rows, [2]i18n.Message{i18n.M("Fix"), f.Fix})
	}
	return Section{ID: "mistake-" + f.ID, Title: titled(f), Blocks: []Block{rows}}
}

func misfitSection(d *mistake.Diagnosis) Section {
	m := d.Misfit
	if m == nil {
		return Section{}
	}
	return Section{ID: "misfit", Title: i18n.M("A board that the guess does not explain"), Blocks: []Block{Verbatim(m.Board.String()), Rows{
		{i18n.M("Right answer"), i18n.M("{0}", m.Right)},
		{i18n.M("The guess"), i18n.M("{0}", m.Foretold)},
		{i18n.M("Your program"), i18n.M("{0}", m.Got)},
	}}}
}
