package survey

import (
	"context"
	"slices"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// FairnessBoard is small enough to show every one of its mazes.
var FairnessBoard = maze.Spec{Width: 2, Height: 3}

// AllMazes returns the open sides of each perfect maze on FairnessBoard. It
// tries every set of walls, and owes nothing to the algorithms that it judges.
var AllMazes = sync.OnceValue(func() (mazes []string) {
	shape, _ := grid.NewShape(grid.Square, FairnessBoard.Width, FairnessBoard.Height)
	var walls [][2]int
	for cell := range shape.Len() {
		for side := range shape.Sides() {
			if next, _ := shape.Across(cell, side); next > cell {
				walls = append(walls, [2]int{cell, side})
			}
		}
	}
	for chosen := range 1 << len(walls) {
		sealed := grid.NewClosed(shape)
		m, board := (*maze.Maze)(sealed), sealed.Board()
		board.Goals = []int{0}
		for i, wall := range walls {
			if chosen>>i&1 != 0 {
				board.Link(wall[0], wall[1])
			}
		}
		if m.Stats().Perfect {
			mazes = append(mazes, string(board.Open))
		}
	}
	return mazes
})

// Fairness counts how often a recipe's algorithm and bias make each of AllMazes, from its seed on.
func Fairness(ctx context.Context, recipe maze.Spec, runs int) ([]int, error) {
	spec, counts := FairnessBoard, make([]int, len(AllMazes()))
	spec.Algorithm, spec.Bias = recipe.Algorithm, recipe.Bias
	for run := range uint64(runs) {
		spec.Seed = recipe.Seed + run
		m, err := maze.GenerateContext(ctx, spec)
		if err != nil {
			return nil, err
		}
		counts[slices.Index(AllMazes(), string((*grid.Sealed)(m).Board().Open))]++
	}
	return counts, nil
}
