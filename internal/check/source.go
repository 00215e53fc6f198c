package check

import (
	"context"
	"errors"
	"slices"

	"castledefense/internal/chore"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// Command checks a program that is ready to run.
func Command(ctx context.Context, argv []string, o Options) (*Report, error) {
	p, err := toolchain.Command(argv, o.Limits)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	s := subjectOf(p, source.Text{})
	s.Unfollowed = i18n.M("A command's run is not followed; to see where its game leaves the rules, give the source instead.")
	return Run(ctx, s, o)
}

// Source builds a text, checks it, and searches for a fix if it fails. If ctx
// ends during that search, the report so far comes with the error.
func Source(ctx context.Context, text source.Text, o Options) (*Report, error) {
	r, err := checkSource(ctx, text, o)
	if r == nil {
		return nil, err
	}
	return r.At(o.Hint), err
}

// checkSource withholds nothing that it has found.
func checkSource(ctx context.Context, text source.Text, o Options) (*Report, error) {
	o.tell(Progress{Stage: i18n.M("Compiling")})
	var notes []judge.Note
	if text.Tidied > 0 {
		m := i18n.M("remove what came with the paste, from here on: a code fence, line numbers or no-break spaces. The judge would not compile it.")
		notes = append(notes, judge.Note{ID: judge.PastedText, Message: i18n.M("Line {0}: {1}", text.Tidied, m)})
	}
	o.WillRebuild = o.Hint.Reaches(UpToMove)
	built, err := toolchain.Build(ctx, text, o.Options)
	if e, ok := errors.AsType[*toolchain.CompileError](err); ok {
		r := &Report{
			Name: text.Name, Language: e.Language, Code: text.Code, Confined: e.Confined, Verdict: judge.CE, Seed: o.Seed,
			Error: e.Output, Line: e.Line, OldTool: e.OldTool, packaging: append(notes, e.Notes...),
		}
		if !o.wantsFix() {
			return r, nil
		}
		r.Repair, err = clearObstacle(ctx, text, chore.ForError(text, e.Output), judge.CE, o)
		return r, err
	}
	if err != nil {
		return nil, err
	}
	defer built.Close()

	o.tell(Progress{Stage: i18n.M("Testing")})
	p, f, fileNotes, err := makeRunnable(ctx, built, o)
	if err != nil {
		return nil, err
	}
	s := subjectOf(p, text)
	s.Notes, s.hasSteps = slices.Concat(notes, built.Notes, fileNotes), text.HasSteps()
	s.Logged, s.Unfollowed = loggedBuild(p, text)
	r, t, err := examine(ctx, s, f, o)
	if err != nil {
		return nil, err
	}
	if r.Verdict == judge.RE {
		r.OldTool = p.OldTool(ctx, r.Counterexample.Stderr)
	}
	if r.Counterexample != nil && o.MayBeOther {
		r.SolvesOther, err = solvesOther(ctx, t, r, text.Code)
	}
	searches := o.wantsFix() || !o.NoFix && o.Hint == UpToLines && r.Counterexample != nil // for the lines of a fix
	if err != nil || r.Verdict == judge.AC || r.SolvesOther || !searches {
		return r, err
	}

	o.tell(Progress{Stage: t.ledger.stage, Runs: r.Runs, Report: r.At(o.Hint), Diagnosed: true})
	if r.Repair, err = clearObstacle(ctx, text, crashingChore(text, r), judge.RE, o); err != nil || r.Repair != nil {
		return r, err
	}
	if r.Counterexample != nil && o.obstacles == 0 {
		r.Repair, err = repair(ctx, t, p, s, r, o)
		r.setPlace(r.Place.WithFix(r.Repair.lines()))
	}
	hasCopy := r.Verdict == judge.NR || r.Repair != nil && r.Repair.Code != ""
	if err == nil && hasCopy && len(r.packaging) > 0 && !o.LogicOnly && o.wantsFix() {
		bench := workbench{program: built, text: text, boards: choreBoards(t.ledger.trials), options: o}
		err = bench.doChores(ctx, r)
	}
	return r, err
}

// crashingChore returns the code without what the judge refuses, if a report's program may have
// crashed for that, or else "".
func crashingChore(text source.Text, r *Report) string {
	for _, note := range r.packaging {
		if r.Verdict == judge.RE && note.ID == judge.Refused && r.Boards == 1 {
			if versions := chore.For(text, note); len(versions) > 0 {
				return versions[0]
			}
		}
	}
	return ""
}

func subjectOf(p *toolchain.Program, text source.Text) Subject {
	s := Subject{
		Name: p.Name, Language: p.Language, Limits: p.Limits, Files: p.Files,
		Confined: p.Confined, Pace: p.Pace, Run: p.Run, Text: text,
	}
	if p.HasSanitizer() {
		var built *toolchain.Program
		s.Sanitized = func(ctx context.Context) (_ *toolchain.Program, err error) {
			if built == nil {
				built, err = unlessRefused(p.Rebuild(ctx, text.Code, toolchain.Sanitized))
			}
			return built, err
		}
	}
	return s
}

// makeRunnable returns the program to test, its format, and notes on its files.
// That is the source as it is, unless it fails the probes and names a file.
func makeRunnable(ctx context.Context, p *toolchain.Program, o Options) (*toolchain.Program, format, []judge.Note, error) {
	learn := func(p *toolchain.Program) (format, probed, error) {
		return learnFormat(ctx, newTester(subjectOf(p, source.Text{}), format{}, o))
	}
	f, asItIs, err := learn(p)
	switch {
	case err != nil || asItIs.fits(f):
		return p, f, nil, err
	case asItIs.crashedNowhere():
		if err := p.Verify(ctx); err != nil {
			return nil, f, nil, err
		}
	}
	if !p.Files.Named {
		return p, f, nil, nil
	}
	redirected, err := unlessRefused(p.Redirected(ctx))
	if err != nil {
		return nil, f, nil, err
	}
	if redirected == nil {
		return p, f, p.Files.Notes(false), nil
	}
	f, withFiles, err := learn(redirected)
	answersInFile := slices.ContainsFunc(withFiles, func(t *trial) bool { return t.InFile })
	needsInput := !slices.EqualFunc(asItIs, withFiles, sameResult) && !answersInFile
	return redirected, f, p.Files.Notes(needsInput), err
}
