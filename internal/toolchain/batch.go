package toolchain

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// A Batch is many variants of a program, built together.
type Batch struct {
	Variants []*Variant // nil for those that were not built

	mutex    sync.Mutex
	programs []*Program
}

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

// Discard removes a batch's files.
func (b *Batch) Discard() {
	for _, p := range b.programs {
		p.Discard()
	}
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

// maxAlone returns how many of a batch's variants may have a build of their own:
// as many as take about two seconds.
func maxAlone(l syntax.Language) int {
	switch l {
	case syntax.C:
		return 40
	case syntax.Java:
		return 24
	case syntax.Kotlin:
		return 0
	}
	return 4
}

// Batch builds, in the way that p was built, a variant of some code for each list
// of edits. It leaves out those that do not compile. Of those that need a build of
// their own, it takes only the first few.
func (p *Program) Batch(ctx context.Context, code string, variants [][]source.Edit, mode Mode) (*Batch, error) {
	b, l := &Batch{Variants: make([]*Variant, len(variants))}, p.text.Language
	var jobs []func() error
	if l == syntax.Python || l == syntax.JavaScript {
		jobs = append(jobs, func() error { return b.addScripts(p, code, variants) })
	} else {
		jobs = b.plan(ctx, p, syntax.Parse(code, l), variants, mode)
	}
	errs := make([]error, len(jobs))
	var running sync.WaitGroup
	for i, job := range jobs {
		running.Go(func() { errs[i] = job() })
		if l == syntax.Java { // one warm compiler is quicker than several cold ones
			running.Wait()
		}
	}
	running.Wait()
	if err := cmp.Or(errs...); err != nil {
		b.Discard()
		return nil, err
	}
	return b, nil
}

// A member is a variant on its way into a woven program.
type member struct {
	index    int
	offset   int // of its first edit
	branches []branch
}

// plan returns the builds that make some variants of a compiled program.
func (b *Batch) plan(ctx context.Context, p *Program, t *syntax.Tree, variants [][]source.Edit, mode Mode) (jobs []func() error) {
	var parts [][]member
	size, alone := partSize, 0
	for i, edits := range variants {
		list, ok := branches(t, edits)
		if !ok {
			if alone++; alone <= maxAlone(t.Language) {
				jobs = append(jobs, func() error {
					_, err := b.add(ctx, p, selectable(source.Apply(t.Code, edits...), t.Language), mode, []member{{index: i}})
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
			size += test + len(strings.Join(strings.Fields(branch.text), ""))
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], m)
	}
	for _, part := range parts {
		// In this order the variants of a site have numbers in a row, which one test covers.
		slices.SortStableFunc(part, func(a, b member) int { return a.offset - b.offset })
		jobs = slices.Insert(jobs, 0, func() error { return b.addWoven(ctx, p, t, part, mode, 0) })
	}
	return jobs
}

// add builds some code whose variants are some members, in order. If the
// compiler refuses it, add returns the lines that that names.
func (b *Batch) add(ctx context.Context, p *Program, code string, mode Mode, members []member) (refused []int, err error) {
	built, err := p.Rebuild(ctx, code, mode)
	if e, ok := errors.AsType[*CompileError](err); ok {
		refused = []int{}
		for _, m := range regexp.MustCompile(regexp.QuoteMeta(p.names.original)+`:(\d+)`).FindAllStringSubmatch(e.Output, -1) {
			line, _ := strconv.Atoi(m[1])
			refused = append(refused, line)
		}
		return refused, nil
	}
	if err != nil {
		return nil, err
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.programs = append(b.programs, built)
	for i, m := range members {
		b.Variants[m.index] = &Variant{built, i + 1}
	}
	return nil, nil
}

// addWoven builds some members as one program, again and again without those in
// whose lines the compiler finds errors.
func (b *Batch) addWoven(ctx context.Context, p *Program, t *syntax.Tree, members []member, mode Mode, halvings int) error {
	for pass := 0; pass < maxPasses && len(members) > 0; pass++ {
		var variants [][]branch
		for _, m := range members {
			variants = append(variants, m.branches)
		}
		code, owners := weave(t, variants, selector(t.Language))
		refused, err := b.add(ctx, p, selectable(code, t.Language), mode, members)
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
		return cmp.Or(b.addWoven(ctx, p, t, members[:half], mode, halvings+1), b.addWoven(ctx, p, t, members[half:], mode, halvings+1))
	}
	return nil
}

// addScripts writes a file for each variant. An interpreter needs no more, and a
// variant with a syntax error simply fails.
func (b *Batch) addScripts(p *Program, code string, variants [][]source.Edit) error {
	w := p.workshop
	dir, err := os.MkdirTemp(w.path(), "batch")
	if err != nil {
		return err
	}
	b.programs = append(b.programs, &Program{dir: dir})
	for i, edits := range variants {
		q := &Program{Limits: p.Limits, workshop: w, text: p.text, recipe: p.recipe, redirect: p.redirect, dir: dir}
		q.text.Code, q.recipe.file = source.Apply(code, edits...), strconv.Itoa(i)+p.file()
		c := w.copy(q.text, p.origin)
		if q.redirect {
			c.redirectFiles()
		}
		q.code, q.cold = c.code, runner.Command{Argv: w.command(q), Env: w.env, Dir: dir}
		if w.runners != nil {
			q.warm = w.warm(q)
		}
		if err := os.WriteFile(filepath.Join(dir, q.file()), []byte(q.code), 0o600); err != nil {
			return err
		}
		b.Variants[i] = &Variant{program: q}
	}
	return nil
}
