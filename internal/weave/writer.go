package weave

import (
	"fmt"
	"slices"
	"strings"

	"castledefense/internal/syntax"
)

// A weaver writes a program with all its variants.
type weaver struct {
	*syntax.Tree
	spelling *Language
	sites    map[site][]numbered
	values   map[*syntax.Statement][]site

	text   strings.Builder
	done   int           // the offset up to which the original is written
	line   int           // of the text
	owners map[int][]int // of a line, the variants that an error in it is due to
}

type numbered struct {
	number int
	text   string
}

// Weave returns a program that can be any of some variants, numbered from 1, and for each
// line the variants that an error in it is due to.
func (g *Language) Weave(t *syntax.Tree, variants [][]Branch) (code string, owners map[int][]int) {
	w := &weaver{
		Tree: t, spelling: g, line: 1,
		sites: map[site][]numbered{}, values: map[*syntax.Statement][]site{}, owners: map[int][]int{},
	}
	for i, branches := range variants {
		for _, b := range branches {
			if b.kind >= condition && w.sites[b.site] == nil {
				s := b.block.Statements[b.index]
				w.values[s] = append(w.values[s], b.site)
				slices.SortFunc(w.values[s], func(a, b site) int { return a.from - b.from })
			}
			w.sites[b.site] = append(w.sites[b.site], numbered{i + 1, b.Text})
		}
	}
	w.block(t.Top, 0)
	w.copyTo(len(t.Code))
	return w.text.String(), w.owners
}

func (w *weaver) write(text string) {
	w.text.WriteString(text)
	w.line += strings.Count(text, "\n")
}

func (w *weaver) copyTo(offset int) {
	w.write(w.Code[w.done:max(w.done, offset)])
	w.done = max(w.done, offset)
}

// own writes lines for which some variants are to blame.
func (w *weaver) own(text string, variants ...int) {
	for i := range strings.Count(text, "\n") + 1 {
		w.owners[w.line+1+i] = variants
	}
	w.write("\n" + text)
}

// block writes a block's statements from an index on.
func (w *weaver) block(b *syntax.Block, index int) {
	if index == len(b.Statements) {
		if b.Of != nil {
			w.copyTo(end(w.Tree, b.To))
		}
		w.choose(site{kind: gap, block: b, index: index}, func() {})
		return
	}
	s := b.Statements[index]
	w.copyTo(start(w.Tree, s.From))
	w.choose(site{kind: gap, block: b, index: index}, func() {})
	w.choose(site{kind: tail, block: b, index: index}, func() {
		w.choose(site{kind: statement, block: b, index: index}, func() { w.statement(s) })
		w.block(b, index+1)
	})
}

func (w *weaver) statement(s *syntax.Statement) {
	values := w.values[s]
	valuesBefore := func(token int) {
		for ; len(values) > 0 && values[0].from < token; values = values[1:] {
			w.copyTo(start(w.Tree, values[0].from))
			w.choose(values[0], func() { w.copyTo(end(w.Tree, values[0].to)) })
		}
	}
	if len(values) > 0 && values[0].kind == macro { // on one line, which has no owner, since any error in its uses names it
		w.copyTo(values[0].from)
		w.write("(")
		for _, b := range w.sites[values[0]] {
			w.write(fmt.Sprintf("%s == %d ? %s : ", w.spelling.Selector, b.number, b.text))
		}
		w.copyTo(end(w.Tree, s.To))
		w.write(")")
		return
	}
	for _, b := range s.Blocks {
		valuesBefore(b.From)
		w.block(b, 0)
	}
	valuesBefore(s.To)
	w.copyTo(end(w.Tree, s.To))
}

// choose writes the choice at a site, if there is one, around the original.
func (w *weaver) choose(at site, original func()) {
	all := w.sites[at]
	if len(all) == 0 {
		original()
		return
	}
	// The forms of the whole choice, of a branch, of the last branch, and of the end.
	forms := [4]string{"if (%s) {", "if (%s) { %s\n} else", "{ %s\n} } else {", "}\n"}
	if at.kind >= condition {
		cast := "!!"
		if at.kind == value {
			cast = w.spelling.ToNumber
		}
		forms = [4]string{"((%s) ? (", "%s ? " + cast + "(%s) :", cast + "(%s)) : " + cast + "(", "))"}
	}
	var numbers []int
	var runs []string
	for i, first := 0, 0; i < len(all); i++ {
		numbers = append(numbers, all[i].number)
		if i+1 == len(all) || all[i+1].number != all[i].number+1 {
			runs = append(runs, fmt.Sprintf("%s >= %d && %[1]s <= %[3]d", w.spelling.Selector, all[first].number, all[i].number))
			first = i + 1
		}
	}
	w.own(fmt.Sprintf(forms[0], strings.Join(runs, " || ")), numbers...)
	for i, b := range all {
		if i < len(all)-1 {
			w.own(fmt.Sprintf(forms[1], fmt.Sprintf("%s == %d", w.spelling.Selector, b.number), b.text), b.number)
		} else {
			w.own(fmt.Sprintf(forms[2], b.text), b.number)
		}
	}
	w.write("\n")
	original()
	w.write(forms[3])
}
