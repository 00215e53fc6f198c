package render

import (
	"strings"

	"castledefense/internal/cases"
	"castledefense/internal/check"
	"castledefense/internal/fix"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
)

func fixSection(r *check.Report) Section {
	repair := r.Repair
	change := func(id string, title i18n.Message, f fix.Fix) Section {
		const most = 40 // edits; a paste may have brought a whole article
		s := Section{ID: id, Title: title}
		s.add(Located{max(f.Edits[0].Line, 1), Paragraph{i18n.M("the change begins here."), faint}}, diff(repair.Original, f.Edits[:min(len(f.Edits), most)]))
		if len(f.Edits) > most {
			s.add(Paragraph{Text: i18n.M("The corrected copy has {0|more change|more changes}.", len(f.Edits)-most)})
		}
		if len(repair.Chores) > 0 && repair.Ready {
			s.add(Paragraph{i18n.M("The corrected copy is also ready to submit, by a change {0}.", where(repair.Chores)), faint})
		}
		return s
	}
	switch {
	case repair == nil:
		return Section{}
	case !repair.Refusal.IsZero():
		return Section{ID: "no-fix", Title: i18n.M("No search for a fix"), Blocks: prose(repair.Refusal)}
	case r.Verdict == judge.NR:
		return change("fix", i18n.M("With these changes it is ready, and passes all {0|board|boards} tried", repair.Fixes[0].Boards), repair.Fixes[0])
	case repair.Then != nil && !repair.Then.Verdict.LogicPassed():
		s := change("fix", i18n.M("A change {0} lets it run, but then the verdict is {1}", where(repair.Fixes[0].Edits), repair.Then.Verdict), repair.Fixes[0])
		if x := repair.Then.Counterexample; x != nil && x.Verdict == judge.WA && x.Answer != nil {
			s.add(Paragraph{Text: i18n.M("On the board {0} the right answer is {1}, and it prints {2}.", cases.OneLine(x.Board), x.Right.Kills, *x.Answer)})
		}
		return s
	case isFixed(r) && repair.Fixes[0].TooSlow:
		return change("fix", i18n.M("A change {0} mends the answers, but the program is still too slow", where(repair.Fixes[0].Edits)), repair.Fixes[0])
	case isFixed(r) && repair.Fixes[0].Rewrite:
		f := repair.Fixes[0]
		return change("fix", i18n.M("No small fix was found, but a rewrite {0} passes all {1|board|boards} tried", where(f.Edits), f.Boards), f)
	case isFixed(r):
		return change("fix", i18n.M("A change {0} passes all {1|board|boards} tried", where(repair.Fixes[0].Edits), repair.Fixes[0].Boards), repair.Fixes[0])
	case repair.Partial != nil:
		return change("partial-fix", i18n.M("A change {0} helps, but another fault remains", where(repair.Partial.Edits)), repair.Partial.Fix)
	case repair.GivenUp > 0:
		return Section{ID: "no-fix", Title: i18n.M("No small fix was found in {0} s", int(repair.GivenUp.Seconds()))}
	case repair.Stopped:
		return Section{ID: "no-fix", Title: i18n.M("The search for a fix was interrupted")}
	}
	return Section{ID: "no-fix", Title: i18n.M("No small fix was found")}
}

// searchSection has the rest of what the search for a fix found.
func searchSection(r *check.Report) Section {
	repair := r.Repair
	if repair == nil || repair.Tried == 0 {
		return Section{}
	}
	s := Section{ID: "other-fixes", Title: i18n.M("The search for a fix"), Blocks: prose(i18n.M("It tried {0|small change|small changes}.", repair.Tried))}
	if p := repair.Partial; p != nil {
		s.add(Paragraph{Text: i18n.M("With the one shown the program fails on {0} of {1} new boards, and without it on {2}.", p.After, p.Boards, p.Before)})
	}
	for _, other := range repair.Fixes[min(1, len(repair.Fixes)):] {
		s.add(Paragraph{Text: i18n.M("A change {0} passes too:", where(other.Edits))}, diff(repair.Original, other.Edits))
	}
	return s
}

// where names the lines of some edits.
func where(edits []source.LineEdit) i18n.Message {
	var lines []int
	adds := true
	for _, e := range edits {
		if adds = adds && e.Before == nil; len(lines) == 0 || lines[len(lines)-1] != e.Line {
			lines = append(lines, e.Line)
		}
	}
	switch first, last := lines[0], lines[len(lines)-1]; {
	case len(lines) == 1 && adds:
		return i18n.M("after line {0}", first)
	case len(lines) == 1:
		return i18n.M("to line {0}", first)
	case len(lines) == 2:
		return i18n.M("to lines {0} and {1}", first, last)
	default:
		return i18n.M("within lines {0} to {1}", first, last)
	}
}

