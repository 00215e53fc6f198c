package syntax

// maxNesting is far more than a program needs, and keeps a text of nothing but
// braces from taking long. Blocks and brackets below it stay empty.
const maxNesting = 60

// fill finds the statements of a block.
func (t *Tree) fill(b *Block, depth int) {
	for i := b.From; i < b.To && depth < maxNesting; {
		s := t.statement(b, i, b.To, depth)
		b.Statements, i = append(b.Statements, s), s.To
	}
}

// statement reads the one that starts at a token, and ends by a limit.
func (t *Tree) statement(in *Block, from, limit, depth int) *Statement {
	s := &Statement{Span: Span{From: from}, In: in}
	mayBeLabel := t.Is(from, "case default public private protected") && t.IsKeyword(from) && t.Language != Kotlin
	switch {
	case t.Language == Python:
		s.To = t.indented(s, limit, depth)
	case t.Tokens[from].Kind == Directive:
	case mayBeLabel && t.Is(t.Find(from, limit, ": ; {"), ":"):
		s.To = t.Find(from, limit, ":") + 1
	case t.Is(from+1, ": @") && t.Is(from+2, "for while do if switch {"):
		s.To = t.clauses(s, from+2, limit, depth)
	case t.Is(from, "{"), t.Is(from, "if for while do try switch loop") && t.IsKeyword(from):
		s.To = t.clauses(s, from, limit, depth)
	case in.Role != Members && t.isLoopMacro(from, limit):
		if s.To = t.clauses(s, from, limit, depth); len(s.Blocks) > 0 {
			s.Blocks[0].Role = Loop
		}
	default:
		s.To = t.simple(s, limit, depth)
	}
	s.To = max(from+1, min(s.To, limit))
	return s
}

// isLoopMacro reports whether a statement begins like FOR(i, n) {, as no call does.
func (t *Tree) isLoopMacro(i, limit int) bool {
	if t.Language != C && t.Language != CPP || !t.Is(i+1, "(") || !t.IsName(i) {
		return false
	}
	body := t.Skip(i + 1)
	return body < limit && (t.Is(body, "{") || t.Tokens[body].Kind == Name)
}

// add gives a statement another block, whose header starts with a keyword.
func (t *Tree) add(s *Statement, head, from, to int) *Block {
	b := &Block{Span: Span{from, max(from, to)}, Role: Plain, Head: head, Of: s}
	switch {
	case t.Is(head, "for while do loop"):
		b.Role = Loop
	case t.Is(head, "if elif else"):
		b.Role = Branch
	}
	s.Blocks = append(s.Blocks, b)
	return b
}

// clauses reads a statement such as if-else or try-catch, and returns its end.
func (t *Tree) clauses(s *Statement, head, limit, depth int) (end int) {
	for {
		body := t.header(head, limit)
		switch {
		case body >= limit || depth >= maxNesting:
			return limit
		case t.Is(body, "{"):
			end = min(t.Skip(body), limit)
			t.fill(t.add(s, head, body+1, end-1), depth+1)
		default:
			b := t.add(s, head, body, body)
			only := t.statement(b, body, limit, depth+1)
			b.Bare, b.Statements, b.To, end = true, []*Statement{only}, only.To, only.To
		}
		switch {
		case t.Is(head, "do") && t.Is(end, "while"):
			if end = t.Skip(end + 1); t.Is(end, ";") {
				end++
			}
			return end
		case end < limit && t.Is(end, "else") && (t.Is(head, "if") || t.Is(head+1, "if")),
			end < limit && t.Is(end, "catch finally") && t.Is(head, "try catch"):
			head = end
		default:
			return end
		}
	}
}

// header returns where the body of a clause starts.
func (t *Tree) header(i, limit int) int {
	if t.Is(i, "else") && t.Is(i+1, "if") {
		i++
	}
	switch {
	case t.Is(i, "{"):
		return i
	case t.Language == Go || t.Language == Rust:
		// More on the line after the braces shows that they were a literal's.
		for i = t.Find(i, limit, "{"); i < limit && !t.StartsLine(t.Skip(i)) && t.Is(t.Skip(i), "{ [ . ="); {
			i = t.Find(t.Skip(i), limit, "{")
		}
		return i
	case t.Is(i+1, "(") && !t.Is(i, "else do"):
		return t.Skip(i + 1)
	}
	return i + 1
}

