package fix

import (
	"context"
	"slices"

	"castledefense/internal/cases"
	"castledefense/internal/mistake"
)

// This file uses the known mistakes. Two of them often cancel out on some boards, so an
// edit that mends one may seem to do harm; but what the other alone answers can be foretold.

// explain returns the known mistakes that give exactly some plays, or nil.
func explain(ctx context.Context, plays []Play) *mistake.Theory {
	const fewest = 4 // failures that are evidence
	var seen []mistake.Observation
	for _, p := range plays {
		if !p.Answered {
			return nil
		}
		seen = append(seen, mistake.Observation{Board: p.Board, Right: p.Right, Got: p.Got})
	}
	if len(failures(plays)) < fewest {
		return nil
	}
	return mistake.Explain(ctx, seen)
}

// isSimpler reports whether some known mistakes are what is left of others.
func isSimpler(left, before *mistake.Theory) bool {
	isNew := func(id string) bool { return !slices.Contains(before.IDs(), id) }
	return left != nil && (before == nil || len(left.Mistakes) < len(before.Mistakes) && !slices.ContainsFunc(left.IDs(), isNew))
}

// halfways returns what is left of several mistakes when one of them is mended.
func halfways(t *mistake.Theory) []*mistake.Theory {
	if t == nil || len(t.Mistakes) < 2 {
		return nil
	}
	return t.Parts()
}

// telling returns, for each of several mistakes, a quick failure that it alone causes.
func telling(t *mistake.Theory, plays []Play) (found []Play) {
	for _, rest := range halfways(t) {
		tells := func(p Play) bool { return !p.passed() && cases.Quick.Includes(p.Board) && rest.Gives(p.Board, p.Right) }
		if i := slices.IndexFunc(plays, tells); i >= 0 {
			found = append(found, plays[i])
		}
	}
	return found
}
