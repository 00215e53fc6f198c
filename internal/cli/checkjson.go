package cli

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

type reportJSON struct {
	Verdict        judge.Verdict       `json:"verdict"`
	Runs           int                 `json:"runs"`
	Boards         int                 `json:"boards"`
	Seed           uint64              `json:"seed"`
	Counterexample *counterexampleJSON `json:"counterexample"`
	Diagnosis      diagnosisJSON       `json:"diagnosis"`
	Notes          []noteJSON          `json:"notes"`
	Error          string              `json:"error,omitempty"`
	Line           int                 `json:"line,omitempty"`
	CutShort       bool                `json:"cut_short,omitempty"`
	SlowestMS      int64               `json:"slowest_ms"`
	MemoryKB       int64               `json:"peak_memory_kb"`
}

type counterexampleJSON struct {
	Input       string  `json:"input"`
	Expected    int     `json:"expected"`
	Output      string  `json:"output"`
	Archers     []int   `json:"archers"`
	Minimal     bool    `json:"minimal"`
	OtherOutput *string `json:"other_output,omitempty"`
}

type diagnosisJSON struct {
	Match        mistake.Match `json:"match"`
	Mistakes     []string      `json:"mistakes"`
	Alternatives [][]string    `json:"alternatives,omitempty"`
	Answers      int           `json:"answers,omitempty"`
	Fitted       int           `json:"fitted,omitempty"`
	Predicted    int           `json:"predicted,omitempty"`
	Misfit       string        `json:"misfit,omitempty"`
	Patterns     []string      `json:"patterns,omitempty"`
}

type noteJSON struct {
	ID      string `json:"id"`
	Message string `json:"message"`
}

func newReportJSON(r *check.Report, lang i18n.Lang) reportJSON {
	j := reportJSON{
		Verdict: r.Verdict, Runs: r.Runs, Boards: r.Boards, Seed: r.Seed,
		Diagnosis: newDiagnosisJSON(r.Diagnosis, lang), Notes: []noteJSON{},
		Error: r.Error, Line: r.Line, CutShort: r.CutShort, SlowestMS: r.Slowest.Milliseconds(), MemoryKB: r.Memory >> 10,
	}
	for _, n := range r.Notes {
		j.Notes = append(j.Notes, noteJSON{n.ID, lang.Say(n.Message)})
	}
	if x := r.Counterexample; x != nil {
		j.Counterexample = &counterexampleJSON{x.Board.String(), x.Right.Kills, strings.TrimSpace(x.Output), replay.FromOne(x.Right.Archers), x.Minimal, nil}
		if x.Otherwise != nil {
			j.Counterexample.OtherOutput = new(strings.TrimSpace(x.Otherwise.Output))
		}
	}
	return j
}

func newDiagnosisJSON(d *mistake.Diagnosis, lang i18n.Lang) diagnosisJSON {
	if d == nil {
		return diagnosisJSON{Match: mistake.None, Mistakes: []string{}}
	}
	j := diagnosisJSON{Match: d.Match, Mistakes: []string{}, Answers: d.Answers, Fitted: d.Fitted, Predicted: d.Predicted}
	if d.Theory != nil {
		j.Mistakes = d.Theory.IDs()
	}
	for _, rival := range d.Rivals {
		j.Alternatives = append(j.Alternatives, rival.IDs())
	}
	if d.Misfit != nil {
		j.Misfit = d.Misfit.Board.String()
	}
	for _, p := range d.Patterns {
		j.Patterns = append(j.Patterns, lang.Say(p))
	}
	return j
}
