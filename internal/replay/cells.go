package replay

import (
	"cmp"
	"image/color"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
)

// A State is what an algorithm has made of a cell so far.
type State uint8

// The states. When carving is done, every cell of the maze is Carved.
const (
	Untouched State = iota
	Carved
	Active   // on the stack, in the active list, or in the run being dug
	Walked   // on a random walk that has not reached the maze yet
	Frontier // waits to be taken
	InSet    // in one of several sets, each with its own colour
	Room     // in the room being divided
)

var stateColours = [...]color.RGBA{
	Untouched: palette.Wall, Carved: palette.Floor, Active: palette.Stack,
	Walked: palette.Walk, Frontier: palette.Frontier, Room: palette.Room,
}

// cells is the algorithm's memory, rebuilt from its steps.
type cells struct {
	// Head is the cell being worked on, or grid.None.
	Head int
	// Walk is the random walk so far, from its launch to the head, with loops
	// erased. Its last cell may be on it twice, or be in the maze.
	Walk []int

	algorithm string
	states    []State
	sets      grid.Sets // nil unless the algorithm joins sets
	run       []int     // the Active or Room cells that are released all at once
	settled   bool
	filled    grid.Bits
}

func newCells(algorithm string, count int) cells {
	c := cells{Head: grid.None, algorithm: algorithm, states: make([]State, count)}
	if algorithm == "kruskal" || algorithm == "eller" {
		c.sets = grid.NewSets(count)
	}
	return c
}

// State returns a cell's state. A masked cell stays Untouched.
func (c *cells) State(cell int) State { return c.states[cell] }

// Colour returns the colour of a cell's floor: Wall while it is Untouched.
func (c *cells) Colour(cell int) color.RGBA {
	if c.states[cell] == InSet {
		return palette.Pastels[c.sets.Root(cell)%len(palette.Pastels)]
	}
	return stateColours[c.states[cell]]
}

// HeadColour is WalkLine for the algorithms that walk at random, and else Head.
func (c *cells) HeadColour() color.RGBA {
	if c.algorithm == "wilson" || c.algorithm == "aldous-broder" {
		return palette.WalkLine
	}
	return palette.Head
}

func (r *Replay) apply(step step) {
	cell, other := step.Cell, step.Other
	switch step.Kind {
	case grid.StepVisit:
		r.release()
		r.enter(cell)
	case grid.StepClose:
		r.close(cell, other)
	case grid.StepCarve, grid.StepDraft:
		r.open(cell, other)
		r.enter(cell)
		r.enter(other)
		if len(r.Walk) > 0 {
			r.Walk = r.Walk[1:]
		}
	case grid.StepKeep:
		r.enter(cell)
		r.enter(other)
	case grid.StepBacktrack, grid.StepRetire:
		r.states[cell] = Carved
	case grid.StepLaunch:
		r.release()
		r.Walk, r.states[cell] = []int{cell}, Walked
	case grid.StepWalk:
		if r.Walk != nil {
			r.Walk, r.states[other] = append(r.Walk, other), cmp.Or(r.states[other], Walked)
		}
	case grid.StepErase:
		for r.Walk = r.Walk[:len(r.Walk)-1]; r.Walk[len(r.Walk)-1] != cell; r.Walk = r.Walk[:len(r.Walk)-1] {
			r.states[r.Walk[len(r.Walk)-1]] = Untouched
		}
	case grid.StepFrontier:
		r.states[cell] = Frontier
	case grid.StepHunt:
		r.release()
	case grid.StepFill:
		r.states[cell] = Untouched
		r.filled.Add(cell)
	case grid.StepRoom:
		r.divide(cell, other)
		for _, inside := range r.run {
			r.states[inside] = Carved
		}
		return
	case grid.StepDivide, grid.StepPartition:
		r.divide(cell, other)
		return
	case grid.StepBraid, grid.StepReroute, grid.StepJoin:
		// These change a finished maze, whatever made it.
		if !r.settled {
			r.settle()
		}
	}
	if r.Head = other; step.Kind == grid.StepFill {
		r.Head = grid.None
	}
}

func (r *Replay) open(cell, other int) {
	r.Board.Link(cell, r.Board.SideTo(cell, other))
	for _, end := range []int{cell, other} {
		switch r.Board.Degree(end) {
		case 1:
			r.DeadEnds++
		case 2:
			r.DeadEnds--
		}
	}
	if r.sets != nil {
		r.sets.Join(cell, other)
	}
}

func (r *Replay) close(cell, other int) {
	r.Board.Unlink(cell, r.Board.SideTo(cell, other))
	for _, end := range []int{cell, other} {
		switch r.Board.Degree(end) {
		case 0:
			r.DeadEnds--
		case 1:
			r.DeadEnds++
		}
	}
}

// enter takes a cell into the maze, in the way of the algorithm.
func (c *cells) enter(cell int) {
	if c.states[cell] == Carved || c.states[cell] == Active {
		return
	}
	switch c.algorithm {
	case "dfs", "growing-tree":
		c.states[cell] = Active
	case "hunt-and-kill", "sidewinder":
		c.states[cell], c.run = Active, append(c.run, cell)
	case "kruskal", "eller":
		c.states[cell] = InSet
	default:
		c.states[cell] = Carved
	}
}

// release ends the current run, or leaves the current room.
func (c *cells) release() {
	for _, cell := range c.run {
		switch c.states[cell] {
		case Active:
			c.states[cell] = Carved
		case Room:
			c.states[cell] = Untouched
		}
	}
	c.run = c.run[:0]
}

func (r *Replay) divide(first, last int) {
	r.release()
	left, top := r.Board.XY(first)
	right, bottom := r.Board.XY(last)
	for y := top; y <= bottom; y++ {
		for cell := r.Board.Cell(left, y); cell <= r.Board.Cell(right, y); cell++ {
			r.states[cell], r.run = cmp.Or(r.states[cell], Room), append(r.run, cell)
		}
	}
}

// settle forgets the algorithm's memory once its tree is complete.
func (r *Replay) settle() {
	for cell := range r.states {
		if r.Board.On(cell) && !r.filled.Has(cell) {
			r.states[cell] = Carved
		}
	}
	r.Head, r.Walk, r.settled = grid.None, nil, true
}
