package library

import (
	"context"
	"math"

	"github.com/maze/maze/cmd/internal/api"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// QuickOperations are those of Quick. JavaScript names one by its index.
var QuickOperations = []string{"cell", "point", "cellAt", "tileOf", "cellOf", "visible", "fieldOfView", "slide", "open", "close", "free"}

// Quick does what a game does in every frame, in bare numbers. The answer lasts until the next call, and begins
// with how many numbers follow. That is -1 for an error, which the operation "refusal" then returns.
func (l *Library) Quick(operation string, id int, n [5]float64) []float64 {
	m := l.levels[id]
	l.answer = append(l.answer[:0], 0)
	switch a, b := whole(n[0]), whole(n[1]); operation {
	case "cell":
		l.put(m.Cell(a, b))
	case "point":
		point := m.Point(a)
		l.put(point.X, point.Y)
	case "cellAt":
		cell, _ := m.CellAt(n[0], n[1])
		l.put(cell)
	case "tileOf":
		l.put(m.TileOf(a))
	case "cellOf":
		l.put(m.CellOf(a))
	case "visible":
		l.put(bit(m.Visible(a, b)))
	case "fieldOfView":
		if m.Contains(a) {
			l.seen = figure.FieldOfView(boardOf(m), a, n[1], l.seen[:0])
			l.put(l.seen...)
		}
	case "slide":
		x, y := m.Slide(n[0], n[1], n[2], n[3], n[4])
		l.answer = append(l.answer, x, y)
	case "open", "close":
		if l.refusal = l.setWall(boardOf(m), a, b, operation == "close"); l.refusal != nil {
			return append(l.answer[:0], -1)
		}
	case "free":
		delete(l.levels, id)
	}
	l.answer[0] = float64(len(l.answer) - 1)
	return l.answer
}

func (l *Library) lastRefusal(context.Context, api.Request) (*api.Reply, error) {
	return &api.Reply{}, l.refusal
}

func (l *Library) put(numbers ...int) {
	answer := l.answer
	for _, number := range numbers {
		answer = append(answer, float64(number))
	}
	l.answer = answer
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// whole gives no cell for a number that is not whole.
func whole(number float64) int {
	if number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return grid.None
	}
	return int(number)
}

// setWall edits in place, since nobody else has the maze. It answers with each cell
// that may have changed, its open sides, and whether it is on.
func (l *Library) setWall(board *grid.Board, a, b int, closed bool) error {
	if err := board.SetWall(a, b, closed); err != nil {
		return err
	}
	cells := []int{a, b}
	for side := 0; board.Tiles && side < 2*board.Sides(); side++ {
		if next := board.Neighbour(cells[side%2], side/2); next != grid.None {
			cells = append(cells, next)
		}
	}
	for _, cell := range cells {
		l.put(cell, int(board.Open[cell]), bit(board.On(cell)))
	}
	return nil
}
