package judge

import "castledefense/internal/i18n"

// A Note is something to change before submitting.
type Note struct {
	ID      string
	Message i18n.Message
	Spans   []Span // of the source that it is about, if that is known
}

// A Span is the bytes of a source from one offset up to another.
type Span struct{ From, To int }

// The ids of the notes on what the judge would reject.
const (
	JavaClassName = "java-class-name"
	JavaPackage   = "java-package"
	ReadsFile     = "reads-file"
	WritesFile    = "writes-file"
	TestCount     = "test-count"
	ExtraOutput   = "extra-output"
	Refused       = "judge-refuses"
	LocalFile     = "local-file"
	PastedText    = "pasted-text"
)

// The ids of those on what it may let pass.
const (
	LeavesRules        = "leaves-rules"
	UndefinedBehaviour = "undefined-behaviour"
)
