package server

import (
	"context"
	"encoding/json"
	"math"
	"net/http"
	"time"

	"castledefense/game"
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/render"
	"castledefense/internal/source"
	"castledefense/internal/web"
)

const (
	// maxWaiting is how many checks may wait for the one that runs: enough for a
	// few tabs, and for a check that follows one that is still being stopped.
	maxWaiting = 3
	// maxCheckRequest leaves room for JSON, which may spell a byte in six.
	maxCheckRequest = 6*source.MaxSize + 1<<10
	// progressGap is the least time between two lines that only count runs.
	progressGap = 100 * time.Millisecond
)

// news is a line for the page, which keeps the latest value of each field.
type news struct {
	Stage i18n.Message `json:"stage,omitzero"`
	Runs  int          `json:"runs,omitempty"`
	Steps []web.Step   `json:"steps,omitempty"`
	Ready int          `json:"ready,omitempty"` // how many of those will stay as they are
	// For other clients, the last of those.
	*web.Step
	ID int `json:"id,omitempty"` // for the next request's Since
}

// queued refuses a request to run code if too many are waiting.
func (c *Checker) queued(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case c.admitted <- struct{}{}:
			defer func() { <-c.admitted }()
			next(w, r)
		default:
			reply(w, http.StatusTooManyRequests, newProblem(i18n.M("Too many checks are waiting. Try again in a moment.")))
		}
	}
}

// check answers with lines of JSON: news, and last the object of check --json or a problem.
func (c *Checker) check(w http.ResponseWriter, r *http.Request) {
	var request struct {
		code
		Since int `json:"since"` // the check to compare this one with
	}
	if !decode(w, r, maxCheckRequest, sourceTooLarge(), &request) {
		return
	}
	if len(request.Source) > source.MaxSize {
		reply(w, http.StatusRequestEntityTooLarge, newProblem(sourceTooLarge()))
		return
	}
	text, err := request.read()
	if err != nil {
		reply(w, http.StatusBadRequest, newProblem(err))
		return
	}

	w.Header().Set("Content-Type", "application/x-ndjson")
	send := func(line any) {
		json.NewEncoder(w).Encode(line) // if this fails, the client has left and the context ends
		http.NewResponseController(w).Flush()
	}
	if len(c.running) > 0 {
		send(news{Stage: i18n.M("Waiting for another check")})
	}
	select {
	case c.running <- struct{}{}:
		defer func() { <-c.running }()
	case <-r.Context().Done():
		return
	}
	if err := c.run(r.Context(), text, request.Since, send); err != nil && r.Context().Err() == nil {
		send(newProblem(err))
	}
}

// run checks a text. If since names the last check, and that was of an earlier version,
// it tries that one's counterexample first, and says what has changed.
func (c *Checker) run(ctx context.Context, text source.Text, since int, send func(any)) error {
	options, before := c.options, c.last
	if since != c.finished || before != nil && !source.SharesMostLines(before.Code, text.Code) {
		before = nil
	}
	if before != nil && before.Counterexample != nil {
		options.Cases = []*game.Board{before.Counterexample.Board}
	}
	view := render.View{InPage: true, Before: before}
	var stage string
	var due time.Time
	options.Progress = func(p check.Progress) {
		line := news{Stage: p.Stage, Runs: p.Runs}
		switch {
		case p.Diagnosed:
			line.show(p.Report, view.Describe, 2)
		case p.Report != nil:
			line.show(p.Report, view.Opening, 1)
		case p.Stage.Error() == stage && time.Now().Before(due):
			return
		}
		stage, due = p.Stage.Error(), time.Now().Add(progressGap)
		send(line)
	}
	options.OtherFixes = true
	report, err := check.Source(ctx, text, options)
	if err != nil {
		return err
	}
	c.finished, c.last = c.finished+1, report

	line := news{ID: c.finished}
	line.show(report, view.Describe, math.MaxInt)
	send(line)
	send(render.JSON(report, "-", c.lang.Lang))
	return nil
}

func (n *news) show(r *check.Report, describe func(*check.Report) render.Document, ready int) {
	n.Steps = web.Steps(r, describe)
	n.Ready = min(ready, len(n.Steps))
	n.Step = &n.Steps[len(n.Steps)-1]
}
