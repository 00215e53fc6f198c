package i18n

import "golang.org/x/sys/windows"

// displayLanguage returns Windows' own, such as "ko-KR".
func displayLanguage() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return ""
	}
	return names[0]
}
