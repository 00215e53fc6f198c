package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/replay"
)

// Report writes a check's report.
func (t *Text) Report(r *check.Report, command string) { t.Document(Describe(r, command)) }

// Describe puts a report into words. The command, if there is one, repeats the check.
func Describe(r *check.Report, command string) Document {
	d := Document{Head: Head{Verdict: r.Verdict, Title: r.Verdict.Name(), Name: r.Name}}
	if r.Language != "" {
		d.Head.Name += " (" + r.Language + ")"
	}
	d.add(summarySection(r))
	d.add(counterexampleSections(r)...)
	d.add(errorSection(r))
	d.add(diagnosisSections(r.Diagnosis)...)
	d.add(gameSection(r.Replay), notesSection(r))
	if r.Counterexample != nil && command != "" {
		d.add(Section{"repeat", i18n.M("Repeat this check"), []Block{Verbatim(command)}})
	}
	return d
}

func summarySection(r *check.Report) Section {
	s := Section{ID: "summary"}
	add := func(m i18n.Message) { s.add(Paragraph{Text: m}) }
	switch {
	case r.Verdict == judge.CE:
		return s
	case r.Verdict == judge.AC:
		add(i18n.M("No failure on {0|board|boards}. That is no proof that the program is right.", r.Boards))
		if r.CutShort {
			add(i18n.M("The time ran out before all random boards were tried; --boards N tries N of them however long it takes."))
		}
	case r.Boards > 1:
		add(i18n.M("It failed after passing {0|board|boards}.", r.Boards-1))
	}
	ms, limits := r.Slowest.Milliseconds(), r.Limits
	if r.Memory > 0 {
		add(i18n.M("Slowest run {0} ms of {1} ms allowed; peak memory {2} MB of {3} MB.", ms, limits.Time.Milliseconds(), (r.Memory-1)>>20+1, limits.MemoryMB))
	} else {
		add(i18n.M("Slowest run {0} ms of {1} ms allowed; memory too little to measure.", ms, limits.Time.Milliseconds()))
	}
	return s
}

// counterexampleSections gives the board, and the output if it is more than an answer.
func counterexampleSections(r *check.Report) []Section {
	x := r.Counterexample
	if x == nil {
		return nil
	}
	s := Section{ID: "counterexample", Title: i18n.M("Counterexample")}
	got := result(r.Verdict, x.Output)
	if x.Answer != nil {
		got = i18n.M("{0}", *x.Answer)
	}
	var remarks []Block
	switch {
	case x.Otherwise != nil:
		s.Title = i18n.M("The program answers this board in two ways")
		got = i18n.M("{0} in one run, {1} in another", got, result(x.Otherwise.Verdict, x.Otherwise.Output))
		remarks = prose(i18n.M("Look for an uninitialised variable, an index out of bounds, or reliance on the order of a hash set."))
	case !x.Minimal:
		remarks = prose(i18n.M("Shrinking ran out of time, so a smaller board may fail too."))
	}
	s.add(Verbatim(x.Board.String()), Rows{
		{i18n.M("Right answer"), i18n.M("{0}, with archers in columns {1}", x.Right.Kills, replay.List(x.Right.Archers))},
		{i18n.M("Your program"), got},
	})
	s.add(remarks...)
	if r.Verdict == judge.WA && strings.Contains(strings.TrimSpace(x.Output), "\n") {
		return []Section{s, {"output", i18n.M("Its output"), []Block{Quote(excerpt(x.Output, 3, 5))}}}
	}
	return []Section{s}
}

func errorSection(r *check.Report) Section {
	if r.Error == "" {
		return Section{}
	}
	s := Section{"error", i18n.M("The error"), []Block{Quote(excerpt(r.Error, 12, 6))}}
	if r.Line > 0 {
		s.Title = i18n.M("The error, at line {0} of {1}", r.Line, r.Name)
	}
	return s
}

func notesSection(r *check.Report) Section {
	var notes List
	for _, n := range r.Notes {
		notes = append(notes, i18n.M("{0} [{1}]", n.Message, n.ID))
	}
	if notes == nil {
		return Section{}
	}
	return Section{"notes", i18n.M("Change before you submit"), []Block{notes}}
}

// result says in a few words how a run ended.
func result(v judge.Verdict, output string) i18n.Message {
	output = strings.TrimSpace(output)
	switch {
	case v != judge.WA && v != judge.AC:
		return v.Name()
	case output == "":
		return i18n.M("printed nothing")
	}
	return i18n.M("{0}", excerpt(output[strings.LastIndexByte(output, '\n')+1:], 1, 0))
}
