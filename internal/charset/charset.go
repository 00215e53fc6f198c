// Package charset turns bytes into text.
package charset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns data as UTF-8. A byte order mark names UTF-8 or UTF-16.
// Without one, what is not UTF-8 is CP949, as Korean Windows saves it.
// A byte that does not fit becomes U+FFFD.
func Decode(data []byte) string {
	unmarked := encoding.Nop
	if !utf8.Valid(data) {
		unmarked = korean.EUCKR
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return strings.ToValidUTF8(string(text), "\ufffd")
}
