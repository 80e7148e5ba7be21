// Package level grades mazes by effort, and searches for a recipe of a wanted level.
package level

import (
	"context"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// Max is the hardest level.
const Max = 10

// Level n has the efforts from bounds[n-1] up to, but not including,
// bounds[n]. The outer two only guide the search: level 1 also has all
// efforts below it, and Max all above.
var bounds = [Max + 1]int64{10, 25, 50, 100, 175, 300, 500, 800, 1250, 2000, 3000}

// Of returns the level of an effort, or 0 for none.
func Of(effort float64) int {
	if !(effort > 0) {
		return 0
	}
	level := 1
	for level < Max && effort >= float64(bounds[level]) {
		level++
	}
	return level
}

// Options converts to and from maze.LevelOptions, which documents the fields.
type Options struct {
	KeepSeed     bool
	Across, Down int
	Within       bool
}

// ErrOutOfReach is wrapped by the error of a search that found no maze.
var ErrOutOfReach = i18n.Errorf("the level is out of reach", "만들 수 없는 난이도입니다")

// Find is maze.FindLevel.
func Find(ctx context.Context, base recipe.Spec, level int, options Options) (recipe.Spec, error) {
	if level < 1 || level > Max {
		return recipe.Spec{}, i18n.Errorf("level %d is not allowed: give a whole number from 1 to %d",
			"난이도 %d: 1부터 %d까지의 정수를 쓰세요", level, Max)
	}
	s, err := newSearch(base, level, options)
	if err != nil {
		return recipe.Spec{}, err
	}
	return s.run(ctx)
}