// diff shows edits without the indentation that they share. A new line comes
// with the one above it, since in Python its indentation is half of the change,
// and changes that are near each other with the lines between them.
func diff(original string, edits []source.LineEdit) (d Diff) {
	const near = 2
	lines := strings.Split("\n"+strings.TrimRight(original, "\n"), "\n") // by number
	var added Diff                                                       // which wait until the lines in a row that they replace are shown
	shown := 0
	context := func(from, to int) {
		for n := max(from, shown+1); n <= min(to, len(lines)-1); n++ {
			d, added, shown = append(append(d, added...), DiffLine{n, " ", lines[n]}), nil, n
		}
	}
	for i, e := range edits {
		if i > 0 && edits[i-1].Before == nil && e.Before != nil {
			d, added = append(d, added...), nil
		}
		if i > 0 && e.Line-shown <= near+1 {
			context(shown+1, e.Line-1)
		} else {
			d, added = append(d, added...), nil
		}
		if e.Before == nil {
			context(e.Line, e.Line)
		} else {
			d, shown = append(d, DiffLine{e.Line, "-", *e.Before}), e.Line
		}
		if e.After != nil {
			added = append(added, DiffLine{e.Line, "+", *e.After})
		}
	}
	d = append(d, added...)
	shared := -1
	for i := range d {
		indent := indentation(d[i].Text)
		d[i].Text = strings.ReplaceAll(indent, "\t", "    ") + strings.TrimSpace(d[i].Text)
		if n := len(indentation(d[i].Text)); n < len(d[i].Text) && (shared < 0 || n < shared) {
			shared = n
		}
	}
	for i := range d {
		d[i].Text = d[i].Text[min(max(shared, 0), len(d[i].Text)):]
	}
	return d
}

func indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

type fixJSON struct {
	changeJSON
	Others []changeJSON  `json:"others"`
	Chores []editJSON    `json:"chores,omitempty"`
	Then   judge.Verdict `json:"then,omitempty"`
}

type changeJSON struct {
	Edits   []editJSON `json:"edits"`
	Boards  int        `json:"boards"`
	TooSlow bool       `json:"too_slow,omitempty"`
	Rewrite bool       `json:"rewrite,omitempty"`
}

type editJSON struct {
	Line   int     `json:"line"`
	Before *string `json:"before"`
	After  *string `json:"after"`
	Indent string  `json:"indent,omitempty"` // of After
}

type fixSearchJSON struct {
	Tried   int          `json:"tried"`
	Stopped bool         `json:"stopped,omitempty"`
	Refusal string       `json:"refusal,omitempty"`
	Partial *partialJSON `json:"partial,omitempty"`
}

type partialJSON struct {
	changeJSON
	Before int `json:"failed_before"`
	After  int `json:"failed_after"`
}

func newFixJSON(repair *check.Repair) *fixJSON {
	if repair == nil || len(repair.Fixes) == 0 {
		return nil
	}
	j := &fixJSON{changeJSON: newChangeJSON(repair.Fixes[0]), Others: []changeJSON{}, Chores: newChangeJSON(fix.Fix{Edits: repair.Chores}).Edits}
	if repair.Then != nil && !repair.Then.Verdict.LogicPassed() {
		j.Then = repair.Then.Verdict
	}
	for _, other := range repair.Fixes[1:] {
		j.Others = append(j.Others, newChangeJSON(other))
	}
	return j
}

func newFixSearchJSON(repair *check.Repair, lang i18n.Lang) *fixSearchJSON {
	if repair == nil || repair.Tried == 0 && repair.Code != "" {
		return nil
	}
	j := &fixSearchJSON{Tried: repair.Tried, Stopped: repair.Stopped, Refusal: lang.Say(repair.Refusal)}
	if p := repair.Partial; p != nil {
		j.Partial = &partialJSON{newChangeJSON(p.Fix), p.Before, p.After}
	}
	return j
}

func newChangeJSON(f fix.Fix) changeJSON {
	j := changeJSON{Boards: f.Boards, TooSlow: f.TooSlow, Rewrite: f.Rewrite}
	for _, e := range f.Edits {
		edit := editJSON{Line: e.Line}
		if e.Before != nil {
			edit.Before = new(strings.TrimSpace(*e.Before))
		}
		if e.After != nil {
			edit.After, edit.Indent = new(strings.TrimSpace(*e.After)), indentation(*e.After)
		}
		j.Edits = append(j.Edits, edit)
	}
	return j
}
