// Package refine holds what a recipe does beside carving a tree: one file a pass.
// Each pass has its own random stream, so that it leaves the others as they were.
// As in package carve, the order of the draws is part of the definition.
package refine

import (
	"context"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

// A Work is a maze in the making. Its passes end with the context's error once that is done.
type Work struct {
	*grid.Board
	Context context.Context
	// Job has the algorithm, the seed and the listener.
	Job carve.Job
}

// ErrOutOfReach is wrapped by the errors that another seed might not give.
var ErrOutOfReach = i18n.Errorf("this maze cannot hold what was asked", "이 미로로는 요청한 대로 만들 수 없습니다")

// TooFew says how many keys a maze has places for. For a cave with no floor it is 0.
type TooFew int

func (TooFew) Error() string { return ErrOutOfReach.Error() }

func (w Work) stream(pass string) rng.Stream { return rng.New(w.Job.Seed, pass) }

func (w Work) report(kind grid.StepKind, cell, other int) {
	if w.Job.Listen != nil {
		w.Job.Listen(kind, cell, other)
	}
}

func (w Work) isOpen(cell, side int) bool { return w.Open[cell]>>side&1 != 0 }

func (w Work) open(cell, side int) {
	if !w.isOpen(cell, side) {
		w.report(grid.StepCarve, cell, w.Link(cell, side))
	}
}

func (w Work) close(cell, side int) {
	next, _ := w.Beyond(cell, side)
	w.Unlink(cell, side)
	w.report(grid.StepClose, cell, next)
}
