package maze

import (
	"context"

	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
)

// Generate makes the maze for a recipe. It is safe to call from many goroutines.
func Generate(spec Spec) (*Maze, error) { return GenerateContext(context.Background(), spec) }

// GenerateContext is [Generate] that stops soon after ctx is done, and returns
// ctx.Err(). Use it for sizes that others choose: Wilson and AldousBroder take
// time in the square of a thin board's length.
func GenerateContext(ctx context.Context, spec Spec) (*Maze, error) {
	m, err := refine.Generate(ctx, recipe.Spec(spec))
	return (*Maze)(m), err
}
