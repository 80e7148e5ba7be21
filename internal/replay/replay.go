// Package replay plays back the carving of a maze as the state of each cell, at
// a pace that suits an animation. The GIF and the terminal both draw from it.
// Its memory does not grow with the number of steps.
package replay

import (
	"context"
	"iter"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// The limits of an animated board.
const (
	MaxCells = 200 * 280
	MaxSteps = 20_000_000
)

// A Replay is a board partly carved. It goes forwards only, and must be closed.
type Replay struct {
	// Board has the walls that are open so far.
	Board *grid.Board
	// Steps is how many steps there are, and Taken how many have been applied.
	Steps, Taken int
	// DeadEnds counts the cells that have exactly one passage so far.
	DeadEnds int

	cells
	pace     pace
	duration int64 // of all the steps, in pace's ticks
	next     func() (step, bool)
	stop     func()
}

// A step is a maze.Step, which lies above this package.
type step struct {
	Kind        grid.StepKind
	Cell, Other int
}

// CheckSize refuses a board that is too large to animate.
func CheckSize(cells int) error {
	if cells > MaxCells {
		return i18n.Errorf("%d cells are too many to animate: the most is %d, such as 200x280",
			"%d칸은 애니메이션으로 보기에 너무 많습니다. 최대 %d칸(예: 200x280)입니다", cells, MaxCells)
	}
	return nil
}

// A Script is the steps of a carving, counted and timed.
type Script struct {
	steps    iter.Seq[step]
	count    int
	duration int64
}

// NewScript runs through the maze.Steps of a board of so many cells. Call it
// before making the maze, since it gives up on a carving that takes too long.
func NewScript[K ~uint8, S ~struct {
	Kind        K
	Cell, Other int
}](ctx context.Context, steps iter.Seq[S], cells int) (Script, error) {
	return newScript(ctx, func(yield func(step) bool) {
		for public := range steps {
			s := struct {
				Kind        K
				Cell, Other int
			}(public)
			if !yield(step{grid.StepKind(s.Kind), s.Cell, s.Other}) {
				return
			}
		}
	}, cells, MaxSteps)
}

func newScript(ctx context.Context, steps iter.Seq[step], cells, maxSteps int) (Script, error) {
	count, clock := 0, newPace(cells)
	for step := range steps {
		count++
		if count > maxSteps {
			return Script{}, i18n.Errorf("carving this board takes over %d steps, too many to animate: choose a smaller or squarer board, or another algorithm",
				"이 판은 %d단계가 넘게 걸려 애니메이션으로 볼 수 없습니다. 더 작거나 정사각형에 가까운 판, 또는 다른 알고리즘을 고르세요", maxSteps)
		}
		if count%(1<<16) == 0 && ctx.Err() != nil {
			return Script{}, ctx.Err()
		}
		clock.add(step)
	}
	return Script{steps, count, clock.elapsed}, nil
}

// Play returns the board of the finished maze as it stood before the first step.
func (s Script) Play(finished *grid.Board, algorithm string) *Replay {
	r := &Replay{
		Board: finished.Unfilled(), Steps: s.count,
		cells: newCells(algorithm, finished.Len()), pace: newPace(finished.Len()), duration: s.duration,
	}
	r.filled = grid.NewBits(finished.Len())
	r.Board.Open = make([]byte, finished.Len())
	r.next, r.stop = iter.Pull(s.steps)
	return r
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
	r.pace.add(step)
	r.apply(step)
	r.Taken++
	if r.Done() {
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

func (p *pace) add(step step) {
	const ticksPerStep = 1 << 24
	p.idle++
	if step.Kind != grid.StepWalk && step.Kind != grid.StepErase {
		p.idle = 0
	}
	if step.Kind == grid.StepReroute || step.Kind == grid.StepPartition {
		// There are few of them, and each is worth a look.
		p.elapsed += ticksPerStep * p.patience
	}
	p.elapsed += ticksPerStep * p.patience / max(p.idle, p.patience)
}
