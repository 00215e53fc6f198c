package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"castledefense/internal/mistake"
	"castledefense/internal/render"
)

func (a *app) mistakesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "mistakes [ID]",
		Short:             a.lang.T("List the known mistakes, or explain one"),
		Example:           "castle mistakes\ncastle mistakes kill-at-once",
		Args:              atMost(1),
		ValidArgsFunction: a.completeMistake,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.print((*render.Text).Catalogue)
			}
			f, err := mistake.Find(args[0])
			if err != nil {
				return err
			}
			r, err := f.Example(cmd.Context())
			if err != nil {
				return err
			}
			return a.print(func(t *render.Text) { t.Mistake(f, r) })
		},
	}
}

// completeMistake offers ids, also after a comma.
func (a *app) completeMistake(_ *cobra.Command, _ []string, typed string) (ids []string, _ cobra.ShellCompDirective) {
	before := typed[:strings.LastIndexByte(typed, ',')+1]
	for _, m := range mistake.Catalogue() {
		if strings.HasPrefix(before+m.ID, typed) {
			ids = append(ids, cobra.CompletionWithDesc(before+m.ID, a.lang.Say(m.Title)))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
