package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/fix"
	"castledefense/internal/i18n"
)

func fixSections(r *check.Report) []Section {
	repair := r.Repair
	switch {
	case repair == nil:
		return nil
	case !repair.Refusal.IsZero():
		return []Section{{"no-fix", i18n.M("No search for a fix"), prose(repair.Refusal)}}
	case len(repair.Fixes) == 0:
		return []Section{unfixedSection(repair)}
	}
	first := repair.Fixes[0]
	sections := []Section{{"fix", i18n.M("A change {0} passes all {1|board|boards}", where(first.Edits), first.Boards), []Block{diff(repair.Original, first.Edits)}}}
	if first.TooSlow {
		sections[0].Title = i18n.M("A change {0} mends the answers, but the program is still too slow", where(first.Edits))
		sections[0].add(Paragraph{Text: i18n.M("With it the program is right on all {0|small board|small boards}, and goes over a limit of the judge's on a large one. Make this change, and check again.", first.Boards)})
	}
	if isNamed(r) && differenceOf(r) == nil {
		sections[0].add(Paragraph{Text: i18n.M("The mistake named below is how the answers look. If it does not fit your code, go by this change."), Tone: faint})
	}
	others := Section{ID: "other-fixes"}
	for _, other := range repair.Fixes[1:] {
		others.add(Paragraph{Text: i18n.M("So does a change {0}:", where(other.Edits))}, diff(repair.Original, other.Edits))
	}
	return append(sections, others)
}

func unfixedSection(repair *check.Repair) Section {
	s := Section{ID: "no-fix", Title: i18n.M("No small fix was found")}
	if p := repair.Partial; p != nil {
		s = Section{"partial-fix", i18n.M("A change {0} helps, but another fault remains", where(p.Edits)), []Block{diff(repair.Original, p.Edits)}}
		s.add(Paragraph{Text: i18n.M("With it the program fails on {0} of {1} new boards, and without it on {2}. Make this change, and check again.", p.After, p.Boards, p.Before)})
	}
	switch {
	case repair.GivenUp > 0:
		s.add(Paragraph{Text: i18n.M("The search was given up after {0} s and {1|change|changes}.", int(repair.GivenUp.Seconds()), repair.Tried)})
	case repair.Stopped:
		s.add(Paragraph{Text: i18n.M("The search was interrupted after {0|change|changes}.", repair.Tried)})
	case repair.Partial == nil:
		s.add(Paragraph{Text: i18n.M("None of {0|small change|small changes} passes every board, so it probably takes a larger one.", repair.Tried)})
	}
	return s
}

// where names the lines of some edits.
func where(edits []fix.LineEdit) i18n.Message {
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
// and a change of many lines with those between and below them.
func diff(original string, edits []fix.LineEdit) (d Diff) {
	const near, many = 3, 5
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
	if len(edits) >= many {
		context(shown+1, shown+near)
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
	Others []changeJSON `json:"others"`
}

type changeJSON struct {
	Edits   []editJSON `json:"edits"`
	Boards  int        `json:"boards"`
	TooSlow bool       `json:"too_slow,omitempty"`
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
	j := &fixJSON{newChangeJSON(repair.Fixes[0]), []changeJSON{}}
	for _, other := range repair.Fixes[1:] {
		j.Others = append(j.Others, newChangeJSON(other))
	}
	return j
}

func newFixSearchJSON(repair *check.Repair, lang i18n.Lang) *fixSearchJSON {
	if repair == nil {
		return nil
	}
	j := &fixSearchJSON{Tried: repair.Tried, Stopped: repair.Stopped, Refusal: lang.Say(repair.Refusal)}
	if p := repair.Partial; p != nil {
		j.Partial = &partialJSON{newChangeJSON(p.Fix), p.Before, p.After}
	}
	return j
}

func newChangeJSON(f fix.Fix) changeJSON {
	j := changeJSON{Boards: f.Boards, TooSlow: f.TooSlow}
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
