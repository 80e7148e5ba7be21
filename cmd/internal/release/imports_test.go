package release

import (
	"bytes"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/maze/maze"

// goList returns the lines of "go list", run at the module's root.
func goList(t *testing.T, args ...string) []string {
	t.Helper()
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Dir = "../../.."
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(output))
}

func publicPackages(t *testing.T) []string {
	libraries := goList(t, "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./...")
	return slices.DeleteFunc(libraries, func(path string) bool { return strings.Contains(path, "/internal/") })
}

func TestPublicPackagesNeedFewModules(t *testing.T) {
	const otherModules = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
	for _, needed := range goList(t, append([]string{"-deps", "-f", otherModules}, publicPackages(t)...)...) {
		if !slices.Contains([]string{"golang.org/x/text", "golang.org/x/image", "golang.org/x/sys", "github.com/bep/imagemeta"}, needed) {
			t.Errorf("they need %s", needed)
		}
	}
}

func TestInternalLiesUnderThePublicPackages(t *testing.T) {
	for _, path := range goList(t, "-deps", "./internal/...") {
		if strings.HasPrefix(path, module) && !strings.HasPrefix(path, module+"/internal/") {
			t.Errorf("internal/ imports %s", path)
		}
	}
	needed := goList(t, append([]string{"-deps"}, publicPackages(t)...)...)
	for _, path := range goList(t, "./internal/...") {
		if !slices.Contains(needed, path) {
			t.Errorf("no public package imports %s: move it to cmd/internal", path)
		}
	}
}

func TestNoPackageGrowsPastAboutThreeThousandLines(t *testing.T) {
	const most = 3200
	lines := map[string]int{}
	for _, file := range goList(t, "-f", `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}`, "./...") {
		text, err := os.ReadFile(strings.Replace(file, module, "../../..", 1))
		if err != nil {
			t.Fatal(err)
		}
		lines[path.Dir(file)] += bytes.Count(text, []byte("\n"))
	}
	for name, count := range lines {
		if count > most {
			t.Errorf("%s has %d lines: split it", name, count)
		}
	}
}
