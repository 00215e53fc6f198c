package fix

import (
	"strings"

	"castledefense/internal/i18n"
	"castledefense/internal/source"
	"castledefense/internal/syntax"
)

// reaching are the words with which a program starts another, deletes a file, finds the
// user's folders or opens a connection. The paths that it spells out lead into its own folder.
const reaching = `system popen fork execl execlp execv execvp execve posix_spawn ProcessBuilder exec subprocess child_process Command
	unlink unlinkSync rmdir rmdirSync rmSync rmtree remove_file remove_dir_all remove_all RemoveAll deleteIfExists deleteRecursively
	chdir expanduser home homedir home_dir UserHomeDir HOME USERPROFILE user.home
	socket Socket urlopen requests fetch HttpClient TcpStream UdpSocket Dial`

// refusal returns why a text must not be searched, if it must not. Where nothing confines
// its edited copies, its words have to do, which guards against accidents alone.
func refusal(text source.Text, confined bool) (why i18n.Message) {
	if text.IsTooLong() {
		return i18n.M("The source is too long to search.")
	}
	if confined {
		return why
	}
	t := syntax.Parse(text.Code, text.Language)
	own := map[string]bool{}
	for s := range t.Top.All() {
		own[t.Defined(s)] = true
	}
	for i, token := range t.Tokens {
		word := strings.TrimPrefix(strings.Trim(token.Text, `"'`), "node:")
		isUsed := token.Kind == syntax.String || t.Is(i+1, "( . ::") && (!own[word] || t.Is(i-1, "."))
		onlyPauses := t.Is(i+2, `"pause" "PAUSE" "cls" 'pause' 'cls'`) // no edit changes a string
		if isUsed && !onlyPauses && !strings.Contains(word, " ") && syntax.Among(word, reaching) {
			return i18n.M("Line {0} uses {1}, with which an edited copy could do harm, and copies are not confined here.", token.Line, word)
		}
	}
	return why
}
