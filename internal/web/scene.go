package web

import (
	"strings"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/replay"
)

// A Scene is a replay with everything worked out that the viewer draws, so that
// no rule is repeated in JavaScript. assets/types.js describes it for that side.
// Rows, columns, archers and turns count from 1.
type Scene struct {
	Rows     int            `json:"rows"`
	Columns  int            `json:"columns"`
	Range    int            `json:"range"`
	Width    int            `json:"width"`
	Text     string         `json:"text"`
	Cells    []string       `json:"cells"`
	Turns    int            `json:"turns"`
	Games    []sceneGame    `json:"games"`
	Mistakes []string       `json:"mistakes,omitempty"`
	Setting  []i18n.Message `json:"setting"`
	Parting  int            `json:"parting"` // 0 for none
	Moment   i18n.Message   `json:"moment,omitzero"`
}

type sceneGame struct {
	Archers []int        `json:"archers"`
	Kills   int          `json:"kills"`
	Reach   [][][]int    `json:"reach"` // by archer, row and column: the distance, or 0 out of range
	Frames  []sceneFrame `json:"frames"`
}

type sceneFrame struct {
	Cells   []string   `json:"cells"`
	Aims    []sceneAim `json:"aims"` // one for each archer
	Killed  [][2]int   `json:"killed"`
	Escaped int        `json:"escaped"`
	Score   int        `json:"score"`
}

type sceneAim struct {
	Target *[2]int      `json:"target"`
	Ties   [][2]int     `json:"ties"` // other enemies at the target's distance
	Why    i18n.Message `json:"why"`
}

// NewScene prepares a replay for a page.
func NewScene(r *replay.Replay) *Scene {
	b := r.Board
	s := &Scene{
		Rows: b.Rows(), Columns: b.Columns(), Range: b.Range(), Width: r.Width(), Text: b.String(), Cells: cells(b),
		Turns: r.Turns(), Mistakes: r.Mistakes, Setting: r.Setting, Parting: r.Parting + 1, Moment: r.Moment,
	}
	if r.Wrong == nil {
		s.Setting = []i18n.Message{render.Placement(r)}
	}
	for _, g := range r.Games() {
		view := sceneGame{Archers: replay.FromOne(g.Archers), Kills: g.Kills, Frames: []sceneFrame{}}
		for _, column := range g.Archers {
			view.Reach = append(view.Reach, reach(b, g, column))
		}
		for _, f := range g.Frames {
			frame := sceneFrame{Cells: cells(f.Board), Killed: places(f.Killed), Escaped: f.Escaped, Score: f.Score}
			for archer := range g.Archers {
				frame.Aims = append(frame.Aims, aim(f, archer, view.Reach[archer], g == r.Wrong))
			}
			view.Frames = append(view.Frames, frame)
		}
		s.Games = append(s.Games, view)
	}
	return s
}

// cells returns a board's rows, such as "0110".
func cells(b *game.Board) []string {
	_, rows, _ := strings.Cut(b.String(), "\n")
	return strings.Fields(strings.ReplaceAll(rows, " ", ""))
}

func places(cells []game.Cell) [][2]int {
	all := make([][2]int, len(cells))
	for i, c := range cells {
		all[i] = [2]int{c.Row + 1, c.Column + 1}
	}
	return all
}

func reach(b *game.Board, g *replay.Game, archer int) [][]int {
	distances := make([][]int, b.Rows())
	for row := range distances {
		distances[row] = make([]int, b.Columns())
		for column := range distances[row] {
			if up, side := b.Rows()-row, max(column-archer, archer-column); g.Reaches(up, side) {
				distances[row][column] = up + side
			}
		}
	}
	return distances
}

// aim explains an archer's choice. For a wrong game it states only the facts.
func aim(f replay.Frame, archer int, distances [][]int, wrong bool) sceneAim {
	shot, shoots := f.Shot(archer)
	if !shoots {
		why := i18n.M("No enemy in range.")
		if wrong {
			why = i18n.M("Does not shoot.")
		}
		return sceneAim{Ties: places(nil), Why: why}
	}
	var ties []game.Cell
	var names []string
	next := 0 // the distance of the nearest enemy beyond the target
	for row := range distances {
		for column := range f.Board.Row(row) {
			switch c, d := (game.Cell{Row: row, Column: column}), distances[row][column]; {
			case d == shot.Distance && c != shot.Target:
				ties, names = append(ties, c), append(names, replay.Place(c))
			case d > shot.Distance && (next == 0 || d < next):
				next = d
			}
		}
	}
	var why i18n.Message
	switch target := replay.Place(shot.Target); {
	case wrong:
		why = i18n.M("{0} at distance {1}.", target, shot.Distance)
	case len(ties) > 0:
		why = i18n.M("{0} at distance {1}: tied with {2}, and the leftmost wins.", target, shot.Distance, strings.Join(names, " "))
	case next > 0:
		why = i18n.M("{0} at distance {1}: the nearest; the next is at distance {2}.", target, shot.Distance, next)
	default:
		why = i18n.M("{0} at distance {1}: the only enemy in range.", target, shot.Distance)
	}
	if len(f.Aiming(shot.Target)) > 1 {
		why = i18n.M("{0} Shared target.", why)
	}
	return sceneAim{&places([]game.Cell{shot.Target})[0], places(ties), why}
}
