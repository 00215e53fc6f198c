package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/combin"
	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/replay"
)

// A request is what the playground shows.
type request struct {
	Text     string   `json:"text"`
	At       []int    `json:"at"` // none for the best placement
	Mistakes []string `json:"mistakes"`
}

// api returns a handler that plays the requested game, and answers with what
// present makes of it, or with {"error": message}.
func api(contentType string, present func(context.Context, io.Writer, *replay.Replay) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body bytes.Buffer
		played, err := requested(r)
		if err == nil {
			err = present(r.Context(), &body, played)
		}
		if err == nil {
			w.Header().Set("Content-Type", contentType)
			body.WriteTo(w)
			return
		}

		status := http.StatusOK // half-typed boards are no fault of the request
		message, ok := errors.AsType[i18n.Message](err)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			status, message = http.StatusRequestEntityTooLarge, i18n.M("the input is too long: the playground takes boards up to {0} x {0}", replay.MaxSide)
		} else if r.Context().Err() != nil {
			status, message = http.StatusServiceUnavailable, i18n.M("this took too long; try a smaller board")
		} else if !ok {
			status, message = http.StatusBadRequest, i18n.M("{0}", err)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		json.NewEncoder(w).Encode(map[string]any{"error": message})
	})
}

func requested(r *http.Request) (*replay.Replay, error) {
	body, err := io.ReadAll(r.Body) // only after that does net/http notice a client leaving
	if err != nil {
		return nil, err
	}
	var q request
	if err := json.Unmarshal(body, &q); err != nil {
		return nil, err
	}
	b, err := game.NewReader(strings.NewReader(q.Text)).ReadOne()
	if err != nil {
		return nil, err
	}
	// Archers that an edit has left off the board go back to the best placement.
	if len(q.At) != game.DefaultArchers || slices.Max(q.At) > b.Columns() {
		q.At = nil
	}
	for i := range q.At {
		q.At[i]--
	}
	return mistake.Replay(r.Context(), b, q.At, q.Mistakes...)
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
func play(ctx context.Context, w io.Writer, r *replay.Replay) error {
	var all []placed
	for at := range combin.Of(r.Board.Columns(), game.DefaultArchers) {
		trace, err := game.Play(ctx, r.Board, at)
		if err != nil {
			return err
		}
		all = append(all, placed{Archers: replay.FromOne(at), Kills: trace.Kills})
	}
	slices.SortStableFunc(all, func(a, b placed) int { return b.Kills - a.Kills })
	rank := func(kills int) int { return 1 + slices.IndexFunc(all, func(p placed) bool { return p.Kills == kills }) }
	ranking := all[:min(len(all), rankingLength)]
	for i := range ranking {
		ranking[i].Rank = rank(ranking[i].Kills)
	}
	return json.NewEncoder(w).Encode(map[string]any{
		"scene":      newScene(r),
		"best":       placed{1, replay.FromOne(r.Best.Archers), r.Best.Kills},
		"current":    placed{rank(r.Right.Kills), replay.FromOne(r.Right.Archers), r.Right.Kills},
		"ranking":    ranking,
		"placements": len(all),
	})
}
