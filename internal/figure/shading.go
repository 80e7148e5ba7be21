package figure

import (
	"bytes"
	"image/color"
	"iter"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
)

// A Shading is a fill with a colour for each cell. It takes a byte a cell.
type Shading struct {
	// Colours holds the colour of each shade but 0, which is not painted.
	Colours *[shades + 1]color.RGBA

	board  *grid.Board
	shades []byte
}

const shades = 255

// distanceShading leaves out the cells whose distance is negative.
func (f *Figure) distanceShading(distances []int32) Shading {
	s := Shading{Colours: new([shades + 1]color.RGBA), board: f.Board, shades: make([]byte, len(distances))}
	for shade := 1; shade <= shades; shade++ {
		s.Colours[shade] = palette.Distance(shade-1, shades-1)
	}
	farthest := int64(max(slices.Max(distances), 1))
	for cell, distance := range distances {
		if distance >= 0 {
			s.shades[cell] = byte(1 + (int64(distance)*(shades-1)+farthest/2)/farthest)
		}
	}
	return s
}

// Outlines yields each painted cell's shade and outline, for a raster. It reuses the slice.
func (s Shading) Outlines(yield func(byte, []grid.Edge) bool) {
	var outline []grid.Edge
	for cell, shade := range s.shades {
		if shade != 0 {
			if outline = s.board.Outline(cell, outline[:0]); !yield(shade, outline) {
				return
			}
		}
	}
}

// Fills yields the same a colour at a time, for a vector format.
func (s Shading) Fills(yield func(color.RGBA, Fill) bool) {
	for shade := 1; shade <= shades; shade++ {
		if bytes.IndexByte(s.shades, byte(shade)) >= 0 && !yield(s.Colours[shade], Fill{s.outlinesOf(byte(shade))}) {
			return
		}
	}
}

// outlinesOf scans all cells, which is fast and spares an index of them by shade.
func (s Shading) outlinesOf(shade byte) iter.Seq[[]grid.Edge] {
	return func(yield func([]grid.Edge) bool) {
		var outline []grid.Edge
		for cell := 0; ; cell++ {
			skipped := bytes.IndexByte(s.shades[cell:], shade)
			if skipped < 0 {
				return
			}
			cell += skipped
			if outline = s.board.Outline(cell, outline[:0]); !yield(outline) {
				return
			}
		}
	}
}
