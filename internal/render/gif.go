package render

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"castledefense/game"
	"castledefense/internal/replay"
)

// A phase is one picture of a turn.
type phase int

const (
	aiming phase = iota
	hitting
	moving
)

// How long each phase is shown, in hundredths of a second.
var delays = [...]int{aiming: 90, hitting: 50, moving: 12}

// Sizes in pixels.
const (
	margin  = 28 // around a board, for its row and column numbers
	headRow = 34 // for the turn, and again for each game's score
)

// A film draws the pictures of a replay. It has no words, only numbers and
// signs, so it needs no Hangul font and suits a post in any language.
type film struct {
	canvas
	*replay.Replay
	cell, panel  float64 // the side of a cell, and the width of a game
	small, large font.Face
}

// GIF writes a replay as an animation.
func GIF(ctx context.Context, w io.Writer, r *replay.Replay) error {
	f, err := newFilm(r)
	if err != nil {
		return err
	}
	palette, nearest := blends(), map[color.RGBA]uint8{}
	out := gif.GIF{Config: image.Config{ColorModel: palette, Width: f.Rect.Dx(), Height: f.Rect.Dy()}}
	shoot := func(turn int, p phase, delay int) {
		f.draw(turn, p)
		picture := image.NewPaletted(f.Rect, palette)
		for i := range picture.Pix {
			c := color.RGBA{f.Pix[4*i], f.Pix[4*i+1], f.Pix[4*i+2], 0xff}
			index, ok := nearest[c]
			if !ok {
				index = uint8(palette.Index(c))
				nearest[c] = index
			}
			picture.Pix[i] = index
		}
		out.Image, out.Delay = append(out.Image, picture), append(out.Delay, delay)
	}
	for turn := range r.Turns() {
		if err := ctx.Err(); err != nil {
			return err
		}
		for p, delay := range delays {
			if turn == r.Parting && phase(p) != moving {
				delay *= 3
			}
			shoot(turn, phase(p), delay)
		}
	}
	shoot(r.Turns(), aiming, 250)
	return gif.EncodeAll(w, &out)
}

func newFilm(r *replay.Replay) (*film, error) {
	f := &film{Replay: r, cell: float64(min(max(400/max(r.Width(), r.Board.Rows()), 22), 56))}
	f.panel = max(f.cell*float64(r.Width())+2*margin, 280)
	height := 2*headRow + margin + f.cell*float64(r.Height()) + margin/2
	f.RGBA = image.NewRGBA(image.Rect(0, 0, int(f.panel)*len(r.Games()), int(height)))

	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	if f.small, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: min(f.cell/2, 16), DPI: 72}); err != nil {
		return nil, err
	}
	f.large, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: 18, DPI: 72})
	return f, err
}

func (f *film) draw(turn int, p phase) {
	width := float64(f.Rect.Dx())
	f.rectangle(paper, 0, complex(width, float64(f.Rect.Dy())))

	// A bar with a segment for each turn. The one in which the games part is red.
	f.text(ink, f.large, complex(margin, headRow/2+4), 0, fmt.Sprint("D = ", f.Board.Range()))
	f.text(ink, f.large, complex(width-margin, headRow/2+4), 1, fmt.Sprintf("%d/%d", min(turn+1, f.Turns()), f.Turns()))
	from, to := margin+80.0, width-margin-60
	for t := range f.Turns() {
		step, tint := (to-from)/float64(f.Turns()), ground
		switch {
		case t <= turn && t == f.Parting:
			tint = red
		case t <= turn:
			tint = stone
		}
		f.rectangle(tint, complex(from+step*float64(t), headRow/2), complex(from+step*float64(t+1)-2, headRow/2+8))
	}

	for i, g := range f.Games() {
		left := f.panel * float64(i)
		frame, p := g.Frame(turn), p
		if turn >= len(g.Frames) {
			p = aiming // what is left stands still
		}
		f.score(complex(left, headRow*1.5+4), g, frame, p)
		corner := complex(left+(f.panel-f.cell*float64(f.Width()))/2, 2*headRow+margin)
		f.game(corner, frame, p)
	}
}

