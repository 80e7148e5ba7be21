package figure

import "github.com/maze/maze/internal/grid"

// The proportions of a picture follow from its maze's features, and only here.

const (
	// Detailed are the features that put a sign or a bridge in a cell, and so need large cells.
	Detailed = grid.WithCrossings | grid.WithFloors | grid.WithKeys
	// rocky are those that leave rock between the corridors.
	rocky = grid.WithCrossings | grid.WithHalls
)

// leastCellFor returns the smallest default size of a cell, in pixels.
func leastCellFor(features grid.Features) int {
	switch {
	case features&grid.WithCrossings != 0:
		return 10
	case features&Detailed != 0:
		return 12
	case features&grid.InTiles != 0:
		return 2
	case features&grid.NonSquare != 0:
		return 6
	}
	return 4
}

// wallShareFor returns the default width of a wall, in cells, or 0 where walls are whole cells.
func wallShareFor(features grid.Features) float64 {
	switch {
	case features&grid.InTiles != 0:
		return 0
	case features&grid.WithCrossings != 0:
		return 0.07
	}
	return 0.14
}

func capFor(features grid.Features) Cap {
	switch {
	case features&grid.InTiles != 0:
		return ButtCap
	case features&grid.NonSquare != 0:
		return RoundCap
	}
	return SquareCap
}

func insetFor(features grid.Features) float64 {
	if features&grid.WithCrossings != 0 {
		return WeaveInset
	}
	return 0
}
