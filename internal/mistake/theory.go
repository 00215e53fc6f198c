package mistake

import (
	"context"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/i18n"
)

// A Theory is a wrong game: one mistake or several, each in one of its forms.
type Theory struct {
	Mistakes []*Mistake
	rules    rules
}

// Find returns the mistake with an id.
func Find(id string) (*Mistake, error) {
	for _, m := range Catalogue {
		if m.ID == id {
			return m, nil
		}
	}
	return nil, i18n.M("there is no mistake called {0}; castle mistakes lists them", `"`+id+`"`)
}

// Combine returns the game with the usual forms of some mistakes.
func Combine(ids ...string) (*Theory, error) {
	t := new(Theory)
	for _, id := range ids {
		m, err := Find(strings.TrimSpace(id))
		if err != nil {
			return nil, err
		}
		if slices.Contains(t.Mistakes, m) {
			continue
		}
		if other := t.clash(m); other != nil {
			return nil, i18n.M("{0} and {1} change the same rule, so no program has both", other.ID, m.ID)
		}
		t = t.with(m, m.forms[0])
	}
	return t, nil
}

// clash returns a mistake of t that m cannot join.
func (t *Theory) clash(m *Mistake) *Mistake {
	for _, other := range t.Mistakes {
		if other.changes&m.changes != 0 {
			return other
		}
	}
	return nil
}

func (t *Theory) with(m *Mistake, form func(*rules)) *Theory {
	next := &Theory{append(slices.Clip(t.Mistakes), m), t.rules}
	form(&next.rules)
	return next
}

// Theories returns every single mistake and then every pair, in all their forms.
func Theories() []*Theory {
	var singles, pairs []*Theory
	for i, first := range Catalogue {
		for _, form := range first.forms {
			single := new(Theory).with(first, form)
			singles = append(singles, single)
			for _, second := range Catalogue[i+1:] {
				for _, form := range second.forms {
					if single.clash(second) == nil {
						pairs = append(pairs, single.with(second, form))
					}
				}
			}
		}
	}
	return append(singles, pairs...)
}

// includes reports whether t has all the mistakes of another theory.
func (t *Theory) includes(other *Theory) bool {
	return !slices.ContainsFunc(other.Mistakes, func(m *Mistake) bool { return !slices.Contains(t.Mistakes, m) })
}

// IDs returns those of the theory's mistakes.
func (t *Theory) IDs() []string {
	ids := make([]string, len(t.Mistakes))
	for i, m := range t.Mistakes {
		ids[i] = m.ID
	}
	return ids
}

// Answer returns what a program that plays this game prints for a board, which
// must be no larger than a replay allows.
func (t *Theory) Answer(b *game.Board) int {
	answer, _, _ := newPlayer(&t.rules, b).answer(context.Background(), nil)
	return answer
}
