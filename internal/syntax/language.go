// Package syntax finds the tokens, statements, declarations, scopes and expressions
// of a program. It has no grammar, so that one parser serves every language and
// takes any text. It knows nothing of the game, and nothing of compilers.
package syntax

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

// IsTyped reports whether a declaration begins with its type.
func (l Language) IsTyped() bool { return l == C || l == CPP || l == Java }

// BracketsConditions reports whether that of an if stands in parentheses.
func (l Language) BracketsConditions() bool { return l != Python && l != Go && l != Rust }

// Semicolon returns what ends a statement, as people write the language.
func (l Language) Semicolon() string {
	if l == Python || l == Go || l == Kotlin {
		return ""
	}
	return ";"
}

const (
	sharedKeywords = "if else for while break continue return "
	cKeywords      = sharedKeywords + "do switch case default goto sizeof const static extern " +
		"register volatile inline struct union enum typedef true false NULL "
	javaKeywords = sharedKeywords + "do try catch finally throw class new true false null "
)

// keywords are the words that a language does not let a variable have, other than
// the names of its types.
func (l Language) keywords() string {
	switch l {
	case C:
		return cKeywords
	case CPP:
		return cKeywords + "try catch throw class new delete public private protected operator " +
			"using namespace template typename friend constexpr and or not nullptr"
	case Java:
		return javaKeywords + "switch case default yield throws assert instanceof interface enum extends implements " +
			"import package static final abstract synchronized volatile public private protected"
	case Kotlin:
		return javaKeywords + "var val fun object interface enum when in is as until downTo step const private operator"
	case JavaScript:
		return javaKeywords + "switch case default var let const function in of delete yield static undefined"
	case Go:
		return sharedKeywords + "switch case default goto var const func struct map range true false nil"
	case Rust:
		return sharedKeywords + "loop match let mut const static fn struct enum impl mod in as true false None"
	}
	return sharedKeywords + "elif try except finally raise with as pass and or not in is lambda " +
		"def del class yield assert global nonlocal import from True False None"
}
