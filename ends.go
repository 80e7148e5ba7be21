package maze

import (
	"cmp"
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// fixedEnds finds the cells of Start and Goal; one that is not set is grid.None.
func (s Spec) fixedEnds(find func(role i18n.Text, x, y int) (int, error)) (start, goal int, err error) {
	start, goal = grid.None, grid.None
	if s.Start != nil {
		start, err = find(grid.StartRole, s.Start.X, s.Start.Y)
	}
	if s.Goal != nil && err == nil {
		goal, err = find(grid.GoalRole, s.Goal.X, s.Goal.Y)
	}
	return start, goal, err
}

// placeEnds places the ends that the recipe left to its rule.
func (p plan) placeEnds(ctx context.Context, board *grid.Board, tree bool) (err error) {
	start, goal := &board.Start, &board.Goals[0]
	if p.Ends == Corners {
		if *start == grid.None {
			*start = board.First()
		}
		if *goal == grid.None {
			*goal = board.Last()
		}
		return nil
	}
	var candidates []int
	if p.Ends != Farthest {
		candidates = board.Rim().Cells(ctx)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if p.Ends == Centre && *goal == grid.None {
		*goal = board.Middle()
	}
	switch {
	case *start == grid.None && *goal == grid.None:
		*start, *goal, err = solve.FarthestPair(ctx, board, candidates, tree)
	case *start == grid.None:
		*start = solve.Farthest(board, *goal, candidates)
	case *goal == grid.None:
		*goal = solve.Farthest(board, *start, candidates)
	}
	return cmp.Or(err, ctx.Err())
}
