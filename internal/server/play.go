package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/render"
	"castledefense/internal/replay"
	"castledefense/internal/web"
)

const (
	maxQuestion = 64 << 10 // bytes; the largest board that can be drawn takes 2 KB
	playTime    = 20 * time.Second
)

// Playground returns the playground's routes. They never run a program.
func Playground(lang web.Language) http.Handler { return local(playground(lang, false)) }

func playground(lang web.Language, canCheck bool) *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", htmlType)
		web.Playground(w, lang, canCheck)
	})
	mux.Handle("POST /api/play", gameRoute{lang.Lang, "application/json", play})
	mux.Handle("POST /api/gif", gameRoute{lang.Lang, "image/gif", func(ctx context.Context, w io.Writer, _ i18n.Lang, r *replay.Replay) error {
		return render.GIF(ctx, w, r)
	}})
	mux.Handle("POST /api/page", gameRoute{lang.Lang, htmlType, func(_ context.Context, w io.Writer, lang i18n.Lang, r *replay.Replay) error {
		return web.Replay(w, lang, r)
	}})
	mux.HandleFunc("POST /api/example", example)
	return mux
}

// A question is what the playground shows.
type question struct {
	Text     string    `json:"text"`
	At       []int     `json:"at"` // none for the best placement
	Mistakes []string  `json:"mistakes"`
	Lang     i18n.Lang `json:"lang"`
}

func questionTooLarge() i18n.Message {
	return i18n.M("the input is too long: the playground takes boards up to {0} x {0}", replay.MaxSide)
}

// A gameRoute plays the game in question, and answers with what present makes
// of it, or with a problem.
type gameRoute struct {
	lang        i18n.Lang // unless the question has its own
	contentType string
	present     func(context.Context, io.Writer, i18n.Lang, *replay.Replay) error
}

func (route gameRoute) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), playTime)
	defer cancel()
	var q question
	if !decode(w, r, maxQuestion, questionTooLarge(), &q) {
		return
	}
	if q.Lang != i18n.English && q.Lang != i18n.Korean {
		q.Lang = route.lang
	}
	var body bytes.Buffer
	played, err := q.play(ctx)
	if err == nil {
		err = route.present(ctx, &body, q.Lang, played)
	}
	switch {
	case err == nil:
		w.Header().Set("Content-Type", route.contentType)
		body.WriteTo(w)
	case ctx.Err() != nil:
		reply(w, http.StatusServiceUnavailable, newProblem(i18n.M("this took too long; try a smaller board")))
	default: // a half-typed board is no fault of the request
		p := newProblem(err)
		q.Mistakes = nil
		if _, err := q.play(ctx); err == nil {
			p.About = "mistakes"
		}
		reply(w, http.StatusOK, p)
	}
}

func (q question) play(ctx context.Context) (*replay.Replay, error) {
	b, err := game.NewReader(strings.NewReader(q.Text)).ReadOne()
	if err != nil {
		return nil, err
	}
	var at []int // archers that are not on the board go back to the best placement
	if len(q.At) == game.DefaultArchers && slices.Max(q.At) <= b.Columns() {
		for _, column := range q.At {
			at = append(at, column-1)
		}
	}
	theory, err := mistake.Combine(q.Mistakes...)
	if err != nil {
		return nil, err
	}
	return theory.Show(ctx, b, at, replay.One)
}

// example answers with a board that exposes a question's mistakes.
func example(w http.ResponseWriter, r *http.Request) {
	var q question
	if !decode(w, r, maxQuestion, questionTooLarge(), &q) {
		return
	}
	theory, err := mistake.Combine(q.Mistakes...)
	if err == nil && len(theory.Mistakes) > 0 {
		var b *game.Board
		if b, err = theory.Example(r.Context()); err == nil {
			q = question{Text: b.String()}
		}
	}
	if err != nil {
		reply(w, http.StatusOK, newProblem(err))
		return
	}
	reply(w, http.StatusOK, q)
}

// A placed is a placement in the ranking. Equal kills share a rank.
type placed struct {
	Rank    int   `json:"rank"`
	Archers []int `json:"archers"`
	Kills   int   `json:"kills"`
}

// rankingLength is how many of the best placements the playground lists.
const rankingLength = 12

// play writes a replay's scene, and how its placement ranks among all.
func play(ctx context.Context, w io.Writer, _ i18n.Lang, r *replay.Replay) error {
	all, err := replay.Placements(ctx, r.Board)
	if err != nil {
		return err
	}
	slices.SortStableFunc(all, func(a, b replay.Placed) int { return b.Kills - a.Kills })
	rank := func(archers []int, kills int) placed {
		return placed{1 + slices.IndexFunc(all, func(p replay.Placed) bool { return p.Kills == kills }), replay.FromOne(archers), kills}
	}
	var ranking []placed
	for _, p := range all[:min(len(all), rankingLength)] {
		ranking = append(ranking, rank(p.Archers, p.Kills))
	}
	return json.NewEncoder(w).Encode(map[string]any{
		"scene":      web.NewScene(r),
		"best":       rank(r.Best.Archers, r.Best.Kills),
		"current":    rank(r.Right.Archers, r.Right.Kills),
		"ranking":    ranking,
		"elsewhere":  replay.FromOne(r.Elsewhere),
		"placements": len(all),
	})
}
