package follow

import (
	"slices"

	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// WithoutLines returns the difference as a hint tells it, with nothing of the source.
// For nil it returns nil.
func (d *Difference) WithoutLines() *Difference {
	if d == nil {
		return nil
	}
	bare := *d
	bare.Lines, bare.Aiming, bare.Stage, bare.Turns, bare.Story = nil, nil, nil, slices.Clone(d.Turns), d.gist
	if d.gist.IsZero() {
		bare.Story = d.Kind.gist()
	}
	for n, kills := range d.Turns {
		bare.Turns[n] = []Kill{}
		for _, k := range kills {
			bare.Turns[n] = append(bare.Turns[n], Kill{Cell: k.Cell})
		}
	}
	if d.Replay != nil {
		played, own := *d.Replay, *d.Replay.Wrong
		own.Frames = slices.Clone(own.Frames)
		for n := range own.Frames {
			own.Frames[n].Lines = nil
		}
		played.Wrong, played.Own, played.Moment, bare.Replay = &own, new(replay.Own), bare.Story, &played
	}
	return &bare
}

// gist says what a program does, unless its difference says so itself.
func (k Kind) gist() i18n.Message {
	return map[Kind]i18n.Message{
		Input:     i18n.M("Your program does not hold the N, M, D or board that it was given."),
		Placement: i18n.M("Your program never plays a best placement, or plays one that the rules forbid."),
		Start:     i18n.M("Your program does not begin this game on the board of the input."),
		Movement:  i18n.M("Your program has the enemies in other cells than the rules do."),
		End:       i18n.M("Your program's game does not end when it should: it stops early, or goes on."),
		Count:     i18n.M("Your program plays this game rightly, but counts its kills wrongly."),
		Answer:    i18n.M("Your program plays this game rightly, but prints something else."),
	}[k]
}
