package release

import (
	"os/exec"
	"strings"
	"testing"
)

func TestPublicPackagesNeedOnlyTheStandardLibrary(t *testing.T) {
	command := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".", "./format", "./mask", "./render")
	command.Dir = "../../.."
	if modules, err := command.Output(); err != nil || strings.TrimSpace(string(modules)) != "" {
		t.Errorf("they need %s (%v)", modules, err)
	}
}
