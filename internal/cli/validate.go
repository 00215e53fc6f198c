package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"castledefense/game"
	"castledefense/internal/i18n"
)

func (a *app) validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "validate [FILE...]",
		Short: a.lang.T("Accept a board only if the judge's format and limits allow it"),
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 {
				files = []string{"-"}
			}
			var fault, broken error
			for _, file := range files {
				err := validate(cmd.Context(), file)
				if _, rejected := errors.AsType[*game.ParseError](err); rejected {
					a.warn((&input{name: file}).blame(err))
					fault = exitFault
				} else if cmd.Context().Err() != nil {
					return err
				} else if err != nil {
					a.warn(explain(err))
					broken = exitUsage
				}
			}
			if fault != nil || broken != nil {
				return cmp.Or(fault, broken)
			}
			accepted := i18n.M("The judge could give this input.")
			if len(files) > 1 {
				accepted = i18n.M("The judge could give all {0} of these inputs.", len(files))
			}
			_, err := fmt.Println(a.lang.Say(accepted))
			return err
		},
	}
}

func validate(ctx context.Context, file string) error {
	in, err := open(ctx, file)
	if err != nil {
		return err
	}
	defer in.Close()
	return game.Validate(in)
}