// score draws a game's kills and, if there are two, a tick or the mistakes' ids.
func (f *film) score(at point, g *replay.Game, frame replay.Frame, p phase) {
	kills := frame.Score
	if p == aiming {
		kills -= len(frame.Killed)
	}
	end := at + complex(f.panel-margin, 0)
	f.text(ink, f.large, end, 1, strconv.Itoa(kills))
	icon := end - complex(16+10*float64(len(strconv.Itoa(kills))), 0)
	f.disc(red, icon, 10)
	f.cross(paper, icon, 6, 2.5)

	at += margin
	switch {
	case f.Wrong == nil:
	case g == f.Wrong && f.Own != nil:
		f.text(red, f.small, at, 0, "your program")
	case g == f.Wrong:
		ids, _, _ := strings.Cut(f.Mistakes[0], ":")
		if len(f.Mistakes) > 1 {
			ids += " +"
		}
		f.text(red, f.small, at, 0, ids)
	default:
		f.stroke(archers[2], at, at+7+7i, 4)
		f.stroke(archers[2], at+5+7i, at+20-8i, 4)
	}
}

func (f *film) game(corner point, frame replay.Frame, p phase) {
	rows, size := f.Board.Rows(), complex(f.cell, 0)
	centre := func(c game.Cell) point { return corner + size*complex(float64(c.Column)+0.5, float64(c.Row)+0.5) }
	half := size * (0.5 + 0.5i)
	enemy := func(cell game.Cell) {
		switch at, killed := centre(cell), slices.Contains(frame.Killed, cell); {
		case p == moving && killed:
		case p == moving:
			f.disc(ink, at+size*0.5i, 0.28*f.cell)
		case p == hitting && killed:
			f.disc(red, at, 0.34*f.cell)
			f.cross(paper, at, 0.2*f.cell, 0.09*f.cell)
		default:
			f.disc(ink, at, 0.28*f.cell)
		}
	}

	for column := range f.Board.Columns() {
		f.text(stone, f.small, centre(game.Cell{Column: column})-complex(0, f.cell/2+12), 0.5, strconv.Itoa(f.From.Number(column)))
		for row := range rows {
			tint, cell := ground, game.Cell{Row: row, Column: column}
			if slices.ContainsFunc(frame.Aims, func(a replay.Aim) bool { return slices.Contains(a.Reach, cell) }) {
				tint = inRange
			}
			at := centre(cell)
			f.rectangle(tint, at-half+1+1i, at+half-1-1i)
		}
	}
	for row := range rows {
		f.text(stone, f.small, centre(game.Cell{Row: row})-size/2-6, 1, strconv.Itoa(f.From.Number(row)))
		for column := range frame.Board.Row(row) {
			enemy(game.Cell{Row: row, Column: column})
		}
	}

	for column := range f.Board.Columns() { // the wall, with a merlon for each column
		at := centre(game.Cell{Row: rows, Column: column})
		f.rectangle(stone, at-size*(0.5+0.2i), at+half)
		f.rectangle(stone, at-size*(0.3+0.42i), at+size*0.3)
	}
	for _, cell := range frame.Past {
		enemy(cell)
	}
	for i, aim := range frame.Aims {
		tint, at := archers[i%len(archers)], centre(game.Cell{Row: rows, Column: aim.Column})+size*0.06i
		for _, shot := range frame.Shots {
			if target := centre(shot.Target); shot.Archer == i && p != moving {
				f.arrow(tint, at, target-towards(at, target, 0.2*f.cell), max(0.07*f.cell, 2.5))
			}
		}
		f.disc(paper, at, 0.33*f.cell+1.5)
		f.disc(tint, at, 0.33*f.cell)
		f.text(paper, f.small, at, 0.5, strconv.Itoa(i+1))
	}
}
