package level

import (
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

// scaledMask draws an outline for the board of a recipe. Sampled at one point a
// cell instead, it would lose thin parts and fall into pieces.
func scaledMask(outline *masks.Scaler, spec recipe.Spec) (*recipe.Mask, error) {
	shape, err := spec.Floor()
	if err != nil {
		return nil, err
	}
	scaled, err := outline.Onto(shape)
	return (*recipe.Mask)(scaled), recipe.Blame("mask", err)
}

// withShortMask returns a recipe for the very same maze, with the shortest code.
func withShortMask(spec recipe.Spec) (recipe.Spec, error) {
	spec = spec.WithDefaults()
	floor, err := spec.Floor()
	if err != nil || spec.Mask == nil {
		return spec, err
	}
	shortest, err := (*masks.Bitmap)(spec.Mask).Shortest(floor)
	spec.Mask = (*recipe.Mask)(shortest)
	return spec, err
}
