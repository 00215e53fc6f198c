package render

import (
	"strings"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/mistake"
)

// isNamed reports whether a name fits every answer, and what was seen of the run.
func isNamed(r *check.Report) bool {
	return r.Diagnosis != nil && r.Diagnosis.Match == mistake.Exact
}

// slownessSection says how slow a slow program is.
func slownessSection(r *check.Report) Section {
	if !r.IsSlow() || r.Hint == check.UpToBoard {
		return Section{}
	}
	took := i18n.M("On this board the program was still running after {0} ms, and was stopped.", r.Counterexample.Time.Milliseconds())
	if x := r.Counterexample; x.Late {
		took = i18n.M("This board took {0} ms, which is near the limit. On another machine it may pass.", x.Time.Milliseconds())
	}
	return Section{ID: "slowness", Blocks: prose(took, i18n.M("The judge's own tests may be lighter than this board, so it may still accept the program."))}
}

// nextSection ends the usual report with one thing to do.
func (v View) nextSection(r *check.Report) Section {
	step := v.nextStep(r)
	if r.IsSlow() && r.Language == "Python" && r.Hint == check.Everything {
		step = i18n.M("{0} {1}", step, i18n.M("Submitting as PyPy3 often makes the same code several times as fast."))
	}
	if r.Counterexample != nil && r.Hint != check.Everything && v.HasFlags {
		step = i18n.M("{0} {1}", step, map[check.Hint]i18n.Message{
			check.UpToBoard: i18n.M("For the next hint, give --hint 2."),
			check.UpToMove:  i18n.M("For the lines to look at, give --hint 3."),
			check.UpToLines: i18n.M("For a fix, leave out --hint."),
		}[r.Hint])
	}
	if x := r.Counterexample; x != nil && v.HasFlags && !v.IsSaved && (!r.Place.Stop.IsZero() || r.Verdict == judge.RE) {
		step = i18n.Join(step, i18n.M("For a debugger, --save FILE writes the board."))
	}
	return Section{ID: "next", Title: i18n.M("What to do next"), Blocks: prose(step)}
}

// nextStep goes by the strongest evidence.
func (v View) nextStep(r *check.Report) i18n.Message {
	x := r.Counterexample
	switch {
	case r.Verdict == judge.NR && isFixed(r) && v.InPage:
		return i18n.M("Apply the changes, and submit that code.")
	case r.Verdict == judge.NR && isFixed(r) && v.HasFlags:
		return i18n.M("Make these changes and submit, or let --fixed FILE write a copy that has them.")
	case r.Verdict.LogicPassed() && len(r.Notes) > 0:
		return i18n.M("Make the changes above, check again, and then submit.")
	case r.Verdict == judge.AC && v.InPage:
		return i18n.M("Submit it. If the judge still refuses it, paste the very text that you submitted, and press Check.")
	case r.Verdict == judge.AC && !v.HasFlags:
		return i18n.M("Submit it.")
	case r.Verdict == judge.AC:
		return i18n.M("Submit it. If the judge still refuses it, check the very text that you submitted, with more boards: --boards 5000.")
	case isFixed(r) && r.Repair.Then != nil:
		return i18n.M("Make that change, and check again.")
	case r.Verdict == judge.CE:
		return i18n.M("Mend the first error, and check again. The later ones often follow from it.")
	case !r.OldTool.IsZero():
		return i18n.M("See first whether that line needs a newer version than yours.")
	case r.SolvesOther:
		return i18n.M("This file seems to solve another problem. See whether it is the one that you meant.")
	case r.Hint == check.UpToBoard:
		return i18n.M("Play this board by hand, and compare that with what your program does.")
	case r.Hint == check.UpToMove && (differenceOf(r) != nil || isNamed(r)):
		return i18n.M("Find the code that does that, and work out why.")
	case r.Hint == check.UpToMove && r.IsSlow():
		return i18n.M("Count how much work your program does for one shot on this board, and compare that with the number of cells.")
	case isFixed(r) || r.Repair != nil && r.Repair.Partial != nil:
		return i18n.M("Work out why the change matters here. Then make it, and check again.")
	case r.Finding != nil && r.Finding.Line > 0 && strings.Contains(r.Finding.What, "without returning a value"):
		return i18n.M("The function in line {0} can end without a return. Return a value on every path, or declare it void.", r.Finding.Line)
	case r.Finding != nil && r.Finding.Line > 0:
		return i18n.M("Start with the undefined behaviour in line {0}: check the sizes and indexes there.", r.Finding.Line)
	case x.AnsweredRightly() && r.Verdict == judge.RE:
		return i18n.M("End the program normally: in C and C++, declare int main and return 0. Then check again.")
	case x.AnsweredRightly():
		return i18n.M("Look at what comes after the answer: a thread pool that is not shut down, a loop that goes on, or a wait for more input.")
	case x.Otherwise != nil:
		return i18n.M("Look for an uninitialised variable, an index out of bounds, or reliance on the order of a hash set.")
	case isNamed(r) && r.Verdict == judge.WA && r.Hint == check.Everything:
		return r.Diagnosis.Theory.Mistakes[0].Fix
	case r.Place.Line() > 0 && !(r.IsSlow() && r.Hint == check.Everything):
		return i18n.M("Read those lines with this board in mind, and work out why it does that. Then check again.")
	case x.Waiting:
		return i18n.M("The program was not computing, but waiting. Look for a sleep, or a wait for a key or a thread.")
	case r.Verdict == judge.TLE && x.Stuck():
		return i18n.M("On a board this small, a loop probably never ends. Print a line in each loop to see which one, and check that its condition can become false.")
	case r.Verdict == judge.TLE && r.Hint != check.Everything:
		return i18n.M("Look for work that is repeated.")
	case r.Verdict == judge.TLE:
		return i18n.M("If a search comes to a cell many times, mark each cell as visited when it enters the queue. Otherwise look for work that is repeated: placements tried in every order, or a deep copy in each turn.")
	case r.Verdict == judge.MLE:
		return i18n.M("Look for a queue or a list that keeps growing on this board, as in a search that marks no cell as visited, or for a huge array.")
	case r.Verdict == judge.OLE:
		return i18n.M("Look for a loop that prints and never ends, and remove all output but the answer.")
	case r.Verdict == judge.RE:
		return i18n.M("Run the program on this board, and print the values that the failing line uses. The fault is often earlier, where they were made.")
	case isNamed(r):
		return i18n.M("Find the code that does that, and work out why.")
	case x.Answer == nil:
		return i18n.M("Print the answer as one whole number, with nothing else, and check again.")
	case v.InPage:
		return i18n.M("Have your program print each turn's targets for columns {0}, and press Check. Then compare the right game with its output, both below.", r.From.List(x.Right.Archers))
	case !v.HasFlags:
		return i18n.M("Play this board by hand, and compare that with what your program does.")
	}
	return i18n.M("Have your program print each turn's targets for columns {0}. With --verbose, check shows that output after the right game.", r.From.List(x.Right.Archers))
}
