package render

import (
	"fmt"
	"strings"

	"castledefense/internal/i18n"
)

// Markdown returns a document, and then the usual reports of some more, for a pull request
// or a job summary. Fixes and details are folded away.
func Markdown(lang i18n.Lang, d Document, more ...Document) string {
	m := markdown{lang: lang}
	m.document(d, "#", true)
	for _, d := range more {
		m.document(d, "##", false)
	}
	return strings.TrimSpace(m.String()) + "\n"
}

type markdown struct {
	lang i18n.Lang
	strings.Builder
}

func (m *markdown) document(d Document, level string, withDetail bool) {
	title := strings.Join(strings.Fields(string(d.Head.Verdict)+" "+m.lang.Say(d.Head.Title)), " ")
	fmt.Fprintf(m, "%s %s\n\n", level, escape(title+strings.TrimSuffix(": "+d.Head.Name, ": ")))
	for _, s := range d.Sections {
		isFix := s.ID == "fix" || s.ID == "partial-fix"
		switch {
		case s.Detail && !withDetail:
			continue
		case isFix: // whose title would give the line away
			fmt.Fprintf(m, "<details><summary>%s</summary>\n\n%s\n\n", m.say(i18n.M("The fix")), m.say(s.Title))
		case s.Detail:
			fmt.Fprintf(m, "<details><summary>%s</summary>\n\n", m.say(s.Title))
		case !s.Title.IsZero():
			fmt.Fprintf(m, "%s# %s\n\n", level, m.say(s.Title))
		}
		for _, b := range s.Blocks {
			m.block(b)
			m.WriteString("\n")
		}
		if isFix || s.Detail {
			m.WriteString("</details>\n\n")
		}
	}
}

// block lays out prose and tables. The rest is as in a terminal, within a fence.
func (m *markdown) block(b Block) {
	switch b := b.(type) {
	case Paragraph:
		fmt.Fprintln(m, m.say(b.Text))
	case Located:
		m.block(b.Plain())
	case List:
		for _, item := range b {
			fmt.Fprintln(m, "-", m.say(item))
		}
	case Rows:
		for _, row := range b {
			fmt.Fprintf(m, "- %s: %s\n", m.say(row[0]), m.say(row[1]))
		}
	case Grid:
		for i, row := range b {
			for _, cell := range row.Cells {
				fmt.Fprintf(m, "| %s ", m.say(cell))
			}
			if m.WriteString("|\n"); i == 0 {
				m.WriteString(strings.Repeat("|---", len(row.Cells)) + "|\n")
			}
		}
	default:
		t, fence := Text{Lang: m.lang}, "```"
		for b.write(&t); strings.Contains(t.String(), fence); {
			fence += "`"
		}
		fmt.Fprintf(m, "%stext\n%s\n%[1]s\n", fence, strings.Trim(t.String(), "\n"))
	}
}

func (m *markdown) say(text i18n.Message) string { return escape(m.lang.Say(text)) }

// escape keeps a text from becoming markup, a link or a mention, in Markdown and in HTML alike.
func escape(text string) string {
	var safe strings.Builder
	for _, r := range strings.NewReplacer("@", "@\u200b", "://", ":\u200b//", "www.", "www\u200b.").Replace(oneLine(text)) {
		if strings.ContainsRune("\\`*_[]<>&|~#$\u200b", r) {
			fmt.Fprintf(&safe, "&#%d;", r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
