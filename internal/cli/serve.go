package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"castledefense/internal/i18n"
	"castledefense/internal/server"
	"castledefense/internal/web"
)

// serveFlags are those of serve and open.
type serveFlags struct {
	address string
	noOpen  bool
}

func (a *app) addServeFlags(cmd *cobra.Command) *serveFlags {
	var f serveFlags
	cmd.Flags().StringVar(&f.address, "addr", "127.0.0.1", a.lang.T("`HOST:PORT`: where to listen, on this machine only (default: 127.0.0.1:17135, or a free port if that is busy)"))
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, a.lang.T("print the address, but open no browser"))
	return &f
}

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: a.lang.T("Open the playground in a browser"), Args: atMost(0)}
	f := a.addServeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		l, err := server.Listen(f.address)
		if err != nil {
			return err
		}
		url := "http://" + l.Addr().String() + "/"
		fmt.Println(url)
		a.warn(i18n.M("the playground is running; Ctrl-C stops it"))
		if !f.noOpen {
			go a.browse(url)
		}
		return server.Serve(cmd.Context(), l, server.Playground(a.pageLanguage()))
	}
	return cmd
}

// pageLanguage lets --lang outweigh a choice that was made in the page before this start.
func (a *app) pageLanguage() web.Language {
	l := web.Language{Lang: a.lang}
	if a.insists {
		l.Since = time.Now()
	}
	return l
}

func (a *app) browse(url string) {
	browser.Stdout = os.Stderr // stdout is for the URL alone
	if browser.OpenURL(url) != nil {
		a.warn(i18n.M("could not start a browser; open the address above in one"))
	}
}
