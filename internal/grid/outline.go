package grid

import "context"

// A Rim tells the board's outline from the edges of holes in its mask.
type Rim struct {
	board   *Board
	outside Bits // masked cells that can be reached from beyond the board
}

// Rim finds the outline.
func (b *Board) Rim() Rim {
	rim := Rim{board: b}
	if b.Off == nil || b.Tiles {
		return rim
	}
	outside := NewBits(b.Len())
	var pending []int32
	for cell := range b.Len() {
		if !b.On(cell) && rim.Sides(cell) != 0 {
			outside.Add(cell)
			pending = append(pending, int32(cell))
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for side := range b.Sides() {
			if next, _ := b.Across(int(pending[0]), side); next != None && !b.On(next) && !outside.Has(next) {
				outside.Add(next)
				pending = append(pending, int32(next))
			}
		}
	}
	rim.outside = outside
	return rim
}

// Sides returns the sides of a cell that lie on the outline.
func (r Rim) Sides(cell int) (sides byte) {
	for side := range r.board.Sides() {
		next, back := r.board.Across(cell, side)
		if next == None && back != None || next != None && r.outside.Has(next) {
			sides |= 1 << side
		}
	}
	return sides
}

// Cells lists the cells of the maze that lie on the outline, or some of them
// if ctx ends first.
func (r Rim) Cells(ctx context.Context) (cells []int) {
	for cell := 0; cell < r.board.Len() && !Cancelled(ctx, cell); cell++ {
		if r.board.On(cell) && r.Sides(cell) != 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Gaps returns, for each end on the outline, the side (as a bit) that pictures
// leave open: for the start the one that faces most upwards, and for a goal
// most downwards. Tile boards have their gaps as cells, so they get none. Nor does a
// window on a world, where a gap would pass for a way out. Halls lie in rock, and only a corridor at the board's edge leaves that.
func (b *Board) Gaps() map[int]byte {
	gaps := map[int]byte{}
	if b.Tiles || b.WaysOut != nil {
		return gaps
	}
	rim := Rim{board: b}
	if b.Halls == nil {
		rim = b.Rim()
	}
	add := func(cell int, down float64) {
		sides, centre, best, bestLean := rim.Sides(cell)&^gaps[cell], b.Centre(cell), None, 0.0
		for _, edge := range b.Outline(cell, nil) {
			lean := down * (edge.From.Y + edge.To.Y - 2*centre.Y)
			if sides>>edge.Side&1 != 0 && (best == None || lean > bestLean) {
				best, bestLean = edge.Side, lean
			}
		}
		if best != None && !b.Halls.Has(cell) {
			gaps[cell] |= 1 << best
		}
	}
	add(b.Start, -1)
	for _, goal := range b.Goals {
		add(goal, 1)
	}
	return gaps
}
