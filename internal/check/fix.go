package check

import (
	"context"

	"castledefense/internal/source"
	"castledefense/internal/toolchain"
)

// A Repair is what came of the search for a fix.
type Repair struct {
	Code string // the corrected source, or "" if none was found
	Line int    // the first that the fix changes
}

// repair searches for a fix to the text of p, which t has run to make r.
func repair(ctx context.Context, t tester, p *toolchain.Program, text source.Text, r *Report, o Options) (*Repair, error) {
	return nil, nil
}
