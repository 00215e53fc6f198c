package render

import (
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/replay"
	"fmt"
	"strings"
)

// gameSections give the games in full and, unless the program's own was seen, what a
// learner needs to debug by hand.
func gameSections(r *check.Report) []Section {
	whole := func(title i18n.Message, played *replay.Replay) Section {
		return Section{ID: "whole-game", Title: title, Blocks: []Block{Game{played, true}}}
	}
	switch d, played := differenceOf(r), r.Replay; {
	case d != nil && d.Replay != nil:
		return []Section{whole(i18n.M("Both games in full"), d.Replay)}
	case played == nil || r.Counterexample.AnsweredRightly():
		return nil
	case played.Wrong != nil && theoryOf(r) != nil:
		return []Section{whole(i18n.M("The right game, and one with this mistake, in full"), played)}
	default:
		right := replay.Replay{Board: played.Board, Best: played.Best, Right: played.Right, From: played.From, Parting: -1}
		return []Section{whole(i18n.M("The right game on the counterexample"), &right), placementsSection(played), outputSection(r)}
	}
}

func placementsSection(r *replay.Replay) Section {
	if r.Placements == nil {
		return Section{}
	}
	var lines strings.Builder
	for _, p := range r.Placements {
		fmt.Fprintf(&lines, "%s: %d\n", strings.ReplaceAll(r.From.List(p.Archers), ",", ""), p.Kills)
	}
	return Section{ID: "placements", Title: i18n.M("The kills of each placement there, by the rules"), Blocks: []Block{Quote(lines.String())}}
}

// outputSection shows what the program printed besides an answer, to be held against
// those: as much as every turn of every placement of a small board takes.
func outputSection(r *check.Report) Section {
	const lines = 1000
	x, output := r.Counterexample, ""
	if x.Chatty || x.Answer == nil {
		output = x.Stdout
	}
	if x.Line == 0 && x.Verdict == judge.WA {
		output += x.Stderr
	}
	if strings.TrimSpace(output) == "" {
		return Section{}
	}
	return Section{ID: "output", Title: i18n.M("Your program's output on this board"), Blocks: []Block{Quote(excerpt(output, lines/2, lines/2))}}
}
