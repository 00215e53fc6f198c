//go:build unix

package toolchain

import "runtime"

const (
	exeSuffix     = ""
	hasSanitizers = true
	nodeStack     = "--stack-size=60000" // in KB: just below the most that macOS gives
)

var (
	pythonNames = []string{"python3", "python"}

	minGWFolders, pythonFolders []string
	jdkFolders                  = []string{"${JAVA_HOME}/bin"}
)

// A program inherits its stack from the runner, so linking has nothing to add.
func linkFlags() []string   { return []string{"-lm"} }
func rustLinking() []recipe { return []recipe{{}} }

// jvmEnv sets the only locale under which the JVM can name the file of a Korean class.
func jvmEnv() []string {
	if runtime.GOOS == "darwin" {
		return []string{"LC_ALL=en_US.UTF-8"}
	}
	return []string{"LC_ALL=C.UTF-8"}
}
