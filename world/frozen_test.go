package world_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/maze/maze/world"
)

// The npm package is held to the same file.
func TestFrozenWorlds(t *testing.T) {
	text, err := os.ReadFile("../testdata/frozen/worlds.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		var code, want string
		var x, y int64
		var width, height int
		if _, err := fmt.Sscan(row, &code, &x, &y, &width, &height, &want); err != nil {
			t.Fatal(err)
		}
		spec, err := world.ParseCode(code)
		if err != nil || spec.Code() != code {
			t.Fatalf("%s reads as %s, %v", code, spec.Code(), err)
		}
		window, sum := cut(t, create(t, spec), x, y, width, height), sha256.New()
		for cell := range width * height {
			sum.Write([]byte{byte(window.Sides(cell%width, cell/width))})
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
			t.Errorf("%s: got %s", row, got)
		}
	}
}
