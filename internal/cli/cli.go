// Package cli is the castle command: flags in, a library call, the result out.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"castledefense/internal/i18n"
	"castledefense/internal/render"
)

// An exit is an exit code. As an error, it means that all has been said.
type exit int

const (
	exitFault       exit = 1 // check found the program at fault, or validate rejected the input
	exitUsage       exit = 2
	exitUnproved    exit = 3
	exitInterrupted exit = 130
)

func (e exit) Error() string { return fmt.Sprint("exit code ", int(e)) }

// An app is one run of the command.
type app struct {
	lang    i18n.Lang
	insists bool // on that language, by --lang
}

// Main runs the command with its arguments, and returns the code to exit with.
func Main(args []string) int {
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	catchSignals := func() {
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
			signal.Notify(signals, syscall.SIGHUP)
		}
		go func() {
			<-signals
			interrupt()
			<-signals // the next check will remove what this one leaves
			os.Exit(int(exitInterrupted))
		}()
	}

	a := &app{lang: i18n.System()}
	var err error
	if len(args) == 0 && !isTerminal(os.Stdin) {
		// Stress loops do this thousands of times, so it skips cobra, and is
		// usually done before it has spent a thread on signals.
		time.AfterFunc(10*time.Millisecond, catchSignals)
		err = a.solve(ctx, "-", plainSolve)
	} else {
		catchSignals()
		err = a.run(ctx, args)
	}
	code, said := errors.AsType[exit](err)
	switch {
	case ctx.Err() != nil:
		code = exitInterrupted
	case err != nil && !said:
		a.warn(explain(err))
		code = exitUsage
	}
	return int(code)
}

func (a *app) run(ctx context.Context, args []string) error {
	if err := a.chooseLanguage(args); err != nil {
		return err
	}
	cobra.MousetrapHelpText = "" // or cobra would refuse to be started by a double click
	if mousetrap.StartedByExplorer() {
		args = fromExplorer(args)
	}
	root := a.root()
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// chooseLanguage looks for --lang ahead of cobra, whose help needs it already.
func (a *app) chooseLanguage(args []string) error {
	for i, arg := range args {
		value, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			value, found = args[i+1], true
		}
		switch lang := i18n.Lang(value); {
		case arg == "--":
			return nil
		case !found:
		case lang == i18n.English || lang == i18n.Korean:
			a.lang, a.insists = lang, true
		case args[0] != cobra.ShellCompRequestCmd && args[0] != cobra.ShellCompNoDescRequestCmd:
			return notOneOf("--lang", value, "en", "ko")
		}
	}
	return nil
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:     "castle",
		Long:    a.lang.T("castle solves Castle Defense (Baekjoon 17135), and finds a small board on which your own solution fails."),
		Example: "castle check Main.java\ncastle solve board.txt\ncastle serve",
		Version: version(),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if _, err := os.Stat(args[0]); err == nil {
				return i18n.M("put a command before the file: castle check {0} for a solution, or castle solve {0} for a board", args[0])
			}
			if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
				return i18n.M("there is no command {0}; did you mean {1}?", args[0], similar[0])
			}
			return i18n.M("there is no command {0}; castle --help lists them", args[0])
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if isTerminal(os.Stdin) {
				return cmd.Help()
			}
			return a.solve(cmd.Context(), "-", plainSolve)
		},
		SilenceErrors: true, SilenceUsage: true, SuggestionsMinimumDistance: 2,
	}
	root.PersistentFlags().String("lang", "", a.lang.T("`en|ko`: the language of messages (default: the system's)"))
	root.PersistentFlags().BoolP("help", "h", false, a.lang.T("show this help"))
	root.Flags().Bool("version", false, a.lang.T("show the version"))
	complete(root, "lang", "en", "ko")
	root.SetVersionTemplate("castle {{.Version}}\n")
	root.SetHelpFunc(a.help)
	root.SetHelpCommand(a.helpCommand())
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(a.checkCommand(), a.openCommand(), a.solveCommand(), a.mistakesCommand(), a.replayCommand(),
		a.serveCommand(), a.genCommand(), a.validateCommand(), a.completionCommand())
	return root
}

// release is set by the linker in a release build.
var release string

// version returns the release, or else what the go command recorded: a tag, or
// a pseudo-version that names the commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return release
}

// warn writes a message to stderr.
func (a *app) warn(err error) {
	fmt.Fprintln(os.Stderr, "castle:", render.Safe(a.lang.Say(err)))
}
