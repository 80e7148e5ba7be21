//go:build external

package release

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var root, _ = filepath.Abs("../../..")

// shell runs a script in a folder, and fails the test if it fails.
func shell(t *testing.T, folder, script string, env ...string) string {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir, command.Env = folder, append(append(os.Environ(), "ROOT="+root, "LC_ALL=C"), env...)
	var complaints strings.Builder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s\n%v\n%s", script, err, &complaints)
	}
	return string(out)
}

func manualPages(t *testing.T) []string {
	return strings.Fields(shell(t, root, "ls README*.md CHANGELOG.md docs/*.md"))
}

func read(t *testing.T, page string) string {
	text, err := os.ReadFile(filepath.Join(root, page))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func codeBlocks(t *testing.T, page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// The "sh" blocks of a page run in order in an empty folder. Commands that need
// the checkout, or that wait for a person, stand in "console" or "text" blocks.
func TestTheManualsCommandsRun(t *testing.T) {
	bin := t.TempDir()
	shell(t, root, `go build -o "$BIN" ./cmd/maze`, "BIN="+bin)
	for _, page := range manualPages(t) {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			shell(t, t.TempDir(), strings.Join(codeBlocks(t, page, "sh"), ""), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
		})
	}
}

func TestTheManualsGoProgramsRun(t *testing.T) {
	for _, page := range manualPages(t) {
		for i, program := range codeBlocks(t, page, "go") {
			t.Run(fmt.Sprint(page, i), func(t *testing.T) {
				t.Parallel()
				folder := t.TempDir()
				if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o600); err != nil {
					t.Fatal(err)
				}
				shell(t, root, `go build -ldflags=-w -o "$IN/program" "$IN/main.go"; cd "$IN"; ./program`, "IN="+folder)
			})
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, link := range regexp.MustCompile(`(?:\]\(|<img src=")([^):#"]*)(?:#([^)]+))?[)"]`).FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if heading := `(?im)^#+ ` + strings.ReplaceAll(link[2], "-", " ") + `$`; link[2] != "" && !regexp.MustCompile(heading).MatchString(read(t, target)) {
				t.Errorf("%s: %s has no heading %s", page, target, link[2])
			}
		}
	}
}
