package toolchain

import (
	"cmp"
	"context"
	"errors"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/weave"
)

// A Variant is a program with some edits.
type Variant struct {
	program *Program
	number  int
}

// Run runs the variant once. The lines that it may name are not the source's.
func (v *Variant) Run(ctx context.Context, r runner.Request) (judge.Outcome, error) {
	r.Variant = v.number
	return v.program.Run(ctx, r)
}

const (
	// partSize is the most bytes of branches in one program. It keeps a method
	// within the JVM's 64 KB, and a class quick to load.
	partSize = 70_000
	// maxPasses bounds the builds of one part. Compilers report errors in phases.
	maxPasses = 6
	// maxHalvings bounds the search for variants that errors do not point to.
	maxHalvings = 3
)

// A batch is many variants of a program, built together.
type batch struct {
	*Program
	mode     Mode
	variants []*Variant
}

// Variants builds, in the way that p was built, a variant of some code for each list
// of edits. Those that do not compile are nil, and so are all but the first few of those
// that need a build of their own.
func (p *Program) Variants(ctx context.Context, code string, edits [][]source.Edit, mode Mode) ([]*Variant, error) {
	b := batch{p, mode, make([]*Variant, len(edits))}
	if p.workshop.weaving == nil {
		return b.variants, b.addScripts(code, edits)
	}
	run := func(ctx context.Context, j job) (job, error) { return j, j(ctx) }
	for _, err := range runner.Each(ctx, runner.AtOnce(), b.plan(syntax.Parse(code, p.text.Language), edits), run) {
		if err != nil {
			return nil, err
		}
	}
	return b.variants, nil
}

// A job is one build, or a few, of a batch.
type job func(context.Context) error

// A member is a variant on its way into a woven program.
type member struct {
	index    int
	offset   int // of its first edit
	branches []weave.Branch
}

// plan returns the builds that make some variants of a compiled program.
func (b batch) plan(t *syntax.Tree, variants [][]source.Edit) (jobs []job) {
	var parts [][]member
	size, alone := partSize, 0
	for i, edits := range variants {
		list, ok := b.workshop.weaving.Branches(t, edits)
		if !ok {
			if alone++; alone <= b.workshop.weaving.Alone {
				jobs = append(jobs, func(ctx context.Context) error {
					_, err := b.add(ctx, source.Apply(t.Code, edits...), []member{{index: i}})
					return err
				})
			}
			continue
		}
		if size >= partSize {
			parts, size = append(parts, nil), 0
		}
		m := member{index: i, branches: list}
		if len(edits) > 0 {
			m.offset = edits[0].From
		}
		for _, branch := range list {
			const test = 20 // the bytes that choose a branch
			size += test + len(strings.Join(strings.Fields(branch.Text), ""))
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], m)
	}
	for _, part := range parts {
		// In this order the variants of a site have numbers in a row, which one test covers.
		slices.SortStableFunc(part, func(a, b member) int { return a.offset - b.offset })
		jobs = slices.Insert(jobs, 0, func(ctx context.Context) error { return b.addWoven(ctx, t, part, 0) })
	}
	return jobs
}

// add builds some code whose variants are some members, in order. If the
// compiler refuses it, add returns the lines that that names.
func (b batch) add(ctx context.Context, code string, members []member) (refused []int, err error) {
	built, err := b.Rebuild(ctx, b.workshop.weaving.Selectable(syntax.Parse(code, b.text.Language)), b.mode)
	if e, ok := errors.AsType[*CompileError](err); ok {
		refused = []int{}
		for _, m := range regexp.MustCompile(regexp.QuoteMeta(b.names.original)+`:(\d+)`).FindAllStringSubmatch(e.Output, -1) {
			line, _ := strconv.Atoi(m[1])
			refused = append(refused, line)
		}
		return refused, nil
	}
	if err != nil {
		return nil, err
	}
	for i, m := range members {
		b.variants[m.index] = &Variant{built, i + 1}
	}
	return nil, nil
}

// addWoven builds some members as one program, again and again without those in
// whose lines the compiler finds errors.
func (b batch) addWoven(ctx context.Context, t *syntax.Tree, members []member, halvings int) error {
	for pass := 0; pass < maxPasses && len(members) > 0; pass++ {
		var variants [][]weave.Branch
		for _, m := range members {
			variants = append(variants, m.branches)
		}
		code, owners := b.workshop.weaving.Weave(t, variants)
		refused, err := b.add(ctx, code, members)
		if refused == nil {
			return err
		}
		blamed := map[int]bool{}
		for _, line := range refused {
			for _, number := range owners[line] {
				blamed[members[number-1].index] = true
			}
		}
		if len(blamed) == 0 {
			break
		}
		members = slices.DeleteFunc(slices.Clone(members), func(m member) bool { return blamed[m.index] })
	}
	if half := len(members) / 2; half > 0 && halvings < maxHalvings {
		return cmp.Or(b.addWoven(ctx, t, members[:half], halvings+1), b.addWoven(ctx, t, members[half:], halvings+1))
	}
	return nil
}

// addScripts writes a file for each variant. An interpreter needs no more, and a
// variant with a syntax error simply fails.
func (b batch) addScripts(code string, variants [][]source.Edit) error {
	dir, err := os.MkdirTemp(b.workshop.path(), "batch")
	for i := 0; i < len(variants) && err == nil; i++ {
		q := b.with(source.Apply(code, variants[i]...), b.mode)
		q.dir, q.recipe.file = dir, strconv.Itoa(i)+b.file()
		b.variants[i], err = &Variant{program: q}, q.setOut()
	}
	return err
}
