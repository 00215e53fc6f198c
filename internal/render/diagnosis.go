package render

import (
	"fmt"
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

// diagnosisSections says what a program's answers show. Beside a tested fix only
// an exact name is worth the reader's time.
func diagnosisSections(r *check.Report) []Section {
	d := r.Diagnosis
	switch {
	case d == nil || d.Answers == 0 || isFixed(r) && !isNamed(r):
		return nil
	case d.Match == mistake.None:
		return []Section{answersSection(d)}
	}
	sections := []Section{nameSection(d, isFixed(r))}
	does := i18n.M("Program")
	if isFixed(r) || !isNamed(r) { // then its code may well do something else
		does = i18n.M("Mistake")
	}
	for _, f := range d.Theory.Mistakes {
		sections = append(sections, mistakeSection(f, does))
	}
	if d.Match == mistake.Close {
		sections = append(sections, misfitSection(d))
	}
	return sections
}

// explanationSection names the known mistakes that make the difference which was
// seen. A name that does not is left out, however well it fits the answers.
func explanationSection(r *check.Report) Section {
	if differenceOf(r) == nil || !r.Following.Explained {
		return Section{}
	}
	d := r.Diagnosis
	s := Section{ID: "diagnosis", Title: i18n.M("That is what a known mistake does")}
	if n := len(d.Theory.Mistakes); n > 1 {
		s.Title = i18n.M("That is what {0} known mistakes do together", n)
	}
	for _, f := range d.Theory.Mistakes {
		s.add(Paragraph{titled(f), strong})
		s.add(mistakeSection(f, i18n.M("Mistake")).Blocks...)
	}
	s.add(evidence(d))
	return s
}

func evidence(d *mistake.Diagnosis) Paragraph {
	if d.Fitted < d.Answers {
		return Paragraph{Text: i18n.M("This fits only {0} of the {1} answers seen, so the program has another fault as well, or instead.", d.Fitted, d.Answers)}
	}
	return Paragraph{Text: i18n.M("This fits all {0} answers seen, and predicted the wrong answer on {1|fresh board|fresh boards}.", d.Answers, d.Predicted)}
}

// nameSection says how sure the name is, and on what evidence.
func nameSection(d *mistake.Diagnosis, fixed bool) Section {
	s, n := Section{ID: "diagnosis"}, len(d.Theory.Mistakes)
	known := i18n.M("{0|known mistake|known mistakes}", n)
	switch {
	case d.Match == mistake.Close:
		s.Title = i18n.M("A guess: its answers are much like those of {0}", known)
	case fixed:
		s.Title = i18n.M("Its answers are those of {0}", known)
	case d.Crashes > 0:
		s.Title = i18n.M("Where it does not crash, the program behaves as if it had {0}", known)
	default:
		s.Title = i18n.M("The program behaves as if it had {0}", known)
	}
	s.add(evidence(d))
	for _, rival := range d.Rivals {
		s.add(prose(i18n.M("No board that was tried tells it from this: {0}", titles(rival)))...)
	}
	if d.OutOfTime {
		s.add(prose(i18n.M("The time ran out before it could be tested in full."))...)
	}
	s.add(progress(d)...)
	return s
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
func mistakeSection(f mistake.Form, does i18n.Message) Section {
	rows := Rows{{does, f.Does}}
	if picked := f.Picked(); len(picked) > 0 {
		form := picked[0].Title
		for _, v := range picked[1:] {
			form = i18n.M("{0} {1}", form, v.Title)
		}
		rows = append(rows, [2]i18n.Message{i18n.M("Form"), form})
	}
	return Section{"mistake-" + f.ID, titled(f), []Block{append(rows, Rows{{i18n.M("Rule"), f.Rule}, {i18n.M("Fix"), f.Fix}}...)}}
}

func progress(d *mistake.Diagnosis) []Block {
	if d.Failed == 0 {
		return nil
	}
	return prose(i18n.M("The program fails {0} of the {1} small boards that every check tries.", d.Failed, d.Tried))
}

func misfitSection(d *mistake.Diagnosis) Section {
	m := d.Misfit
	if m == nil {
		return Section{}
	}
	return Section{"misfit", i18n.M("A board that the guess does not explain"), []Block{Verbatim(m.Board.String()), Rows{
		{i18n.M("Right answer"), i18n.M("{0}", m.Right)},
		{i18n.M("The guess"), i18n.M("{0}", m.Foretold)},
		{i18n.M("Your program"), i18n.M("{0}", m.Got)},
	}}}
}

// answersSection is for a program that has no name.
func answersSection(d *mistake.Diagnosis) Section {
	s := Section{ID: "diagnosis", Title: i18n.M("What its answers show")}
	switch {
	case d.OutOfTime:
		s.add(prose(i18n.M("The time ran out before they could be held against the known mistakes."))...)
	case d.Wrong == 0:
		s.add(prose(i18n.M("On the {0|board|boards} where it did not crash, it answered right.", d.Answers))...)
	default:
		s.add(prose(i18n.M("No known mistakes were found that explain them."))...)
	}
	s.add(progress(d)...)
	s.add(prose(d.Patterns...)...)
	return s
}

// gameSections shows where the two games part on the counterexample. With no sure
// name and no fix, it gives what a learner needs to debug by hand.
func gameSections(r *check.Report) []Section {
	switch played := r.Replay; {
	case played == nil || r.Counterexample.AnsweredRightly():
		return nil
	case played.Wrong != nil && isNamed(r):
		return []Section{{"game", i18n.M("Both games on the counterexample"), []Block{Game{Replay: played}}}}
	case isFixed(r):
		return nil
	case played.Wrong != nil:
		return []Section{{"game", i18n.M("If the guess is right, both games on the counterexample go like this"), []Block{Game{Replay: played}}}, placementsSection(played)}
	default:
		return []Section{{"game", i18n.M("The right game on the counterexample"), []Block{Game{Replay: played, Whole: true}}}, placementsSection(played)}
	}
}

func placementsSection(r *replay.Replay) Section {
	s := Section{ID: "placements", Title: i18n.M("The kills of each placement there, by the rules")}
	if r.Placements == nil {
		s.add(prose(i18n.M("There are too many to show here; castle solve --all lists them."))...)
		return s
	}
	var lines strings.Builder
	for _, p := range r.Placements {
		fmt.Fprintf(&lines, "%s: %d\n", strings.ReplaceAll(r.From.List(p.Archers), ",", ""), p.Kills)
	}
	s.add(Quote(lines.String()))
	return s
}
