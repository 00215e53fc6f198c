package cli

import (
	"fmt"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"castledefense/internal/i18n"
	"castledefense/internal/web"
)

func (a *app) serveCommand() *cobra.Command {
	var address string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.lang.T("Open the playground in a browser"),
		Args:  atMost(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			l, err := web.Listen(address)
			if err != nil {
				return err
			}
			url := "http://" + l.Addr().String() + "/"
			fmt.Println(url)
			a.warn(i18n.M("the playground is running; Ctrl-C stops it"))
			if !noOpen {
				browser.Stdout = os.Stderr // stdout is for the URL alone
				go func() {
					if browser.OpenURL(url) != nil {
						a.warn(i18n.M("could not start a browser; open the address above in one"))
					}
				}()
			}
			return web.Serve(cmd.Context(), l, a.lang)
		},
	}
	cmd.Flags().StringVar(&address, "addr", "127.0.0.1:0", a.lang.T("`HOST:PORT`: where to listen, on this machine only (default: 127.0.0.1 and a free port)"))
	cmd.Flags().BoolVar(&noOpen, "no-open", false, a.lang.T("print the address, but open no browser"))
	return cmd
}
