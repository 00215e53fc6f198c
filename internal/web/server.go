package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/mistake"
	"castledefense/internal/render"
	"castledefense/internal/replay"
)

const (
	maxRequest  = 64 << 10 // bytes; the largest board that can be drawn takes 2 KB
	requestTime = 20 * time.Second
)

// Listen listens on an address, which must be on this machine's loopback.
func Listen(address string) (net.Listener, error) {
	if !strings.Contains(address, ":") {
		address += ":0"
	}
	host, port, err := net.SplitHostPort(address)
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if err != nil || !isLoopback(host) {
		return nil, i18n.M("the playground listens on this machine only: give an address such as 127.0.0.1:17135, not {0}", address)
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

// Serve serves the playground until ctx ends. It never runs a program.
func Serve(ctx context.Context, l net.Listener, lang i18n.Lang) error {
	server := &http.Server{
		Handler:        Handler(lang),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    requestTime,
		WriteTimeout:   2 * requestTime,
		MaxHeaderBytes: maxRequest,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	err := server.Serve(l)
	return cmp.Or(ctx.Err(), err)
}

// Handler returns the playground's routes.
func Handler(lang i18n.Lang) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		page(w, lang, "playground.js", map[string]any{"catalogue": mistake.Catalogue, "maxSide": replay.MaxSide})
	})
	mux.Handle("POST /api/play", api("application/json", play))
	mux.Handle("POST /api/gif", api("image/gif", render.GIF))
	mux.Handle("POST /api/page", api("text/html; charset=utf-8", func(_ context.Context, w io.Writer, r *replay.Replay) error {
		return Replay(w, lang, r)
	}))

	// A site that the user visits can make their browser call this port. It
	// gives itself away by its Origin or, if it has rebound its name, its Host.
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "foreign Host or Origin", http.StatusForbidden)
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		ctx, cancel := context.WithTimeout(r.Context(), requestTime)
		defer cancel()
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		mux.ServeHTTP(w, r.WithContext(ctx))
	})
}
