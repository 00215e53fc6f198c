package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
)

// isRegularOrMissing is false for a named pipe or the like, reading which might never end.
func isRegularOrMissing(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}

// caseFiles returns the files that --cases names: each itself, or those of a folder.
func caseFiles(paths []string) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() { // if it is no file either, reading it will say so
			files = append(files, path)
			continue
		}
		entries, err := os.ReadDir(path)
		before := len(files)
		for _, e := range entries {
			file := filepath.Join(path, e.Name())
			if ext := strings.ToLower(filepath.Ext(file)); (ext == ".in" || ext == ".txt") && isRegularOrMissing(file) {
				files = append(files, file)
			}
		}
		if err != nil || len(files) == before {
			return nil, cmp.Or[error](err, i18n.M("{0} holds no .in or .txt file", path))
		}
	}
	return files, nil
}

// readCases leaves out boards that the judge could not give, on which a right program may fail.
func (a *app) readCases(ctx context.Context, files []string) (boards []*game.Board, err error) {
	for _, file := range files {
		err := a.eachBoard(ctx, file, game.DefaultArchers, func(b *game.Board) error {
			if cases.Legal(b) {
				boards = append(boards, b)
			} else {
				a.warn(i18n.M("{0}: left out a board with N M D = {1} {2} {3}, which is beyond the judge's limits", file, b.Rows(), b.Columns(), b.Range()))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return boards, nil
}
