package toolchain

import (
	"path/filepath"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// included returns the header that a token includes, or "", and whether it is in quotes.
func included(t syntax.Token) (name string, isLocal bool) {
	rest, ok := strings.CutPrefix(strings.TrimLeft(t.Text, "# \t"), "include")
	if rest = strings.TrimSpace(rest); !ok || t.Kind != syntax.Directive || rest == "" {
		return "", false
	}
	name, _, _ = strings.Cut(strings.ReplaceAll(rest[1:], ">", `"`), `"`)
	return name, rest[0] == '"'
}

// standIn returns what does for a header that only Windows or Visual Studio has.
func standIn(header string) (text string, ok bool) {
	text, ok = map[string]string{
		"conio.h":   "#define getch() 0\n#define _getch() 0\n",
		"windows.h": "#include <stdlib.h>\n#include <string.h>\n#define Sleep(ms) 0\n",
		"stdafx.h":  "#include <stdio.h>\n",
		"pch.h":     "",
	}[strings.ToLower(header)]
	return text, ok
}

// adaptC supplies what Visual Studio has and the judge lacks.
func adaptC(c *copied) {
	c.supplyHeaders(c)
	c.noteClash()
	var edits []source.Edit
	noted := map[string]bool{}
	for i, t := range c.tokens {
		if !c.is(i, "scanf_s sscanf_s printf_s freopen_s fopen_s") {
			continue
		}
		plain := strings.TrimSuffix(t.Text, "_s")
		if _, seen := noted[t.Text]; !seen {
			noted[t.Text] = !strings.Contains(c.code, "define "+t.Text)
			if noted[t.Text] && !c.conditional(i) {
				c.note(judge.Refused, t, i18n.M("write {0} for {1}, which only Visual Studio has.", plain, t.Text))
			}
		}
		switch end := syntax.Closer(c.tokens, i+1); {
		case !noted[t.Text]:
		case !strings.HasSuffix(plain, "open"):
			edits = append(edits, c.replace(i, i, plain))
		case c.word(i+2) == "&" && c.word(i+4) == ",": // these put the stream there, and return 0 for success
			edits = append(edits, c.replace(i, i+4, "!("+c.word(i+3)+" = "+plain+"("), c.replace(end, end, "))"))
		}
	}
	c.apply(edits...)
}

// noteClash notes a global that takes the place of a system call. The judge links statically,
// and cin and cout make those calls once they no longer go through stdio.
func (c *copied) noteClash() {
	if c.find("sync_with_stdio") < 0 || len(c.tokens) > source.MaxTokens {
		return
	}
	t := syntax.Parse(c.code, c.language)
	for _, s := range t.Top.Statements {
		for _, d := range s.Variables {
			if stream := map[string]string{"read": "cin", "write": "cout"}[t.Text(d.Name)]; c.find(stream) >= 0 && !t.Is(s.From, "static const constexpr") {
				m := i18n.M("rename the global {0}. The judge links statically, so {1} calls it in place of the system's function {0}, and crashes.", t.Text(d.Name), stream)
				c.note(judge.Refused, t.Tokens[d.Name], m)
				c.clashes = true
			}
		}
	}
}

// supplyHeaders puts beside c the headers that a file includes and the judge lacks.
func (c *copied) supplyHeaders(file *copied) {
	for i, t := range file.tokens {
		name, isLocal := included(t)
		if _, done := c.beside[name]; done || !filepath.IsLocal(name) {
			continue
		}
		id, advice := judge.Refused, i18n.M("remove {0} and what you use of it. The judge has no such header.", name)
		text, found := standIn(name)
		if header, isThere := c.neighbour(name); isLocal && isThere {
			id, advice = judge.LocalFile, i18n.M("put what you need of {0} into the source. The judge takes one file.", name)
			text, found = header, true
		}
		if !found {
			continue
		}
		if file == c && !c.conditional(i) {
			c.note(id, t, advice)
		}
		c.beside[name] = text
		c.supplyHeaders(newCopied(text, c.language))
	}
}
