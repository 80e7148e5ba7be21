package carve

import (
	"github.com/maze/maze/internal/grid"
)

func init() { register(Algorithm{Name: "hunt-and-kill", rank: 7, plain: huntAndKill}) }

// huntAndKill digs like depth-first, but when stuck it does not back up: it
// hunts for a cell of the maze that has an unvisited neighbour, and digs on
// from there. The hunt goes on from where the head is, to and fro along the
// rows as a plough does. Likely cells are kept in an index, so that it never
// scans the board.
func huntAndKill(r *run) {
	fresh, hunt := r.newUnvisited(), hunter{board: r.Board, likely: newCellIndex(r.Len())}
	cell := r.anyCell()
	fresh.visit(cell)
	r.report(grid.StepVisit, cell, cell)
	for stuck := false; cell != grid.None && !r.stopped; {
		sides := fresh.sides[cell]
		if sides == 0 {
			hunt.likely.remove(cell)
			cell, stuck = hunt.next(cell), true
			continue
		}
		if stuck {
			r.report(grid.StepHunt, cell, cell)
		}
		hunt.likely.add(cell)
		cell, stuck = r.carve(cell, r.pick(sides)), false
		fresh.visit(cell)
	}
}

type hunter struct {
	board                 *grid.Board
	likely                cellIndex
	row, rowStart, rowEnd int
	leftwards             bool
}

func (h *hunter) enterRow(cell int) {
	if cell < h.rowStart || cell >= h.rowEnd {
		_, h.row = h.board.XY(cell)
		h.rowStart, h.rowEnd = grid.RowSpan(h.board.Shape, h.row)
	}
}

// next returns the next likely cell on the plough's way, or None if none is left.
func (h *hunter) next(cell int) int {
	h.enterRow(cell)
	if h.leftwards {
		if found := h.likely.backFrom(cell); found >= h.rowStart {
			return found
		}
		cell = h.rowEnd
	}
	row, found := h.row, h.likely.from(cell)
	if found == grid.None {
		_, rows := h.board.Size()
		row, found = row-rows, h.likely.from(0)
		if found == grid.None {
			return grid.None
		}
	}
	h.enterRow(found)
	h.leftwards = h.leftwards != ((h.row-row)%2 == 1)
	if h.leftwards {
		return h.likely.backFrom(h.rowEnd - 1)
	}
	return found
}
