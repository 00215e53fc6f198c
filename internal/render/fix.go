package render

import "castledefense/internal/check"

type fixJSON struct{}

func newFixJSON(*check.Repair) *fixJSON { return nil }

func fixSections(*check.Report) []Section { return nil }
