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
	board *grid.Board
	goals grid.Bits
	best  int
	ways  *solve.Guide
	attempt
}

// An attempt is what Restart forgets.
type attempt struct {
	walk  []int // every cell stood on, in order
	turns []int // the length of walk before each thing that Undo takes back
	trail trail
	held  grid.Held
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
	g := &Game{board: board, goals: solve.GoalSet(board), ways: solve.NewGuide(board), best: len(solve.Shortest(board)) - 1}
	g.Restart()
	if g.best < 0 {
		return nil, maze.ErrNoRoute
	}
	return g, nil
}

// Restart goes back to the start, with the clock and the counts at zero.
func (g *Game) Restart() {
	walk := []int{g.board.Start}
	g.attempt = attempt{walk: walk, trail: newTrail(walk), held: g.board.Take(0, g.board.Start)}
}

// At returns the player's cell.
func (g *Game) At() int { return g.walk[len(g.walk)-1] }

// Held returns the keys that the player has taken.
func (g *Game) Held() grid.Held { return g.held }

// KeyNeeded returns the key of a locked door that the player stands at, or grid.None.
func (g *Game) KeyNeeded() int {
	for _, next := range g.board.Links(g.At()) {
		if key := g.board.LockedDoor(g.held, g.At(), next); key != grid.None {
			return key
		}
	}
	return grid.None
}

// passable reports whether a side of the player's cell is open, and no locked door.
func (g *Game) passable(side int) bool {
	if g.board.Open[g.At()]>>side&1 == 0 {
		return false
	}
	next, _ := g.board.Beyond(g.At(), side)
	return g.board.LockedDoor(g.held, g.At(), next) == grid.None
}

// IsGoal reports whether reaching a cell ends the game.
func (g *Game) IsGoal(cell int) bool { return g.goals.Has(cell) }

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
	if g.Won() || !g.passable(side) {
		return nil
	}
	g.turns = append(g.turns, before)
	for side != grid.None && g.passable(side) {
		from, held := g.At(), g.held
		next, back := g.board.Beyond(from, side)
		g.enter(next)
		if !running || g.Won() || next == origin || next == g.board.Start || held != g.held {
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
	// In a room every cell is a fork. There a run goes straight on,
	// until the walls beside it change.
	if g.board.InOpenFloor(g.At()) && ways == g.board.Open[from]&^(1<<back) {
		return side
	}
	return grid.None
}

func (g *Game) enter(cell int) {
	g.started = true
	g.walk = append(g.walk, cell)
	g.trail.extend(cell)
	g.held = g.board.Take(g.held, cell)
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
		g.trail, g.hint, g.held = newTrail(g.walk), nil, 0
		for _, cell := range g.walk {
			g.held = g.board.Take(g.held, cell)
		}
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
	return Score{g.elapsed, len(g.walk) - 1, g.best, g.hints, g.guided}
}
