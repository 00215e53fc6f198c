package toolchain

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/syntax"
)

// A habit is something that a program does, and that must go the same way warm as cold.
type habit struct {
	name, code string
	verdict    judge.Verdict
	stdout     string
}

var javaHabits = []habit{
	{"static state", `System.out.print(++count + new Scanner(System.in).nextInt());`, "", "8"},
	{"static objects", `seen.add(1); System.out.print(seen.size() + ++first[0] + ++Plain.count + LIMIT);`, "", "18"},
	{"a class that is initialized late", `count = 4; System.out.print(Late.sized.length + ++Late.sized[0]);`, "", "5"},
	{"an enum", `System.out.print(++Side.valueOf("LEFT").shots + Side.LEFT.shots);`, "", "2"},
	{"exit", `try { System.out.print(1); System.exit(0); } catch (Throwable e) { System.out.print(2); } finally { System.out.print(3); }`, "", "1"},
	{"exit with a code", `System.out.print(1); System.exit(3);`, judge.RE, "1"},
	{"halt", `System.out.print(1); System.out.flush(); Runtime.getRuntime().halt(0);`, "", "1"},
	{"a thread", `new Thread(null, () -> { try { Thread.sleep(20); } catch (Exception e) {} System.out.print(deep(50000)); }, "", 1 << 26).start();`, "", "50000"},
	{"a thread that crashes", `new Thread(() -> { throw new Error(); }).start();`, "", ""},
	{"a thread that waits", `java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1);`, judge.TLE, ""},
	{"a daemon", `Thread t = new Thread(() -> { for (;;) count++; }); t.setDaemon(true); t.start(); System.out.print(1);`, "", "1"},
	{"closed streams", `System.in.close(); PrintWriter w = new PrintWriter(System.out); w.print(1); w.close();`, "", "1"},
	{"no flush", `new BufferedWriter(new OutputStreamWriter(System.out)).write("1");`, "", ""},
	{"a crash", `int[] none = {}; none[0]++;`, judge.RE, ""},
	{"endless recursion", `deep(-1);`, judge.RE, ""},
	{"an endless loop", `while (count >= 0 || count < 0) count++;`, judge.TLE, ""},
	{"a flood", `while (count == 0) System.out.print(new String(new char[9000]));`, judge.OLE, ""},
}

var pythonHabits = []habit{
	{"state", `import builtins; builtins.input, read = None, input; sys.setrecursionlimit(sys.getrecursionlimit() + 1); print(read(), sys.getrecursionlimit())`, "", "7 1001"},
	{"exit", `print(1); exit()`, "", "1"},
	{"exit with a code", `print(1); sys.exit(3)`, judge.RE, "1"},
	{"os._exit", `print(1, flush=True); print(2); os._exit(0)`, "", "1"},
	{"open(0)", `print(open(0).read())`, "", "7"},
	{"raw streams", `os.write(1, os.read(0, 9))`, "", "7"},
	{"closed streams", `sys.stdin.close(); print(1); sys.stdout.close()`, "", "1"},
	{"a thread", `import threading, time; threading.Thread(target=lambda: (time.sleep(0.02), print(1))).start()`, "", "1"},
	{"atexit", `import atexit; atexit.register(print, __name__)`, "", "__main__"},
	{"a crash", `[][0]`, judge.RE, ""},
	{"endless recursion", `deep(-1)`, judge.RE, ""},
	{"an endless loop", `while True: pass`, judge.TLE, ""},
	{"a flood", `while True: print("x" * 9000)`, judge.OLE, ""},
}

var nodeHabits = []habit{
	{"state", `Array.prototype.seen = leaked = ([].seen ?? 0) + 1; console.log(leaked, typeof input)`, "", "1 string"},
	{"exit", `try { console.log(1); process.exit() } finally { console.log(2) }`, "", "1"},
	{"exit with a code", `process.stdout.write("1"); process.exit(3)`, judge.RE, "1"},
	{"a promise", `Promise.resolve([1]).then(x => console.log(x))`, "", "[ 1 ]"},
	{"a timer", `setTimeout(() => console.log(1))`, "", "1"},
	{"a crash", `[][0][0]`, judge.RE, ""},
	{"an endless loop", `for (;;);`, judge.TLE, ""},
	{"a flood", `console.log("x".repeat(17 << 20))`, judge.OLE, ""},
}

var cHabits = []habit{
	{"state", `scanf("%d", &read); printf("%d", ++wait + read);`, "", "8"},
	{"exit with a code", `printf("1"); exit(3);`, judge.RE, "1"},
	{"a crash", `*(volatile int *)0 = 1;`, judge.RE, ""},
	{"an endless loop", `for (;;) wait++;`, judge.TLE, ""},
	{"a flood", `for (;;) printf("%9000d", 1);`, judge.OLE, ""},
}

