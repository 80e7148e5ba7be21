package tui

import (
	"image"

	"github.com/maze/maze/cmd/internal/game"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// fieldOfView returns the tiles that are seen from one. It copies only those
// within reach, so that a frame costs the same on a board of any size.
func (p plan) fieldOfView(from image.Point, held grid.Held) map[image.Point]bool {
	const reach = 2 * game.SightRadius
	shape, _ := grid.NewShape(grid.Square, 2*reach+1, 2*reach+1) // far within the limits
	window, corner := grid.NewBoard(shape).Board(), from.Sub(image.Pt(reach, reach))
	window.Tiles = true
	for cell := range window.Len() {
		tile := corner.Add(image.Pt(window.XY(cell)))
		kind, a, b := p.at(tile)
		if key, isDoor := p.keyAt(kind, a, b, held); kind == outside || p.isWall(tile, kind, a) || key != grid.None && isDoor {
			window.Mask(cell)
		}
	}
	seen := map[image.Point]bool{}
	for _, cell := range figure.FieldOfView(window, window.Cell(reach, reach), reach, nil) {
		seen[corner.Add(image.Pt(window.XY(cell)))] = true
	}
	return seen
}
