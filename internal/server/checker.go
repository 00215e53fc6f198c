package server

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/toolchain"
	"castledefense/internal/web"
)

// A Checker serves the page that checks code, and the playground beside it.
// It runs whatever code it is sent, so it takes that only with its Secret.
type Checker struct {
	http.Handler
	Secret string
	start  string                 // tells this start of castle from the next, and is no secret
	ticket atomic.Pointer[string] // of an invitation that is still good

	lang    web.Language
	options check.Options
	file    *source.Text // what the page opens with, if anything

	// Each holds a token for every check that has been let in, or that runs.
	admitted, running chan struct{}
	// Only the check that runs touches these.
	finished int // how many have
	last     *check.Report
}

// NewChecker returns a checker with a fresh secret.
func NewChecker(lang web.Language, options check.Options, file *source.Text) *Checker {
	c := &Checker{
		Secret: rand.Text(), start: rand.Text(), lang: lang, options: options, file: file,
		admitted: make(chan struct{}, 1+maxWaiting), running: make(chan struct{}, 1),
	}
	rest := playground(lang, true)
	mux := http.NewServeMux()
	mux.Handle("/", rest)
	mux.HandleFunc("GET /check", c.page)
	mux.HandleFunc("GET /enter/{ticket}", c.enter)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("token") {
			c.page(w, r)
		} else {
			rest.ServeHTTP(w, r) // so kept links open here too
		}
	})
	mux.Handle("POST /api/setup", c.private(c.setup))
	mux.Handle("POST /api/read", c.private(readSource))
	mux.Handle("POST /api/check", c.private(c.queued(c.check)))
	mux.Handle("POST /api/game", c.private(c.queued(c.ownGame)))
	c.Handler = local(mux)
	return c
}

// Invitation returns a path that leads to the page with its secret, once and within a minute.
// A browser is started on that, because this machine's other users can read its arguments.
func (c *Checker) Invitation() string {
	ticket := new(rand.Text())
	c.ticket.Store(ticket)
	time.AfterFunc(time.Minute, func() { c.ticket.CompareAndSwap(ticket, nil) })
	return "/enter/" + *ticket
}

func (c *Checker) enter(w http.ResponseWriter, r *http.Request) {
	to, ticket := "/check", c.ticket.Load() // which asks for the whole address
	if ticket != nil && subtle.ConstantTimeCompare([]byte(r.PathValue("ticket")), []byte(*ticket)) == 1 && c.ticket.CompareAndSwap(ticket, nil) {
		to = "/?token=" + c.Secret
	}
	http.Redirect(w, r, to, http.StatusSeeOther)
}

func (c *Checker) page(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", htmlType)
	web.CheckPage(w, c.lang)
}

// private refuses requests without the secret, such as those of this machine's other users.
func (c *Checker) private(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		secret, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		if !ok || subtle.ConstantTimeCompare([]byte(secret), []byte(c.Secret)) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			reply(w, http.StatusUnauthorized, newProblem(i18n.M("This page is not allowed to run code. Open the whole address that castle open printed; it is new at each start.")))
			return
		}
		next(w, r)
	}
}

// setup tells the page which languages this machine can build, and what to open.
func (c *Checker) setup(w http.ResponseWriter, r *http.Request) {
	type language struct {
		ID     syntax.Language `json:"id"`
		Name   string          `json:"name"`
		Advice i18n.Message    `json:"advice,omitzero"` // if it is missing
	}
	var answer struct {
		Languages []language `json:"languages"`
		File      *code      `json:"file,omitempty"`
		Start     string     `json:"start"`
		Confined  bool       `json:"confined"`
	}
	answer.Start, answer.Confined = c.start, runner.CanConfine() == nil
	for _, s := range toolchain.Installed(r.Context()) {
		l := language{ID: s.Language, Name: s.Language.Name()}
		if !s.Found {
			l.Advice = s.Advice
		}
		answer.Languages = append(answer.Languages, l)
	}
	if c.file != nil {
		answer.File = new(newCode(*c.file))
	}
	reply(w, http.StatusOK, answer)
}
