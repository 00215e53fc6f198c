package cli

import (
	"runtime"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// repeatCommand returns a command line that makes the same check again.
func repeatCommand(cmd *cobra.Command, args []string) string {
	words := []string{"castle", "check"}
	for _, name := range []string{"seed", "boards", "cases", "time-limit", "memory-limit", "pypy"} {
		switch f := cmd.Flag(name); {
		case !f.Changed && name != "seed":
		case name == "pypy":
			words = append(words, "--pypy="+f.Value.String())
		case name == "cases":
			for _, path := range f.Value.(pflag.SliceValue).GetSlice() {
				words = append(words, "--cases", path)
			}
		default:
			words = append(words, "--"+name, f.Value.String())
		}
	}
	if cmd.ArgsLenAtDash() == 0 {
		words = append(words, "--")
	}
	words = append(words, args...)
	for i, word := range words {
		words[i] = shellQuote(word, runtime.GOOS == "windows")
	}
	return strings.Join(words, " ")
}

// shellQuote keeps a word one word, and keeps the shell from acting on it.
// On Windows, double quotes serve both cmd and PowerShell, unless the word
// holds something that one of them expands there; then it is quoted for PowerShell.
func shellQuote(word string, windows bool) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:=+", r) && !(windows && r == '\\')
	}
	switch {
	case word != "" && !strings.ContainsFunc(word, special):
		return word
	case !windows:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case strings.ContainsAny(word, "\"$`%"):
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	}
	return `"` + word + `"`
}
