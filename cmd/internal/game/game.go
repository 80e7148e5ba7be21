// Package game holds the rules of walking a maze. It follows the board's links,
// so it works on every shape, and it neither draws nor reads a clock.
package game

import (
	"math/bits"
	"time"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/solve"
)

// A Game is one player's walk from the start to any goal.
type Game struct {
	board  *grid.Board
	toGoal []int32 // the fewest moves from each cell to a goal
	attempt
}

// An attempt is what Restart forgets.
type attempt struct {
	walk  []int // every cell stood on, in order
	turns []int // the length of walk before each thing that Undo takes back
	trail trail
	hint  []int
	guide *guide

	started bool
	elapsed time.Duration
	hints   int
	guided  bool
}

// New begins a game. It fails with [maze.ErrNoRoute] if it could not be won.
func New(m *maze.Maze) (*Game, error) {
	board := (*grid.Sealed)(m).Board()
	g := &Game{board: board, toGoal: solve.Distances(board, board.Goals...)}
	if g.toGoal[board.Start] == solve.Unreached {
		return nil, maze.ErrNoRoute
	}
	g.Restart()
	return g, nil
}

// Restart goes back to the start, with the clock and the counts at zero.
func (g *Game) Restart() {
	walk := []int{g.board.Start}
	g.attempt = attempt{walk: walk, trail: newTrail(walk)}
}

// At returns the player's cell.
func (g *Game) At() int { return g.walk[len(g.walk)-1] }

// IsGoal reports whether reaching a cell ends the game.
func (g *Game) IsGoal(cell int) bool { return g.toGoal[cell] == 0 }

// Won reports whether the player has reached a goal. Only Restart works then.
func (g *Game) Won() bool { return g.IsGoal(g.At()) }

// Ticking reports whether the clock runs: from the first move or hint to the goal.
func (g *Game) Ticking() bool { return g.started && !g.Won() }

// Step moves through one side of the player's cell. It returns the cell left
// and the cell reached, or nil at a wall.
func (g *Game) Step(side int) []int { return g.turn(side, false) }

// Run is Step that goes on, round corners, to the next fork, dead end or end.
// It returns the cell left and all those entered.
func (g *Game) Run(side int) []int { return g.turn(side, true) }

func (g *Game) turn(side int, running bool) []int {
	g.Halt()
	origin, before := g.At(), len(g.walk)
	if g.Won() || g.board.Open[origin]>>side&1 == 0 {
		return nil
	}
	g.turns = append(g.turns, before)
	for side != grid.None {
		from := g.At()
		next, back := g.board.Beyond(from, side)
		g.enter(next)
		if !running || g.Won() || next == origin || next == g.board.Start {
			break
		}
		side = g.onward(from, side, back)
	}
	return g.walk[before-1:]
}

// onward returns the side by which a run leaves the player's cell, having left
// from by side and come in by back. It is grid.None where there is a choice.
func (g *Game) onward(from, side, back int) int {
	ways := g.board.Open[g.At()] &^ (1 << back)
	if bits.OnesCount8(ways) == 1 {
		return bits.TrailingZeros8(ways)
	}
	// In a room of tiles every cell is a fork. There a run goes straight on,
	// until the walls beside it change.
	if g.board.Tiles && ways == g.board.Open[from]&^(1<<back) {
		return side
	}
	return grid.None
}

func (g *Game) enter(cell int) {
	g.started = true
	g.walk = append(g.walk, cell)
	g.trail.extend(cell)
	if len(g.hint) > 2 && g.hint[1] == cell {
		g.hint = g.hint[1:]
	} else {
		g.hint = nil
	}
}

// Undo takes back the last step, run or guided walk, and the moves that it cost.
func (g *Game) Undo() {
	g.Halt()
	if last := len(g.turns) - 1; last >= 0 && !g.Won() {
		g.walk, g.turns = g.walk[:g.turns[last]], g.turns[:last]
		g.trail, g.hint = newTrail(g.walk), nil
	}
}

// A Score is how a game stands.
type Score struct {
	Time        time.Duration
	Moves, Best int
	Hints       int
	Guided      bool // the guide walked some of the way
}

// Score returns the score so far.
func (g *Game) Score() Score {
	return Score{g.elapsed, len(g.walk) - 1, int(g.toGoal[g.board.Start]), g.hints, g.guided}
}
