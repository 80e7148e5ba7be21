package mazejson

import "github.com/maze/maze/internal/grid"

// A Recipe is what a file says of how its maze was made. It is zero for a maze with no code.
type Recipe struct {
	Code, Algorithm string
	Seed            uint64
}

// Package maze sets these, so that it and package format treat a file's code
// alike without a public name for it.
var (
	// RecipeOf returns what to write of a maze's recipe.
	RecipeOf func(m *grid.Sealed) Recipe
	// WithCode returns the maze with its recipe, if the code really makes it.
	WithCode func(m *grid.Sealed, code string) (*grid.Sealed, error)
)
