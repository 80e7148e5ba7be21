package maze

import (
	"context"
	"math"

	"github.com/maze/maze/internal/i18n"
)

// MaxLevel is the hardest level. Level 1 is a first maze for a small child, and
// MaxLevel a page that takes an adult a good while.
const MaxLevel = 10

// Level n has the efforts from levelBounds[n-1] up to, but not including,
// levelBounds[n]. The outer two only guide the search: level 1 also has all
// efforts below it, and MaxLevel all above.
var levelBounds = [MaxLevel + 1]int64{10, 25, 50, 100, 175, 300, 500, 800, 1250, 2000, 3000}

// LevelOf returns the level, from 1 to [MaxLevel], of a [Stats].Effort. It is 0
// for an effort of 0, which a maze has if there is no route or no need to move.
func LevelOf(effort float64) int {
	if !(effort > 0) {
		return 0
	}
	level := 1
	for level < MaxLevel && effort >= float64(levelBounds[level]) {
		level++
	}
	return level
}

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
var ErrOutOfReach = i18n.Errorf("the level is out of reach", "만들 수 없는 난이도입니다")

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
	if level < 1 || level > MaxLevel {
		return Spec{}, i18n.Errorf("level %d is not allowed: give a whole number from 1 to %d",
			"난이도 %d: 1부터 %d까지의 정수를 쓰세요", level, MaxLevel)
	}
	search, err := newLevelSearch(base, level, options)
	if err != nil {
		return Spec{}, err
	}
	return search.run(ctx)
}

// wholeEffort keeps the search in integers, in which every processor agrees.
func wholeEffort(stats Stats) int64 { return int64(math.Round(stats.Effort)) }
