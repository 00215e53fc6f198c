package render

import (
	"slices"
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/locate"
)

// placeSection says where in the source to look. Its lines are quoted unless a fix does that.
func placeSection(r *check.Report) Section {
	p := r.Place
	if p.Line() == 0 && r.Hint == check.UpToLines && r.Counterexample != nil {
		return Section{ID: "place", Title: i18n.M("No line could be singled out")}
	} else if p.Line() == 0 || isFixed(r) && p.Part == "" && p.Seen.IsZero() { // the fix says it all
		return Section{}
	}
	s := Section{ID: "place", Title: i18n.M("Where to look")}
	s.add(Located{p.Line(), Paragraph{Text: i18n.Join(p.Where, p.Seen)}})
	if r.Repair == nil && !p.Tested.IsZero() {
		s.add(Paragraph{Text: p.Tested})
	}
	if !isFixed(r) && len(p.Lines) > 0 {
		s.add(listing(r.Code, p.Lines))
	}
	if !p.Stop.IsZero() {
		s.add(Paragraph{p.Stop, faint})
	}
	return s
}

func listing(code string, numbers []int) (shown Diff) {
	lines := strings.Split(code, "\n")
	for _, n := range slices.Sorted(slices.Values(numbers)) {
		shown = append(shown, DiffLine{n, " ", strings.TrimSpace(lines[n-1])})
	}
	return shown
}

type placeJSON struct {
	Part    follow.Part   `json:"part"`
	Spans   []locate.Span `json:"spans"`
	Lines   []int         `json:"lines"`
	Message string        `json:"message"`
}

func newPlaceJSON(p locate.Place, lang i18n.Lang) *placeJSON {
	if p.Line() == 0 {
		return nil
	}
	return &placeJSON{p.Part, p.Spans, append([]int{}, p.Lines...), lang.Say(i18n.Join(p.Where, p.Seen, p.Tested, p.Stop))}
}
