package format

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Distances are in thirds of a pixel, which makes a diagonal step nearly whole.
const straightStep, diagonalStep = 3, 4

// wallOffOutsidePixels is wallOffOutside for a drawing that keeps to no grid. A
// route could leave by the gap at the start and run round the outside to the
// gap at the goal. So a ball too large for any gap is rolled round the drawing,
// and all that it covers becomes wall. The start's disc, by its width, gives the scale.
func (p *picture) wallOffOutsidePixels(disc int) {
	const discsToARadius, widestDisc = 4, 1024
	radius := discsToARadius * disc
	margin := radius + 2
	around, err := newPicture(p.width+2*margin, p.height+2*margin, nil)
	if err != nil || disc > widestDisc {
		return
	}
	moved := func(x, y int) int { return (y+margin)*around.width + x + margin }
	for pixel := range p.width * p.height {
		if p.walls.Has(pixel) {
			around.walls.Add(moved(pixel%p.width, pixel/p.width))
		}
	}
	distances := make([]uint16, around.width*around.height)
	centres, _ := around.flood([]int{0}, around.near(around.walls, radius, distances))
	// A little more than the radius, so that no sliver of floor is left along the walls.
	outside := around.near(centres, radius+2, distances)
	for _, end := range slices.Concat(p.starts, p.goals) {
		if outside.Has(moved(end.X, end.Y)) {
			return // no outer wall holds this end, so the outside is part of the maze
		}
	}
	for pixel := range p.width * p.height {
		if outside.Has(moved(pixel%p.width, pixel/p.width)) {
			p.walls.Add(pixel)
		}
	}
}

// near finds the pixels within a radius of a set, in one sweep down and one back up.
func (p *picture) near(set grid.Bits, radius int, distances []uint16) grid.Bits {
	far := uint16(straightStep*radius + 1)
	for pixel := range distances {
		distances[pixel] = far
		if set.Has(pixel) {
			distances[pixel] = 0
		}
	}
	// A row's ends count as neighbours of the next row's: both are margin alike.
	take := func(pixel, back int) {
		row := pixel + back*p.width
		distances[pixel] = min(distances[pixel], min(distances[pixel+back], distances[row])+straightStep,
			min(distances[row-1], distances[row+1])+diagonalStep)
	}
	for pixel := p.width + 1; pixel < len(distances); pixel++ {
		take(pixel, -1)
	}
	for pixel := len(distances) - p.width - 2; pixel >= 0; pixel-- {
		take(pixel, 1)
	}
	within := grid.NewBits(len(distances))
	for pixel, distance := range distances {
		if distance < far {
			within.Add(pixel)
		}
	}
	return within
}
