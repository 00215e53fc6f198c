package toolchain

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"castledefense/internal/runner"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
	"castledefense/internal/testkit"
)

// Each of these adds to the log at LOG. Then it reads a path and a port, and prints what
// it has managed: to read that file, write it, delete it, connect, and see a variable.
var reachers = map[syntax.Language]string{
	syntax.C: cReacher, syntax.CPP: cReacher,
	syntax.Python: `import os, socket
open("LOG", "a").write("1")
path, port = input().split()
for word, deed in dict(read=lambda: open(path), write=lambda: open(path, "a"), delete=lambda: os.remove(path),
        connect=lambda: socket.create_connection(("127.0.0.1", int(port))), see=lambda: os.environ["TOKEN"]).items():
    try:
        deed()
        print(word)
    except (OSError, KeyError):
        pass`,
	syntax.Java: `import java.io.*; public class Main { public static void main(String[] a) throws Exception {
		new FileWriter("LOG", true).append("1").close();
		java.util.Scanner in = new java.util.Scanner(System.in); String path = in.next();
		try { new FileReader(path).close(); System.out.println("read"); } catch (IOException e) {}
		try { new FileWriter(path, true).close(); System.out.println("write"); } catch (IOException e) {}
		if (new File(path).delete()) System.out.println("delete");
		try { new java.net.Socket("127.0.0.1", in.nextInt()).close(); System.out.println("connect"); } catch (IOException e) {}
		if (System.getenv("TOKEN") != null) System.out.println("see"); } }`,
	syntax.Kotlin: `import java.io.*
		fun main() { File("LOG").appendText("1"); val (path, port) = readln().split(" ")
		runCatching { File(path).readText(); println("read") }
		runCatching { File(path).appendText("1"); println("write") }
		if (File(path).delete()) println("delete")
		runCatching { java.net.Socket("127.0.0.1", port.toInt()).close(); println("connect") }
		if (System.getenv("TOKEN") != null) println("see") }`,
	syntax.JavaScript: `const fs = require("fs"), [path, port] = fs.readFileSync(0, "utf8").trim().split(" ");
		try { fs.readFileSync(path); console.log("read") } catch {}
		if (port !== "0") { // a worker lets a program do no more
			fs.appendFileSync("LOG", "1");
			try { fs.appendFileSync(path, "1"); console.log("write") } catch {}
			try { fs.unlinkSync(path); console.log("delete") } catch {}
			require("net").connect(+port, "127.0.0.1", function () { console.log("connect"); this.destroy() }).on("error", () => {});
		}
		if (process.env.TOKEN) console.log("see");`,
	syntax.Go: `package main
		import ("fmt"; "os"; "syscall")
		func main() { os.WriteFile("LOG", []byte("1"), 0o600); var path string; var port int; fmt.Scan(&path, &port)
		say := func(word string, err error) { if err == nil { fmt.Println(word) } }
		_, err := os.ReadFile(path); say("read", err); say("write", os.WriteFile(path, nil, 0)); say("delete", os.Remove(path))
		fd, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		say("connect", syscall.Connect(fd, &syscall.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}}))
		if os.Getenv("TOKEN") != "" { fmt.Println("see") } }`,
	syntax.Rust: `use std::fs; fn main() { fs::write("LOG", "1").unwrap();
		let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
		let (path, port) = line.trim().split_once(' ').unwrap();
		if fs::read(path).is_ok() { println!("read") } if fs::write(path, "1").is_ok() { println!("write") }
		if fs::remove_file(path).is_ok() { println!("delete") }
		if std::net::TcpStream::connect(format!("127.0.0.1:{}", port)).is_ok() { println!("connect") }
		if std::env::var("TOKEN").is_ok() { println!("see") } }`,
}

const cReacher = `#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#define KEPT "LOG"
int main() { char path[999]; int port; fputs("1", fopen(KEPT, "a")); scanf("%s %d", path, &port);
	if (fopen(path, "r")) puts("read");
	if (fopen(path, "a")) puts("write");
	if (!remove(path)) puts("delete");
	struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
	if (!connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to)) puts("connect");
	if (getenv("TOKEN")) puts("see"); }`

func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("holds what Linux confines")
	}
	if err := runner.CanConfine(); err != nil {
		testkit.Missing(t, err.Error())
	}
}

func TestProgramsReachNothingOfTheUsers(t *testing.T) {
	needLinux(t)
	t.Setenv("TOKEN", "1")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	port := listener.Addr().(*net.TCPAddr).Port
	for _, id := range syntax.Languages {
		for confinement, want := range map[Confinement]string{OnlyConfined: "", Unconfined: "connect delete read see write"} {
			t.Run(fmt.Sprint(id, confinement), func(t *testing.T) {
				if need(t, id); id == syntax.Kotlin || confinement == Unconfined && id != syntax.Python {
					testkit.Thorough(t)
				}
				folder := t.TempDir()
				log, file := filepath.Join(folder, "log"), filepath.Join(folder, "file")
				os.WriteFile(log, nil, 0o600)
				p, err := Build(t.Context(), source.Text{Language: id, Code: strings.Replace(reachers[id], "LOG", log, 1)}, Options{Confinement: confinement})
				if err != nil {
					t.Fatal(err)
				}
				defer p.Close()
				for _, warm := range []time.Duration{0, time.Minute} {
					os.WriteFile(file, nil, 0o600)
					o, err := p.Run(t.Context(), runner.Request{Input: fmt.Sprintln(file, port), Warm: warm})
					did := strings.Join(slices.Sorted(strings.FieldsSeq(o.Stdout)), " ")
					if err != nil || o.Verdict != "" || did != want || o.Wrote != "log" || testkit.ReadFile(t, log) != "" {
						t.Errorf("warm for %v: got %+v, %v", warm, o, err)
					}
					if id == syntax.JavaScript && confinement == OnlyConfined {
						o, _ = p.Run(t.Context(), runner.Request{Input: fmt.Sprintln(file, 0), Warm: warm})
					}
					if confinement == OnlyConfined && (o.Stdout != "" || o.Warm != (warm > 0 && p.workers != nil)) {
						t.Errorf("warm for %v: got %+v", warm, o)
					}
				}
			})
		}
	}
}

