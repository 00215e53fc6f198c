// Package problem makes the problem into a package of the ICPC format, in its legacy
// version, which DOMjudge and Kattis import.
package problem

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"castledefense/game"
	"castledefense/internal/cases"
	"castledefense/solve"
)

//go:embed files
var files embed.FS

// samples show the format, a shared target and a tie, but not which rules are the hard ones.
var samples = []string{"3 3 1 000/010/101", "4 5 2 10010/00100/01001/00100", "5 6 3 110011/001100/010010/100001/011110"}

// seeded is how many secret tests come from the seed.
const seeded = 100

// slips each make a wrong submission of the accepted one in C++.
var slips = map[string][2]string{
	"kill-at-once":    {"if (target) targets.push_back(target);", "if (target) kills++, *target = 0;"},
	"count-per-arrow": {"kills += *target,", "kills++,"},
	"range-short":     {"nearest = d + 1", "nearest = d"},
	"tie-rightmost":   {"for (int c = 0; c < m; c++)\n                for (int r", "for (int c = m - 1; c >= 0; c--)\n                for (int r"},
}

// Files returns those of the package, by their paths with slashes.
func Files(ctx context.Context, seed uint64) (map[string]string, error) {
	all := map[string]string{}
	fs.WalkDir(files, "files", func(path string, _ fs.DirEntry, _ error) error {
		if text, err := files.ReadFile(path); err == nil { // and not a folder
			all[strings.TrimPrefix(path, "files/")] = string(text)
		}
		return nil
	})
	for name, slip := range slips {
		all["submissions/wrong_answer/"+name+".cpp"] = "// Wrong: " + name + ".\n" + strings.Replace(all["submissions/accepted/scan.cpp"], slip[0], slip[1], 1)
	}

	var boards []*game.Board
	for _, sample := range samples {
		boards = append(boards, cases.MustParse(sample))
	}
	boards = append(boards, cases.SuiteBoards()...)
	for r, n := cases.NewRand(seed, cases.ForPackages), 0; n < seeded; n++ {
		boards = append(boards, cases.Random(r))
	}
	seen := map[string]bool{}
	for i, b := range boards {
		best, err := solve.Best(ctx, b)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("data/secret/%03d", i+1-len(samples))
		if i < len(samples) {
			name = fmt.Sprintf("data/sample/%d", i+1)
		}
		if !seen[b.String()] {
			seen[b.String()], all[name+".in"], all[name+".ans"] = true, b.String(), fmt.Sprintln(best.Kills)
		}
	}
	all["problem.html"] = page(all)
	return all, nil
}
