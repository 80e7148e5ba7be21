package carve

import (
	"context"
	"math/bits"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// checkEvery is how many steps pass between looks at the context: a
// millisecond or so.
const checkEvery = 1 << 16

// A run is one plain loop at work. Loops go on while !stopped.
type run struct {
	*grid.Board
	moves grid.Moves
	// random may be copied by a loop that makes all its own draws, to keep it in a register.
	random     rng.Stream
	bias       int
	randomRoot bool

	ctx     context.Context
	listen  grid.Listener
	quiet   int // steps left before report has to do anything
	carved  int
	stopped bool
	err     error
}

// report is small enough to be inlined, so unheard steps cost a subtraction.
func (r *run) report(kind grid.StepKind, cell, other int) {
	r.quiet--
	if r.quiet < 0 {
		r.attend(kind, cell, other)
	}
}

func (r *run) attend(kind grid.StepKind, cell, other int) {
	switch {
	case r.stopped:
	case r.listen != nil:
		r.quiet = 0
		r.stopped = !r.listen(kind, cell, other)
	default:
		r.quiet = checkEvery
		r.check()
	}
}

// check is for stretches of work that have no steps.
func (r *run) check() {
	if err := progress.Report(r.ctx, r.carved, r.Len()); err != nil {
		r.err, r.stopped = err, true
	}
}

// carve opens a wall and returns the cell beyond.
func (r *run) carve(cell, side int) int {
	if r.moves.Irregular != nil {
		r.moves.Survey(cell, 1<<(side&7))
	}
	move, open := r.moves.At(cell)[side&7], r.Open
	next := cell + int(move.Offset)
	open[cell] |= 1 << (side & 7)
	open[next] |= 1 << (move.Back & 7)
	r.carved++
	r.report(grid.StepCarve, cell, next)
	return next
}

// open is the half of carve that can be inlined, for a square board on which the
// loop knows the cell beyond. The loop reports the step itself.
func (r *run) open(cell, next, side int) {
	open := r.Open
	open[cell] |= 1 << (side & 3)
	open[next] |= 1 << (side&3 ^ 2)
	r.carved++
}

// anyCell draws a cell, or takes the next after it that is on.
func (r *run) anyCell() int {
	cell := r.random.Below(r.Len())
	for !r.On(cell) {
		cell = (cell + 1) % r.Len()
	}
	return cell
}

// pick draws one of a set of sides, with one draw however few they are.
func (r *run) pick(sides byte) int {
	return int(nthSide[sides][r.random.Below(bits.OnesCount8(sides))&7])
}

// nthSide[sides][n] is the nth lowest side in the set.
var nthSide = func() (table [256][grid.MaxSides]byte) {
	for sides := range table {
		for n, rest := 0, uint(sides); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[sides][n] = byte(bits.TrailingZeros(rest))
		}
	}
	return table
}()

// allExits returns Exits for every cell.
func (r *run) allExits() []byte {
	exits := make([]byte, r.Len())
	width, height := r.Size()
	for y := 0; y < height && !r.stopped; y++ {
		r.RowExits(exits, y)
		if (y+1)%(checkEvery/width) == 0 {
			r.check()
		}
	}
	return exits
}

// openedAsTree opens every wall of a board that has no cycle, and so only one spanning
// tree, which a random walk would take quadratic time to find. A listener hears the walk.
func (r *run) openedAsTree(exits []byte) bool {
	if r.listen != nil {
		return false
	}
	// Each passage of a tree has two ends.
	spare := 2 * (r.Count() - 1)
	for _, sides := range exits {
		if spare -= bits.OnesCount8(sides); spare < 0 {
			return false
		}
	}
	copy(r.Open, exits)
	return true
}

// unvisited holds, for each cell, the sides that lead to cells not yet in the maze.
type unvisited struct {
	moves *grid.Moves
	exits []byte
	sides []byte
}

func (r *run) newUnvisited() unvisited {
	exits := r.allExits()
	return unvisited{&r.moves, exits, append([]byte(nil), exits...)}
}

// visit tells a cell's neighbours that it is now in the maze, and leaves its moves surveyed.
func (u *unvisited) visit(cell int) {
	if u.moves.Irregular != nil {
		u.moves.Survey(cell, u.exits[cell])
	}
	moves, sides := u.moves.At(cell), u.sides
	for rest := uint(u.exits[cell]); rest != 0; rest &= rest - 1 {
		move := moves[bits.TrailingZeros(rest)&7]
		sides[cell+int(move.Offset)] &^= 1 << (move.Back & 7)
	}
}

// visited returns the sides of a cell that lead into the maze.
func (u *unvisited) visited(cell int) byte { return u.exits[cell] &^ u.sides[cell] }

// A die throws sides for a random walk. It cuts each draw into throws of two
// bits (three if a cell can have more than four sides), lowest first, and
// throws again for a side with no neighbour.
type die struct {
	random rng.Stream
	width  uint
	word   uint64
	left   uint // bits of word not yet used
}

// newDie gives the walk from a cell a die of its own: its first draw is hashed
// from the cell's number, and seeds the others. The tuned loop can then look
// at a walk's first throw without knowing whether the walk is needed.
func (r *run) newDie(cell int) die {
	word := r.random.At(uint64(cell))
	return die{rng.Stream(word), uint(bits.Len(uint(r.Sides() - 1))), word, 64}
}

func (d *die) throw(exits byte) int {
	for {
		if d.left < d.width {
			d.word, d.left = d.random.Next(), 64
		}
		side := d.word & (1<<(d.width&7) - 1)
		d.word >>= d.width & 7
		d.left -= d.width
		if exits>>(side&7)&1 != 0 {
			return int(side)
		}
	}
}
