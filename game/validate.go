package game

import (
	"io"
	"strings"

	"castledefense/internal/fault"
	"castledefense/internal/judge"
)

// Validate is the strict counterpart of [Reader]. It returns a *[ParseError]
// unless r holds just what the judge could give: one board, with N and M from
// 3 to 15 and D from 1 to 10, byte for byte as [Board.String] writes it.
func Validate(r io.Reader) error {
	const plenty = 64 << 10 // the judge's largest board takes 459 bytes
	text, err := io.ReadAll(io.LimitReader(r, plenty))
	if err != nil {
		return err
	}
	if len(text) == plenty {
		return &ParseError{1, fault.New(ErrLimit, "the input is far longer than any board within the judge's limits")}
	}
	got := string(text)
	b, err := Parse(got)
	if err != nil {
		return err
	}
	want := b.String()
	if got == want {
		if err := b.checkJudgeLimits(); err != nil {
			return &ParseError{1, fault.New(err, "line 1 is beyond the judge's limits: {0}", err)}
		}
		return nil
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	line := 1 + strings.Count(got[:at], "\n")
	column := at - strings.LastIndexByte(got[:at], '\n')
	return &ParseError{line, fault.New(ErrSyntax, "line {0}, column {1}: found {2} where the judge's format has {3}", line, column, describe(got[at:]), describe(want[at:]))}
}

func (b *Board) checkJudgeLimits() error {
	switch {
	case b.rows < judge.MinSide || b.rows > judge.MaxSide:
		return outOfRange("N", b.rows, judge.MinSide, judge.MaxSide)
	case b.columns < judge.MinSide || b.columns > judge.MaxSide:
		return outOfRange("M", b.columns, judge.MinSide, judge.MaxSide)
	case b.reach > judge.MaxRange:
		return outOfRange("D", b.reach, 1, judge.MaxRange)
	}
	return nil
}

// describe names the character that rest begins with.
func describe(rest string) any {
	switch {
	case rest == "":
		return fault.New(nil, "the end of the input")
	case rest[0] == '\n':
		return fault.New(nil, "a line end (LF)")
	case rest[0] == '\r':
		return fault.New(nil, "a Windows line end (CR)")
	case rest[0] == ' ':
		return fault.New(nil, "a space")
	case strings.HasPrefix(rest, "\ufeff"), strings.HasPrefix(rest, "\xff\xfe"):
		return fault.New(nil, "a byte order mark")
	}
	return quote(string([]rune(rest)[0]))
}
