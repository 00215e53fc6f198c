// Package server serves the playground and the page that checks code, to this
// machine only. It plays the games and runs the checks that package web draws.
package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"castledefense/internal/i18n"
)

const (
	// usualPort keeps links, and what a browser stores for a page, alive from one start to the next.
	usualPort = "17135"

	maxHeader = 64 << 10         // bytes; a browser sends the cookies of every local port
	readTime  = 20 * time.Second // for a request to arrive
	bodyTime  = 5 * time.Second  // and then for its body, which comes from this machine
)

// Listen listens on an address, which must be on this machine's loopback.
// Without a port it takes the usual one or, if that is busy, any.
func Listen(address string) (net.Listener, error) {
	if !strings.Contains(address, ":") {
		if l, err := Listen(address + ":" + usualPort); err == nil {
			return l, nil
		}
		address += ":0"
	}
	host, port, err := net.SplitHostPort(address)
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if err != nil || !isLoopback(host) {
		return nil, i18n.M("castle listens on this machine only: give an address such as 127.0.0.1:17135, not {0}", address)
	}
	l, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, i18n.M("cannot listen on {0}: {1}", address, errors.Unwrap(err))
	}
	return l, nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && ip.IsLoopback()
}

// Serve serves until ctx ends, which ends every request too. It waits for
// those, so that no learner's program outlives it.
func Serve(ctx context.Context, l net.Listener, h http.Handler) error {
	server := &http.Server{
		Handler:           h,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: readTime,
		MaxHeaderBytes:    maxHeader,
	}
	defer context.AfterFunc(ctx, func() { l.Close() })()
	err := server.Serve(l)
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTime)
	defer cancel()
	server.Shutdown(patience)
	return cmp.Or(ctx.Err(), err)
}

// local refuses other sites. One that the user visits can make their browser
// call this port, but gives itself away by its Origin or, if it has rebound its
// name, by its Host.
func local(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "foreign Host or Origin", http.StatusForbidden)
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		w.Header().Set("Referrer-Policy", "no-referrer")
		next.ServeHTTP(w, r)
	})
}

const htmlType = "text/html; charset=utf-8"

// A problem is the answer to a request that cannot be met.
type problem struct {
	Error i18n.Message `json:"error"`
	About string       `json:"about,omitempty"` // "mistakes" if the request is good without them
}

func newProblem(err error) problem { return problem{Error: i18n.M("{0}", err)} }

func reply(w http.ResponseWriter, status int, answer any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(answer)
}

// receive reads a request's body, or else replies with the problem. It reads to
// the end, because only after that does net/http notice a client leaving.
func receive(w http.ResponseWriter, r *http.Request, limit int64, tooLarge i18n.Message) (body []byte, ok bool) {
	// Unlike the server's own ReadTimeout, this does not end an answer that takes long.
	deadline := http.NewResponseController(w).SetReadDeadline
	deadline(time.Now().Add(bodyTime))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		reply(w, http.StatusRequestEntityTooLarge, newProblem(tooLarge))
	} else if err != nil {
		reply(w, http.StatusBadRequest, newProblem(err))
	} else {
		deadline(time.Time{})
	}
	return body, err == nil
}

// decode is receive for a body of JSON.
func decode(w http.ResponseWriter, r *http.Request, limit int64, tooLarge i18n.Message, request any) (ok bool) {
	body, ok := receive(w, r, limit, tooLarge)
	if !ok {
		return false
	}
	err := json.Unmarshal(body, request)
	if err != nil {
		reply(w, http.StatusBadRequest, newProblem(err))
	}
	return err == nil
}
