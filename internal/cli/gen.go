package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/solve"
)

func (a *app) genCommand() *cobra.Command {
	var shape, suite, pack string
	var count int
	var files writer
	var shapes []string
	for _, s := range cases.Shapes {
		shapes = append(shapes, s.Name)
	}
	cmd := &cobra.Command{
		Use:     "gen [SEED]",
		Short:   a.lang.T("Print a random board within the judge's limits"),
		Example: "castle gen 42\ncastle gen --count 100 > boards.txt\ncastle gen --suite tests\ncastle gen --package castledefense",
		Args:    atMost(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			isPackage := cmd.Flags().Changed("package")
			if isPackage && (pack == "" || shape != "" || cmd.Flags().Changed("count") || cmd.Flags().Changed("suite")) {
				return i18n.M("--package takes a folder and perhaps a seed, but no shape, count or suite")
			}
			if cmd.Flags().Changed("suite") {
				if suite == "" {
					return i18n.M("--{0} needs a value", "suite")
				}
				if len(args) > 0 || shape != "" || cmd.Flags().Changed("count") {
					return i18n.M("the suite is fixed, so --suite takes no seed, shape or count")
				}
				return a.writeSuite(cmd.Context(), files, suite)
			}
			seed := rand.Uint64()
			if len(args) > 0 {
				if seed, err = strconv.ParseUint(args[0], 10, 64); err != nil {
					return i18n.M("a seed is a whole number from 0 up, not {0}", strconv.Quote(args[0]))
				}
			}
			if isPackage {
				return a.writePackage(cmd.Context(), files, pack, seed)
			}
			next := cases.Random
			if i := slices.Index(shapes, shape); i >= 0 {
				next = func(r *rand.Rand) *game.Board { return cases.Shapes[i].Board(r, judge.MaxSide) }
			} else if shape != "" {
				return notOneOf("--shape", shape, shapes...)
			}
			err = positive(cmd, "count", count)
			for r := cases.NewRand(seed, cases.ForGen); count > 0 && err == nil; count-- {
				_, err = next(r).WriteTo(os.Stdout)
				err = cmp.Or(err, cmd.Context().Err())
			}
			return err
		},
	}
	cmd.Flags().StringVar(&shape, "shape", "", a.lang.T("`NAME`: uniform, sparse, dense, clustered, top-heavy, tie-heavy, tall, wide or crowded (default: any)"))
	cmd.Flags().IntVar(&count, "count", 1, a.lang.T("`N`: how many boards, one after another (default: 1)"))
	cmd.Flags().StringVar(&suite, "suite", "", a.lang.T("`DIR`: write the fixed boards of check there, as NAME.in and NAME.out"))
	cmd.Flags().StringVar(&pack, "package", "", a.lang.T("`PATH`: write the problem as an ICPC package into a folder or NAME.zip, with secret tests from the seed"))
	a.addForce(cmd, &files)
	cmd.MarkFlagDirname("package")
	complete(cmd, "shape", shapes...)
	cmd.MarkFlagDirname("suite")
	return cmd
}

func (a *app) writeSuite(ctx context.Context, w writer, dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	suite, files := cases.Suite(), map[string]string{}
	for _, c := range suite {
		result, err := solve.Best(ctx, c.Board)
		name := filepath.Join(dir, c.Name)
		if err := cmp.Or(err, w.mayReplace(name+".in"), w.mayReplace(name+".out")); err != nil {
			return err
		}
		files[name+".in"], files[name+".out"] = c.Board.String(), fmt.Sprintln(result.Kills)
	}
	for path, text := range files {
		if err := w.writeText(path, text); err != nil {
			return err
		}
	}
	a.warn(i18n.M("wrote {0} boards and their answers to {1}", len(suite), dir))
	return nil
}
