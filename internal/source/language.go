// Package source holds a learner's text: its language, its tokens, and edits to
// it. It knows nothing of the game, and nothing of compilers.
package source

// A Language is one that castle can build, as --language spells it.
type Language string

const (
	C          Language = "c"
	CPP        Language = "cpp"
	Java       Language = "java"
	Kotlin     Language = "kotlin"
	Python     Language = "python"
	JavaScript Language = "javascript"
	Go         Language = "go"
	Rust       Language = "rust"
)

// Languages lists them all.
var Languages = []Language{C, CPP, Java, Kotlin, Python, JavaScript, Go, Rust}

// Name returns the language's name as people write it.
func (l Language) Name() string {
	return map[Language]string{
		C: "C", CPP: "C++", Java: "Java", Kotlin: "Kotlin",
		Python: "Python", JavaScript: "JavaScript", Go: "Go", Rust: "Rust",
	}[l]
}
