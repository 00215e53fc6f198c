package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
)

// Report writes a check's report. Boards and the command are not indented or
// wrapped, so that they can be pasted.
func (t *Text) Report(r *check.Report, command string) {
	w := Describe(r, command)
	tone := bad
	if w.Verdict == judge.AC {
		tone = good
	}
	t.line(t.paint(tone, string(w.Verdict)+"  "+t.say(w.Title)) + "  " + w.Name)
	t.paragraphs(w.Summary)

	if w.Board != "" {
		t.heading(w.BoardTitle)
		t.line(w.Board)
		t.Table("", Row{t.say(i18n.M("Right answer")), w.Expected}, Row{t.say(i18n.M("Your program")), w.Got})
		t.paragraphs(w.Remarks)
	}
	t.quote(i18n.M("Its output"), w.Output)
	t.quote(w.ErrorTitle, w.Error)

	if !w.Lead.IsZero() {
		t.heading(w.Lead)
		t.paragraphs(w.Evidence)
		t.WriteString(w.Misfit)
		for _, m := range w.Mistakes {
			t.line("")
			t.advice(m)
		}
	}
	if r.Replay != nil {
		t.line("")
		t.moment(r.Replay)
	}

	if len(w.Notes) > 0 {
		t.heading(i18n.M("Change before you submit"))
		for _, note := range w.Notes {
			t.paragraph(plain, "- ", note)
		}
	}
	if w.Board != "" {
		t.line("\n" + t.say(i18n.M("Repeat this check:")) + " " + w.Command)
	}
}

func (t *Text) heading(m i18n.Message) {
	t.line("")
	t.paragraph(strong, "", m)
}

func (t *Text) paragraphs(all []i18n.Message) {
	for _, m := range all {
		t.Paragraph(m)
	}
}

// quote writes another program's words under a heading, if there are any.
func (t *Text) quote(heading i18n.Message, words string) {
	if words != "" {
		t.heading(heading)
		for _, line := range strings.Split(words, "\n") {
			t.line("  " + line)
		}
	}
}
