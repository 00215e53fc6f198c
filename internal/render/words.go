package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

// Words is a report put into sentences, which the terminal and the page both lay out.
// Parts that do not apply are empty.
type Words struct {
	Verdict judge.Verdict  `json:"verdict"`
	Title   i18n.Message   `json:"title"`
	Name    string         `json:"name"`
	Summary []i18n.Message `json:"summary"`

	Board      string         `json:"board"`
	BoardTitle i18n.Message   `json:"boardTitle,omitzero"`
	Expected   i18n.Message   `json:"expected,omitzero"`
	Got        i18n.Message   `json:"got,omitzero"`
	Output     string         `json:"output"` // if it is more than Got says
	ErrorTitle i18n.Message   `json:"errorTitle,omitzero"`
	Error      string         `json:"error"`
	Remarks    []i18n.Message `json:"remarks"`

	Lead     i18n.Message       `json:"lead,omitzero"` // the diagnosis in one sentence
	Mistakes []*mistake.Mistake `json:"mistakes"`
	Evidence []i18n.Message     `json:"evidence"`
	Misfit   string             `json:"misfit"` // the board that the last of Evidence speaks of

	Notes   []i18n.Message `json:"notes"`
	Command string         `json:"command"` // that repeats the check
}

// Describe puts a report into words.
func Describe(r *check.Report, command string) Words {
	w := Words{Verdict: r.Verdict, Title: r.Verdict.Name(), Name: Safe(r.Name), Command: Safe(command)}
	if r.Language != "" {
		w.Name += " (" + r.Language + ")"
	}
	w.summarize(r)
	if x := r.Counterexample; x != nil {
		w.counterexample(r, x)
	}
	if r.Error != "" {
		w.Error, w.ErrorTitle = excerpt(r.Error, 12, 6), i18n.M("The error")
		if r.Line > 0 {
			w.ErrorTitle = i18n.M("The error, at line {0} of {1}", r.Line, Safe(r.Name))
		}
	}
	if r.Diagnosis != nil {
		w.diagnosis(r.Diagnosis)
	}
	for _, n := range r.Notes {
		w.Notes = append(w.Notes, i18n.M("{0} [{1}]", n.Message, n.ID))
	}
	return w
}

func (w *Words) summarize(r *check.Report) {
	add := func(m i18n.Message) { w.Summary = append(w.Summary, m) }
	switch {
	case r.Verdict == judge.CE:
		return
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
}

func (w *Words) counterexample(r *check.Report, x *check.Counterexample) {
	w.Board, w.BoardTitle = x.Board.String(), i18n.M("Counterexample")
	w.Expected = i18n.M("{0}, with archers in columns {1}", x.Right.Kills, replay.List(x.Right.Archers))
	w.Got = result(r.Verdict, x.Output)
	if x.Answer != nil {
		w.Got = i18n.M("{0}", *x.Answer)
	}
	if r.Verdict == judge.WA && strings.Contains(strings.TrimSpace(x.Output), "\n") {
		w.Output = excerpt(x.Output, 3, 5)
	}
	switch {
	case x.Otherwise != nil:
		w.BoardTitle = i18n.M("The program answers this board in two ways")
		w.Got = i18n.M("{0} in one run, {1} in another", w.Got, result(x.Otherwise.Verdict, x.Otherwise.Output))
		w.Remarks = append(w.Remarks, i18n.M("Look for an uninitialised variable, an index out of bounds, or reliance on the order of a hash set."))
	case !x.Minimal:
		w.Remarks = append(w.Remarks, i18n.M("Shrinking ran out of time, so a smaller board may fail too."))
	}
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

func (w *Words) diagnosis(d *mistake.Diagnosis) {
	if d.Match == mistake.None {
		w.Lead, w.Evidence = i18n.M("No known mistake, or pair of them, explains its {0|answer|answers}.", d.Answers), d.Patterns
		return
	}
	name := func(t *mistake.Theory) string { return strings.Join(t.IDs(), " + ") }
	add := func(m i18n.Message) { w.Evidence = append(w.Evidence, m) }
	w.Mistakes = d.Theory.Mistakes
	w.Lead = i18n.M("The program behaves like {0}.", name(d.Theory))
	if d.Match == mistake.Close {
		w.Lead = i18n.M("The program behaves much like {0}, but that is not certain.", name(d.Theory))
	}
	if d.Fitted == d.Answers {
		add(i18n.M("This fits all {0} answers seen, and predicted the wrong answer on {1|fresh board|fresh boards}.", d.Answers, d.Predicted))
	} else {
		add(i18n.M("This fits {0} of the {1} answers seen.", d.Fitted, d.Answers))
	}
	for _, rival := range d.Rivals {
		add(i18n.M("It could also be {0}: no board that was tried tells them apart.", name(rival)))
	}
	if o := d.Misfit; o != nil {
		w.Misfit = o.Board.String()
		add(i18n.M("It does not fit this board, where the answer is {0}, the mistake gives {1} and the program printed {2}:", o.Right, d.Theory.Answer(o.Board), o.Got))
	}
}
