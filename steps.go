package maze

import (
	"iter"
	"strconv"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
)

// A Step is one thing that an algorithm or a solver did. Where it concerns one
// cell, Other equals Cell.
type Step struct {
	Kind        StepKind
	Cell, Other int
}

// A StepKind says what happened in a [Step]. Later algorithms may bring new
// kinds: pass over those that you do not know.
type StepKind uint8

// The kinds of step. Only StepCarve opens a wall for good.
const (
	// StepVisit: Cell joins the maze as a root or begins a run, or a solver visits it.
	StepVisit = StepKind(grid.StepVisit)
	// StepCarve: the wall between Cell and Other opens.
	StepCarve = StepKind(grid.StepCarve)
	// StepBacktrack: Cell has nowhere new to go, and the head returns to Other.
	StepBacktrack = StepKind(grid.StepBacktrack)
	// StepKeep: the wall between Cell and Other was considered, and stays.
	StepKeep = StepKind(grid.StepKeep)
	// StepLaunch: a new random walk begins at Cell.
	StepLaunch = StepKind(grid.StepLaunch)
	// StepWalk: the head moves from Cell to Other, opening nothing.
	StepWalk = StepKind(grid.StepWalk)
	// StepErase: the walk has met itself at Cell, and the loop is dropped.
	StepErase = StepKind(grid.StepErase)
	// StepFrontier: Cell, found from Other, now waits to be taken.
	StepFrontier = StepKind(grid.StepFrontier)
	// StepHunt: the head was stuck, and a hunt found Cell, which has somewhere new to go.
	StepHunt = StepKind(grid.StepHunt)
	// StepRetire: Cell has nowhere new to go, and leaves the active cells.
	StepRetire = StepKind(grid.StepRetire)
	// StepDivide: the rectangle from Cell to Other becomes a room of its own.
	StepDivide = StepKind(grid.StepDivide)
	// StepBraid: the dead end at Cell is about to be opened into a loop.
	StepBraid = StepKind(grid.StepBraid)
	// StepFill: a solver fills in the dead end at Cell, or the recipe masks it.
	StepFill = StepKind(grid.StepFill)
	// StepDraft: the wall between Cell and Other opens for now, until a StepClose.
	StepDraft = StepKind(grid.StepDraft)
	// StepClose: the wall of an earlier StepDraft closes again.
	StepClose = StepKind(grid.StepClose)
	// StepReroute: the route from Cell to Other is about to take a longer way.
	StepReroute = StepKind(grid.StepReroute)
	// StepPartition: the rectangle from Cell to Other becomes a part of the board, to hold rooms.
	StepPartition = StepKind(grid.StepPartition)
	// StepRoom: the rectangle from Cell to Other is about to be opened as a room.
	StepRoom = StepKind(grid.StepRoom)
	// StepJoin: the algorithm is done, and rooms, pockets, crossings or floors are about to be joined up.
	StepJoin = StepKind(grid.StepJoin)
)

// String returns a lower-case word such as "carve".
func (k StepKind) String() string {
	if int(k) < len(grid.StepNames) {
		return grid.StepNames[k]
	}
	return "step " + strconv.Itoa(int(k))
}

// Steps returns the carving of a recipe, step by step. Opening the wall of each
// StepCarve gives exactly the passages of [Generate]. Steps are worked out as
// they are asked for, and each loop over them starts afresh. A recipe that closes
// walls again, as Route does, is made once beforehand.
func Steps(spec Spec) (iter.Seq[Step], error) {
	replay, err := refine.Steps(recipe.Spec(spec))
	if err != nil {
		return nil, err
	}
	return func(yield func(Step) bool) { replay(listener(yield)) }, nil
}

func listener(yield func(Step) bool) grid.Listener {
	return func(kind grid.StepKind, cell, other int) bool { return yield(Step{StepKind(kind), cell, other}) }
}
