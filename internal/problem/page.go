package problem

import (
	"fmt"
	"html"
	"regexp"
	"strings"
)

// page returns the statements and the samples of a package as HTML. DOMjudge shows no TeX.
func page(files map[string]string) string {
	var text strings.Builder
	text.WriteString("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Castle Defense</title>\n")
	for _, language := range []string{"ko", "en"} {
		fmt.Fprintf(&text, "<section lang=%q>\n%s</section>\n", language, fromTeX(files["problem_statement/problem."+language+".tex"]))
	}
	for i := range samples {
		name := fmt.Sprint("data/sample/", i+1)
		fmt.Fprintf(&text, "<h2>예제 / Sample %d</h2>\n<pre>%s</pre>\n<pre>%s</pre>\n", i+1, files[name+".in"], files[name+".ans"])
	}
	return text.String()
}

// fromTeX knows only the commands that the statements have.
func fromTeX(statement string) string {
	statement = html.EscapeString(statement[strings.Index(statement, `\problemname`):])
	for _, rule := range [][2]string{
		{`\\problemname\{(.*)\}`, "<h1>$1</h1>"},
		{`\\section\*\{(.*)\}`, "<h2>$1</h2>"},
		{`\\begin\{enumerate\}`, "<ol>"},
		{`\\end\{enumerate\}`, "</ol>"},
		{`\\item`, "<li>"},
		{`\\le`, "&le;"},
		{`_(\d)`, "<sub>$1</sub>"},
		{`\$`, ""},
		{`\n\n([^<])`, "\n<p>$1"},
	} {
		statement = regexp.MustCompile(rule[0]).ReplaceAllString(statement, rule[1])
	}
	return statement
}
