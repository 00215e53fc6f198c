package web

import (
	"cmp"

	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/replay"
)

// A Layout is a render.Document as the page reads it: each block says its
// kind, and a game is a scene. assets/types.js describes it for that side.
type Layout struct {
	render.Head
	Sections []section `json:"sections"`
}

type section struct {
	ID     string       `json:"id"`
	Title  i18n.Message `json:"title,omitzero"`
	Blocks []block      `json:"blocks"`
	Detail bool         `json:"detail,omitempty"`
}

type block struct {
	Kind    string `json:"kind"`
	Content any    `json:"content"`
}

// NewLayout prepares a document for a page.
func NewLayout(d render.Document) Layout {
	doc := Layout{Head: d.Head, Sections: []section{}}
	var played *replay.Replay // a player has every turn, so one for a game will do
	for _, s := range d.Sections {
		blocks := []block{}
		for _, b := range s.Blocks {
			g, isGame := b.(render.Game)
			if isGame && g.Replay == played {
				continue
			}
			played, blocks = cmp.Or(g.Replay, played), append(blocks, newBlock(b))
		}
		if len(blocks) > 0 || !s.Detail {
			doc.Sections = append(doc.Sections, section{s.ID, s.Title, blocks, s.Detail})
		}
	}
	return doc
}

func newBlock(b render.Block) block {
	switch b := b.(type) {
	case render.Verbatim:
		return block{"verbatim", b}
	case render.Quote:
		return block{"quote", b}
	case render.Rows:
		return block{"rows", b}
	case render.List:
		return block{"list", b}
	case render.Grid:
		return block{"grid", b}
	case render.Diff:
		return block{"diff", b}
	case render.Game:
		return block{"game", NewScene(b.Replay)}
	case render.Located:
		return block{"paragraph", b.Plain()}
	default:
		return block{"paragraph", b.(render.Paragraph)}
	}
}
