package server

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
	"castledefense/internal/web"
)

// send hands a request straight to a checker, with its secret unless the headers give another.
func send(ctx context.Context, c *Checker, route, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	r, w := httptest.NewRequestWithContext(ctx, method, "http://127.0.0.1:8000"+path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+c.Secret)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	if host := r.Header.Get("Host"); host != "" {
		r.Host = host
	}
	c.ServeHTTP(w, r)
	return w
}

var english = web.Language{Lang: i18n.English}

const printsZero = `{"source":"print(0)","language":"python"}`

func TestGuards(t *testing.T) {
	c := NewChecker(english, check.Options{}, &source.Text{Language: syntax.Python, Code: "private = 1"})
	other := NewChecker(english, check.Options{}, nil)
	for _, route := range []string{"POST /api/check", "POST /api/setup", "POST /api/read", "POST /api/check?token=" + c.Secret} {
		for _, refusal := range []struct {
			header, value string
			status        int
		}{
			{"Authorization", "", 401},
			{"Authorization", "Bearer ", 401},
			{"Authorization", c.Secret, 401},
			{"Authorization", "Bearer " + other.Secret, 401},
			{"Origin", "http://other.example", 403},
			{"Origin", "null", 403},
			{"Host", "rebound.example:8000", 403},
		} {
			if w := send(t.Context(), c, route, printsZero, refusal.header, refusal.value); w.Code != refusal.status {
				t.Errorf("%s with %v: got %d", route, refusal, w.Code)
			}
		}
	}
	for _, route := range []string{"GET /", "GET /?token=" + c.Secret, "GET /check"} {
		w := send(t.Context(), c, route, "")
		if page := w.Body.String(); w.Code != 200 || strings.Contains(page, c.Secret) || strings.Contains(page, "private = 1") || w.Header().Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%s: got %d, or gives something away", route, w.Code)
		}
	}
}

func TestCodeThatCannotBeChecked(t *testing.T) {
	c := NewChecker(english, check.Options{}, nil)
	for _, bad := range []struct {
		body   string
		status int
		want   string
	}{
		{`{"source":"` + strings.Repeat("#", source.MaxSize+1) + `"}`, 413, "1 MB"},
		{strings.Repeat(" ", maxCheckRequest+1), 413, "1 MB"},
		{`{"source":`, 400, "error"},
		{`{"source":"hello"}`, 400, "Choose one from the menu"},
		{`{"source":"hello","language":"cobol"}`, 400, "no language cobol"},
	} {
		if w := send(t.Context(), c, "POST /api/check", bad.body); w.Code != bad.status || !strings.Contains(w.Body.String(), bad.want) {
			t.Errorf("%.40s: got %d, %s", bad.body, w.Code, w.Body)
		}
	}
}

func TestFewChecksMayWait(t *testing.T) {
	c := NewChecker(english, check.Options{}, nil)
	c.admitted <- struct{}{} // one that runs for ever
	c.running <- struct{}{}
	ctx, leave := context.WithCancel(t.Context())
	var waiting sync.WaitGroup
	for range maxWaiting {
		waiting.Go(func() { send(ctx, c, "POST /api/check", printsZero) })
	}
	for len(c.admitted) <= maxWaiting {
		time.Sleep(time.Millisecond)
	}
	if w := send(ctx, c, "POST /api/check", printsZero); w.Code != http.StatusTooManyRequests {
		t.Errorf("got %d", w.Code)
	}
	leave()
	if waiting.Wait(); len(c.admitted) != 1 {
		t.Errorf("%d places are still taken", len(c.admitted))
	}
}

func TestTheLastLineIsTheReport(t *testing.T) {
	needs(t, "python3")
	c := NewChecker(english, check.Options{Seed: 1, NoFix: true}, nil)
	lines := strings.Split(strings.TrimSpace(send(t.Context(), c, "POST /api/check", printsZero).Body.String()), "\n")
	for i, line := range lines {
		var got struct {
			Verdict, Language string
			Counterexample    struct{ Output string }
		}
		err := json.Unmarshal([]byte(line), &got)
		isReport := got.Verdict == "WA" && got.Language == "Python" && got.Counterexample.Output == "0"
		if err != nil || isReport != (i == len(lines)-1) || len(lines) < 2 {
			t.Errorf("line %d of %d: %.300s, %v", i+1, len(lines), line, err)
		}
	}
}

func needs(t *testing.T, tool string) {
	if testing.Short() {
		t.Skip("runs a learner's program")
	}
	testkit.Need(t, tool)
}

func TestAnInvitationIsGoodOnce(t *testing.T) {
	c := NewChecker(english, check.Options{}, nil)
	path := c.Invitation()
	for i, try := range []string{path + "x", path, path} {
		w := send(t.Context(), c, "GET "+try, "", "Authorization", "")
		if strings.Contains(w.Header().Get("Location"), c.Secret) != (i == 1) || strings.Contains(path, c.Secret) {
			t.Errorf("try %d leads to %s", i, w.Header().Get("Location"))
		}
	}
}

func TestAStalledUploadGivesUpItsPlace(t *testing.T) {
	t.Parallel()
	c := NewChecker(english, check.Options{}, nil)
	s := httptest.NewServer(c)
	defer s.Close()
	connection, err := net.Dial("tcp", s.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprintf(connection, "POST /api/check HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: 99\r\n\r\n{", c.Secret)
	if answer, _ := io.ReadAll(connection); !strings.HasPrefix(string(answer), "HTTP/1.1 400") || len(c.admitted) > 0 {
		t.Errorf("got %s", answer)
	}
}
