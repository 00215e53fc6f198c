package game

import "encoding/binary"

// This file is the reader's fast path, for lines in the judge's own format.

// plainHeader reads the line "N M D", and reports whether the line is one.
func plainHeader(line []byte) (header [3]int, ok bool) {
	field, digits := 0, 0
	for _, c := range line {
		switch {
		case '0' <= c && c <= '9' && digits < 9:
			header[field] = header[field]*10 + int(c-'0')
			digits++
		case c == ' ' && digits > 0 && field < 2:
			field, digits = field+1, 0
		default:
			return header, false
		}
	}
	return header, field == 2 && digits > 0
}

// plainRows reads into b, from the given row on, the rows that have arrived just
// as the judge writes them, and returns how many. Their length is known, so it
// need not look for line ends.
func (l *lineReader) plainRows(b *Board, row int) (n int) {
	end := 2*b.columns - 1
	for ; row+n < b.rows && end < len(l.unread) && l.unread[end] == '\n' && plainRow(l.unread[:end], b.columns, b.row(row+n)); n++ {
		l.take(end)
	}
	return n
}

// plainRow reads a row in the judge's own format, "0 1 0", into words, and
// reports whether the line is one. It takes four cells at a time.
func plainRow(line []byte, columns int, words []uint64) bool {
	if len(line) == 2*columns && line[len(line)-1] == ' ' {
		line = line[:len(line)-1]
	}
	if len(line) != 2*columns-1 {
		return false
	}
	const (
		zeros = 0x2030_2030_2030_2030 // "0 0 0 0 "
		ones  = 0x0001_0001_0001_0001 // the bits in which "1 1 1 1 " differs
		// Multiplying by gather moves those four bits to the top of the word.
		gather = 1<<60 | 1<<45 | 1<<30 | 1<<15
	)
	var stray, word uint64
	column := 0
	for ; len(line) >= 8; line, column = line[8:], column+4 {
		four := binary.LittleEndian.Uint64(line) ^ zeros
		stray |= four &^ ones
		word |= four * gather >> 60 << (column & 63)
		if column&63 == 60 {
			words[column/64], word = word, 0
		}
	}
	for i := 0; i < len(line); i += 2 {
		stray |= uint64(line[i]^'0') &^ 1
		if i > 0 {
			stray |= uint64(line[i-1] ^ ' ')
		}
		word |= uint64(line[i]&1) << ((column + i/2) & 63)
	}
	words[column/64] = word
	return stray == 0
}
