// Package refine makes a recipe's maze, by the list of passes in passes.go: one file a pass.
// Each pass has its own random stream, so that it leaves the others as they were.
// As in package carve, the order of the draws is part of the definition.
package refine

import (
	"context"
	"math"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

// A work is a maze in the making. Its passes end with the context's error once that is done.
type work struct {
	*grid.Board
	sealed  *grid.Sealed
	spec    recipe.Spec
	floor   grid.Shape
	passes  passSet
	Context context.Context
	// Job has the algorithm, the seed and the listener.
	Job carve.Job
	// assumeLoops has the ends placed as if there were loops, even in a tree. Stored codes depend on how that breaks ties.
	assumeLoops bool
	// roomSeed places the rooms of a straight dungeon, which so stay for several attempts at its corridors.
	roomSeed uint64
	attempt  int
	// sites is set by a pass that confines the ends.
	sites func() endSites
}

// ErrOutOfReach is wrapped by the errors that another seed might not give.
var ErrOutOfReach = i18n.Errorf("this maze cannot hold what was asked", "이 미로로는 요청한 대로 만들 수 없습니다")

// tooFew says how many of the things that a pass places would fit. It makes Generate try another seed.
type tooFew int

func (tooFew) Error() string { return ErrOutOfReach.Error() }

// billionths is one rounded multiplication, which is the same on every processor.
func billionths(share float64) int { return int(math.Round(share * carve.Whole)) }

func (w *work) setBoard(sealed *grid.Sealed) { w.sealed, w.Board = sealed, sealed.Board() }

func (w *work) stream(pass string) rng.Stream { return rng.New(w.Job.Seed, pass) }

func (w *work) report(kind grid.StepKind, cell, other int) {
	if w.Job.Listen != nil {
		w.Job.Listen(kind, cell, other)
	}
}

func (w *work) isOpen(cell, side int) bool { return w.Open[cell]>>side&1 != 0 }

func (w *work) open(cell, side int) {
	if !w.isOpen(cell, side) {
		w.report(grid.StepCarve, cell, w.Link(cell, side))
	}
}

func (w *work) close(cell, side int) {
	next, _ := w.Beyond(cell, side)
	w.Unlink(cell, side)
	w.report(grid.StepClose, cell, next)
}
