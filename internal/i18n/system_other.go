//go:build !windows

package i18n

// displayLanguage is unknown here: terminals pass it on in the locale.
func displayLanguage() string { return "" }