// simple reads a definition or a plain statement, and returns its end.
func (t *Tree) simple(s *Statement, limit, depth int) int {
	brackets, assigns := 0, false
	for i := s.From; i < limit; i++ {
		switch {
		case brackets == 0 && i > s.From && (t.breaksAt(i) || t.Is(i, "else") && t.Find(s.From, i, "if") == i):
			return i
		case brackets == 0 && t.Is(i, ";"):
			return i + 1
		case t.Is(i, "( ["):
			brackets++
		case t.Is(i, ") ]"):
			brackets--
		case brackets == 0 && t.Is(i, "= := return"):
			assigns = true
		case t.Is(i, "{"):
			end := min(t.Skip(i), limit)
			if role, ok := t.roleOf(s.From, i, end); ok {
				b := t.add(s, s.From, t.afterParameters(i+1, end-1), end-1)
				b.Role = role
				t.fill(b, depth+1)
			}
			namesFollow := t.Is(s.From, "typedef") || t.Is(s.From, "struct") && !t.StartsLine(end)
			if brackets == 0 && !assigns && !t.Is(end, "; , . ) { ( =") && !namesFollow {
				return end
			}
			i = end - 1
		}
	}
	return limit
}

// breaksAt reports whether a line's end before a token ends a statement.
func (t *Tree) breaksAt(i int) bool {
	return (t.Language == Go || t.Language == Kotlin || t.Language == JavaScript) && t.StartsLine(i) &&
		(t.Tokens[i-1].Kind != Symbol || t.Is(i-1, ") ] } ++ -- > ! ?") || t.Is(i-2, ".")) &&
		(t.Tokens[i].Kind != Symbol || t.Is(i, "( [ ++ -- * @")) && !t.Is(i, "else")
}

// afterParameters skips those that begin a lambda in Kotlin.
func (t *Tree) afterParameters(from, to int) int {
	if arrow := t.Find(from, to, "->"); t.Language == Kotlin && arrow < to {
		return arrow + 1
	}
	return from
}

// roleOf tells what the braces in Tokens[open:end] hold, in a statement that
// starts at head. It reports false for data, such as a table.
func (t *Tree) roleOf(head, open, end int) (Role, bool) {
	has := func(from, to int, words string) bool { return t.Has(Span{from, to}, words) }
	hasKeyword := func(words string) bool {
		for i := head; i < open; i++ {
			if t.Is(i, words) && t.IsKeyword(i) {
				return true
			}
		}
		return false
	}
	called := t.Is(open-1, ")")
	switch {
	case hasKeyword("enum when match"):
		return 0, false
	case t.Language == Go:
		return Function, has(head, open, "func")
	case hasKeyword("class interface object namespace impl mod") && !(called && t.Language == CPP),
		hasKeyword("struct union") && !has(head, open, "( ="),
		t.Language == Java && t.IsName(t.Find(head, open, "record")+1) && t.Find(head, open, "record") < open,
		t.Language == Java && called && has(head, open, "new"):
		return Members, true
	case t.Language == JavaScript:
		return Function, t.Is(open-1, ") =>")
	}
	return Function, t.Language == Kotlin || has(open, end, ";") || t.Language == Rust && has(head, open, "fn |")
}

// indented reads a statement of Python, and returns its end.
func (t *Tree) indented(s *Statement, limit, depth int) (end int) {
	lineEnd := func(i int) int {
		for i = t.Skip(i); i < limit && !t.StartsLine(i); {
			i = t.Skip(i)
		}
		return min(i, limit)
	}
	for head := s.From; ; head = end {
		end = lineEnd(head)
		colon := t.Find(head, end, ":")
		isHeader := t.Is(head, "if elif else for while try except finally with def class") || t.Is(head, "match case") && colon+1 == end
		if colon == end || !isHeader {
			return min(t.Find(head, end, ";")+1, end)
		}
		bare := colon+1 < end
		for !bare && end < limit && len(t.Indent(end)) > len(t.Indent(head)) {
			end = lineEnd(end)
		}
		b := t.add(s, head, colon+1, end)
		b.Bare = bare
		if t.Is(head, "def") {
			b.Role = Function
		} else if t.Is(head, "class") {
			b.Role = Members
		}
		t.fill(b, depth+1)
		if end == limit || !t.Is(end, "elif else except finally") {
			return end
		}
	}
}
