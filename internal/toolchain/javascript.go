package toolchain

import (
	"context"
	_ "embed"
	"strings"
	"time"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
)

//go:embed workers/worker.cjs
var nodeWorker string

func javaScript() *language {
	module := recipe{arguments: []string{"--check", "main.mjs"}, file: "main.mjs", note: func(line int) judge.Note {
		return noteAt(judge.Refused, line, i18n.M("the judge does not run a source as a module. Use require, and await only in an async function."))
	}}
	return &language{
		name: "JavaScript", file: "main.js", limits: judge.Limits{Time: 5 * time.Second, MemoryMB: 1024}, pace: JITPace,
		tool:    tool{names: []string{"node", "nodejs"}, judges: release{"Node.js", "16", "--version"}, advice: i18n.M("install Node.js")},
		trivial: "require('fs');\n",
		locate: func(ctx context.Context, w *workshop) error {
			w.use(w.ask(ctx, "--print", "process.execPath"))
			return nil
		},
		open: openNode, adapt: noteNewerNode,
		recipes: always(recipe{arguments: []string{"--check", "main.js"}}, module),
		command: script(nodeStack),
		warm: func(p *Program) (*runner.Pool, string) {
			if strings.HasSuffix(p.file(), module.file) {
				return nil, ""
			}
			return p.workshop.runners, beside(p.dir, p.file())
		},
	}
}

func openNode(_ context.Context, w *workshop) error {
	w.runners = w.workers(w.tool, beside("worker", "worker.cjs"))
	// Without a package.json of ours, Node would go by one further up.
	return runner.WriteFiles(w.path(), map[string]string{"package.json": `{"type": "commonjs"}`, "worker/worker.cjs": nodeWorker})
}

// noteNewerNode notes the first use of what Node.js 16 lacks, unless the source
// brings its own.
func noteNewerNode(c *copied) {
	const methods = "toSorted toReversed toSpliced with findLast findLastIndex groupBy fromAsync symmetricDifference isSubsetOf"
	seen := map[string]bool{}
	for i, t := range c.tokens {
		isNewer := c.word(i-1) == "." && c.is(i, methods) || t.Text == "structuredClone"
		if isNewer && c.word(i+1) == "(" && c.word(i-1) != "function" && !seen[t.Text] {
			c.note(judge.Refused, t, i18n.M("the judge's Node.js 16 has no {0}. Write it another way.", t.Text))
			return
		}
		seen[t.Text] = true
	}
}
