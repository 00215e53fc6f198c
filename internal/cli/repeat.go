package cli

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// repeatCommand returns a command line that makes the same check again, with each
// word as a function spells it.
func repeatCommand(cmd *cobra.Command, args []string, spell func(string) string) string {
	words := []string{"castle", "check"}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		values := []string{f.Value.String()}
		if list, ok := f.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			switch {
			case !f.Changed && f.Name != "seed", f.Name == "json", f.Name == "watch", f.Name == "force":
			case f.Value.Type() != "bool":
				words = append(words, "--"+f.Name, value)
			case value == "true":
				words = append(words, "--"+f.Name)
			}
		}
	})
	if cmd.ArgsLenAtDash() == 0 {
		words = append(words, "--")
	}
	words = append(words, args...)
	for i, word := range words {
		words[i] = shellQuote(spell(word), runtime.GOOS == "windows")
	}
	return strings.Join(words, " ")
}

// lastPart leaves out the folders above a path.
func lastPart(word string) string {
	if word == "" {
		return word
	}
	return filepath.Base(word)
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
