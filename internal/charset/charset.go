// Package charset turns bytes into text.
package charset

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// Decode returns data as UTF-8, and the encoding that it was in. A byte order mark names UTF-8
// or UTF-16. Without one, what is not UTF-8 is CP949, as Korean Windows saves it.
// A byte that does not fit becomes U+FFFD.
func Decode(data []byte) (string, encoding.Encoding) {
	e := unicode.UTF8
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		e = unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		e = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		e = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		e = korean.EUCKR
	}
	text, _ := e.NewDecoder().Bytes(data) // none of these fails
	return string(text), e
}
