package maze

import (
	"context"

	levels "github.com/maze/maze/internal/level"
	"github.com/maze/maze/internal/recipe"
)

// MaxLevel, which is 10, is the hardest level. Level 1 is a first maze for a small child, and
// MaxLevel a page that takes an adult a good while.
const MaxLevel = levels.Max

// LevelOf returns the level, from 1 to [MaxLevel], of a [Stats].Effort. It is 0
// for an effort of 0, which a maze has if there is no route or no need to move.
func LevelOf(effort float64) int { return levels.Of(effort) }

// LevelOptions steer [FindLevel]. The zero value is ready to use.
type LevelOptions struct {
	// KeepSeed makes the base's seed the maze's own. Otherwise it only starts
	// the search, which then has many more mazes to choose from.
	KeepSeed bool

	// Across and Down are the proportions of the room for the picture, such as
	// a page or a window; square if either is 0. A mask and a Circle keep their
	// own proportions.
	Across, Down int
	// Within makes Across and Down a limit too, counted in corridor widths.
	// Like them, it applies only where the search chooses the size.
	Within bool
}

// ErrOutOfReach is wrapped by the error of a [FindLevel] that found no maze.
var ErrOutOfReach = levels.ErrOutOfReach

// FindLevel returns a recipe whose maze has the given level. It chooses what
// base leaves open: the algorithm if that is empty, the size if that is 0 by 0,
// and the seed. All else is kept, but for the mask. That is scaled to a size
// which the search chooses: a mask of one piece stays in one piece, and on a
// Circle it shrinks to lie inside the rim. At a fixed size it leaves the same
// cells, though it may be redrawn for a shorter code. The same arguments give
// the same recipe on every machine.
//
// If the fixed parts rule the level out, the error names the levels that they allow.
func FindLevel(ctx context.Context, base Spec, level int, options LevelOptions) (Spec, error) {
	spec, err := levels.Find(ctx, recipe.Spec(base), level, levels.Options(options))
	return Spec(spec), err
}
