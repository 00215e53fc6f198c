package source

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"castledefense/internal/charset"
	"castledefense/internal/i18n"
	"castledefense/internal/syntax"
)

// notebook stands for the language of an .ipynb file until that is read.
const notebook syntax.Language = "notebook"

// A profile says how to recognise a language. One that castle cannot build goes
// by its usual name, and has the commands that its users need instead.
type profile struct {
	language   syntax.Language
	labels     string   // its extensions, the usual one first, and its names on code fences
	signs      []string // patterns that few programs in other languages match
	build, run string   // in which FILE is the source, and STEM that without its extension
}

func profiles() []profile {
	cSharp := profile{"C#", "cs csharp c#", []string{`^\s*using (static )?System\b`, `\bstatic \w+ Main\(`, `\bConsole\.(Read|Write)`}, "mcs -optimize FILE", "mono STEM.exe"}
	if runtime.GOOS == "windows" {
		cSharp.build, cSharp.run = "csc -optimize FILE", "./STEM.exe"
	}
	return []profile{
		{language: syntax.C, labels: "c", signs: []string{`^\s*#\s*include\b`, `^\s*(int|void|signed)\s+main\s*\((\s*(void)?\s*\)|int)`, `\bscanf(_s)?\s*\(|\bcin\s*>>`}},
		{language: syntax.CPP, labels: "cpp cc cxx c++"},
		{language: syntax.Java, labels: "java", signs: []string{`^\s*import javax?\.[\w.*]+;`, `\bvoid main\s*\(\s*(final )?String`, `\bSystem\.out\.print.*;`, `\bnew (Scanner|BufferedReader)\(`}},
		{language: syntax.Kotlin, labels: "kt kotlin", signs: []string{`\bfun main\s*\(`, `^\s*val [\w(]`, `\breadln\(\)|\breadLine\(\)!!`}},
		{language: syntax.Python, labels: "py pyw python python3 pypy3", signs: []string{
			`^(import (sys|copy|itertools|collections|heapq)\b|from [\w.]+ import )`, `^\s*(def \w+\(.*\).*|for .+ in .+):\s*(#.*)?$`,
			`\bmap\(int,|\bsys\.stdin\b|\binput\(\)\.(split|r?strip)\(\)`,
		}},
		{language: syntax.JavaScript, labels: "js cjs mjs javascript node", signs: []string{`\brequire\s*\(\s*['"]|^\s*import .* from ['"]`, `\bconsole\.log\(`, `\breadFileSync\(|\bprocess\.std(in|out)\b`}},
		{language: syntax.Go, labels: "go golang", signs: []string{`^\s*package main\s*$`, `\bfunc main\(\)`, `\bfmt\.(F?[sS]can|F?[pP]rint)`}},
		{language: syntax.Rust, labels: "rs rust", signs: []string{`\bfn main\(\)`, `^\s*use std::`, `\blet mut\b|\bprintln!`}},
		{language: notebook, labels: "ipynb"},
		cSharp,
		{"Swift", "swift", []string{`^\s*import Foundation\b`, `\breadLine\(\)![^!]`, `\.split\(separator:`}, "swiftc -O FILE -o STEM", "./STEM"},
		{"Ruby", "rb ruby", []string{`\bgets\.(split|chomp|to_i)`, `^\s*puts [^(]`}, "", "ruby FILE"},
		{"PHP", "php", []string{`^<\?php`}, "", "php FILE"},
		{"TypeScript", "ts typescript", nil, "tsc FILE", "node STEM.js"},
		{"Dart", "dart", []string{`^import ['"]dart:`, `\breadLineSync\(`}, "dart compile exe FILE", "./STEM.exe"},
		{"Scala", "scala", nil, "scalac FILE", "scala Main"},
		{"Haskell", "hs haskell", nil, "ghc -O2 FILE", "./STEM"},
		{"Pascal", "pas pascal", nil, "fpc -O2 FILE", "./STEM"},
		{"Lua", "lua", nil, "", "lua FILE"},
		{"Perl", "pl perl", nil, "", "perl FILE"},
		{"R", "r", nil, "", "Rscript FILE"},
	}
}

// Named reports whether a file's extension is that of a program, in any language known here.
func Named(path string) bool { return byExtension(path) != "" }

