package mistake

import (
	"context"
	"slices"
	"strings"

	"castledefense/game"
	"castledefense/internal/i18n"
	"castledefense/internal/replay"
)

// A Theory is a wrong game: one mistake or several, each in one of its forms.
// With none it is the right game.
type Theory struct {
	Mistakes []Form
	rules    rules
}

// A Form is a mistake with a pick from each of its menus of variations.
type Form struct {
	*Mistake
	picks [maxMenus]int8 // 0 for the usual
}

// Picked returns the variations in which a form is not the usual one.
func (f Form) Picked() (picked []Variation) {
	for i, menu := range f.Variations {
		if f.picks[i] > 0 {
			picked = append(picked, menu[f.picks[i]])
		}
	}
	return picked
}

// String spells a form, as "stale-queue:front:no-down".
func (f Form) String() string {
	text := f.ID
	for _, v := range f.Picked() {
		text += ":" + v.Word
	}
	return text
}

// Find returns the form that a text spells.
func Find(text string) (Form, error) {
	words := strings.Split(strings.TrimSpace(text), ":")
	i := slices.IndexFunc(Catalogue(), func(m *Mistake) bool { return m.ID == words[0] })
	if i < 0 {
		return Form{}, i18n.M("there is no mistake called {0}; castle mistakes lists them", `"`+words[0]+`"`)
	}
	f := Form{Mistake: Catalogue()[i]}
	for _, word := range words[1:] {
		is := func(v Variation) bool { return v.Word == word && word != "" }
		menu := slices.IndexFunc(f.Variations, func(menu []Variation) bool { return slices.ContainsFunc(menu, is) })
		if menu < 0 {
			return Form{}, i18n.M("{0} has no variation called {1}; castle mistakes {0} lists those that it has", f.ID, `"`+word+`"`)
		}
		if other := f.Variations[menu][f.picks[menu]].Word; other != "" && other != word {
			return Form{}, i18n.M("{0} and {1} change the same rule, so no program has both", other, word)
		}
		f.picks[menu] = int8(slices.IndexFunc(f.Variations[menu], is))
	}
	return f, nil
}

// Combine returns the game with some mistakes, each spelled as for [Find].
func Combine(texts ...string) (*Theory, error) {
	var forms []Form
	for _, text := range texts {
		f, err := Find(text)
		if err != nil {
			return nil, err
		}
		if slices.Contains(forms, f) {
			continue
		}
		if i := slices.IndexFunc(forms, func(other Form) bool { return other.clashes(f.Mistake) }); i >= 0 {
			return nil, i18n.M("{0} and {1} change the same rule, so no program has both", forms[i], f)
		}
		forms = append(forms, f)
	}
	return newTheory(forms), nil
}

func (m *Mistake) clashes(other *Mistake) bool {
	return (m.changes|m.excludes)&other.changes != 0 || other.excludes&m.changes != 0
}

func newTheory(forms []Form) *Theory {
	t := &Theory{Mistakes: forms}
	for _, f := range forms {
		f.apply(&t.rules)
	}
	for _, f := range forms {
		for i, menu := range f.Variations {
			if f.picks[i] > 0 {
				menu[f.picks[i]].apply(&t.rules)
			}
		}
	}
	return t
}

// has reports whether t has a mistake, in any form.
func (t *Theory) has(m *Mistake) bool {
	return slices.ContainsFunc(t.Mistakes, func(f Form) bool { return f.Mistake == m })
}

// IDs returns those of the theory's mistakes, without their variations.
func (t *Theory) IDs() []string {
	ids := make([]string, len(t.Mistakes))
	for i, f := range t.Mistakes {
		ids[i] = f.ID
	}
	return ids
}

// Spelled returns the texts from which [Combine] makes this very game.
func (t *Theory) Spelled() []string {
	texts := make([]string, len(t.Mistakes))
	for i, f := range t.Mistakes {
		texts[i] = f.String()
	}
	return texts
}

// String returns the value of replay --mistake that plays this game.
func (t *Theory) String() string { return strings.Join(t.Spelled(), ",") }

// Answer returns what a program that plays this game prints for a board, which
// must be no larger than a replay allows. It is -1 if the game is too slow to play there.
func (t *Theory) Answer(b *game.Board) int {
	r, ok := newPlayer(&t.rules, b).run(context.Background(), nil, replay.One)
	if !ok {
		return unknown
	}
	return r.answer
}

// Gives reports whether that is the game's answer on a board. Unlike Answer it is
// always quick, and false if the game is too slow for that.
func (t *Theory) Gives(b *game.Board, answer int) bool {
	return answer != unknown && t.quickAnswer(b) == answer
}

func (t *Theory) quickAnswer(b *game.Board) int {
	if max(b.Rows(), b.Columns()) > replay.MaxSide {
		return unknown
	}
	r, ok := new(player).load(&t.rules, b, maxPlayWork).run(context.Background(), nil, replay.One)
	if !ok {
		return unknown
	}
	return r.answer
}
