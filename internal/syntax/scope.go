package syntax

import "slices"

// Around returns the innermost block of a role that is or holds b within its
// function, or nil.
func (b *Block) Around(role Role) *Block {
	for b.Role != role {
		if b.Of == nil || b.Role == Function {
			return nil
		}
		b = b.Of.In
	}
	return b
}

// Loops returns those that hold a statement within its function, the innermost first.
func (s *Statement) Loops() (all []*Statement) {
	for b := s.In.Around(Loop); b != nil; b = b.Of.In.Around(Loop) {
		all = append(all, b.Of)
	}
	return all
}

// StatementAt returns the innermost one that holds a token.
func (t *Tree) StatementAt(i int) *Statement { return t.owner[i] }

// FunctionAt returns the outermost definition of a function that holds a token, or nil.
func (t *Tree) FunctionAt(i int) (function *Statement) {
	for s := t.owner[i]; s != nil; s = s.In.Of {
		if t.Defined(s) != "" {
			function = s
		}
	}
	return function
}

// Reaches reports whether a name that one statement declares is in scope at another.
func (t *Tree) Reaches(from, to *Statement) bool {
	scope, inFunction := from.In, to.In.Around(Function) != nil
	switch {
	case from == to:
		return false
	case len(from.Blocks) > 0: // its header declares the name
		return from.Span.Holds(to.Span)
	case t.Language == Python:
		if scope = from.In.Around(Function); scope == nil {
			return from.From < to.From || inFunction
		}
	}
	anywhere := scope.Role == Members && t.Language != C && t.Language != CPP
	return scope.Span.Holds(to.Span) && (from.From < to.From || anywhere)
}

// Locals returns the variables of its own function that are in scope in a block,
// before the statement of an index. The innermost come first. It is not for Python.
func (t *Tree) Locals(b *Block, index int) (all []*Declaration) {
	for ; b.Role != Members; b, index = b.Of.In, slices.Index(b.Of.In.Statements, b.Of) {
		for _, before := range slices.Backward(b.Statements[:index]) {
			all = append(all, before.Variables...)
		}
		if all = append(all, b.Variables...); b.Role == Function || b.Of == nil {
			break
		}
	}
	return all
}

// isGlobal reports whether a name belongs to the module at a statement of Python.
func (t *Tree) isGlobal(s *Statement, name string) bool {
	function := s.In.Around(Function)
	return t.Language == Python && function != nil && slices.ContainsFunc(function.Statements, func(s *Statement) bool {
		return t.Is(s.From, "global") && t.Has(s.Span, name)
	})
}
