// Package replay plays back the carving of a maze as the state of each cell, at
// a pace that suits an animation. The GIF and the terminal both draw from it.
// Its memory does not grow with the number of steps.
package replay

import (
	"context"
	"iter"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/inside"
)

// The limits of an animated board.
const (
	MaxCells = 200 * 280
	MaxSteps = 20_000_000
)

// A Replay is a board partly carved. It goes forwards only, and must be closed.
type Replay struct {
	// Maze is the finished maze.
	Maze *maze.Maze
	// Board has the walls that are open so far.
	Board *grid.Board
	// Steps is how many steps there are, and Taken how many have been applied.
	Steps, Taken int
	// Last is the step that was applied last.
	Last maze.Step
	// DeadEnds counts the cells that have exactly one passage so far.
	DeadEnds int

	cells
	pace     pace
	duration int64 // of all the steps, in pace's ticks
	next     func() (maze.Step, bool)
	stop     func()
}

// Check reports what is wrong with a spec, or that its board is too large to
// animate, without carving.
func Check(spec maze.Spec) error {
	_, err := countCells(spec)
	return err
}

func countCells(spec maze.Spec) (int, error) {
	cells, err := inside.Cells(spec)
	if cells > MaxCells {
		return 0, i18n.Errorf("%d cells are too many to animate: the most is %d, such as 200x280",
			"%d칸은 애니메이션으로 보기에 너무 많습니다. 최대 %d칸(예: 200x280)입니다", cells, MaxCells)
	}
	return cells, err
}

// New runs through a recipe's steps once, to count and time them, and returns
// the board before the first.
func New(ctx context.Context, spec maze.Spec) (*Replay, error) { return newWithin(ctx, spec, MaxSteps) }

func newWithin(ctx context.Context, spec maze.Spec, maxSteps int) (*Replay, error) {
	count, err := countCells(spec)
	if err != nil {
		return nil, err
	}
	steps, err := maze.Steps(spec)
	if err != nil {
		return nil, err
	}
	r := &Replay{pace: newPace(count)}
	rehearsal := r.pace
	for step := range steps {
		if r.Steps++; r.Steps > maxSteps {
			return nil, i18n.Errorf("carving this board takes over %d steps, too many to animate: choose a smaller or squarer board, or another algorithm",
				"이 판은 %d단계가 넘게 걸려 애니메이션으로 볼 수 없습니다. 더 작거나 정사각형에 가까운 판, 또는 다른 알고리즘을 고르세요", maxSteps)
		}
		if r.Steps%(1<<16) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		rehearsal.add(step)
	}
	if r.Maze, err = maze.GenerateContext(ctx, spec); err != nil {
		return nil, err
	}
	spec, _ = r.Maze.Spec()
	r.Board = new(*inside.Board(r.Maze))
	r.Board.Open = make([]byte, count)
	r.cells, r.duration = newCells(spec.Algorithm, count), rehearsal.elapsed
	r.next, r.stop = iter.Pull(steps)
	return r, nil
}

// Close releases the steps that were not taken.
func (r *Replay) Close() { r.stop() }

// Done reports whether every step has been applied.
func (r *Replay) Done() bool { return r.Taken == r.Steps }

// Step applies one step, and reports whether there was one.
func (r *Replay) Step() bool {
	step, ok := r.next()
	if !ok {
		return false
	}
	r.Last = step
	r.pace.add(step)
	r.apply(step)
	if r.Taken++; r.Done() {
		r.settle()
	}
	return true
}

// Seek applies steps until a share of the carving's time, from 0 to 1, has
// passed. Raise the share evenly, and any board carves in the same time.
func (r *Replay) Seek(share float64) {
	for (share >= 1 || r.Progress() < share) && r.Step() {
	}
}

// Progress returns the share of the carving's time that has passed.
func (r *Replay) Progress() float64 {
	if r.Done() {
		return 1
	}
	return float64(r.pace.elapsed) / float64(r.duration)
}

// Hurried reports whether a long walk is being shown faster than other steps.
func (r *Replay) Hurried() bool { return !r.Done() && r.pace.idle > r.pace.patience }

// pace gives each step its time. A random walk can go on for thousands of
// steps and carve nothing, so past a point the nth idle step takes 1/n as long.
type pace struct{ patience, idle, elapsed int64 }

func newPace(cells int) pace { return pace{patience: int64(max(16, cells/100))} }

func (p *pace) add(step maze.Step) {
	const ticksPerStep = 1 << 24
	if p.idle++; step.Kind != maze.StepWalk && step.Kind != maze.StepErase {
		p.idle = 0
	}
	p.elapsed += ticksPerStep * p.patience / max(p.idle, p.patience)
}
