package syntax

import "slices"

// This file reads expressions, by the binding of their operators. It passes over what is none.

// readAll returns the outermost expressions in a span.
func (t *Tree) readAll(s Span, depth int) (all []*Expression) {
	for i := s.From; i < s.To; {
		if e := t.read(Span{i, s.To}, Or, depth); e != nil {
			all, i = append(all, e), e.To
		} else {
			i++
		}
	}
	return all
}

// read returns the expression with which a span begins, up to an operator that is looser than a binding, or nil.
func (t *Tree) read(s Span, loosest Binding, depth int) *Expression {
	e := t.readOperand(s, depth)
	for e != nil && e.To < s.To && t.owner[e.To] == t.owner[e.From] {
		at, binding := e.To, t.bindingAfterOperand(e.To)
		whole, operands := Span{e.From, min(t.Skip(at), s.To)}, []*Expression{e}
		switch {
		case binding < loosest:
			return e
		case binding < Suffix:
			if t.Is(at, "is not") && t.Is(at+1, "not in") {
				t.binding[at+1] = binding
				whole.To++
			}
			right := t.read(Span{whole.To, s.To}, binding+1, depth)
			if right == nil {
				return e
			}
			whole.To, operands = right.To, append(operands, right)
		case t.Is(at, ". :: ->") && !t.IsKind(at+1, Symbol) && at+1 < s.To:
			t.binding[at+1] = Operand
			whole.To++
		default:
			operands = append(operands, t.readAll(Span{at + 1, whole.To - 1}, depth+1)...)
		}
		e = t.node(whole, at, binding, operands...)
	}
	return e
}

// readOperand returns the word or the brackets with which a span begins, with their prefixes, or nil.
func (t *Tree) readOperand(s Span, depth int) *Expression {
	const constants = "true false True False null None NULL nullptr nil undefined"
	at, binding := s.From, Prefix
	whole := Span{at, min(t.Skip(at), s.To)}
	isCast := t.Is(at, "(") && t.Language.IsTyped() && whole.To < s.To && t.IsName(whole.To) && t.owner[whole.To] == t.owner[at]
	switch {
	case at >= s.To || depth > maxNesting || t.opensBlock(at):
		return nil
	case t.Is(at, "not") && t.IsKeyword(at):
		binding = Not
	case isCast || t.Is(at, "! ~ ++ -- + - * &") || t.Is(at, "new sizeof") && t.IsKeyword(at):
	case t.Is(at, "( [ {") || t.IsName(at) || t.IsKind(at, Number) || t.IsKind(at, String) || t.Is(at, constants):
		return t.node(whole, at, Operand, t.readAll(Span{at + 1, whole.To - 1}, depth+1)...)
	default:
		return nil
	}
	if operand := t.read(Span{whole.To, s.To}, binding, depth+1); operand != nil {
		return t.node(Span{at, operand.To}, at, binding, operand)
	}
	return nil
}

func (t *Tree) bindingAfterOperand(i int) Binding {
	switch {
	case t.opensBlock(i), t.IsLoopIn(i), t.IsName(i) && !t.InType(i):
		return Unbound
	case t.Is(i, "|") && t.Language == Rust: // which mostly ends a closure's parameters
		return Unbound
	case t.InType(i), t.Is(i, "( [ { . :: ++ --"), t.Is(i, "->") && (t.Language == C || t.Language == CPP):
		return Suffix
	}
	operators := [...]string{
		Or: "|| or", And: "&& and", Comparison: "< <= > >= == != === !== is in not", Bits: "& | ^ << >>", Sum: "+ -", Product: "* / // % **",
	}
	return Binding(max(slices.IndexFunc(operators[:], func(words string) bool { return t.Is(i, words) }), 0))
}

func (t *Tree) opensBlock(i int) bool {
	return t.Is(i, "{") && slices.ContainsFunc(t.owner[i].Blocks, func(b *Block) bool { return b.From == i+1 })
}

// node adds one to the tree, with its operator at a token.
func (t *Tree) node(s Span, at int, binding Binding, operands ...*Expression) *Expression {
	e := &Expression{Span: s, Binding: binding, Operands: operands}
	t.binding[at] = binding
	if s.To > s.From+1 {
		e.Operator = t.Text(at)
	}
	for _, operand := range operands {
		operand.In = e
	}
	t.expressions[s.From] = append(t.expressions[s.From], e)
	return e
}
