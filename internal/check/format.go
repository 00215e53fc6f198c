package check

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
	"castledefense/internal/toolchain"
)

// A format is how a program wants its input, and where it puts its answer.
// The zero value is the judge's.
type format struct {
	counted bool // a count of test cases comes first, as on other judges
	// place says which number of the output is the answer: 0 for the last, -1 for
	// the one before it and so on, or 1 for the first, 2 for the second and so on.
	place int
}

// places are those that are tried, the likeliest first.
var places = []int{0, 1, -1, 2, -2, 3, -3}

func (f format) input(b *game.Board) string {
	if f.counted {
		return "1\n" + b.String()
	}
	return b.String()
}

// A reply is what a program's output says.
type reply struct {
	answer   int
	answered bool
	numbered bool // as in "#1 14"
	extra    bool // there is more than that
}

var (
	numbers = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-?\d+(\.\d+)?`) })
	// exception matches what a program prints of one that it has caught.
	exception = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\w(Exception|Error)\b|Traceback|out of (range|bounds)`)
	})
)

func (f format) reply(stdout string) (r reply) {
	stdout = strings.TrimSpace(stdout)
	words := strings.Fields(stdout)
	found := f.outerNumbers(words)
	i := f.place - 1
	if i < 0 {
		i += len(found)
	}
	if i < 0 || i >= len(found) {
		return reply{extra: len(found) == 0 && strings.Contains(stdout, "\n")}
	}
	answer, err := strconv.Atoi(found[i])
	// The judge compares text, so 014 is not 14. Nor is an index in a message an answer.
	if err != nil || strconv.Itoa(answer) != found[i] || exception().MatchString(stdout[strings.LastIndexByte(stdout, '\n')+1:]) {
		return r
	}
	r = reply{answer: answer, answered: true, numbered: len(words) > 1 && words[len(words)-2] == "#1"}
	r.extra = stdout != found[i] && !slices.Equal(words, []string{"#1", found[i]})
	return r
}

// outerNumbers returns those in some words from the end that a format counts from, as far as its
// place. A program may print thousands.
func (f format) outerNumbers(words []string) (found []string) {
	for i := 0; i < len(words) && len(found) < max(f.place, 1-f.place); i++ {
		if f.place > 0 {
			found = append(found, numbers().FindAllString(words[i], -1)...)
		} else {
			found = append(numbers().FindAllString(words[len(words)-1-i], -1), found...)
		}
	}
	return found
}

// probes returns boards that most programs get right, whatever their
// mistake, once they can read them. Their answers differ.
func probes() []*game.Board {
	return []*game.Board{
		cases.MustParse("3 3 2 000/000/111"),
		cases.MustParse("4 3 2 000/000/111/111"),
		cases.MustParse("5 3 2 000/000/111/111/111"),
	}
}

// probed is a program's trials on the probes, up to one that had to be stopped:
// the others would take as long.
type probed []*trial

func probe(ctx context.Context, t tester) (trials probed, err error) {
	_, err = first(t.brief().each(ctx, probes()), func(tried *trial) bool {
		trials = append(trials, tried)
		return tried.Stopped()
	})
	return trials, err
}

// fits reports whether most of the answers are right when read in a format.
func (p probed) fits(f format) bool {
	right := 0
	for _, t := range p {
		if r := f.reply(t.Stdout); t.Verdict == judge.AC || r.answered && r.answer == t.right.Kills {
			right++
		}
	}
	return 2*right > len(p)
}

// crashedNowhere reports whether every run crashed, and at no line of the source.
func (p probed) crashedNowhere() bool {
	return !slices.ContainsFunc(p, func(t *trial) bool { return t.Verdict != judge.RE || t.Line > 0 })
}

// learnFormat finds a program's format by trial. It also returns how the program
// does on the probes in it.
func learnFormat(ctx context.Context, t tester) (format, probed, error) {
	var trials [2]probed
	for i, counted := range []bool{false, true} {
		var err error
		t.format = format{counted: counted}
		if trials[i], err = probe(ctx, t); err != nil {
			return format{}, nil, err
		}
		for _, place := range places {
			if f := (format{counted, place}); trials[i].fits(f) {
				return f, trials[i], nil
			}
		}
	}
	// A program with a grave mistake gets no probe right in any format.
	if counts, err := readsCount(ctx, t.brief(), trials[0], trials[1]); counts || err != nil {
		return format{counted: true}, trials[1], err
	}
	return format{}, trials[0], nil
}

// readsCount reports whether a program, given a count of 2 and two boards, says
// as much as it says of the two alone, and ends with its answer to the second. If
// it says nothing, it must at least need the count so as not to crash.
func readsCount(ctx context.Context, t tester, plain, counted probed) (bool, error) {
	if slices.ContainsFunc(counted, func(t *trial) bool { return t.Verdict != judge.AC && t.Verdict != judge.WA }) {
		return false, nil
	}
	a, b := counted[0], counted[1]
	var words [3]int
	var last [3]reply
	for i, input := range []string{"1\n" + a.board.String(), "1\n" + b.board.String(), "2\n" + a.board.String() + b.board.String()} {
		o, err := t.run(ctx, runner.Request{Input: input, Limits: t.limits})
		if err != nil || o.Verdict != "" {
			return false, err
		}
		words[i], last[i] = len(strings.Fields(o.Stdout)), format{}.reply(o.Stdout)
	}
	return words[2] == words[0]+words[1] && last[2].answer == last[1].answer && (words[2] > 0 || plain[0].Verdict == judge.RE), nil
}

// notes tells what the judge would not accept in a program's input and output.
func (f format) notes(trials []*trial, files toolchain.FileUse) (notes []judge.Note) {
	note := func(id string, m i18n.Message) { notes = append(notes, judge.Note{ID: id, Message: m}) }
	var numbered, extra, inFile bool
	for _, t := range trials {
		numbered, extra, inFile = numbered || t.numbered, extra || t.extra && !t.Stopped(), inFile || t.InFile
	}
	switch {
	case f.counted && numbered:
		note(judge.TestCount, i18n.M("Do not read a count of test cases, and do not print #1. The judge gives one board and wants one number."))
	case f.counted:
		note(judge.TestCount, i18n.M("Do not read a count of test cases. The judge gives one board, starting with N M D."))
	case numbered:
		note(judge.TestCount, i18n.M("Do not print #1 before the answer. The judge wants the number alone."))
	}
	if inFile {
		m := i18n.M("Remove the code that sends the output to a file. The judge reads standard output only.")
		notes = append(notes, files.NoteOnWriting("", m))
	} else if i := slices.IndexFunc(trials, func(t *trial) bool { return t.Wrote != "" }); i >= 0 {
		m := i18n.M("Remove the code that writes a file. The judge lets a program write only its answer.")
		notes = append(notes, files.NoteOnWriting(trials[i].Wrote, m))
	}
	if extra {
		note(judge.ExtraOutput, i18n.M("Remove the other output. It was passed over here, but the judge wants the answer alone."))
	}
	return notes
}
