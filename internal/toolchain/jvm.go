package toolchain

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"castledefense/internal/i18n"
	"castledefense/internal/judge"
	"castledefense/internal/runner"
)

var (
	//go:embed workers/CastleWorker.java
	jvmWorker string
	//go:embed workers/CastleClassFile.java
	jvmClassFile string
)

func javac() tool {
	return tool{
		names: []string{"javac"}, folders: jdkFolders, judges: release{"JDK", "15", "-version"},
		advice: i18n.M("install a JDK (such as Temurin, or the package default-jdk), and put it on the PATH or set JAVA_HOME"),
	}
}

// quickStart are the options of a JVM that never runs the same code for long.
func quickStart() []string {
	return []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Duser.language=en"}
}

// coldJavac returns the command that runs a compiler cold.
func coldJavac(compiler string, arguments ...string) []string {
	argv := []string{compiler}
	for _, option := range quickStart() {
		argv = append(argv, "-J"+option)
	}
	return append(argv, arguments...)
}

// locateJVM takes the java that belongs to a javac: on Windows, the one on the PATH is often older.
func (w *workshop) locateJVM(ctx context.Context, compiler string) (err error) {
	real, _ := filepath.EvalSymlinks(compiler)
	w.javac = cmp.Or(real, compiler)
	if w.java, err = exec.LookPath(filepath.Join(filepath.Dir(real), "java")); err != nil {
		runtime := javac()
		runtime.names = []string{"java"}
		if w.java, err = runtime.find(ctx); err != nil {
			return err
		}
	}
	w.env = append(w.env, jvmEnv()...)
	return nil
}

// openJVM starts workers, if the workshop's javac builds them.
func openJVM(ctx context.Context, w *workshop) error {
	dir, err := w.buildWorker(ctx)
	if err == nil {
		worker := []string{"-cp", beside(dir), "CastleWorker"}
		compiler := slices.Concat([]string{w.java}, quickStart(), w.archivedCompiler(ctx), worker, []string{"javac"})
		w.compilers = w.pool(w.toolIn(w.path("worker"), compiler...))
		const forWoven = "-XX:-DontCompileHugeMethods"
		roomy := fmt.Sprintf("-Xms%dm", max(min(w.limits.MemoryMB/4, 128), 8)) // a small heap is collected all the time
		w.runners = w.workers(slices.Concat(w.jvmCommand(forWoven, roomy), quickStart(), worker)...)
		w.runners.Prepare()
	}
	return ctx.Err()
}

// buildWorker returns a folder in which javac, with some options, has compiled the worker.
func (w *workshop) buildWorker(ctx context.Context, options ...string) (string, error) {
	files := map[string]string{"CastleWorker.java": jvmWorker, "CastleClassFile.java": jvmClassFile}
	return w.prebuilt(ctx, files, coldJavac(w.javac, append(options, "-nowarn")...)...)
}

// archivedCompiler returns the options with which a JVM finds the compiler's classes as it needs them in
// memory. That takes a third off the first build. There are none if this JVM cannot make such an archive.
func (w *workshop) archivedCompiler(ctx context.Context) []string {
	const archive = "javac.jsa"
	dir, err := w.buildWorker(ctx, "-J-XX:ArchiveClassesAtExit="+archive)
	if err != nil {
		return nil
	}
	return []string{"-XX:SharedArchiveFile=" + beside(dir, archive), "-Xlog:disable"} // its warnings would go to stdout
}

// jvmCommand starts a JVM under the judge's conditions.
func (w *workshop) jvmCommand(more ...string) []string {
	return append([]string{
		w.java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms8m", fmt.Sprintf("-Xmx%dm", max(w.limits.MemoryMB, 8)),
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
		"-Duser.home=.", "-Djava.io.tmpdir=.",
	}, more...)
}

func jvmStack() string { return fmt.Sprintf("-Xss%dm", judge.StackMB) }

// jvmWorkers returns none for a program that goes around System.in and System.out,
// and so would meet a worker's own streams.
func jvmWorkers(p *Program) *runner.Pool {
	c := newCopied(p.code, p.text.Language)
	if c.find("FileDescriptor console inheritIO") >= 0 || c.fileUse().Portable {
		return nil
	}
	return p.workshop.runners
}
