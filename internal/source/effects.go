package source

import (
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/syntax"
)

// SideEffect returns the first line that reaches beyond the program's own input and
// output, and what it does, or 0. A changed copy of such a program is not to be run,
// since the change could aim that elsewhere. This guards against accidents, not malice.
func (text Text) SideEffect() (line int, does i18n.Message) {
	t := syntax.Parse(text.Code, text.Language)
	for i, token := range t.Tokens {
		switch {
		case startsProcess(t, i):
			return token.Line, i18n.M("starts another program")
		case changesFile(t, i):
			return token.Line, i18n.M("writes or deletes a file")
		case usesNetwork(t, i):
			return token.Line, i18n.M("uses the network")
		}
	}
	return 0, does
}

// isCall reports whether a token calls one of some functions, which the program
// does not define itself.
func isCall(t *syntax.Tree, i int, names string) bool {
	if !t.Is(i+1, "(") || !t.Is(i, names) {
		return false
	}
	for at := range t.Tokens {
		if t.Text(at) == t.Text(i) && t.Is(at-1, "def function fun fn func void int bool boolean") && !t.Is(i-1, ".") {
			return false
		}
	}
	return true
}

// isModule reports whether a token names one of some modules where they are imported.
func isModule(t *syntax.Tree, i int, names string) bool {
	first := i
	for !t.StartsLine(first) {
		first--
	}
	name := strings.TrimPrefix(strings.Trim(t.Text(i), "\"'"), "node:")
	isImport := t.Is(first, "import from use") || t.Is(i-2, "require __import__") || t.Language == syntax.Go && first == i && name != t.Text(i)
	return isImport && strings.Contains(" "+names+" ", " "+name+" ")
}

func startsProcess(t *syntax.Tree, i int) bool {
	if command := strings.ToLower(strings.Trim(t.Text(i+2), "\"'")); t.Is(i+3, ")") && (command == "pause" || command == "cls" || command == "clear") {
		return false // no edit changes a string
	}
	return isCall(t, i, "system popen _popen fork vfork execl execlp execv execvp execve posix_spawn spawnl spawnv startfile StartProcess CreateProcess WinExec ShellExecute") ||
		t.Is(i, "ProcessBuilder") || t.Is(i, "exec") && t.Is(i-1, ".") && t.Language != syntax.JavaScript || t.Is(i, "Command") && t.Is(i-2, "process exec") ||
		isModule(t, i, "subprocess multiprocessing child_process os/exec Command")
}

func usesNetwork(t *syntax.Tree, i int) bool {
	return isCall(t, i, "socket fetch Socket ServerSocket DatagramSocket URL WSAStartup") || t.Is(i, "HttpClient TcpStream TcpListener UdpSocket") ||
		t.Language != syntax.Java && isModule(t, i, "socket urllib requests http https net net/http dgram ftplib smtplib")
}

func changesFile(t *syntax.Tree, i int) bool {
	end := t.Skip(i + 1)
	isC := t.Language == syntax.C || t.Language == syntax.CPP
	switch {
	case isCall(t, i, "unlink unlinkSync rmdir rmdirSync rmSync rmtree removedirs rename renameSync renameTo remove_file remove_dir_all remove_all RemoveAll deleteIfExists deleteRecursively "+
		"writeFile writeFileSync appendFile appendFileSync createWriteStream WriteFile OpenFile write_text write_bytes writeText appendText creat truncate"):
		return !t.Is(i+2, "1") // which is stdout
	case t.Is(i, "remove Remove replace Create create write writeString delete move copy newBufferedWriter") && t.Is(i-2, "os fs File Files filesystem"),
		t.Is(i, "delete") && t.Is(i-1, ".") && t.Is(i+2, ")"),
		isC && isCall(t, i, "remove") && !t.Is(i-1, ". ->") && t.Find(i+2, end-1, ",") == end-1,
		isModule(t, i, "shutil OpenOptions"), t.Is(i, "remove") && isModule(t, i, "remove"):
		return true
	}
	writes := isCall(t, i, "FileWriter FileOutputStream RandomAccessFile") && !t.Is(i+2, "FileDescriptor") || t.Is(i, "ofstream") ||
		isCall(t, i, "PrintWriter PrintStream") && (strings.HasPrefix(t.Text(i+2), `"`) || t.Is(i+3, "File"))
	for at := i + 3; at < end && isCall(t, i, "open fopen fopen_s freopen") && !t.Is(i+2, "1"); at++ {
		mode := strings.Trim(t.Text(at), "\"'")
		writes = writes || mode != t.Text(at) && strings.Trim(mode, "rwaxbt+") == "" && strings.ContainsAny(mode, "wax+")
	}
	// A file that stands for stdout is one that castle itself provides.
	for at := max(i-8, 0); writes && at < min(end, len(t.Tokens)); at++ {
		writes = t.Tokens[at].Line != t.Tokens[i].Line || !t.Is(at, "stdout setOut")
	}
	return writes
}
