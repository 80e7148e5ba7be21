package fit

import (
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/stencil"
)

// pixelsPerRing gives each cell of a circle a pixel of its own.
const pixelsPerRing = 4

// Exactly gives the board that size, and stretches the mask over it. On a circle
// the mask keeps its proportions, and shrinks to lie inside the rim.
func Exactly(spec maze.Spec, width, height int) (maze.Spec, error) {
	spec.Width, spec.Height = width, height
	shape, err := grid.NewShape(shapeName(spec), width, height)
	if err != nil || spec.Mask == nil {
		return spec, err
	}
	source := spec.Mask
	ownWidth, ownHeight := source.Size()
	if spec.Shape == maze.Circle {
		width, height = pixelsPerRing*width, pixelsPerRing*height
	} else if width == ownWidth && height == ownHeight || max(width, height) > maze.MaxMaskSide {
		return spec, nil
	}
	coarse := width > maze.MaxMaskSide
	spec.Mask, err = scale(source, shape, min(width, maze.MaxMaskSide), min(height, maze.MaxMaskSide))
	if err != nil {
		// The size is a good one, so the mask has come out empty.
		return spec, i18n.Errorf("nothing is left of the mask on a board of %dx%d: choose a larger size",
			"%dx%d 판에서는 마스크에 남는 칸이 없습니다. 크기를 키우세요", spec.Width, spec.Height)
	}
	if !coarse {
		spec.Mask, err = mend(spec.Mask, shape, source)
	}
	return spec, err
}

func scale(source *maze.Mask, shape grid.Shape, width, height int) (*maze.Mask, error) {
	ownWidth, ownHeight := source.Size()
	switch maze.Shape(shape.Name()) {
	case maze.Square:
		return stencil.Scale(source, width, height)
	case maze.Circle:
		across := ownWidth
		if m := measure(source); !m.fillsDisc {
			across = int(math.Ceil(2 * m.reach))
		}
		place := func(i, own int) int { return ((2*i+1-width)*across+own*width+2*width*across)/(2*width) - across }
		return maze.NewMask(width, height, func(x, y int) bool { return source.On(place(x, ownWidth), place(y, ownHeight)) })
	}
	// Cells that do not stand in straight columns ask where they really lie: at
	// the centre, and halfway to each corner.
	extent := shape.Extent()
	var outline []grid.Edge
	return maze.NewMask(width, height, func(x, y int) bool {
		cell := shape.Cell(x, y)
		centre, votes := shape.Centre(cell), 0
		outline = append(shape.Outline(cell, outline[:0]), grid.Edge{From: centre})
		for _, edge := range outline {
			if source.On(int((centre.X+edge.From.X)/2/extent.X*float64(ownWidth)), int((centre.Y+edge.From.Y)/2/extent.Y*float64(ownHeight))) {
				votes++
			}
		}
		return 2*votes >= len(outline)
	})
}

// mend joins up the crumbs that scaling broke off a mask of one piece, such as
// the tips of a star. They are no islands of the user's.
func mend(scaled *maze.Mask, shape grid.Shape, source *maze.Mask) (*maze.Mask, error) {
	board := joined(scaled, shape)
	if board.Islands <= 1 {
		return scaled, nil
	}
	ownWidth, ownHeight := source.Size()
	pixels, err := grid.NewShape(grid.Square, ownWidth, ownHeight)
	if err != nil || joined(source, pixels).Islands > 1 {
		return scaled, err
	}
	width, height := scaled.Size()
	on := grid.NewBits(width * height)
	for cell := range board.Len() {
		if x, y := board.Pixel(cell, width, height); board.On(cell) {
			on.Add(y*width + x)
		}
	}
	return maze.NewMask(width, height, func(x, y int) bool { return scaled.On(x, y) || on.Has(y*width+x) })
}

// joined lays a mask on a board and bridges its islands.
func joined(m *maze.Mask, shape grid.Shape) *grid.Board {
	width, height := m.Size()
	board := grid.NewBoard(shape).Board()
	board.Off = grid.NewBits(board.Len())
	for cell := range board.Len() {
		if !m.On(board.Pixel(cell, width, height)) {
			board.Off.Add(cell)
		}
	}
	board.JoinIslands()
	return board
}
