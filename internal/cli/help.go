package cli

import (
	"cmp"
	"errors"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"castledefense/internal/i18n"
	"castledefense/internal/render"
)

// help replaces cobra's, which speaks only English and counts Hangul as narrow.
// A flag's usage may begin with its value's name, as in "`FILE`: where to write".
func (a *app) help(cmd *cobra.Command, _ []string) {
	t := a.text()
	section := func(title i18n.Message) { t.WriteString("\n" + a.lang.Say(title) + "\n") }
	verbatim := func(s string) i18n.Message { return i18n.M("{0}", s) }

	t.Paragraph(verbatim(cmp.Or(cmd.Long, cmd.Short)))
	section(i18n.M("Usage:"))
	if cmd.HasParent() {
		t.WriteString("  castle " + cmd.Use + "\n")
	} else {
		t.WriteString("  castle COMMAND\n")
	}
	if cmd.Example != "" {
		section(i18n.M("Examples:"))
		t.WriteString("  " + strings.ReplaceAll(cmd.Example, "\n", "\n  ") + "\n")
	}
	var rows []render.Row
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			rows = append(rows, render.Row{Label: sub.Name(), Text: verbatim(sub.Short)})
		}
	}
	if rows != nil {
		section(i18n.M("Commands:"))
		t.Table("  ", rows...)
	}

	rows = nil
	addFlag := func(f *pflag.Flag) {
		label, usage := "--"+f.Name, f.Usage
		if f.Shorthand != "" {
			label = "-" + f.Shorthand + ", " + label
		}
		if value, rest, ok := strings.Cut(usage, "`: "); ok {
			label, usage = label+" "+value[1:], rest
		}
		rows = append(rows, render.Row{Label: label, Text: verbatim(usage)})
	}
	cmd.LocalFlags().VisitAll(addFlag)
	cmd.InheritedFlags().VisitAll(addFlag)
	section(i18n.M("Options:"))
	t.Table("  ", rows...)
	os.Stdout.WriteString(t.String())
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: a.lang.T("show this help"),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, _ := cmd.Root().Find(args)
			if len(rest) > 0 {
				return topic.ValidateArgs(rest)
			}
			return topic.Help()
		},
	}
}

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:       "completion bash|zsh|fish|powershell",
		Short:     a.lang.T("Print a script that lets a shell complete castle's arguments"),
		Example:   "source <(castle completion bash)\ncastle completion powershell | Out-String | Invoke-Expression",
		Args:      atMost(1),
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root, shell := cmd.Root(), strings.Join(args, ""); shell {
			case "bash":
				return root.GenBashCompletionV2(os.Stdout, true)
			case "zsh":
				return root.GenZshCompletion(os.Stdout)
			case "fish":
				return root.GenFishCompletion(os.Stdout, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(os.Stdout)
			default:
				return notOneOf("completion", shell, shells...)
			}
		},
	}
}

// complete offers a flag's values to the shell.
func complete(cmd *cobra.Command, flag string, values ...string) {
	cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// atMost is cobra.MaximumNArgs in castle's languages.
func atMost(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > n {
			return i18n.M("too many arguments at {0}; usage: castle {1}", args[n], cmd.Use)
		}
		return nil
	}
}

func notOneOf(name, value string, allowed ...string) error {
	return i18n.M("{0} takes one of {1}, not {2}", name, strings.Join(allowed, ", "), strconv.Quote(value))
}

// positive returns an error if a flag was given a value of 0 or less.
func positive[T int | time.Duration](cmd *cobra.Command, flag string, value T) error {
	if value <= 0 && cmd.Flags().Changed(flag) {
		return i18n.M("--{0} must be more than 0", flag)
	}
	return nil
}

// flagError says pflag's errors in castle's languages.
func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if e.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return i18n.M("there is no option {0}; {1} --help lists them", dashes+e.GetSpecifiedName(), cmd.CommandPath())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return i18n.M("--{0} needs a value", e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		wanted := i18n.M("a whole number")
		switch e.GetFlag().Value.Type() {
		case "duration":
			wanted = i18n.M("a time with its unit, such as 2s or 500ms")
		case "uint64":
			wanted = i18n.M("a whole number from 0 up")
		case "bool":
			wanted = i18n.M("no value")
		case "0|1":
			wanted = i18n.M("0 or 1")
		}
		return i18n.M("--{0} takes {1}, not {2}", e.GetFlag().Name, wanted, strconv.Quote(e.GetValue()))
	}
	return err
}