// One program has all the habits of its language, and picks one by its input.
func TestWarmRunsGoAsColdOnesDo(t *testing.T) {
	var java, python strings.Builder
	java.WriteString(`import java.io.*; import java.util.*; public class Main { static int count;
		static final int LIMIT = 10; static final List<Integer> seen = new ArrayList<>(); static int[] first = {5};
		static class Plain { static int count; }
		static class Late { static int[] sized = new int[count]; }
		enum Side { LEFT; int shots; }
		static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
		public static void main(String[] a) throws Exception { switch (System.in.read() - 'a') {` + "\n")
	for i, h := range javaHabits {
		fmt.Fprintf(&java, "case %d: { %s } break;\n", i, h.code)
	}
	java.WriteString("}}}")
	python.WriteString("import os, sys\ndef deep(n): return n and 1 + deep(n - 1)\nwhich = os.read(0, 1)[0] - 97\n")
	for i, h := range pythonHabits {
		fmt.Fprintf(&python, "if which == %d:\n  %s\n", i, h.code)
	}
	node := `require("readline").createInterface({input: process.stdin}).on("line", input => { switch (input.charCodeAt(0) - 97) {` + "\n"
	for i, h := range nodeHabits {
		node += fmt.Sprintf("case %d: %s; break\n", i, h.code)
	}
	c := "#include <stdio.h>\n#include <stdlib.h>\nvolatile int wait; int read, write;\nint main() { switch (getchar() - 'a') {\n"
	for i, h := range cHabits {
		c += fmt.Sprintf("case %d: %s break;\n", i, h.code)
	}
	if runtime.GOOS == "linux" {
		t.Run("c", func(t *testing.T) { holdHabits(t, build(t, syntax.C, c+"}}"), cHabits) })
	}
	t.Run("node", func(t *testing.T) { holdHabits(t, build(t, syntax.JavaScript, node+"}})"), nodeHabits) })
	t.Run("java", func(t *testing.T) { holdHabits(t, build(t, syntax.Java, java.String()), javaHabits) })
	t.Run("python", func(t *testing.T) { holdHabits(t, build(t, syntax.Python, python.String()), pythonHabits) })
	t.Run("python without fork", func(t *testing.T) {
		p := build(t, syntax.Python, python.String())
		p.workers = p.workshop.draftRunners
		holdHabits(t, p, pythonHabits)
	})
}

func TestTheUsualWaysToStartInNodeStayWarm(t *testing.T) {
	const lines = `const lines = require("readline").createInterface({input: process.stdin}); `
	for _, code := range []string{
		`function main() { console.log(+require("fs").readFileSync(0)) } if (require.main === module) main()`,
		`const fs = require("node:fs"); console.log(+fs.readFileSync(fs.existsSync("none") ? "none" : "/dev/stdin", "utf8").split(require("os").EOL)[0])`,
		lines + `(async () => { for await (const line of lines) console.log(+line) })()`,
		lines + `let n; lines.once("line", line => n = +line).on("close", () => console.log(n))`,
		`(async () => { let text = ""; for await (const chunk of process.stdin) text += chunk; console.log(+text) })()`,
		`const Math = {n: 7}; module.exports = {}; console.log(Math.n)`,
	} {
		o, err := build(t, syntax.JavaScript, code).Run(t.Context(), runner.Request{Input: "7\n", Warm: time.Minute})
		if err != nil || !o.Warm || o.Stdout != "7\n" {
			t.Errorf("%s: got %+v, %v", code, o, err)
		}
	}
}

func holdHabits(t *testing.T, p *Program, habits []habit) {
	for i, h := range habits {
		limit := time.Minute
		if h.verdict == judge.TLE {
			limit = 100 * time.Millisecond
		}
		var cold judge.Outcome
		for _, warm := range []time.Duration{0, limit, limit} {
			if warm == 0 && h.name == "endless recursion" && p.Language == "Java" {
				continue // it takes seconds to fill the judge's stack
			}
			o, err := p.Run(t.Context(), runner.Request{Input: string(rune('a'+i)) + "7\n", Limits: judge.Limits{Time: limit}, Warm: warm})
			if warm == 0 {
				cold = o
			}
			mayEndWorker := h.name == "halt" || h.name == "os._exit" || h.name == "a timer"
			if err != nil || o.Verdict != h.verdict || !o.Stopped() && strings.TrimSpace(o.Stdout) != h.stdout ||
				o.Line != cold.Line && cold.Line > 0 || o.Warm != (warm > 0) && !mayEndWorker {
				t.Errorf("%s, warm for %v: got %.600s, %v", h.name, warm, fmt.Sprintf("%+v", o), err)
			}
		}
		p.lost.Store(0)
	}
}
