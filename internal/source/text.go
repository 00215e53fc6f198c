package source

import (
	"path/filepath"
	"strings"

	"castledefense/internal/charset"
	"castledefense/internal/i18n"
)

// MaxSize is the most bytes that a source may have.
const MaxSize = 1 << 20

// A Text is a learner's program.
type Text struct {
	Name     string // of its file, without the folder
	Language Language
	Code     string // UTF-8 with LF, every line where it is in the file
}

// Read makes a Text of a file's bytes. Without a language, it goes by the name.
func Read(name string, data []byte, language Language) (Text, error) {
	t := Text{Name: filepath.Base(name), Language: language, Code: charset.File(data)}
	switch {
	case strings.ContainsRune(t.Code, 0):
		return t, i18n.M("{0} is not source text; to check a built program, put it after --", name)
	case len(data) > MaxSize:
		return t, i18n.M("{0} is larger than 1 MB, too large for a solution", name)
	case language == "":
		t.Language = map[string]Language{
			".c": C, ".cpp": CPP, ".cc": CPP, ".cxx": CPP, ".c++": CPP, ".java": Java, ".kt": Kotlin,
			".py": Python, ".js": JavaScript, ".cjs": JavaScript, ".go": Go, ".rs": Rust,
		}[strings.ToLower(filepath.Ext(name))]
	}
	if t.Language == "" {
		return t, i18n.M("cannot tell the language of {0}: name it with one of {1}, or give its command after --", name, ".c .cpp .java .kt .py .js .go .rs")
	}
	return t, nil
}
