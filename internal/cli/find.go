package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"castledefense/internal/i18n"
	"castledefense/internal/source"
)

// This file finds the solutions in a folder or a whole repository.

// isLeftOut reports whether a folder is hidden or holds build output, by its name in lower case.
func isLeftOut(name string) bool {
	const buildOutput = "bin build debug dist node_modules obj out release target venv x64 __pycache__"
	return name[0] == '.' || strings.HasPrefix(name, "cmake-build") || slices.Contains(strings.Fields(buildOutput), name)
}

// findSources replaces each folder among some paths with the sources in it that are asked for.
func (a *app) findSources(paths []string, f checkFlags) (sources []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() { // if it is no file either, reading it will say so
			sources = append(sources, path)
			continue
		}
		found, passedOver, hasFolders, err := f.sourcesIn(path)
		if hasFolders {
			a.warn(i18n.M("{0} has subfolders; -r searches them too", path))
		}
		if passedOver > 0 {
			a.warn(i18n.M("{0}: took {1|source|sources} by path, and passed over {2}; --match GLOB takes others", path, len(found), passedOver))
		}
		switch {
		case err != nil:
			return nil, err
		case len(found) == 0 && f.allowNone:
			a.warn(i18n.M("{0} holds no solution to this problem", path))
		case len(found) == 0 && passedOver > 0:
			return nil, i18n.M("{0} holds no solution to this problem", path)
		case len(found) == 0:
			return nil, i18n.M("{0} holds no source file", path)
		}
		sources = append(sources, found...)
	}
	return sources, nil
}

// sourcesIn also counts the sources that it does not take, and says whether it left out any folder for want of -r.
func (f checkFlags) sourcesIn(root string) (found []string, passedOver int, hasFolders bool, err error) {
	goesByPath := f.recursive || f.match != nil
	err = fs.WalkDir(os.DirFS(root), ".", func(below string, e fs.DirEntry, err error) error {
		name, path := strings.ToLower(filepath.Base(below)), filepath.Join(root, below)
		switch {
		case err != nil:
			return &fs.PathError{Op: "read", Path: path, Err: errors.Unwrap(err)}
		case below == ".":
		case e.IsDir() && isLeftOut(name):
			return fs.SkipDir
		case e.IsDir() && !f.recursive:
			hasFolders = true
			return fs.SkipDir
		case e.IsDir() || !source.Named(name) && !goesByPath:
		case f.takes(norm.NFC.String(below)) && (e.Type().IsRegular() || !f.recursive && isRegularOrMissing(path)) && holdsSolution(path):
			found = append(found, path)
		case source.Named(name):
			passedOver++
		}
		return nil
	})
	return found, passedOver, hasFolders, err
}

// holdsSolution leaves it to the check to say why a source cannot be read. A report of
// ours is no member's.
func holdsSolution(path string) bool {
	data, err := readAtMost(path, source.MaxSize+1)
	if err != nil || len(data) > source.MaxSize {
		return source.Named(path)
	}
	return source.HoldsSolution(path, data) && (source.Named(path) || !isOurs(path))
}

// takes is given a path below the folder, with slashes. A glob may match any run of its parts.
func (f checkFlags) takes(path string) bool {
	if f.match == nil {
		return !f.recursive || namesProblem(path)
	}
	return slices.ContainsFunc(f.match, func(glob string) bool {
		return doublestar.MatchUnvalidated("**/"+norm.NFC.String(filepath.ToSlash(filepath.Clean(glob)))+"{,/**}", path)
	})
}

var numbers = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })

// namesProblem goes by the last part of a path that names any: a folder may be named for several.
func namesProblem(path string) bool {
	for _, part := range slices.Backward(strings.Split(path, "/")) {
		letters := strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, part)
		isNamed := func(name string) bool { return strings.Contains(letters, name) }
		all := numbers().FindAllString(part, -1)
		if slices.Contains(all, "17135") || slices.ContainsFunc([]string{"캐슬디펜스", "캐슬디팬스", "castledefense", "castledefence"}, isNamed) {
			return true
		}
		if slices.ContainsFunc(all, func(n string) bool { return len(n) == len("17135") && n[0] != '0' }) {
			return false
		}
	}
	return false
}

// foldersWithout returns the members' folders that hold none of some solutions, which were found
// below a root. Those are the ones beside which the solutions' paths part.
func foldersWithout(root string, solutions []string, report string) (names []string) {
	parent := root
	if len(solutions) > 1 {
		parent = commonFolder(solutions)
	}
	entries, _ := os.ReadDir(parent) // which has just been searched
	for _, e := range entries {
		folder := filepath.Join(parent, e.Name())
		isWithin := func(path string) bool { return filepath.IsLocal(pathFrom(folder, path)) }
		isReport := report != "" && isWithin(report)
		if e.IsDir() && !isLeftOut(strings.ToLower(e.Name())) && !slices.ContainsFunc(solutions, isWithin) && !isReport {
			names = append(names, norm.NFC.String(e.Name()))
		}
	}
	return names
}

// shortNames returns some paths without the parts that all begin or end with.
func shortNames(paths []string) (names []string) {
	var parts [][]string
	for _, path := range paths {
		parts = append(parts, strings.Split(filepath.ToSlash(norm.NFC.String(path)), "/"))
	}
	for _, end := range []func([]string) int{func([]string) int { return 0 }, func(p []string) int { return len(p) - 1 }} {
		differs := func(p []string) bool { return len(p) == 1 || p[end(p)] != parts[0][end(parts[0])] }
		for len(parts) > 1 && !slices.ContainsFunc(parts, differs) {
			for i, p := range parts {
				parts[i] = slices.Delete(p, end(p), end(p)+1)
			}
		}
	}
	for _, p := range parts {
		names = append(names, strings.Join(p, "/"))
	}
	return names
}
