package maze

import (
	"cmp"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/inlay"
)

// scaledMask draws an outline for the board of a recipe. Sampled at one point a
// cell instead, it would lose thin parts and fall into pieces.
func scaledMask(outline *inlay.Source, spec Spec) (*Mask, error) {
	shape, err := grid.NewShape(string(cmp.Or(spec.Shape, Square)), spec.Width, spec.Height)
	if err != nil {
		return nil, err
	}
	scaled, err := outline.Onto(shape, MaxMaskSide)
	if err != nil {
		return nil, err
	}
	width, height := scaled.Size()
	return NewMask(width, height, scaled.On)
}

// withShortMask returns a recipe for the very same maze. A code carries its
// mask, which can have far more pixels than the board has cells, so the mask is
// redrawn from the cells if that makes the code shorter.
func withShortMask(spec Spec) (Spec, error) {
	p, err := spec.plan()
	if err != nil || p.Mask == nil {
		return p.Spec, err
	}
	width, height := p.Width, p.Height
	if p.Shape == Circle {
		// At two pixels to a corridor, no two cells share one.
		width, height = 4*width, 4*height
	}
	if max(width, height) > MaxMaskSide {
		return p.Spec, nil
	}
	hasCell, on := make([]bool, width*height), make([]bool, width*height)
	for cell := range p.shape.Len() {
		x, y := p.shape.Pixel(cell, width, height)
		hasCell[y*width+x], on[y*width+x] = true, p.Mask.On(p.shape.Pixel(cell, p.Mask.width, p.Mask.height))
	}
	// A pixel with no cell copies the one above, which costs a code least.
	for pixel := width; pixel < len(on); pixel++ {
		if !hasCell[pixel] {
			on[pixel] = on[pixel-width]
		}
	}
	redrawn, err := NewMask(width, height, func(x, y int) bool { return on[y*width+x] })
	if err == nil && len(redrawn.encode()) < len(p.Mask.encode()) {
		p.Mask = redrawn
	}
	return p.Spec, err
}
