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
		"שלום": "runs from the right", "مرحبا": "joins its letters", "Hi\nनमस्ते": "joins its letters",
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

func TestALetterInCellsKeepsItsPiecesAndHoles(t *testing.T) {
	for letter, want := range map[string][2]int{"A": {1, 1}, "B": {1, 2}, "E": {1, 0}, "e": {1, 1}, "g": {1, 1}, "i": {2, 0}, "ë": {3, 1}, "W": {1, 0}} {
		word, err := NewWord(letter, nil, false)
		if err != nil {
			t.Fatal(err)
		}
		drawn := 0
		for size := LeastSize; size < 40; size++ {
			outline, legible := word.In(size)
			if !legible {
				continue
			}
			// By Euler's formula, pieces less holes are the cells, less the pairs of them, and plus the squares of four.
			width, height := outline.Size()
			euler := 0
			for i := range width * height {
				x, y := i%width, i/width
				here, right, below := outline.On(x, y), outline.On(x+1, y), outline.On(x, y+1)
				for part, is := range []bool{here, here && right && below && outline.On(x+1, y+1), here && right, here && below} {
					if is {
						euler += 1 - 2*(part/2)
					}
				}
			}
			if drawn++; euler != want[0]-want[1] {
				t.Errorf("%s at %d has the Euler number %d", letter, size, euler)
			}
		}
		if drawn < 24 {
			t.Errorf("%s is legible at only %d sizes", letter, drawn)
		}
	}
}
