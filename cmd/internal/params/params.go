// Package params reads and writes a recipe as people type it, so that the
// command line and the page accept, and refuse, the same things.
package params

import (
	"cmp"
	"math/rand/v2"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
)

// Shape returns the arrangement of a recipe's cells, without making the board.
func Shape(spec maze.Spec) (grid.Shape, error) { return recipe.Spec(spec).Layout() }

// Floor is Shape for one floor.
func Floor(spec maze.Spec) (grid.Shape, error) { return recipe.Spec(spec).Floor() }

// CountCells checks a recipe, and returns how many cell numbers its board has.
func CountCells(spec maze.Spec) (int, error) {
	_, shape, err := (*recipe.Spec)(&spec).Prepare()
	if err != nil {
		return 0, err
	}
	return shape.Len(), nil
}

// Read returns the recipe that some flags or parameters give, all but its size
// and its masks.
func Read(lookUp func(name string) (text string, given bool)) (spec maze.Spec, err error) {
	for _, field := range recipe.Fields {
		if text, given := lookUp(field.Name); given {
			err = cmp.Or(err, field.SetText((*recipe.Spec)(&spec), text))
		}
	}
	return spec, err
}

// A Param is a field of a recipe as text.
type Param struct{ Name, Value string }

// Of spells a recipe out as a link has it. It leaves out the options that are
// at their defaults.
func Of(spec maze.Spec) (list []Param) {
	for _, field := range recipe.Fields {
		switch {
		case !Spelled(field, spec):
		case field.Kind == recipe.Picture:
			list = append(list, Param{field.Name, formatBitmap(field.Mask((*recipe.Spec)(&spec)))})
		default:
			list = append(list, Param{field.Name, field.Text((*recipe.Spec)(&spec))})
		}
	}
	return list
}

// Spelled reports whether a field is worth writing out. The algorithm and the
// seed always are, since not every reader has the same default for them.
func Spelled(field *recipe.Field, spec maze.Spec) bool {
	return field.IsSet((*recipe.Spec)(&spec)) || field.Name == "algo" || field.Kind == recipe.Seed
}

// RandomSeed draws a seed of at most twelve digits, which keeps codes short.
func RandomSeed() uint64 { return rand.Uint64N(1e12) }

// Among returns the spec for one of several algorithms shown side by side. A
// setting meant for one of them does not make the others invalid.
func Among(spec maze.Spec, algorithm maze.Algorithm, all []maze.Algorithm) maze.Spec {
	return maze.Spec(recipe.Spec(spec).Among(algorithm, all))
}

// Features returns those that a recipe's maze will have.
func Features(spec maze.Spec) grid.Features { return recipe.Spec(spec).Features() }
