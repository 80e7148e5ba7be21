package figure

import (
	"image/color"
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Roads is a style for children: passages are roads with a casing in the walls'
// colour, on ground in the rock's.
type Roads struct {
	Surface color.RGBA
	// Casing is its width on each side.
	Casing float64
}

func (f *Figure) roads(items []Item, style Style) []Item {
	// A road that leaves the maze has round ends up to this far inside it.
	const mouthDepth = 0.3
	width := 0.62 * style.Scale
	if !f.Board.Traits().Square {
		// Slanting roads run closer to each other.
		width = 0.48 * style.Scale
	}
	// A road's mouth reaches so many widths of a wall beyond the maze.
	road := func(colour color.RGBA, width, beyond float64) []Item {
		var approaches, mouths []grid.Edge
		for _, opening := range f.Openings() {
			if opening.Found {
				middle, inwards := f.Midpoint(opening.Gap), normal(minus(opening.Gap.To, opening.Gap.From))
				inside := advance(middle, inwards, mouthDepth/length(inwards))
				approaches = append(approaches, grid.Edge{From: f.Board.Centre(opening.Cell), To: inside})
				mouths = append(mouths, grid.Edge{From: inside, To: advance(middle, inwards, -beyond*style.WallWidth/style.Scale/length(inwards))})
			}
		}
		return []Item{
			{Part: Walls, Colour: colour, Form: Stroke{concat(f.passages, slices.Values(approaches)), width, RoundCap}},
			{Part: Walls, Colour: colour, Form: Stroke{slices.Values(mouths), width, ButtCap}},
		}
	}
	ground := Fill{f.outlines(true)}
	return slices.Concat(items,
		[]Item{{Part: Rock, Colour: style.Rock, Form: ground}, {Part: Rock, Colour: style.Rock, Form: Stroke{ground.Edges, style.WallWidth, RoundCap}}},
		// The surface runs past the casing and the ground, whose edges would otherwise show as a strip across it.
		road(style.Wall, width+2*style.Roads.Casing, 0.45), road(style.Roads.Surface, width, 0.6))
}

// passages yields the centre line of each.
func (f *Figure) passages(yield func(grid.Edge) bool) {
	for cell := range f.Board.Len() {
		for _, next := range f.Board.Links(cell) {
			if next < cell {
				continue
			}
			line := f.Centreline([]int{cell, next})
			if len(line) > 0 {
				line[0].Side = NewSubpath
			}
			for _, edge := range line {
				if !yield(edge) {
					return
				}
			}
		}
	}
}
