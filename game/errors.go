package game

import (
	"errors"
	"strconv"

	"castledefense/internal/fault"
)

// Each error that this package makes wraps one of these causes, for [errors.Is].
var (
	// ErrLimit is for an N, M or D that is out of range, and for input that is too long.
	ErrLimit = errors.New("beyond a limit")
	// ErrArchers is for archers that cannot stand on a board.
	ErrArchers = errors.New("the archers cannot stand so")
	// ErrNoBoard is for input that holds no board at all.
	ErrNoBoard = errors.New("no board")
	// ErrSyntax is for text that is not a board, or not in the form asked for.
	ErrSyntax = errors.New("malformed board")
)

// A ParseError says where and why some text is not a board.
type ParseError struct {
	Line int // counted from 1
	Err  error
}

func (e *ParseError) Error() string { return e.Err.Error() }
func (e *ParseError) Unwrap() error { return e.Err }

func outOfRange(name string, value any, least, most int) error {
	return fault.New(ErrLimit, "{0} is {1}, but it must be from {2} to {3}", name, value, least, most)
}

// quote makes a piece of the input short and harmless enough to show.
func quote(s string) string {
	if runes := []rune(s); len(runes) > 24 {
		s = string(runes[:24]) + "..."
	}
	return strconv.Quote(s)
}
