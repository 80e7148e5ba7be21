package solve

import (
	"math"

	"github.com/maze/maze/internal/grid"
)

// graphOf returns the moves of someone who stands on a cell and holds some keys. This is
// the one place where searching knows of doors. A key cannot be put back, so with keys the graph is directed.
func graphOf(board *grid.Board, from int, held grid.Held) Graph {
	if board.Keys == nil {
		return passages(board, from)
	}
	enter := func(cell int, held grid.Held) State { return State(board.Take(held, cell))<<32 | State(cell) }
	return Graph{Start: enter(from, held), Moves: func(from State, moves []Move) []Move {
		cell, held := from.Cell(), grid.Held(from>>32)
		for _, next := range board.Links(cell) {
			if board.LockedDoor(held, cell, next) == grid.None {
				moves = append(moves, Move{enter(next, held), 1})
			}
		}
		return moves
	}}
}

// Suits reports whether a method is offered on a board.
func (m Method) Suits(board *grid.Board) bool { return m.fetchesKeys || board.Keys == nil }

// Legs cuts a route at each key that it takes. A leg begins where the last one ended.
func Legs(board *grid.Board, route []int) (legs [][]int) {
	held, first := grid.Held(0), 0
	for i, cell := range route {
		if more := board.Take(held, cell); i > 0 && (more != held || i == len(route)-1) {
			legs, first = append(legs, route[first:i+1]), i
		}
		held = board.Take(held, cell)
	}
	return legs
}

// totalEffort adds up the legs. On each, the model solver heads for the next key, and the doors still locked are walls.
func totalEffort(board *grid.Board, route []int, tree bool) float64 {
	if board.Keys == nil {
		return effort(board, route, tree)
	}
	held, sum := grid.Held(0), int64(0)
	for _, leg := range Legs(board, route) {
		held = board.Take(held, leg[0])
		locked := board.Locked(held).Board()
		locked.Start, locked.Goals = leg[0], leg[len(leg)-1:]
		sum += int64(math.Round(100 * effort(locked, leg, tree)))
	}
	return float64(sum) / 100
}
