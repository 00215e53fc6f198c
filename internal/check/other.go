package check

import (
	"context"
	"regexp"
	"slices"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/follow"
)

// solvesOther reports whether a program that has failed plainly solves another problem:
// it has none of this one's words, was not seen to play its game, and is right on hardly
// any small board.
func solvesOther(ctx context.Context, t tester, r *Report, code string) (bool, error) {
	const boards, lucky = 20, 2
	words := regexp.MustCompile(`(?i)17135|castle|arch[eo]r|acher|enem|arrow|shoot|kill|캐슬|궁수|사거리|적을|적의`)
	if f := r.Following; words.MatchString(code) || f != nil && (f.Readable || f.Difference != nil && f.Difference.Kind != follow.Input) {
		return false, nil
	}
	crowded := slices.DeleteFunc(cases.SuiteBoards(), func(b *game.Board) bool { return b.Enemies() < 5 })
	trials, err := all(t.aside().brief().each(ctx, crowded[:boards]))
	return len(slices.DeleteFunc(trials, (*trial).isRight)) >= boards-lucky, err
}
