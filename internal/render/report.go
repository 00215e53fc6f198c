package render

import (
	"regexp"
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

func isPasted(r *check.Report) bool { return r.Name == "-" }

func isFixed(r *check.Report) bool { return r.Repair != nil && r.Repair.Code != "" }

// summary says how many boards were tried, and what the runs took.
func (v View) summary(r *check.Report) []Block {
	var all []i18n.Message
	switch {
	case r.Verdict == judge.CE:
		return nil
	case r.Verdict == judge.NR:
		all = append(all, i18n.M("Its logic had no failure on {0|board|boards}, but the judge would reject this file as it is.", r.Boards))
	case r.Verdict == judge.AC:
		all = append(all, i18n.M("No failure on {0|board|boards}. That is no proof that the program is right.", r.Boards))
	case r.Boards > 1:
		all = append(all, i18n.M("It failed after passing {0|board|boards}.", r.Boards-1))
	}
	if r.CutShort && !v.HasFlags {
		all = append(all, i18n.M("The time ran out before all random boards were tried."))
	} else if r.CutShort {
		all = append(all, i18n.M("The time ran out before all random boards were tried; --boards N tries N of them however long it takes."))
	}
	ms, limits := r.Slowest.Milliseconds(), r.Limits
	took := i18n.M("Slowest run {0} ms of {1} ms allowed; memory too little to measure.", ms, limits.Time.Milliseconds())
	if r.Memory > 0 {
		took = i18n.M("Slowest run {0} ms of {1} ms allowed; peak memory {2} MB of {3} MB.", ms, limits.Time.Milliseconds(), (r.Memory-1)>>20+1, limits.MemoryMB)
	}
	return prose(append(all, took)...)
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
	if b := x.ShrunkFrom; b != nil && r.Verdict != judge.TLE {
		remarks = append(remarks, i18n.M("It fails on a board that you gave ({0} x {1}, D = {2}). This is a simpler one on which it fails too.", b.Rows(), b.Columns(), b.Range()))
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
	s := Section{ID: "error", Title: i18n.M("The error"), Blocks: []Block{Quote(excerpt(r.Error, 12, 6))}}
	switch {
	case r.Line == 0:
	case r.Verdict != judge.CE:
		s.Blocks = []Block{Located{r.Line, Paragraph{Text: i18n.M("{0}", excerpt(cause(r.Error), 1, 0))}}}
	case isPasted(r):
		s.Title = i18n.M("The error, at line {0}", r.Line)
	default:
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

// cause returns the line of a crash's words that says what went wrong, without the calls.
func cause(words string) string {
	lines := regexp.MustCompile(`(?m)^\S*(Error|Exception|panic)\b.*`).FindAllString(words, -1)
	if lines == nil {
		return words
	}
	return lines[len(lines)-1]
}

func notesSection(r *check.Report) Section {
	var notes List
	for _, n := range r.Notes {
		notes = append(notes, i18n.M("{0} [{1}]", n.Message, n.ID))
	}
	if notes == nil {
		return Section{}
	}
	return Section{ID: "notes", Title: i18n.M("Change before you submit"), Blocks: []Block{notes}}
}
