package grid

import "testing"

func TestMovesAgreeWithAcross(t *testing.T) {
	for _, name := range ShapeNames() {
		for _, size := range [][2]int{{1, 1}, {1, 7}, {2, 2}, {7, 7}, {8, 3}, {32767, 8192}, {8191, 32768}} {
			shape, err := NewShape(name, size[0], size[1])
			if err != nil {
				continue
			}
			moves := NewMoves(shape)
			for cell := max(shape.Len()-70_000, 0); cell < shape.Len(); cell++ {
				for side := range shape.Sides() {
					next, back := shape.Across(cell, side)
					if moves.Irregular != nil {
						moves.Survey(cell, 1<<side)
					}
					if got := moves.At(cell)[side]; next != None && got != (Move{int32(next - cell), int32(back)}) {
						t.Fatalf("%s %v: side %d of %d leads to %d, not %v", name, size, side, cell, next, got)
					}
				}
			}
		}
	}
}
