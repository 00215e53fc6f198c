package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"castledefense/game"
)

func (a *app) validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "validate [FILE]",
		Short: a.lang.T("Accept a board only if the judge's format and limits allow it"),
		Args:  atMost(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			in, err := open(cmd.Context(), fileArgument(args))
			if err != nil {
				return err
			}
			defer in.Close()
			err = game.Validate(in)
			if _, rejected := errors.AsType[*game.ParseError](err); rejected {
				a.warn(in.blame(err))
				return exitFault
			}
			if err == nil {
				_, err = fmt.Println(a.lang.T("The judge could give this input."))
			}
			return err
		},
	}
}
