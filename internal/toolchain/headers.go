package toolchain

import (
	"path/filepath"
	"strings"

	"castledefense/internal/i18n"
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
	if strings.Contains(c.code, "define scanf_s") {
		return
	}
	var edits []source.Edit
	for i, t := range c.tokens {
		if c.is(i, "scanf_s sscanf_s printf_s") {
			plain := strings.TrimSuffix(t.Text, "_s")
			if len(edits) == 0 && !c.conditional(i) {
				c.note("judge-refuses", t.Line, i18n.M("write {0} for {1}, which only Visual Studio has.", plain, t.Text))
			}
			edits = append(edits, c.replace(i, i, plain))
		}
	}
	c.apply(edits...)
}

// supplyHeaders puts beside c the headers that a file includes and the judge lacks.
func (c *copied) supplyHeaders(file *copied) {
	for i, t := range file.tokens {
		name, isLocal := included(t)
		if _, done := c.beside[name]; done || !filepath.IsLocal(name) {
			continue
		}
		id, advice := "judge-refuses", i18n.M("remove {0} and what you use of it. The judge has no such header.", name)
		text, found := standIn(name)
		if header, isThere := c.neighbour(name); isLocal && isThere {
			id, advice = "local-file", i18n.M("put what you need of {0} into the source. The judge takes one file.", name)
			text, found = header, true
		}
		if !found {
			continue
		}
		if file == c && !c.conditional(i) {
			c.note(id, t.Line, advice)
		}
		c.beside[name] = text
		c.supplyHeaders(newCopied(text, c.language))
	}
}
