package lettering

import (
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
)

// pieces counts the separate strokes of a text.
func pieces(t *testing.T, text string, invert bool) int {
	t.Helper()
	mask, err := Mask(text, nil, invert)
	if err != nil {
		t.Fatal(err)
	}
	width, height := mask.Size()
	m, err := maze.Generate(maze.Spec{Algorithm: maze.DFS, Width: width, Height: height, Mask: mask})
	if err != nil {
		t.Fatal(err)
	}
	return m.Islands()
}

func TestLettersHaveTheirPieces(t *testing.T) {
	for text, want := range map[string]int{"O": 1, "Hi!": 5, " HO\r\nHO ": 4} {
		if got := pieces(t, text, false); got != want {
			t.Errorf("%q is in %d pieces, want %d", text, got, want)
		}
	}
	if got := pieces(t, "B", true); got != 3 {
		t.Errorf("round and inside a B are %d pieces, want 3", got)
	}
}

func TestBadTextIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"a한b": `has no "한"`, " ": "draws nothing", "": "draws nothing",
		strings.Repeat("a", 25): "too long", strings.Repeat("a\n", 9): "too long",
	} {
		if _, err := Mask(text, fonts.Regular(), false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
	if _, err := Mask("a\u0378", nil, false); err == nil || !strings.Contains(err.Error(), `no installed font has "\u0378"`) {
		t.Errorf("error %v for a character that does not exist", err)
	}
}
