package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/replay"
)

type reportJSON struct {
	Verdict        judge.Verdict       `json:"verdict"`
	Runs           int                 `json:"runs"`
	Boards         int                 `json:"boards"`
	Seed           uint64              `json:"seed"`
	Counterexample *counterexampleJSON `json:"counterexample"`
	Diagnosis      diagnosisJSON       `json:"diagnosis"`
	OwnGame        any                 `json:"own_game"`
	Place          *placeJSON          `json:"place"`
	Notes          []noteJSON          `json:"notes"`
	Fix            *fixJSON            `json:"fix"`
	FixSearch      *fixSearchJSON      `json:"fix_search,omitempty"`
	Hint           check.Hint          `json:"hint,omitempty"`
	Source         string              `json:"source"`
	Language       string              `json:"language"`
	Confined       bool                `json:"confined"`
	Error          string              `json:"error,omitempty"`
	Line           int                 `json:"line,omitempty"`
	OldToolchain   string              `json:"old_toolchain,omitempty"`
	OtherProblem   bool                `json:"other_problem,omitempty"`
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

type noteJSON struct {
	ID      string `json:"id"`
	Message string `json:"message"`
}

// JSON returns the object of check --json, for the source at a path.
func JSON(r *check.Report, path string, lang i18n.Lang) any {
	j := reportJSON{
		Verdict: r.Verdict, Runs: r.Runs, Boards: r.Boards, Seed: r.Seed,
		Diagnosis: newDiagnosisJSON(r.Diagnosis, lang), OwnGame: OwnGameJSON(differenceOf(r), lang), Notes: []noteJSON{},
		Place: newPlaceJSON(r.Place, lang), Fix: newFixJSON(r.Repair), FixSearch: newFixSearchJSON(r.Repair, lang),
		Hint: r.Hint, OtherProblem: r.SolvesOther, Source: path, Language: r.Language, Confined: r.Confined,
		Error: r.Error, Line: r.Line, CutShort: r.CutShort, SlowestMS: r.Slowest.Milliseconds(), MemoryKB: r.Memory >> 10,
	}
	if !r.OldTool.IsZero() {
		j.OldToolchain = lang.Say(r.OldTool)
	}
	for _, n := range r.Notes {
		j.Notes = append(j.Notes, noteJSON{n.ID, lang.Say(n.Message)})
	}
	if x := r.Counterexample; x != nil {
		j.Counterexample = &counterexampleJSON{x.Board.String(), x.Right.Kills, strings.TrimSpace(x.Stdout), replay.FromOne(x.Right.Archers), x.Minimal, nil}
		if x.Otherwise != nil {
			j.Counterexample.OtherOutput = new(strings.TrimSpace(x.Otherwise.Stdout))
		}
	}
	return j
}
