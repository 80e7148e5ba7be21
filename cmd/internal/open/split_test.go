package open

import (
	"image"
	"strings"
	"testing"

	"github.com/maze/maze/internal/codec"
)

// The first 64 KB decide how a file is split, wherever in a line they end.
func TestALongListOfEdgesIsSplitAndReadOnAllCores(t *testing.T) {
	const one, count = "(0, 0) - (0, 1)\n(0, 1) - (1, 1)\n(1, 0) - (1, 1)\n\n", 1400
	options := Options{ReadOptions: codec.ReadOptions{Size: new(image.Pt(2, 2))}}
	for shift := range len("(0, 0) - (0, 1)\n") {
		read := 0
		for in, err := range options.Each(t.Context(), strings.NewReader(strings.Repeat(" ", shift)+strings.Repeat(one, count))) {
			if err != nil || in.Line != 1+4*read || !in.Maze.Stats().Perfect {
				t.Fatalf("shifted by %d, maze %d, on line %d: %v", shift, read, in.Line, err)
			}
			read++
		}
		if read != count {
			t.Errorf("shifted by %d: %d mazes", shift, read)
		}
	}
}
