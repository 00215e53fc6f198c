package follow

import (
	"slices"

	"castledefense/internal/replay"
)

// WithoutLines returns the difference as a hint tells it, with nothing of the source.
// For nil it returns nil.
func (d *Difference) WithoutLines() *Difference {
	if d == nil {
		return nil
	}
	bare := *d
	bare.Miss, bare.Ended = nil, Stretch{}
	bare.Lines, bare.Turns, bare.Story = nil, slices.Clone(d.Turns), d.gist
	for n, t := range d.Turns {
		bare.Turns[n].Kills = []Kill{}
		for _, k := range t.Kills {
			bare.Turns[n].Kills = append(bare.Turns[n].Kills, Kill{Cell: k.Cell})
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
