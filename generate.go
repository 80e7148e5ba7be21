package maze

import (
	"cmp"
	"context"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// Generate makes the maze for a recipe. It is safe to call from many goroutines.
func Generate(spec Spec) (*Maze, error) { return GenerateContext(context.Background(), spec) }

// GenerateContext is [Generate] that stops soon after ctx is done, and returns
// ctx.Err(). Use it for sizes that others choose: Wilson and AldousBroder take
// time in the square of a thin board's length.
func GenerateContext(ctx context.Context, spec Spec) (*Maze, error) {
	p, err := spec.plan()
	if err != nil {
		return nil, err
	}
	m, err := p.layOut(ctx)
	if err != nil {
		return nil, err
	}
	board := m.contents()
	if err := p.job.Carve(ctx, board); err != nil {
		return nil, err
	}
	if err := p.placeEnds(ctx, board); err != nil {
		return nil, err
	}
	board.Recipe = p.Spec
	return m, nil
}

// layOut makes the board with its mask and its fixed ends, not yet carved.
func (p plan) layOut(ctx context.Context) (*Maze, error) {
	m := (*Maze)(grid.NewBoard(p.shape))
	board := m.contents()
	if p.Mask != nil {
		if err := p.Mask.layOn(ctx, board, p.Islands); err != nil {
			return nil, err
		}
	}
	start, goal, err := p.fixedEnds(board.End)
	board.Start, board.Goals = start, []int{goal}
	return m, err
}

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
func (p plan) placeEnds(ctx context.Context, board *grid.Board) (err error) {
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
		*start, *goal, err = solve.FarthestPair(ctx, board, candidates, p.job.Braid == 0)
	case *start == grid.None:
		*start = solve.Farthest(board, *goal, candidates)
	case *goal == grid.None:
		*goal = solve.Farthest(board, *start, candidates)
	}
	return cmp.Or(err, ctx.Err())
}
