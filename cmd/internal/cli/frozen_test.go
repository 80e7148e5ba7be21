package cli

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func frozenLines(t *testing.T, name string) []string {
	text, err := os.ReadFile("../../../testdata/frozen/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func flagOf(t *testing.T, commandName, name string) *pflag.Flag {
	command, _, err := (&app{}).root().Find([]string{commandName})
	if err != nil {
		t.Fatal(err)
	}
	if command.Flag(name) == nil {
		t.Fatalf("maze %s has lost --%s", commandName, name)
	}
	return command.Flag(name)
}

// Each line of flags.txt is a command and the flags that scripts may rely on.
func TestFrozenFlags(t *testing.T) {
	for _, line := range frozenLines(t, "flags.txt") {
		words := strings.Fields(line)
		for _, name := range words[1:] {
			flagOf(t, words[0], name)
		}
	}
	for _, line := range frozenLines(t, "defaults.tsv")[1:] {
		row := strings.Fields(line)
		if got := flagOf(t, row[0], row[1]).DefValue; got != row[2] {
			t.Errorf("%v: the default is now %s", row, got)
		}
	}
}

func TestEveryFlagIsFrozen(t *testing.T) {
	frozen, defaults := map[string][]string{}, frozenLines(t, "defaults.tsv")
	for _, line := range frozenLines(t, "flags.txt") {
		words := strings.Fields(line)
		frozen[words[0]] = words[1:]
	}
	for _, command := range (&app{}).root().Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains(frozen[command.Name()], flag.Name) {
				t.Errorf("flags.txt lacks %s %s", command.Name(), flag.Name)
			}
			row := command.Name() + "\t" + flag.Name + "\t" + flag.DefValue
			if !slices.Contains([]string{"", "0", "false"}, flag.DefValue) && !slices.Contains(defaults, row) {
				t.Errorf("defaults.tsv lacks %s", row)
			}
		})
	}
}

// A set that is made again must put each maze in the same part, or a model is tested on what it learned.
func TestFrozenSets(t *testing.T) {
	for _, line := range frozenLines(t, "sets.tsv")[1:] {
		flags, want, _ := strings.Cut(line, "\t")
		files := makeSet(t, "2", flags)
		var parts []string
		for _, name := range slices.Sorted(maps.Keys(files)) {
			codes := regexp.MustCompile(`m1-[a-z0-9-]+`).FindAll(files[name], -1)
			parts = append(parts, fmt.Sprintf("%s:%d:%.8x", name, len(codes), sha256.Sum256(bytes.Join(codes, []byte(" ")))))
		}
		if got := strings.Join(parts, " "); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

// Each row has the flags and the codes of a book that a release made. With its codes, the flags of its look print it again.
func TestFrozenBooksPrintAgain(t *testing.T) {
	looks := regexp.MustCompile(`--(for|paper|per-page|copyright) \S+|--(no-codes|blank-backs)`)
	for _, line := range frozenLines(t, "books.tsv")[1:] {
		flags, want, _ := strings.Cut(line, "\t")
		args := append(strings.Fields(strings.Join(looks.FindAllString(flags, -1), " ")), "--puzzles", "-", "--lang", "en", "--manifest", "-", "-o", filepath.Join(t.TempDir(), "book.pdf"))
		command := exec.Command("maze", append([]string{"book"}, args...)...)
		command.Stdin = strings.NewReader(strings.ReplaceAll(want, " ", "\n"))
		manifest, err := command.Output()
		if got := strings.Join(regexp.MustCompile(`m1-[a-z0-9-]+`).FindAllString(string(manifest), -1), " "); err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", flags, got, err, want)
		}
	}
}

// A manifest that a release wrote gives its book's mazes, on the same pages.
func TestFrozenManifests(t *testing.T) {
	for _, name := range []string{"codes.jsonl", "edited.jsonl"} {
		got, err := exec.Command("maze", "book", "--puzzles", "../../../testdata/frozen/manifests/"+name, "--manifest", "-", "-o", filepath.Join(t.TempDir(), "book.pdf")).Output()
		if want := strings.Join(frozenLines(t, "manifests/"+name), "\n") + "\n"; err != nil || string(got) != want {
			t.Errorf("%s: got %s (%v), want %s", name, got, err, want)
		}
	}
}
