package check

import (
	"context"
	"errors"
	"path/filepath"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/program"
)

// Source builds a source file and checks it.
func Source(ctx context.Context, path string, build program.Options, o Options) (*Report, error) {
	if o.Progress != nil {
		o.Progress(i18n.M("Compiling"), 0)
	}
	p, err := program.Build(ctx, path, build)
	if ce, ok := errors.AsType[*program.CompileError](err); ok {
		return &Report{Name: filepath.Base(path), Verdict: judge.CE, Seed: o.Seed, Error: ce.Output, Line: ce.Line, Notes: ce.Notes}, nil
	}
	if err != nil {
		return nil, err
	}
	return built(ctx, p, o)
}

// Command checks a program that is ready to run.
func Command(ctx context.Context, argv []string, limits program.Limits, o Options) (*Report, error) {
	p, err := program.Command(argv, limits)
	if err != nil {
		return nil, err
	}
	return built(ctx, p, o)
}

func built(ctx context.Context, p *program.Program, o Options) (*Report, error) {
	defer p.Close()
	s := Subject{Run: p.Run, Native: p.Native, InputLine: p.InputLine}
	if p.InputLine > 0 {
		s.WithoutFile = p.RunWithoutFile
	}
	if p.Sanitized != nil {
		s.Sanitized = p.Sanitized.Run
	}
	r, err := Run(ctx, s, o)
	if err != nil {
		return nil, err
	}
	r.Name, r.Language, r.Limits = p.Name, p.Language, p.Limits
	r.Notes = append(p.Notes, r.Notes...)
	return r, nil
}
