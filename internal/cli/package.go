package cli

import (
	"archive/zip"
	"cmp"
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/problem"
)

// writePackage writes the problem into a folder or, by its name, a ZIP.
func (a *app) writePackage(ctx context.Context, w writer, path string, seed uint64) error {
	files, err := problem.Files(ctx, seed)
	if err != nil {
		return err
	}
	name, _ := filepath.Abs(path)
	name = filepath.Base(name)
	if strings.EqualFold(filepath.Ext(name), ".zip") {
		name = name[:len(name)-len(".zip")]
		err = w.write(path, func(file io.Writer) error { return writeZip(file, files) })
	} else {
		err = fillFolder(ctx, path, files)
	}
	if err != nil {
		return err
	}
	a.warn(i18n.M("wrote the package to {0}, with seed {1}", path, strconv.FormatUint(seed, 10)))
	if !regexp.MustCompile(`^[a-z0-9]+$`).MatchString(name) {
		a.warn(i18n.M("the format allows only lower-case letters and digits in a package's name, so rename {0}", name))
	}
	return nil
}

func writeZip(w io.Writer, files map[string]string) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(file, files[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// fillFolder fills one that is empty or new, or leaves it empty.
func fillFolder(ctx context.Context, dir string, files map[string]string) (err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	if entries, err := os.ReadDir(dir); err != nil || len(entries) > 0 {
		return cmp.Or[error](err, i18n.M("{0} is not empty; give --package a new folder", dir))
	}
	for name, text := range files {
		if path := filepath.Join(dir, name); err == nil {
			err = cmp.Or(ctx.Err(), os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
		}
	}
	if err != nil {
		for name := range files {
			top, _, _ := strings.Cut(name, "/")
			os.RemoveAll(filepath.Join(dir, top))
		}
	}
	return err
}
