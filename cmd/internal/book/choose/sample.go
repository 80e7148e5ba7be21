package choose

import (
	"context"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/progress"
)

// sample finds the solved maze of the title page, fine enough to show a mask.
func (r Request) sample(ctx context.Context, readers audience, first *maze.Maze) (*maze.Maze, error) {
	base, level := r.Base, 4
	sample := maze.Spec{Shape: first.Shape(), Islands: base.Islands, Seed: base.Seed, Route: readers.route}
	if r.Shapes != nil {
		sample.Shape = r.Shapes[0]
	}
	switch {
	case readers.children:
		// Its ends are at the sides, where a cover has room for large drawings.
		side := 3 + 2*readers.levels.First
		return maze.GenerateContext(ctx, maze.Spec{
			Width: side, Height: side, Seed: base.Seed, Route: 0.35, Start: &maze.Point{Y: 1}, Goal: &maze.Point{X: side - 1, Y: side - 2},
		})
	case r.Masks != nil:
		sample.Mask, level = r.Masks[0], 6
	case r.Audience != "":
		level = 7
		if r.Shapes == nil {
			sample.Shape = maze.Circle
		}
	}
	m, err := generateLevel(progress.With(ctx, nil), sample, level, maze.LevelOptions{})
	if err != nil && ctx.Err() == nil {
		return first, nil
	}
	return m, err
}
