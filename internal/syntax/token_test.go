package syntax

import (
	"strings"
	"testing"
)

var tokenized = []struct {
	language   Language
	code, want string
}{
	{CPP, "#define F(i) \\\n  i /* a\nb */\nint **p=1'000+1e-9; // x", "#define F(i) \\\n  i |int|*|*|p|=|1'000|+|1e-9|;"},
	{Java, `char c='{';s="a\"//";x>>>=적1`, `char|c|=|'{'|;|s|=|"a\"//"|;|x|>>>=|적1`},
	{Python, "a//=2**n # it's\nf'{a}' + r\"\"\"x\n\"\"\" \\\n if", "a|//=|2|**|n|f'{a}'|+|r\"\"\"x\n\"\"\"|if"},
	{Rust, `f<'a>(s: &'a str, 'x') for i in 0..=n`, `f|<|'|a|>|(|s|:|&|'|a|str|,|'x'|)|for|i|in|0|..=|n`},
	{JavaScript, "`a\n${b}` !== 'c", "`a\n${b}`|!==|'|c"},
}

func TestTokens(t *testing.T) {
	for _, c := range tokenized {
		var texts []string
		for _, token := range Tokens(c.code, c.language) {
			texts = append(texts, token.Text)
		}
		if got := strings.Join(texts, "|"); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}

// FuzzTokens holds that tokens come in order, and stand where they say.
func FuzzTokens(f *testing.F) {
	for _, c := range tokenized {
		f.Add(c.code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, l := range Languages {
			end := 0
			for _, token := range Tokens(code, l) {
				if token.Offset < end || token.Text == "" || code[token.Offset:token.End()] != token.Text || token.Line != 1+strings.Count(code[:token.Offset], "\n") {
					t.Fatalf("as %s, %q has %+v", l, code, token)
				}
				end = token.End()
			}
		}
	})
}
