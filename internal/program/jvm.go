package program

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"castledefense/internal/i18n"
)

// jvm returns a language's run function for a program on the JVM.
func jvm(arguments ...string) func(string, Limits) ([]string, error) {
	return func(compiler string, l Limits) ([]string, error) {
		// Prefer the compiler's own java: on Windows, the one on the PATH is often older.
		compiler, _ = filepath.EvalSymlinks(compiler)
		path, err := exec.LookPath(filepath.Join(filepath.Dir(compiler), "java"))
		if err != nil {
			others := candidates("java", jdkFolders)
			if len(others) == 0 {
				return nil, tool{names: []string{"java"}, advice: installJDK}.missing()
			}
			path = others[0]
		}
		return append([]string{
			path, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-Xms8m", fmt.Sprintf("-Xmx%dm", max(l.MemoryMB, 8)),
			"-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
		}, arguments...), nil
	}
}

var installJDK = i18n.M("install a JDK (such as Temurin, or the package default-jdk), and put it on the PATH or set JAVA_HOME")

// identifier matches a Java name, Korean ones too.
const identifier = `[\pL_$][\pL\pN_$]*`

// dropPackage removes the package line, and imports from that package, which
// Eclipse adds for a class's own nested classes.
func dropPackage(s *source) []Note {
	found := s.find(`(?m)^[ \t]*package\s+([^\s;]+)[ \t]*;?`)
	if len(found) == 0 {
		return nil
	}
	name, line := s.text[found[0][2]:found[0][3]], s.line(found[0][2])
	imports := s.find(`\bimport\s+(?:static\s+)?` + regexp.QuoteMeta(name) + `\.[^\s;]+[ \t]*;?`)
	s.replace(append(found[:1], imports...), "")
	return []Note{{"java-package", i18n.M("Line {0}: remove \"package {1}\" and any import from it. The judge cannot start a class that is in a package.", line, name)}}
}

// renameMainClass makes the class that holds main the one public class, Main.
func renameMainClass(s *source) []Note {
	var classes [][]int // the top-level ones, each with its name as group 1
	for _, m := range s.find(`\b(?:class|interface|enum|record)\s+(` + identifier + `)`) {
		if s.depth(m[0]) == 0 {
			classes = append(classes, m)
		}
	}
	name, line := "", 0
	for _, main := range s.find(`\bvoid\s+main\s*\(`) {
		for _, class := range slices.Backward(classes) {
			if class[0] < main[0] {
				if name != "Main" && s.depth(main[0]) == 1 {
					name, line = s.text[class[2]:class[3]], s.line(class[2])
				}
				break
			}
		}
	}
	if name == "" || name == "Main" {
		return nil
	}
	public := slices.DeleteFunc(s.find(`\bpublic\b`), func(m []int) bool { return s.depth(m[0]) > 0 })
	s.replace(public, "")
	s.rename("Main", "Main_")
	s.rename(name, "Main")
	return []Note{{"java-class-name", i18n.M("Line {0}: rename the class {1} to Main. The judge starts only a class of that name.", line, name)}}
}

// depth returns how many braces are open at an offset.
func (s *source) depth(offset int) int {
	return strings.Count(s.code[:offset], "{") - strings.Count(s.code[:offset], "}")
}

// rename renames an identifier. A class called main would share its name with
// the method, which keeps it.
func (s *source) rename(from, to string) {
	s.replace(slices.DeleteFunc(s.find(identifier), func(m []int) bool {
		return s.code[m[0]:m[1]] != from || strings.HasSuffix(strings.TrimSpace(s.code[:m[0]]), "void")
	}), to)
}
