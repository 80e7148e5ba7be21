package grid

import "math/bits"

// A Move crosses a side: how far on the cell beyond is, and its side that leads back.
type Move struct{ Offset, Back int32 }

// Moves is Across as a table, for the loops that cross millions of sides.
type Moves struct {
	byRow [2][MaxSides]Move
	// halfTurn times a cell's number has its row's parity in the top bit, with no division.
	halfTurn uint64
	// Irregular is the shape, if its rows are not all like one of two. Then Survey must come before At.
	Irregular Shape
}

// NewMoves tabulates a shape.
func NewMoves(shape Shape) (m Moves) {
	switch s := shape.(type) {
	case square:
		for side, offset := range s.offsets() {
			m.byRow[0][side] = Move{int32(offset), int32(side ^ 2)}
		}
	case hex:
		m.halfTurn = (1<<63-1)/uint64(s.width) + 1
		for parity, moves := range hexMoves {
			for side, move := range moves {
				m.byRow[parity][side] = Move{int32(move[1]*s.width + move[0]), int32(hexBacks[side])}
			}
		}
	default:
		m.Irregular = shape
	}
	return m
}

// Survey looks up some sides of a cell of an Irregular shape.
func (m *Moves) Survey(cell int, sides byte) {
	for ; sides != 0; sides &= sides - 1 {
		side := bits.TrailingZeros8(sides)
		next, back := m.Irregular.Across(cell, side)
		m.byRow[0][side] = Move{int32(next - cell), int32(back)}
	}
}

// At returns a cell's moves by side. Only those to a neighbour mean anything.
func (m *Moves) At(cell int) *[MaxSides]Move { return &m.byRow[uint64(cell)*m.halfTurn>>63] }
