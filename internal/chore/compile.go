package chore

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// This file mends what compiles in a learner's editor, and not on the judge.

// ForError returns a text's code without the likeliest cause of a compiler's errors, or "".
func ForError(text source.Text, errors string) string {
	if text.IsTooLong() {
		return ""
	}
	p := newProgram(text)
	if len(p.Tokens) == 0 {
		return ""
	}
	for _, mend := range []func(string) string{p.withoutStrayImports, p.withoutClash, p.withImports} {
		if code := mend(errors); code != p.Code {
			return code
		}
	}
	return ""
}

// withoutStrayImports drops those that the errors point to.
func (p program) withoutStrayImports(errors string) string {
	var edits []source.Edit
	for _, m := range regexp.MustCompile(`(?m)^.*?:(\d+):(?:\d+:)? (?:(?:fatal )?error|".*" imported)`).FindAllStringSubmatch(errors, -1) {
		line, _ := strconv.Atoi(m[1])
		from := slices.IndexFunc(p.Tokens, func(t syntax.Token) bool { return t.Line == line })
		to := from + 1
		for !p.StartsLine(to) && !p.Is(to-1, ";") {
			to++
		}
		if p.isImport(from) || p.Language == syntax.Go && p.IsKind(from, syntax.String) && to == from+1 {
			edits = append(edits, p.Remove(syntax.Span{From: from, To: to}))
		}
	}
	return p.with(edits...)
}

// withoutClash renames a global that the libraries of Linux have too, or gives main the
// type that only Visual Studio does without.
func (p program) withoutClash(errors string) string {
	const signs = `redeclared as different kind|redefinition of .* as different kind|is ambiguous|multiple definition|must return`
	clash := regexp.MustCompile(`(?m)^.*(` + signs + `).*`).FindString(errors)
	quoted := regexp.MustCompile(`(\w+) ?(\[\d*\])*['’]`).FindStringSubmatch(clash) // as in ‘int index [15]’
	for _, s := range p.Top.Statements {
		if p.Is(s.From, "void") && p.Is(s.From+1, "main") && strings.Contains(clash, "must return") {
			return p.with(p.Replace(syntax.Span{From: s.From, To: s.From + 1}, "int"))
		}
		for _, d := range s.Variables {
			if quoted != nil && quoted[1] == p.Text(d.Name) {
				return p.renamed(p.Text(d.Name))
			}
		}
	}
	return p.Code
}

// homes say where the names that solutions use come from.
var homes = map[syntax.Language]map[string]string{
	syntax.C: {
		"#include <stdio.h>": "FILE stdin stdout EOF", "#include <stdlib.h>": "NULL", "#include <stdbool.h>": "bool true false",
		"#include <limits.h>": "INT_MAX INT_MIN", "#include <stdint.h>": "uint8_t int32_t uint32_t int64_t uint64_t",
	},
	syntax.CPP: {
		"#include <algorithm>": "sort stable_sort next_permutation prev_permutation min_element max_element reverse unique find count fill min max",
		"#include <array>":     "array", "#include <bitset>": "bitset", "#include <climits>": "INT_MAX INT_MIN LLONG_MAX",
		"#include <cmath>": "sqrt pow fabs", "#include <cstdint>": "uint8_t int32_t uint32_t int64_t uint64_t",
		"#include <cstdio>": "scanf printf puts freopen getchar", "#include <cstdlib>": "abs malloc exit",
		"#include <cstring>": "memset memcpy memmove memcmp strlen", "#include <deque>": "deque", "#include <functional>": "function greater",
		"#include <iostream>": "cin cout endl", "#include <limits>": "numeric_limits", "#include <list>": "list", "#include <map>": "map",
		"#include <memory>": "unique_ptr shared_ptr allocator", "#include <numeric>": "accumulate iota",
		"#include <queue>": "queue priority_queue", "#include <set>": "set multiset", "#include <stack>": "stack", "#include <string>": "string",
		"#include <tuple>": "tuple make_tuple tie", "#include <unordered_map>": "unordered_map", "#include <unordered_set>": "unordered_set",
		"#include <vector>": "vector",
	},
	syntax.Java: {
		"import java.io.*;": "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException",
		"import java.util.*;": `Scanner StringTokenizer List ArrayList LinkedList Queue Deque ArrayDeque PriorityQueue Stack
			Set HashSet Map HashMap Arrays Collections Comparator`,
	},
}

// withImports adds the first that is missing, of those whose names the errors speak of. The
// next error may be for want of the same one.
func (p program) withImports(errors string) string {
	imports := homes[p.Language]
	for _, m := range regexp.MustCompile(`(?m)(?:error|symbol): .*`).FindAllString(errors, -1) {
		for _, word := range regexp.MustCompile(`\w+`).FindAllString(m, -1) {
			isUsed := p.Has(p.Top.Span, word) || word == "allocator" // which a #pragma target breaks
			for _, line := range slices.Sorted(maps.Keys(imports)) {
				if isUsed && syntax.Among(word, imports[line]) && !strings.Contains(p.Code, line) {
					return p.withLine(line)
				}
			}
		}
	}
	return p.Code
}

// withLine adds one after the imports with which the source begins.
func (p program) withLine(line string) string {
	at := strings.LastIndexByte(p.Code[:p.Tokens[0].Offset], '\n') + 1
	for _, s := range p.Top.Statements {
		if !p.isImport(s.From) && !p.Is(s.From, "package") || !p.StartsLine(s.To) {
			break
		}
		end := p.Tokens[s.To-1].End()
		at = end + strings.IndexByte(p.Code[end:], '\n') + 1
	}
	return p.with(source.Edit{From: at, To: at, With: line + "\n"})
}
