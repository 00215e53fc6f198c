package toolchain

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file fits a Java source's package and classes to the judge.

// statementEnd returns the index of the last token of a package line or an import.
func (c *copied) statementEnd(i int) int {
	for last := min(i+longest, len(c.tokens)-1); c.word(i) != ";" && i < last && c.tokens[i+1].Line == c.tokens[i].Line; {
		i++
	}
	return i
}

// dropPackage removes the package line, and imports from that package, which
// Eclipse adds for a class's own nested classes.
func dropPackage(c *copied) {
	at := c.find("package")
	if at < 0 || c.statementEnd(at) == at {
		return
	}
	rest := func(i int) string { return c.code[c.tokens[i].End():c.tokens[c.statementEnd(i)].End()] }
	name := strings.Trim(rest(at), " \t;")
	c.note(judge.JavaPackage, c.tokens[at], i18n.M("remove \"package {0}\" and any import from it. The judge cannot start a class that is in a package.", name))
	edits := []source.Edit{c.replace(at, c.statementEnd(at), "")}
	for i, t := range c.tokens {
		if t.Text == "import" && strings.HasPrefix(strings.TrimPrefix(strings.TrimSpace(rest(i)), "static "), name+".") {
			edits = append(edits, c.replace(i, c.statementEnd(i), ""))
		}
	}
	c.apply(edits...)
}

const classWords = "class interface enum record"

// A class is one at the top level of a file, by the indexes of its tokens.
type class struct{ keyword, open, close int }

func (c *copied) classes() (all []class) {
	for i, keyword := 0, -1; i < len(c.tokens); i++ {
		switch {
		case c.is(i, classWords) && keyword < 0:
			keyword = i
		case c.word(i) == "{" && keyword >= 0 && keyword+1 < i:
			all = append(all, class{keyword, i, syntax.Closer(c.tokens, i)})
			i, keyword = syntax.Closer(c.tokens, i), -1
		}
	}
	return all
}

// className takes all up to the next space, since a garbled name may hold anything.
func (c *copied) className(k class) string {
	name := c.code[c.tokens[k.keyword+1].Offset:]
	if end := strings.IndexAny(name, " \t\n{<(/"); end >= 0 {
		return name[:end]
	}
	return name
}

func (c *copied) hasMain(k class) bool { return c.mainMethod(k.open+1, k.close) >= 0 }

// renameMainClass makes the class that holds main the one public class, Main.
func renameMainClass(c *copied) {
	classes := c.classes()
	mains := slices.DeleteFunc(slices.Clone(classes), func(k class) bool { return !c.hasMain(k) })
	if len(mains) == 0 || slices.ContainsFunc(mains, func(k class) bool { return c.className(k) == "Main" }) {
		return
	}
	main := mains[len(mains)-1]
	name := c.className(main)
	if name == "" {
		return
	}
	c.note(judge.JavaClassName, c.tokens[main.keyword], i18n.M("rename the class {0} to Main. The judge starts only a class of that name.", name))
	var edits []source.Edit
	for i := 0; i < len(c.tokens); i = syntax.Closer(c.tokens, i) + 1 {
		if c.word(i) == "public" && (i > main.keyword || i+2 < main.keyword) {
			edits = append(edits, c.replace(i, i, ""))
		}
	}
	for i, t := range c.tokens {
		switch {
		case t.Text == "Main" && c.word(i-1) != ".":
			edits = append(edits, c.replace(i, i, "Main_"))
		case c.word(i-1) == "void": // a class called main shares its name with the method
		case strings.HasPrefix(c.code[t.Offset:], name) && len(t.Text) <= len(name):
			edits = append(edits, source.Edit{From: t.Offset, To: t.Offset + len(name), With: "Main"})
		}
	}
	c.apply(edits...)
}

// borrowedClasses returns the classes that c uses and other files of its folder
// declare, as an IDE would find them: their names, and each as a file of its own.
func borrowedClasses(c *copied) (names []string, files map[string]string) {
	if c.origin == "" {
		return nil, nil
	}
	declared := map[string]string{}
	entries, _ := os.ReadDir(c.origin)
	for _, e := range entries {
		if filepath.Ext(e.Name()) != ".java" {
			continue
		}
		code, _ := c.neighbour(e.Name())
		file := newCopied(code, syntax.Java)
		if len(file.tokens) > source.MaxTokens {
			continue
		}
		dropPackage(file)
		imports := ""
		for i, t := range file.tokens {
			if t.Text == "import" {
				imports += file.code[t.Offset:file.tokens[file.statementEnd(i)].End()]
			}
		}
		for _, k := range file.classes() {
			start := k.keyword
			if file.word(start-1) == "abstract" {
				start--
			}
			declared[file.className(k)] = imports + file.code[file.tokens[start].Offset:file.tokens[k.close].End()]
		}
	}
	files = map[string]string{}
	for users := []*copied{c}; len(users) > 0; users = users[1:] {
		user := users[0]
		for i := range user.tokens {
			if user.is(i, classWords) {
				delete(declared, user.word(i+1))
			}
		}
		for _, t := range user.tokens {
			if code, ok := declared[t.Text]; ok {
				delete(declared, t.Text)
				names, users = append(names, t.Text), append(users, newCopied(code, syntax.Java))
				files["Borrowed"+strconv.Itoa(len(names))+".java"] = code
			}
		}
	}
	return names, files
}
