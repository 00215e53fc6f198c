package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"castledefense/game"
	"castledefense/internal/check"
	"castledefense/internal/i18n"
)

// settleTime lets an editor finish a save, which takes it several steps.
const settleTime = 100 * time.Millisecond

var errSaved = errors.New("the source was saved again")

// watch checks a source, and again each time that it is saved, until ctx ends.
func (a *app) watch(ctx context.Context, path string, inputs []string, f checkFlags) error {
	saves, err := savesOf(ctx, target(path))
	if err != nil {
		return err
	}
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
		r, err := a.checkSource(round, path, inputs, f, before)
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

// savesOf signals when a file has been saved. It watches the file's folder,
// since many editors save by renaming.
func savesOf(ctx context.Context, path string) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { watcher.Close() })
	if err := watcher.Add(filepath.Dir(path)); err != nil {
		return nil, i18n.M("{0}: {1}", path, err)
	}
	saves := make(chan struct{})
	go func() {
		var settled <-chan time.Time
		var due chan<- struct{}
		for {
			select {
			case e := <-watcher.Events:
				if filepath.Base(e.Name) == filepath.Base(path) && e.Has(fsnotify.Write|fsnotify.Create) {
					settled, due = time.After(settleTime), nil
				}
			case <-watcher.Errors: // events were lost, and one may have been a save
				settled, due = time.After(settleTime), nil
			case <-settled:
				due = saves
			case due <- struct{}{}:
				due = nil
			case <-ctx.Done():
				return
			}
		}
	}()
	return saves, nil
}
