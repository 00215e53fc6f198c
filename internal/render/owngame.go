package render

import (
	"castledefense/internal/cases"
	"castledefense/internal/check"
	"castledefense/internal/follow"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// differenceOf returns where a report's program was seen to leave the rules, or nil.
func differenceOf(r *check.Report) *follow.Difference {
	if r.Following == nil {
		return nil
	}
	return r.Following.Difference
}

// ownGameSection shows where the games part: the program's own if that was seen, and else
// that of a mistake which gives all its answers.
func ownGameSection(r *check.Report) Section {
	d := differenceOf(r)
	if d == nil && isNamed(r) && r.Replay != nil && r.Replay.Wrong != nil {
		return Section{ID: "game", Title: i18n.M("Where a game with this mistake leaves the rules"), Blocks: []Block{Game{Replay: r.Replay}}}
	} else if why := unfollowed(r.Following); d == nil && !why.IsZero() {
		return Section{ID: "own-game", Blocks: []Block{Paragraph{why, faint}}}
	} else if d == nil {
		return Section{}
	}
	s := Section{ID: "own-game", Title: i18n.M("Where your program leaves the rules")}
	if d.Board != r.Counterexample.Board {
		s.add(Paragraph{Text: i18n.M("This was seen on another board: {0}", cases.OneLine(d.Board))})
	}
	if !d.Setting.IsZero() {
		s.add(Paragraph{Text: d.Setting})
	}
	if d.Replay != nil {
		s.add(Game{Replay: d.Replay})
	} else {
		s.add(Paragraph{d.Story, strong})
	}
	return s
}

// unfollowed says why following showed nothing, or not all.
func unfollowed(f *check.Following) (m i18n.Message) {
	switch {
	case f == nil:
	case !f.Refusal.IsZero():
		m = f.Refusal
	case f.Difference == nil && !f.Readable:
		m = f.WhyUnread()
	case f.IsCut && f.Readable:
		m = i18n.M("The run was too long to follow to its end.")
	case f.Difference == nil:
		m = i18n.M("Its run was followed, and not seen to leave the rules.")
	}
	return m
}

type ownGameJSON struct {
	Input   string        `json:"input"`
	Archers []int         `json:"archers"`
	Turns   []ownTurnJSON `json:"turns"`
	Parts   partsJSON     `json:"parts"`
}

type ownTurnJSON struct {
	Kills []killJSON    `json:"kills"`
	Shots []ownShotJSON `json:"shots,omitzero"`
}

type ownShotJSON struct {
	Archer int `json:"archer"`
	Row    int `json:"row"`
	Column int `json:"column"`
}

type killJSON struct {
	Row    int `json:"row"`
	Column int `json:"column"`
	Line   int `json:"line,omitempty"`
}

type partsJSON struct {
	Kind    follow.Kind `json:"kind"`
	Turn    int         `json:"turn"`
	Lines   []int       `json:"lines,omitempty"`
	Message string      `json:"message"`
}

// OwnGameJSON returns the value of own_game.
func OwnGameJSON(d *follow.Difference, lang i18n.Lang) any {
	if d == nil {
		return nil
	}
	j := &ownGameJSON{d.Board.String(), replay.FromOne(d.Archers), []ownTurnJSON{}, partsJSON{d.Kind, d.Turn, d.Lines, lang.Say(d.Story)}}
	if !d.Setting.IsZero() {
		j.Parts.Message = lang.T("{0} {1}", d.Setting, d.Story)
	}
	for _, t := range d.Turns {
		turn := ownTurnJSON{Kills: []killJSON{}}
		if t.Shots != nil {
			turn.Shots = []ownShotJSON{}
		}
		for _, s := range t.Shots {
			turn.Shots = append(turn.Shots, ownShotJSON{s.Archer + 1, s.Target.Row + 1, s.Target.Column + 1})
		}
		for _, k := range t.Kills {
			turn.Kills = append(turn.Kills, killJSON{k.Row + 1, k.Column + 1, k.Line})
		}
		j.Turns = append(j.Turns, turn)
	}
	return j
}
