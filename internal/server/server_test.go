package server

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"castledefense/internal/testkit"
)

const small = `{"text":"3 4 3 0000/1100/0111"}`

func post(ctx context.Context, url, origin, body string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequestWithContext(ctx, "POST", url, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Origin", origin)
	Playground(english).ServeHTTP(w, r)
	return w
}

func ask(text string, mistakes ...string) string {
	body, _ := json.Marshal(question{Text: text, Mistakes: mistakes})
	return string(body)
}

// These requests go straight to the handler: nothing is sent anywhere.
func TestRequests(t *testing.T) {
	const home = "http://127.0.0.1:8000"
	for _, c := range []struct {
		url, origin, body string
		status            int
		want              string
	}{
		{home + "/api/play", home, small, 200, `"best":{"rank":1,"archers":[1,3,4],"kills":4}`},
		{"http://localhost:8000/api/gif", "", small, 200, "GIF89a"},
		{"http://[::1]:8000/api/page", "", small, 200, "<!doctype html>"},
		{"http://rebound.example:8000/api/play", "", small, 403, "foreign"},
		{home + "/api/play", "http://other.example", small, 403, "foreign"},
		{home + "/api/play", "http://127.0.0.1:8001", small, 403, "foreign"},
		{home + "/api/play", "null", small, 403, "foreign"},
		{home + "/api/play", "", "{", 400, "error"},
		{home + "/api/play", "", ask(strings.Repeat("0 ", maxQuestion)), 413, "too long"},
		{home + "/api/play", "", ask(testkit.Uniform(31, 5, 2, 500, 1).String()), 200, "up to 30 x 30"},
		{home + "/api/play", "", ask("3 3 1 000/000/000", "typo"), 200, `"about":"mistakes"`},
		{home + "/api/page", "", `{"text":"3 3 1 000/000/000","lang":"ko"}`, 200, `<html lang="ko">`},
		{home + "/api/page", "", `{"text":"3 3 1 000/000/000","lang":"><"}`, 200, `<html lang="en">`},
		{home + "/api/check", "", `{"source":"print(1)","language":"python"}`, 404, "not found"},
		{home + "/api/play", "", `{"text":"3 3 1 000/000/000","at":[2,2,-1]}`, 200, "no column -1"},
	} {
		if w := post(t.Context(), c.url, c.origin, c.body); w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s from %q with %.40s: got %d, %.200s", c.url, c.origin, c.body, w.Code, w.Body)
		}
	}
}

func TestWorkStopsWhenTheClientLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	w := post(ctx, "http://127.0.0.1/api/play", "", ask(testkit.Uniform(30, 30, 30, 20, 1).String(), "stale-queue"))
	if w.Code != http.StatusServiceUnavailable {
		t.Errorf("got %d, %.200s", w.Code, w.Body)
	}
}

func TestListensOnLoopbackOnly(t *testing.T) {
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "host.example:80", "a:b:c"} {
		if _, err := Listen(address); err == nil || !strings.Contains(err.Error(), "this machine only") {
			t.Errorf("%s: got %v", address, err)
		}
	}
	for _, address := range []string{":0", "localhost", "127.0.0.1:0"} {
		l, err := Listen(address)
		if err != nil || !strings.HasPrefix(l.Addr().String(), "127.0.0.1:") {
			t.Fatalf("%s: got %v, %v", address, l, err)
		}
		l.Close()
	}
}

func TestPrefersTheUsualPort(t *testing.T) {
	for range 2 { // the second time, it is sure to be busy
		l, err := Listen("127.0.0.1")
		if err != nil {
			t.Fatal(err)
		}
		defer l.Close()
		if usual, err := net.Listen("tcp", "127.0.0.1:"+usualPort); err == nil {
			usual.Close()
			t.Errorf("took %v, though the usual port is free", l.Addr())
		}
	}
}
