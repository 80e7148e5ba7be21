package mazejson

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
)

// WithCode returns the maze with its recipe, if the code really makes its passages.
func WithCode(m *grid.Sealed, code string) (*grid.Sealed, error) {
	board := m.Board()
	made, err := regenerate(board, code)
	if err != nil || made.Board().Start == board.Start && slices.Equal(made.Board().Goals, board.Goals) {
		return made, err
	}
	return refine.WithEnds(made, board.Start, board.Goals), nil
}

// regenerate makes a code's maze, which must be the board's but for its ends.
func regenerate(board *grid.Board, code string) (*grid.Sealed, error) {
	other := i18n.Errorf("it makes another maze", "다른 미로의 코드입니다")
	made, err := Generate(code, func(shape grid.Shape) error {
		if !grid.SameLayout(shape, board.Shape) {
			return other
		}
		return nil
	})
	if err == nil && !board.EqualButForEnds(made.Board()) {
		return nil, other
	}
	return made, err
}

// Generate makes the maze of a code that stands in a file, with work in proportion to
// the file's size: admit must pass the board, and a random walk on a thin one is given up.
func Generate(code string, admit func(grid.Shape) error) (*grid.Sealed, error) {
	spec, err := recipe.ParseCode(code)
	if err != nil {
		return nil, err
	}
	shape, _ := spec.Layout() // ParseCode has checked it
	if err := admit(shape); err != nil {
		return nil, err
	}
	// Carving reports about every 65,536 steps. Counting reports, and not time,
	// gives the same answer on every machine.
	var reports atomic.Int64
	allowed := int64(512 + shape.Len()/128)
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	made, err := refine.Generate(progress.With(ctx, func(_, _ int) {
		if reports.Add(1) > allowed {
			giveUp()
		}
	}), spec)
	if ctx.Err() != nil {
		return nil, i18n.Errorf("checking it would take too long", "확인하는 데 너무 오래 걸립니다")
	}
	return made, err
}
