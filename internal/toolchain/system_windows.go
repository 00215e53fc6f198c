package toolchain

import (
	"strconv"

	"castledefense/internal/judge"
)

const (
	exeSuffix     = ".exe"
	hasSanitizers = false              // MinGW ships none
	nodeStack     = "--stack-size=900" // in KB: node.exe may have asked for only 1 MB, and dies in silence beyond it
)

var (
	pythonNames = []string{"py", "python", "python3"}

	minGWFolders = []string{
		`${SystemDrive}\msys64\ucrt64\bin`, `${SystemDrive}\msys64\mingw64\bin`,
		`${SystemDrive}\mingw64\bin`, `${SystemDrive}\MinGW\bin`, `${SystemDrive}\TDM-GCC-64\bin`,
		`${ProgramFiles}\CodeBlocks\MinGW\bin`, `${ProgramFiles(x86)}\Dev-Cpp\MinGW64\bin`,
		`${ProgramFiles(x86)}\Embarcadero\Dev-Cpp\TDM-GCC-64\bin`,
	}
	pythonFolders = []string{`${LOCALAPPDATA}\Programs\Python\Python3*`, `${ProgramFiles}\Python3*`, `${USERPROFILE}\anaconda3`}
	jdkFolders    = []string{
		`${JAVA_HOME}\bin`, `${ProgramFiles}\Java\*\bin`, `${ProgramFiles}\Eclipse Adoptium\*\bin`,
		`${ProgramFiles}\Microsoft\jdk*\bin`, `${ProgramFiles}\Zulu\*\bin`, `${ProgramFiles}\Amazon Corretto\*\bin`,
		`${USERPROFILE}\.jdks\*\bin`,
	}
)

// linkFlags set the stack, which on Windows is the executable's to ask for.
// Linked statically, a program cannot pick up another MinGW's DLLs.
func linkFlags() []string { return []string{"-static", "-Wl,--stack," + stackBytes()} }

// rustLinking has a recipe for Microsoft's linker, and one for MinGW's.
func rustLinking() []recipe {
	return []recipe{
		{arguments: []string{"-Clink-arg=/STACK:" + stackBytes()}},
		{arguments: []string{"-Clink-arg=-Wl,--stack," + stackBytes()}},
	}
}

func stackBytes() string { return strconv.Itoa(judge.StackMB << 20) }

func jvmEnv() []string { return nil }