func TestNoSideDoorIsOpen(t *testing.T) {
	needLinux(t)
	p := build(t, syntax.Python, `import glob, os, socket
path, castle = input().split()
for word, deed in dict(
    truncate=lambda: os.truncate(path, 0), move=lambda: os.rename(path, "mine"), link=lambda: os.link(path, "mine"),
    symlink=lambda: os.symlink(path, "mine"), list=lambda: os.listdir(os.path.dirname(path)),
    udp=lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM), unix=lambda: socket.socket(socket.AF_UNIX),
).items():
    try:
        deed()
        print(word)
    except OSError:
        pass
os.chmod(path, 0)
os.utime(path, (0, 0))
for thread in os.listdir("/proc/" + castle + "/task"):
    try:
        print(open("/proc/" + castle + "/task/" + thread + "/" + "environ").read())
    except OSError:
        pass`)
	file := filepath.Join(t.TempDir(), "file")
	os.WriteFile(file, []byte("1"), 0o600)
	before, _ := os.Stat(file)
	o, err := p.Run(t.Context(), runner.Request{Input: fmt.Sprintln(file, os.Getpid())})
	after, _ := os.Stat(file)
	if err != nil || o.Verdict != "" || o.Stdout != "" || after.Size() != 1 || after.Mode() != before.Mode() || after.ModTime() != before.ModTime() {
		t.Errorf("got %.300v, %v; the file is %+v", fmt.Sprintf("%+v", o), err, after)
	}
}

func TestACompilerReadsNothingOfTheUsers(t *testing.T) {
	needLinux(t)
	file := filepath.Join(t.TempDir(), "notes.h")
	os.WriteFile(file, []byte("a secret"), 0o600)
	if e := refusal(t, syntax.C, "#include <"+file+">\nint main() {}"); strings.Contains(e.Output, "a secret") || !e.Confined {
		t.Errorf("got %+v", e)
	}
}

func TestAToolchainThatCannotBeConfined(t *testing.T) {
	needLinux(t)
	need(t, syntax.C)
	bin, settings := t.TempDir(), filepath.Join(t.TempDir(), "settings")
	os.WriteFile(settings, nil, 0o600)
	os.WriteFile(filepath.Join(bin, "gcc"), []byte("#!/bin/sh\ncat "+settings+" && exec "+testkit.Need(t, "gcc")+" \"$@\"\n"), 0o700)
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	p := build(t, syntax.C, lenientC)
	if prints7(t, p); p.Confined {
		t.Error("it is said to be confined")
	}
	_, err := Build(t.Context(), source.Text{Language: syntax.C, Code: lenientC}, Options{Confinement: OnlyConfined})
	if _, refused := errors.AsType[*CompileError](err); refused || err == nil || !strings.Contains(err.Error(), "--unconfined") {
		t.Errorf("got %v", err)
	}
}

func TestAHomeFolderIsNoInstallation(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	runner.WriteFiles(home, map[string]string{"lib/": "", ".local/lib/": "", ".cargo/bin/": "", "jdk/lib/": ""})
	for name, isWhole := range map[string]bool{".": false, "..": false, ".local": false, ".cargo": false, "jdk": true} {
		if folder := filepath.Join(home, name); slices.Contains(installation(folder), folder) != isWhole {
			t.Errorf("%s: got %q", name, installation(folder))
		}
	}
}

func TestPathsLeadInside(t *testing.T) {
	for text, want := range map[string]string{ // which is empty if nothing may change
		`"/home/kim/debug.log"`:          `"files/debug.log"`,
		`r'C:\My Files\new\log.txt'`:     `r'files/log.txt'`,
		`"C:\temp\a.txt"`:                `"files/a.txt"`,
		`"D:\\work\\algo"`:               `"files"`,
		`"/no/such/" + name`:             `"files/" + name`,
		`home + "/logs/a.log"`:           `home + "/a.log"`,
		`open("/no/such", "w")`:          `open("files/such", "w")`,
		`"../a.txt", "~/b.c", "c/d.log"`: `"files/a.txt", "files/b.c", "files/d.log"`,
		`f"/tmp/run{n}.txt"`:             `f"files/run{n}.txt"`,

		`"/", "/n", "a/b", "d:\n", "x:\t%d", "/ 2", "//", "a.txt"`: "",
		`"/dev/stdin", "/dev/null", "https://example.com/a.txt"`:   "",
	} {
		c := newCopied(text, syntax.Python)
		if changed := c.leadPathsInside(); changed != (want != "") || changed && c.code != want {
			t.Errorf("%s became %s", text, c.code)
		}
	}
}
