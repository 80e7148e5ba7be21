package maze

import "github.com/maze/maze/internal/masks"

// scaledMask draws an outline for the board of a recipe. Sampled at one point a
// cell instead, it would lose thin parts and fall into pieces.
func scaledMask(outline *masks.Scaler, spec Spec) (*Mask, error) {
	shape, err := specTable.Floor(&spec)
	if err != nil {
		return nil, err
	}
	scaled, err := outline.Onto(shape)
	return (*Mask)(scaled), err
}

// withShortMask returns a recipe for the very same maze, with the shortest code.
func withShortMask(spec Spec) (Spec, error) {
	p, err := spec.plan()
	if err != nil || p.Mask == nil {
		return p.Spec, err
	}
	floor, _ := specTable.Floor(&p.Spec) // the plan has checked it
	shortest, err := p.Mask.bitmap().Shortest(floor)
	p.Mask = (*Mask)(shortest)
	return p.Spec, err
}
