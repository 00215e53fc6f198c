package charset

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Wide returns a decoder for text that begins with head if it is UTF-16 or
// UTF-32, and otherwise nil. It goes by a byte order mark, or by the zero bytes
// around a first character from ASCII.
func Wide(head []byte) *encoding.Decoder {
	has := func(prefix string) bool { return bytes.HasPrefix(head, []byte(prefix)) }
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder()
	case len(head) < 2:
		return nil
	case has("\xff\xfe"), head[0] != 0 && head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case has("\xfe\xff"), head[0] == 0 && head[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	}
	return nil
}

// Narrow decodes text as the first that fits of UTF-8, CP949 and Windows-1252.
func Narrow(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	// Neither decoder fails: a byte that does not fit becomes U+FFFD.
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(text)
	if bytes.ContainsRune(decoded, utf8.RuneError) {
		decoded, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return string(decoded)
}

// Lines decodes text line by line with Narrow, so that one odd line does not
// spoil the others, and ends lines with LF.
func Lines(text []byte) string {
	lines := bytes.Split(text, []byte("\n"))
	for i, line := range lines {
		lines[i] = []byte(Narrow(bytes.TrimSuffix(line, []byte("\r"))))
	}
	return string(bytes.Join(lines, []byte("\n")))
}

// File decodes a whole file, and drops its byte order mark.
func File(data []byte) string {
	if wide := Wide(data); wide != nil {
		data, _ = wide.Bytes(data)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// Short CP949 lines can be valid UTF-8 by chance, so the file decides first.
	if !utf8.Valid(data) {
		if whole, _ := korean.EUCKR.NewDecoder().Bytes(data); !bytes.ContainsRune(whole, utf8.RuneError) {
			data = whole
		}
	}
	return Lines(data)
}
