package figure

import (
	"iter"
	"math"

	"github.com/maze/maze/internal/grid"
)

// ends yields a disc for the start and a star for each goal, so that they differ
// in black and white too. They stay clear of the walls.
func (f *Figure) ends(style Style) iter.Seq[Item] {
	const discShare, starShare, inWideCell = 0.31, 0.45, 1.6
	board, wall := f.Board, style.WallWidth/style.Scale
	marked := func(end int) bool { return style.Unmarked == nil || !style.Unmarked(end) }
	return func(yield func(Item) bool) {
		disc := Mark{Centre: board.Centre(board.Start), Radius: discShare * f.ClearanceIn(board.Start, wall)}
		if marked(0) && !yield(Item{Part: Start, Colour: style.Start, Form: disc}) {
			return
		}
		for i, goal := range board.Goals {
			radius := starShare * f.ClearanceIn(goal, wall)
			if board.CellWidth(goal) > 1 {
				radius *= inWideCell
			}
			if marked(i+1) && !yield(Item{Part: Goal, Colour: style.Goal, Form: star(board.Centre(goal), radius)}) {
				return
			}
		}
	}
}

func star(centre grid.Point, radius float64) Mark {
	const innerShare = 0.48
	mark := Mark{Centre: centre, Radius: radius, Corners: make([]grid.Point, 10)}
	for i := range mark.Corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := radius
		if i%2 == 1 {
			reach *= innerShare
		}
		mark.Corners[i] = grid.Point{X: centre.X + reach*sin, Y: centre.Y - reach*cos}
	}
	return mark
}

// An Opening is an end's cell, and its gap in the outline if it has one.
type Opening struct {
	Cell  int
	Found bool
	// Gap runs clockwise, so outwards is to the left of it.
	Gap grid.Edge
}

// Openings returns the start's and the first goal's. If those are one cell, it has two gaps.
func (f *Figure) Openings() (both [2]Opening) {
	gaps := f.Board.Gaps()
	for end, cell := range []int{f.Board.Start, f.Board.Goals[0]} {
		both[end].Cell = cell
		for _, edge := range f.Board.Outline(cell, nil) {
			if gaps[cell]>>edge.Side&1 != 0 && (end == 0 || !both[end].Found) {
				both[end] = Opening{cell, true, edge}
			}
		}
	}
	return both
}
