package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
)

// expand replaces each folder among some paths with the regular files in it that are
// wanted. If a folder has none, the error is what none says of it.
func expand(paths []string, wanted func(name string) bool, none func(folder string) error) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() { // if it is no file either, reading it will say so
			files = append(files, path)
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, e := range entries {
			file := filepath.Join(path, e.Name())
			if info, err := os.Stat(file); wanted(e.Name()) && (err != nil || info.Mode().IsRegular()) {
				files = append(files, file)
			}
		}
		if len(files) == before {
			return nil, none(path)
		}
	}
	return files, nil
}

// caseFiles returns the files that --cases names.
func caseFiles(paths []string) ([]string, error) {
	return expand(paths, func(name string) bool {
		ext := strings.ToLower(filepath.Ext(name))
		return ext == ".in" || ext == ".txt"
	}, func(folder string) error { return i18n.M("{0} holds no .in or .txt file", folder) })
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
