//go:build external

package release

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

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
			shell(t, t.TempDir(), strings.Join(codeBlocks(t, page, "sh"), ""), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
		})
	}
}

func TestTheManualsGoProgramsRun(t *testing.T) {
	for _, page := range manualPages(t) {
		for i, program := range codeBlocks(t, page, "go") {
			t.Run(fmt.Sprint(page, i), func(t *testing.T) {
				folder := t.TempDir()
				if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o600); err != nil {
					t.Fatal(err)
				}
				shell(t, root, `go build -o "$IN/program" "$IN/main.go"; cd "$IN"; ./program`, "IN="+folder)
			})
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, link := range regexp.MustCompile(`(?:\]\(|<img src=")([^):#"]+)[)#"]`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(root, filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
