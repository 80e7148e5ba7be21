package solve

import (
	"math/bits"

	"github.com/maze/maze/internal/grid"
)

// A State is a cell, and above its 32 bits whatever else decides the moves from there, such as the keys held.
type State int64

// Cell returns where the state is.
func (s State) Cell() int { return int(int32(s)) }

// A Move leads to a state at a cost, which is positive.
type Move struct {
	To   State
	Cost float64
}

// A Graph is what a search runs over. The searches know nothing else of walls or doors.
type Graph struct {
	Start State
	// Moves appends the moves from a state. Their order breaks ties.
	Moves func(from State, moves []Move) []Move
	// Undirected promises that each move can be taken back at the same cost. A search
	// then traces its route without storing a parent for each state.
	Undirected bool
}

// passages is the graph of a board's open walls, from a cell. Each move costs 1.
func passages(board *grid.Board, from int) Graph {
	return Graph{Start: State(from), Undirected: true, Moves: func(from State, moves []Move) []Move {
		cell := from.Cell()
		for sides := board.Open[cell]; sides != 0; sides &= sides - 1 {
			next, _ := board.Beyond(cell, bits.TrailingZeros8(sides))
			moves = append(moves, Move{State(next), 1})
		}
		return moves
	}}
}

const pageBits = 10

// A table holds a value for each state, in pages that get their memory when first written.
type table[T any] struct {
	// cells may be left 0 where a state is a cell alone.
	cells int
	pages []*[1 << pageBits]T
	// used lists the pages that have memory, and spare holds the memory of cleared ones.
	used  []int
	spare []*[1 << pageBits]T
}

func (t *table[T]) page(s State) int { return int(s>>32)*(t.cells>>pageBits+1) + s.Cell()>>pageBits }

// get returns the zero value for a state that was never set.
func (t *table[T]) get(s State) (value T) {
	if i := t.page(s); uint(i) < uint(len(t.pages)) && t.pages[i] != nil {
		return t.pages[i][s&(1<<pageBits-1)]
	}
	return value
}

func (t *table[T]) set(s State, value T) {
	i := t.page(s)
	for i >= len(t.pages) {
		t.pages = append(t.pages, nil)
	}
	if t.pages[i] == nil {
		if len(t.spare) == 0 {
			t.spare = append(t.spare, new([1 << pageBits]T))
		}
		t.pages[i], t.spare, t.used = t.spare[len(t.spare)-1], t.spare[:len(t.spare)-1], append(t.used, i)
	}
	t.pages[i][s&(1<<pageBits-1)] = value
}

// clear takes time for the pages that were written, and no others.
func (t *table[T]) clear() {
	for _, i := range t.used {
		clear(t.pages[i][:])
		t.spare, t.pages[i] = append(t.spare, t.pages[i]), nil
	}
	t.used = t.used[:0]
}
