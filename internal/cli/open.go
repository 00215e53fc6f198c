package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"castledefense/internal/check"
	"castledefense/internal/i18n"
	"castledefense/internal/server"
	"castledefense/internal/source"
)

func (a *app) openCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "open [SOURCE]",
		Short:   a.lang.T("Paste your solution into a page, and check it there"),
		Long:    a.lang.T("Open a page that checks pasted code, with SOURCE in its box if you give one; that file is never changed. The code runs on this computer, so keep the address to yourself."),
		Example: "castle open\ncastle open Main.java",
		Args:    atMost(1),
	}
	f := a.addServeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var file *source.Text
		options := check.Options{Seed: 1, Boards: -1}
		if len(args) > 0 {
			text, folder, err := readSource(cmd.Context(), args[0], "")
			if err != nil {
				return err
			}
			file, options.Folder = &text, folder
		}
		l, err := server.Listen(f.address)
		if err != nil {
			return err
		}
		checker := server.NewChecker(a.pageLanguage(), options, file)
		site := "http://" + l.Addr().String()
		fmt.Println(site + "/?token=" + checker.Secret)
		a.warn(i18n.M("the page works while this window is open; Ctrl-C stops it"))
		if !f.noOpen {
			go a.browse(site + checker.Invitation())
		}
		return server.Serve(cmd.Context(), l, checker)
	}
	return cmd
}

// fromExplorer makes a double click on castle.exe, or a file dropped on it, open
// the page. A shortcut that names a command is left as it is.
func fromExplorer(args []string) []string {
	if len(args) == 0 || filepath.IsAbs(args[0]) {
		return append([]string{"open"}, args[:min(len(args), 1)]...)
	}
	return args
}
