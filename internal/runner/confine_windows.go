package runner

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A Confinement starts processes of low integrity, which write only where that is
// labelled low too. Windows does not keep them from reading, or from the network.
type Confinement struct {
	token windows.Token
}

// Confine returns a confinement, which the caller must close when its processes have ended.
func Confine(a Access) (*Confinement, error) {
	for _, folder := range a.Write {
		if err := labelLow(folder); err != nil {
			return nil, err
		}
	}
	low, err := windows.CreateWellKnownSid(windows.WinLowLabelSid)
	if err != nil {
		return nil, err
	}
	const access = windows.TOKEN_DUPLICATE | windows.TOKEN_ADJUST_DEFAULT | windows.TOKEN_QUERY | windows.TOKEN_ASSIGN_PRIMARY
	var own windows.Token
	if err := windows.OpenProcessToken(windows.CurrentProcess(), access, &own); err != nil {
		return nil, err
	}
	defer own.Close()
	c := new(Confinement)
	if err := windows.DuplicateTokenEx(own, access, nil, windows.SecurityImpersonation, windows.TokenPrimary, &c.token); err != nil {
		return nil, err
	}
	label := windows.Tokenmandatorylabel{Label: windows.SIDAndAttributes{Sid: low, Attributes: windows.SE_GROUP_INTEGRITY}}
	if err := windows.SetTokenInformation(c.token, windows.TokenIntegrityLevel, (*byte)(unsafe.Pointer(&label)), label.Size()); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// labelLow labels a folder, and whatever is or will be in it.
func labelLow(folder string) error {
	descriptor, err := windows.SecurityDescriptorFromString("S:(ML;OICI;NW;;;LW)")
	if err != nil {
		return err
	}
	label, _, err := descriptor.SACL()
	if err != nil {
		return err
	}
	return windows.SetNamedSecurityInfo(folder, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil, nil, nil, label)
}

// Close lets go of the token.
func (c *Confinement) Close() { c.token.Close() }

func (c *Confinement) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr.Token = syscall.Token(c.token)
	return cmd.Start()
}

// shell returns a command that carries out some lines, each whatever came of the last.
func shell(lines ...string) []string {
	return []string{filepath.Join(os.Getenv("SystemRoot"), "System32", "cmd.exe"), "/d", "/c", strings.Join(lines, " & ")}
}
