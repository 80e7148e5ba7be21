package choose

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/solve"
)

// endPatterns are where the start and the goal may lie, in shares of the board. They serve turned over the diagonal too.
var endPatterns = [...][2]print.Point{
	{{X: 0.1}, {X: 0.9, Y: 1}},
	{{X: 0.85}, {X: 0.15, Y: 1}},
	{{X: 0.5}, {X: 0.8, Y: 1}},
	{{X: 0.25, Y: 1}, {X: 0.8}},
	{{X: 0.3}, {X: 0.5, Y: 1}},
	{{X: 0.7}, {X: 0.3, Y: 1}},
	{{X: 0.75, Y: 1}, {X: 0.2}},
}

// A placement is a board's recipe with ends.
type placement struct {
	spec maze.Spec
	// pattern is the index among endPatterns, or -1 where the recipe places the ends.
	pattern int
	span    float64
}

// leavesEndsOpen reports whether a recipe has no say in where its ends lie.
func leavesEndsOpen(s maze.Spec) bool {
	const placesEnds = grid.WithHalls | grid.WithFloors
	return s.Ends == "" && s.Start == nil && s.Goal == nil && s.Reveal == nil && params.Features(s)&placesEnds == 0
}

// withEnds takes the patterns in turn from the nth, until one leaves the maze large enough. Failing that it
// takes the best. With no pictures and no word, the recipe's own ends do.
func (b *board) withEnds(ctx context.Context, n int) placement {
	n %= len(endPatterns)
	if placed, done := b.placed[n]; done {
		return placed
	}
	best := placement{spec: b.spec, pattern: -1, span: 1}
	if !leavesEndsOpen(b.spec) || !b.page.HasPictures && b.ends == nil {
		return best
	}
	bare := maze.Spec{Algorithm: maze.DFS, Shape: b.spec.Shape, Width: b.spec.Width, Height: b.spec.Height, Mask: b.spec.Mask, Islands: b.spec.Islands}
	m, err := maze.GenerateContext(ctx, bare)
	if err != nil {
		return best
	}
	// With no walls, the route is the shortest that any maze on the board can have.
	board := (*grid.Sealed)(m).Board()
	for cell := range board.Open {
		board.Open[cell] = board.Exits(cell)
	}
	// An end is never on a bridge between two letters.
	rim := slices.DeleteFunc(board.Rim().Cells(ctx), func(cell int) bool { return b.spec.Mask != nil && !(*masks.Bitmap)(b.spec.Mask).Covers(board, cell) })
	best.span = -1
	for try := 0; try < 2*len(endPatterns) && best.span < LeastSpan && len(rim) > 1; try++ {
		pattern := (n + try) % len(endPatterns)
		var cells [2]int
		for end, at := range endPatterns[pattern] {
			if b.page.AtSides != (try >= len(endPatterns)) {
				at.X, at.Y = at.Y, at.X
			}
			cells[end] = b.rimCellNear(board, rim, end, at)
		}
		board.Start, board.Goals = cells[0], cells[1:]
		span := b.page.Span(board)
		if b.liesClose(board) {
			span /= 2
		}
		if cells[0] != cells[1] && span > best.span {
			best.pattern, best.span, best.spec.Start, best.spec.Goal = pattern, span, pointOf(board, cells[0]), pointOf(board, cells[1])
		}
	}
	b.placed[n] = best
	return best
}

// liesClose reports whether the ends of a board with no walls would leave most of a maze unvisited.
func (b *board) liesClose(open *grid.Board) bool {
	from, to, extent := open.Centre(open.Start), open.Centre(open.Goals[0]), open.Extent()
	if b.ends != nil && b.ends[0] != b.ends[1] {
		// The way between two lines of a word is by their bridge.
		return float64(len(solve.Shortest(open))) < 0.8*(extent.X+extent.Y)
	}
	return math.Hypot(to.X-from.X, to.Y-from.Y) < 0.45*max(extent.X, extent.Y)
}

func (b *board) rimCellNear(board *grid.Board, rim []int, end int, share print.Point) int {
	within, extent := print.Rect(0, 0, 1, 1), board.Extent()
	if b.ends != nil {
		within = b.ends[end]
	}
	// A gate faces outwards only on the edge itself, so straying from that counts for more.
	weight := func(share float64) float64 { return 1 + 2*math.Floor(2*math.Abs(share-0.5)) }
	distance := func(cell int) float64 {
		centre := board.Centre(cell)
		return math.Hypot(weight(share.X)*(centre.X-extent.X*(within.Left+share.X*within.Width())), weight(share.Y)*(centre.Y-extent.Y*(within.Top+share.Y*within.Height())))
	}
	return slices.MinFunc(rim, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
}

func pointOf(board *grid.Board, cell int) *maze.Point {
	x, y := board.XY(cell)
	return &maze.Point{X: x, Y: y}
}
