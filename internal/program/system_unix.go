//go:build unix

package program

import "runtime"

const (
	exeSuffix     = ""
	hasSanitizers = true
)

var (
	linkFlags   = []string{"-lm"}
	pythonNames = []string{"python3", "python"}

	minGWFolders, pythonFolders []string
	jdkFolders                  = []string{"${JAVA_HOME}/bin"}

	// Under any other locale, the JVM cannot name the file of a Korean class.
	jvmEnv = []string{"LC_ALL=" + utf8Locale()}
)

func utf8Locale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}
