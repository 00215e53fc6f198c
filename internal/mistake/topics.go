package mistake

import (
	"castledefense/internal/i18n"
)

// A Topic is a part of the rules, by which the catalogue is ordered.
type Topic string

const (
	Range      Topic = "range"
	Ties       Topic = "ties"
	Sharing    Topic = "shared-targets"
	Movement   Topic = "movement"
	Placements Topic = "placements"
)

// Topics lists them in the order of a program's work, from the innermost loop out.
var Topics = []Topic{Range, Ties, Sharing, Movement, Placements}

// Title names a topic for people.
func (t Topic) Title() i18n.Message {
	return map[Topic]i18n.Message{
		Range:      i18n.M("Range"),
		Ties:       i18n.M("Order and ties"),
		Sharing:    i18n.M("Shared targets"),
		Movement:   i18n.M("Movement"),
		Placements: i18n.M("Placements"),
	}[t]
}
