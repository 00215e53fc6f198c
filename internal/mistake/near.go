package mistake

import (
	"cmp"
	"iter"
	"slices"
)

// complexity counts a theory's mistakes, and then its variations.
func (t *Theory) complexity() (n int) {
	for _, f := range t.Mistakes {
		n += MaxMistakes * maxMenus
		for _, pick := range f.picks {
			n += int(min(pick, 1))
		}
	}
	return n
}

// compare puts the simpler theory first, and else the one that comes earlier in the catalogue.
func (t *Theory) compare(other *Theory) int {
	return cmp.Or(t.complexity()-other.complexity(), slices.CompareFunc(t.Mistakes, other.Mistakes, byCatalogue))
}

func byCatalogue(a, b Form) int {
	return slices.Index(Catalogue(), a.Mistake) - slices.Index(Catalogue(), b.Mistake)
}

// with returns the theory with one more form, in place of any that it clashes with.
func (t *Theory) with(f Form) *Theory {
	forms := append(filter(t.Mistakes, func(other Form) bool { return !other.clashes(f.Mistake) }), f)
	slices.SortFunc(forms, byCatalogue)
	return newTheory(forms)
}

// Parts returns the theory without each of its mistakes.
func (t *Theory) Parts() (parts []*Theory) {
	for i := range t.Mistakes {
		parts = append(parts, newTheory(slices.Delete(slices.Clone(t.Mistakes), i, i+1)))
	}
	return parts
}

// neighbours returns the games that are one choice away: with a mistake less, in
// another form, with one more, or with one in place of another. A new mistake
// has up to so many variations.
func (t *Theory) neighbours(variations int) []*Theory {
	near := t.Parts()
	for _, f := range t.Mistakes {
		for i, menu := range f.Variations {
			other := f
			for other.picks[i] = 0; int(other.picks[i]) < len(menu); other.picks[i]++ {
				near = append(near, t.with(other))
			}
		}
	}
	return slices.AppendSeq(near, withOne(append([]*Theory{t}, t.Parts()...), 0, variations))
}

// withOne yields the theories that add a mistake to a base, by their number of variations.
func withOne(bases []*Theory, fewest, most int) iter.Seq[*Theory] {
	return func(yield func(*Theory) bool) {
		for variations := fewest; variations <= most; variations++ {
			for _, base := range bases {
				offer := func(f Form) bool {
					t := base.with(f)
					return len(t.Mistakes) > MaxMistakes || yield(t)
				}
				for _, m := range Catalogue() {
					if !base.has(m) && !vary(Form{Mistake: m}, 0, variations, offer) {
						return
					}
				}
			}
		}
	}
}

// vary offers the forms that add so many variations to f, from its menus after the
// first few, and reports whether all were taken.
func vary(f Form, skipped, variations int, offer func(Form) bool) bool {
	if variations == 0 {
		return offer(f)
	}
	for i := skipped; i < len(f.Variations); i++ {
		next := f
		for next.picks[i] = 1; int(next.picks[i]) < len(f.Variations[i]); next.picks[i]++ {
			if !vary(next, i+1, variations-1, offer) {
				return false
			}
		}
	}
	return true
}

// withTwo yields the theories that add two mistakes to a base, in their usual forms.
func withTwo(bases []*Theory) iter.Seq[*Theory] {
	return func(yield func(*Theory) bool) {
		for _, base := range filter(bases, func(t *Theory) bool { return len(t.Mistakes)+2 <= MaxMistakes }) {
			for i, first := range Catalogue() {
				t := base.with(Form{Mistake: first})
				for _, second := range Catalogue()[i+1:] {
					if !first.clashes(second) && !yield(t.with(Form{Mistake: second})) {
						return
					}
				}
			}
		}
	}
}
