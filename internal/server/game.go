package server

import (
	"net/http"

	"castledefense/game"
	"castledefense/internal/check"
	"castledefense/internal/source"
	"castledefense/internal/web"
)

// ownGame answers with the scene of a program's own game on a board, or with a problem.
func (c *Checker) ownGame(w http.ResponseWriter, r *http.Request) {
	var request struct {
		code
		Board string `json:"board"`
		At    string `json:"at"` // as for replay --at
	}
	if !decode(w, r, maxCheckRequest+source.MaxSize, sourceTooLarge(), &request) {
		return
	}
	select {
	case c.running <- struct{}{}:
		defer func() { <-c.running }()
	case <-r.Context().Done():
		return
	}
	play := func() (any, error) {
		text, err := request.read()
		if err != nil {
			return nil, err
		}
		b, err := game.Parse(request.Board)
		if err != nil {
			return nil, err
		}
		at, err := c.options.From.Parse(request.At)
		if err == nil {
			err = c.options.From.Check(b, at)
		}
		if err != nil {
			return nil, err
		}
		d, err := check.OwnGame(r.Context(), text, b, at, c.options)
		if err != nil {
			return nil, err
		}
		return map[string]any{"scene": web.NewScene(d.Replay)}, nil
	}
	answer, err := play()
	if err != nil {
		answer = newProblem(err) // a half-typed board is no fault of the request
	}
	reply(w, http.StatusOK, answer)
}
