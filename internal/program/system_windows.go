package program

const (
	exeSuffix     = ".exe"
	hasSanitizers = false // MinGW ships none
)

var (
	// Linked statically, a program cannot pick up another MinGW's DLLs from the
	// PATH. It gets the 8 MB of stack that it would have on Linux.
	linkFlags   = []string{"-static", "-Wl,--stack,8388608"}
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

	jvmEnv []string
)
