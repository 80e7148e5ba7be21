package cli

import (
	"os"
	"strings"
	"testing"
)

// Each line of flags.txt is a command and the flags that scripts may rely on.
func TestFrozenFlags(t *testing.T) {
	text, err := os.ReadFile("../../testdata/frozen/flags.txt")
	if err != nil {
		t.Fatal(err)
	}
	root := (&app{}).root()
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		command, _, err := root.Find(words[:1])
		if err != nil {
			t.Fatal(err)
		}
		for _, flag := range words[1:] {
			if command.Flag(flag) == nil {
				t.Errorf("maze %s has lost --%s", words[0], flag)
			}
		}
	}
}
