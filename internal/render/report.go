package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Opening puts into words what stands early in a check: the verdict and the
// counterexample. Every description of that report begins with it.
func Opening(r *check.Report) Document {
	d := Document{Head: Head{Verdict: r.Verdict, Title: r.Verdict.Name(), Name: r.Name}}
	if isPasted(r) {
		d.Head.Name = r.Language
	} else if r.Language != "" {
		d.Head.Name += " (" + r.Language + ")"
	}
	d.add(summarySection(r), counterexampleSection(r))
	return d
}

// Findings puts into words what stands before a fix is searched for, and is said
// the same whatever comes of that. It begins with the opening.
func Findings(r *check.Report) Document {
	d := Opening(r)
	d.add(errorSection(r), slownessSection(r), ownGameSection(r), explanationSection(r))
	return d
}

// Describe puts a report into words. The command, if there is one, repeats the check.
func Describe(r *check.Report, command string) Document {
	d := Findings(r)
	d.add(fixSections(r)...)
	if differenceOf(r) == nil {
		d.add(diagnosisSections(r)...)
		d.add(gameSections(r)...)
	}
	d.add(outputSection(r), notesSection(r), nextSection(r))
	if r.Verdict != judge.AC && command != "" {
		d.add(Section{"repeat", i18n.M("Repeat this check"), []Block{Verbatim(command)}})
	}
	return d
}

func isPasted(r *check.Report) bool { return r.Name == "-" }

func isFixed(r *check.Report) bool { return r.Repair != nil && r.Repair.Code != "" }

func summarySection(r *check.Report) Section {
	s := Section{ID: "summary"}
	add := func(m i18n.Message) { s.add(Paragraph{Text: m}) }
	switch {
	case r.Verdict == judge.CE:
		return s
	case r.Verdict == judge.AC:
		add(i18n.M("No failure on {0|board|boards}. That is no proof that the program is right.", r.Boards))
	case r.Boards > 1:
		add(i18n.M("It failed after passing {0|board|boards}.", r.Boards-1))
	}
	if r.CutShort {
		add(i18n.M("The time ran out before all random boards were tried; --boards N tries N of them however long it takes."))
	}
	ms, limits := r.Slowest.Milliseconds(), r.Limits
	if r.Memory > 0 {
		add(i18n.M("Slowest run {0} ms of {1} ms allowed; peak memory {2} MB of {3} MB.", ms, limits.Time.Milliseconds(), (r.Memory-1)>>20+1, limits.MemoryMB))
	} else {
		add(i18n.M("Slowest run {0} ms of {1} ms allowed; memory too little to measure.", ms, limits.Time.Milliseconds()))
	}
	return s
}

func counterexampleSection(r *check.Report) Section {
	x := r.Counterexample
	if x == nil {
		return Section{}
	}
	s := Section{ID: "counterexample", Title: i18n.M("Counterexample")}
	got := result(x.Outcome)
	var remarks []i18n.Message
	switch {
	case x.AnsweredRightly() && x.Verdict == judge.RE:
		got = i18n.M("{0}, and then: {1}", *x.Answer, x.Verdict.Name())
		remarks = append(remarks, i18n.M("The answer is right. But the program then ends with \"{0}\", and the judge wants exit code 0.", x.Exit))
	case x.AnsweredRightly():
		got = i18n.M("{0}, and then: {1}", *x.Answer, x.Verdict.Name())
		remarks = append(remarks, i18n.M("The answer is right, but the program does not end after it."))
	case x.Verdict == judge.WA && x.Answer != nil:
		got = i18n.M("{0}", *x.Answer)
	}
	switch {
	case x.Otherwise != nil:
		s.Title = i18n.M("The program answers this board in two ways")
		got = i18n.M("{0} in one run, {1} in another", got, result(*x.Otherwise))
	case x.OutOfTime:
		remarks = append(remarks, i18n.M("Shrinking ran out of time, so a smaller board may fail too."))
	}
	s.add(Verbatim(x.Board.String()), Rows{
		{i18n.M("Right answer"), i18n.M("{0}, with archers in columns {1}", x.Right.Kills, r.From.List(x.Right.Archers))},
		{i18n.M("Your program"), got},
	})
	s.add(prose(remarks...)...)
	return s
}

// result says in a few words how a run ended.
func result(o judge.Outcome) i18n.Message {
	output := strings.TrimSpace(o.Stdout)
	switch {
	case o.Verdict != judge.WA && o.Verdict != judge.AC:
		return o.Verdict.Name()
	case output == "":
		return i18n.M("printed nothing")
	}
	return i18n.M("{0}", excerpt(output[strings.LastIndexByte(output, '\n')+1:], 1, 0))
}

func errorSection(r *check.Report) Section {
	if r.Error == "" {
		return Section{}
	}
	s := Section{"error", i18n.M("The error"), []Block{Quote(excerpt(r.Error, 12, 6))}}
	if r.Line > 0 && isPasted(r) {
		s.Title = i18n.M("The error, at line {0}", r.Line)
	} else if r.Line > 0 {
		s.Title = i18n.M("The error, at line {0} of {1}", r.Line, r.Name)
	}
	if !r.OldTool.IsZero() {
		s.add(Paragraph{Text: r.OldTool})
	}
	if r.Verdict != judge.RE && r.Verdict != judge.CE {
		s.add(Paragraph{Text: i18n.M("The program caught this, or it ended only a thread, so the judge would not call it a runtime error.")})
	}
	return s
}

// debugLines is how much of its own output a learner gets to hold against the
// right game: every turn of every placement of a small board.
const debugLines = 1000

// outputSection shows what the program printed besides an answer: all of it for
// a learner who has to find the fault, and else a glimpse.
func outputSection(r *check.Report) Section {
	x := r.Counterexample
	if x == nil {
		return Section{}
	}
	var output string
	if x.Chatty || x.Verdict != judge.WA && !x.AnsweredRightly() {
		output = x.Stdout
	}
	if r.Error == "" {
		output += x.Stderr
	}
	if strings.TrimSpace(output) == "" {
		return Section{}
	}
	if output = excerpt(output, debugLines/2, debugLines/2); isFixed(r) || isNamed(r) || differenceOf(r) != nil || x.Stopped() {
		output = excerpt(output, 3, 5)
	}
	return Section{"output", i18n.M("Your program's output on this board"), []Block{Quote(output)}}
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
