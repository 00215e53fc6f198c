package i18n

import (
	"cmp"
	"os"
	"strings"
)

// System returns the language of the user's locale, or else of their display.
func System() Lang {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "" || locale == "C" || locale == "POSIX" || strings.HasPrefix(locale, "C.") {
		locale = displayLanguage()
	} else {
		locale = cmp.Or(os.Getenv("LANGUAGE"), locale) // as in gettext, it counts only beside a locale
	}
	if end := strings.IndexAny(locale+".", "._-:@"); strings.EqualFold(locale[:end], "ko") {
		return Korean
	}
	return English
}
