package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"castledefense/game"
	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/source"
)

// settleTime lets an editor finish a save, which takes it several steps.
const settleTime = 100 * time.Millisecond

var errSaved = errors.New("the source was saved again")

// watch checks a source, and again each time that it is saved, until ctx ends.
func (a *app) watch(ctx context.Context, path string, f checkFlags) error {
	saves := savesOf(ctx, path)
	var before *check.Report
	for first := true; ctx.Err() == nil; first = false {
		round, end := context.WithCancelCause(ctx)
		go func() {
			select {
			case <-saves:
				end(errSaved)
			case <-round.Done():
			}
		}()
		r, err := a.checkSource(round, path, f, before)
		if r != nil {
			if before = r; r.Counterexample != nil {
				b := r.Counterexample.Board
				f.Cases = slices.Insert(slices.DeleteFunc(f.Cases, func(c *game.Board) bool { return c.String() == b.String() }), 0, b)
			}
		}
		switch {
		case round.Err() != nil:
		case err != nil && first: // later, a file that is half written is no reason to stop
			end(nil)
			return err
		case err != nil:
			a.warn(explain(err))
			fallthrough
		default:
			a.warn(i18n.M("watching {0}: save it to check again, or press Ctrl-C to stop", path))
		}
		<-round.Done()
		if end(nil); !f.json {
			os.Stdout.WriteString("\n")
		}
	}
	return ctx.Err()
}

// savesOf signals when a file has been saved. It looks at the file again and again, since
// some file systems send no events, and a folder that is made anew sends none to its old watcher.
func savesOf(ctx context.Context, path string) <-chan struct{} {
	look := func() string {
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxSize {
			return ""
		}
		text, _ := os.ReadFile(path) // for a clock that counts whole seconds
		return info.ModTime().String() + string(text)
	}
	saves, checked := make(chan struct{}), look()
	go func() {
		for last := checked; ctx.Err() == nil; time.Sleep(settleTime) {
			now := look()
			if now == last && now != checked && now != "" {
				select {
				case saves <- struct{}{}:
					checked = now
				case <-ctx.Done():
				}
			}
			last = now
		}
	}()
	return saves
}
