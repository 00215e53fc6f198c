package web

import (
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/replay"
)

// A Scene is a replay as the viewer reads it. assets/types.js describes it for
// that side. Rows, columns, archers and turns count from 1, whatever From says.
type Scene struct {
	Rows     int            `json:"rows"`
	Columns  int            `json:"columns"`
	Range    int            `json:"range"`
	Width    int            `json:"width"`
	Height   int            `json:"height"`
	From     int            `json:"from"` // the label of the first row and column
	Text     string         `json:"text"`
	Cells    []string       `json:"cells"`
	Turns    int            `json:"turns"`
	Games    []sceneGame    `json:"games"`
	Mistakes []string       `json:"mistakes,omitempty"`
	Setting  []i18n.Message `json:"setting"`
	Parting  int            `json:"parting"` // 0 for none
	Moment   i18n.Message   `json:"moment,omitzero"`

	// For a program's own game: its source and the lines of Moment, unless a hint withholds them.
	Own    bool   `json:"own,omitempty"`
	Source string `json:"source,omitempty"`
	Lines  []int  `json:"lines,omitempty"`
}

type sceneGame struct {
	Archers []int        `json:"archers"`
	Kills   int          `json:"kills"`
	Reach   []reach      `json:"reach"` // of each archer in the first turn
	Frames  []sceneFrame `json:"frames"`
	End     sceneFrame   `json:"end"`
}

// A reach gives by row and column an archer's distance, or 0 out of its range.
type reach [][]int

type place = [2]int

type sceneFrame struct {
	Cells    []string   `json:"cells"`
	Past     []place    `json:"past"`
	Aims     []sceneAim `json:"aims"` // one for each archer
	Killed   []place    `json:"killed"`
	Lines    []int      `json:"lines,omitempty"` // of each of Killed, in a program's own game
	Escaping []place    `json:"escaping"`
	Escaped  int        `json:"escaped"` // unlike Escaping, counts an enemy in the turn whose move takes it
	Score    int        `json:"score"`
}

type sceneAim struct {
	Column  int          `json:"column"`
	Reach   reach        `json:"reach,omitempty"` // if it is not that of the first turn
	Target  *place       `json:"target"`          // the first of Shots
	Shots   []place      `json:"shots"`
	Ties    []place      `json:"ties"`
	Visited []place      `json:"visited"`
	Held    []place      `json:"held"`
	Holds   i18n.Message `json:"holds,omitzero"`
	Why     i18n.Message `json:"why"`
}

// NewScene prepares a replay for a page.
func NewScene(r *replay.Replay) *Scene {
	b := r.Board
	s := &Scene{
		Rows: b.Rows(), Columns: b.Columns(), Range: b.Range(), Width: r.Width(), Height: r.Height(), From: r.From.Number(0),
		Text: b.String(), Cells: cells(b), Turns: r.Turns(),
		Mistakes: r.Mistakes, Setting: append([]i18n.Message{}, r.Setting...), Parting: r.Parting + 1, Moment: r.Moment,
	}
	if r.Wrong == nil {
		s.Setting = []i18n.Message{render.Placement(r)}
	}
	if r.Own != nil {
		s.Own, s.Source, s.Lines = true, r.Own.Source, r.Own.Lines
	}
	for _, g := range r.Games() {
		first := g.Frame(0)
		view := sceneGame{Archers: replay.FromOne(g.Archers), Kills: g.Kills, Frames: []sceneFrame{}, End: s.frame(g.Frame(len(g.Frames)), first)}
		for _, a := range first.Aims {
			view.Reach = append(view.Reach, s.reach(a))
		}
		for _, f := range g.Frames {
			view.Frames = append(view.Frames, s.frame(f, first))
		}
		s.Games = append(s.Games, view)
	}
	return s
}

func (s *Scene) frame(f, first replay.Frame) sceneFrame {
	frame := sceneFrame{
		Cells: cells(f.Board), Past: places(f.Past), Killed: places(f.Killed), Lines: f.Lines,
		Escaping: places(f.Escaping), Escaped: f.Escaped, Score: f.Score,
	}
	for archer, a := range f.Aims {
		aim := sceneAim{
			Column: a.Column + 1, Shots: []place{}, Ties: places(a.Ties), Visited: places(a.Visited),
			Held: places(a.Held), Holds: a.Holds, Why: a.Why,
		}
		if usual := first.Aims[archer]; a.Column != usual.Column || !slices.Equal(a.Reach, usual.Reach) {
			aim.Reach = s.reach(a)
		}
		for _, shot := range f.Shots {
			if shot.Archer == archer {
				aim.Shots = append(aim.Shots, placeOf(shot.Target))
				aim.Target = &aim.Shots[0]
			}
		}
		frame.Aims = append(frame.Aims, aim)
	}
	return frame
}

func (s *Scene) reach(a replay.Aim) reach {
	distances := make(reach, s.Rows)
	for row := range distances {
		distances[row] = make([]int, s.Columns)
	}
	for _, c := range a.Reach {
		if c.Row < s.Rows && c.Column < s.Columns {
			distances[c.Row][c.Column] = s.Rows - c.Row + max(c.Column-a.Column, a.Column-c.Column)
		}
	}
	return distances
}

// cells returns a board's rows, such as "0110".
func cells(b *game.Board) []string {
	_, rows, _ := strings.Cut(b.String(), "\n")
	return strings.Fields(strings.ReplaceAll(rows, " ", ""))
}

func placeOf(c game.Cell) place { return place{c.Row + 1, c.Column + 1} }

func places(cells []game.Cell) []place {
	all := make([]place, len(cells))
	for i, c := range cells {
		all[i] = placeOf(c)
	}
	return all
}
