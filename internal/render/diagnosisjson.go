package render

import (
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
)

type diagnosisJSON struct {
	Match        mistake.Match `json:"match"`
	Mistakes     []string      `json:"mistakes"`
	Game         string        `json:"game,omitempty"`
	Alternatives [][]string    `json:"alternatives,omitempty"`
	Answers      int           `json:"answers,omitempty"`
	Fitted       int           `json:"fitted,omitempty"`
	Predicted    int           `json:"predicted,omitempty"`
	Misfit       string        `json:"misfit,omitempty"`
	Patterns     []string      `json:"patterns,omitempty"`
	Tried        int           `json:"tried,omitempty"`
	Failed       int           `json:"failed,omitempty"`
	Crashes      int           `json:"crashes,omitempty"`
	OutOfTime    bool          `json:"out_of_time,omitempty"`
}

func newDiagnosisJSON(d *mistake.Diagnosis, lang i18n.Lang) diagnosisJSON {
	if d == nil {
		return diagnosisJSON{Match: mistake.None, Mistakes: []string{}}
	}
	j := diagnosisJSON{
		Match: d.Match, Mistakes: []string{}, Answers: d.Answers, Fitted: d.Fitted, Predicted: d.Predicted,
		Tried: d.Tried, Failed: d.Failed, Crashes: d.Crashes, OutOfTime: d.OutOfTime,
	}
	if d.Theory != nil {
		j.Mistakes, j.Game = d.Theory.IDs(), d.Theory.String()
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