// HoldsSolution reports whether a file may be one, whatever its name. If it cannot be read as
// a source, but shows signs of one, the cause is worth telling.
func HoldsSolution(path string, data []byte) bool {
	text, err := Read(path, data, "")
	if err == nil && (text.Language == syntax.Python || text.Language == syntax.JavaScript) && Named(path) {
		return true // a script needs no main
	}
	decoded, _ := charset.Decode(data)
	plain := strings.TrimSpace(strings.Map(plainSpace, decoded))
	if !Named(path) && (strings.HasPrefix(strings.ToLower(plain), "<!doctype") || strings.ContainsRune(plain, 0)) {
		return false
	}
	if err != nil {
		return Named(path) || slices.ContainsFunc(strings.Split(plain, "```"), func(part string) bool { return byContent(part) != "" })
	}
	return text.IsProgram()
}

func byExtension(path string) syntax.Language {
	return byLabel(strings.TrimPrefix(filepath.Ext(path), "."))
}

func byLabel(label string) syntax.Language {
	for _, p := range profiles() {
		if slices.Contains(strings.Fields(p.labels), strings.ToLower(label)) {
			return p.language
		}
	}
	return ""
}

// byContent returns the language of which code shows the most signs, or none in a tie.
func byContent(code string) (best syntax.Language) {
	most := 0
	for _, p := range profiles() {
		shown := 0
		for _, sign := range p.signs {
			if regexp.MustCompile(`(?m)` + sign).MatchString(code) {
				shown++
			}
		}
		if shown > most {
			best, most = p.language, shown
		} else if shown == most {
			best = ""
		}
	}
	if best == syntax.C && leansToCPP(code) {
		return syntax.CPP
	}
	return best
}

// words returns a C program's tokens with a space after each, and with its strings emptied.
func words(code string) string {
	var text strings.Builder
	for _, t := range syntax.Tokens(code, syntax.CPP) {
		switch t.Kind {
		case syntax.String:
			t.Text = `""`
		case syntax.Directive:
			t.Text, _, _ = strings.Cut(t.Text, "//")
		}
		text.WriteString(t.Text + " ")
	}
	return text.String()
}

// isCPP reports whether code has something of C++ that C cannot have.
func isCPP(code string) bool {
	return regexp.MustCompile(`#\s*include\s*<(\w+|bits/\S+)>|\busing namespace |\bstd :: |\btemplate < (typename|class) ` +
		`|\bclass \w+ \{|= new \w+ [\[(;]|[(,] (int|bool|char|long) & \w|\boperator < \(`).MatchString(words(code))
}

// leansToCPP reports whether code uses types that the judge's C would want
// declared. Many write C++ with nothing but stdio.h.
func leansToCPP(code string) bool {
	text := words(code)
	if regexp.MustCompile(`\bbool `).MatchString(text) && !regexp.MustCompile(`stdbool|define\s+bool\b|typedef [^;]* bool ;`).MatchString(text) {
		return true
	}
	usedAsType := map[string]bool{}
	for _, m := range regexp.MustCompile(`[;{}(] (\w+ )[\pL_]`).FindAllStringSubmatch(text, -1) {
		usedAsType[m[1]] = true
	}
	structs := regexp.MustCompile(`\bstruct (\w+ )\{`).FindAllStringSubmatch(text, -1)
	return !strings.Contains(text, "typedef ") && slices.ContainsFunc(structs, func(m []string) bool { return usedAsType[m[1]] })
}

// unsupported says how to check a program in a language that castle cannot build.
func unsupported(language syntax.Language, path string) error {
	all := profiles()
	p := all[slices.IndexFunc(all, func(p profile) bool { return p.language == language })]
	// The commands must be safe to paste into any shell.
	if byExtension(path) != language || !regexp.MustCompile(`^[\pL\d_][\pL\d_./-]*$`).MatchString(filepath.ToSlash(path)) {
		path = "solution." + strings.Fields(p.labels)[0]
	}
	path = filepath.ToSlash(path)
	fill := strings.NewReplacer("FILE", path, "STEM", strings.TrimSuffix(path, filepath.Ext(path))).Replace
	if p.build == "" {
		return i18n.M("castle does not run {0} by itself, but checks any command: castle check -- {1}", language, fill(p.run))
	}
	return i18n.M("castle does not build {0}, but checks any command. Build it with {1} and then run: castle check -- {2}", language, fill(p.build), fill(p.run))
}
