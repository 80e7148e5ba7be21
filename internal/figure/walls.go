package figure

import (
	"cmp"
	"iter"
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Walls yields every wall once, merged into long lines and arcs, with the gaps
// at the ends left open. Stroke them with Cap and WallWidth. It holds one row's
// walls at a time.
func (f *Figure) Walls() iter.Seq[grid.Edge] {
	if f.Board.Tiles {
		return f.tileWalls
	}
	if f.Inset > 0 {
		return f.merged(f.corridorSides)
	}
	return f.CellWalls
}

// A tip is where a run ends, and which way it is heading.
type tip struct {
	at      grid.Point
	heading int
}

func tipOf(at grid.Point, edge grid.Edge) tip {
	if edge.Radius != 0 {
		return tip{at, 9}
	}
	return tip{at, 3*cmp.Compare(edge.To.X, edge.From.X) + cmp.Compare(edge.To.Y, edge.From.Y)}
}

// CellWalls is Walls, but for tiles it yields the outline of the floor, and
// with crossings thin walls with no rails.
func (f *Figure) CellWalls(yield func(grid.Edge) bool) {
	f.merged(func(cell int, gaps map[int]byte, edges []grid.Edge) []grid.Edge {
		return slices.DeleteFunc(f.Board.Outline(cell, edges), func(edge grid.Edge) bool { return !f.ownsWall(cell, edge.Side, gaps) })
	})(yield)
}

// merged joins the pieces that each cell gives into runs.
func (f *Figure) merged(pieces func(cell int, gaps map[int]byte, edges []grid.Edge) []grid.Edge) iter.Seq[grid.Edge] {
	return func(yield func(grid.Edge) bool) { f.merge(pieces, yield) }
}

func (f *Figure) merge(pieces func(cell int, gaps map[int]byte, edges []grid.Edge) []grid.Edge, yield func(grid.Edge) bool) {
	type run struct {
		grid.Edge
		row int // the last row that added to it
	}
	var (
		board, gaps = f.Board, f.Board.Gaps()
		runs        []run
		tips        = map[tip]int{}
		edges       []grid.Edge
	)
	_, rows := board.Size()
	for row, cell := 0, 0; row <= rows; row++ {
		for x := 0; board.Cell(x, row) != grid.None; x, cell = x+1, cell+1 {
			edges = pieces(cell, gaps, edges[:0])
			for _, edge := range edges {
				edge = f.ascending(edge)
				i, found := tips[tipOf(edge.From, edge)]
				if found && continues(runs[i].Edge, edge) {
					runs[i].To, runs[i].row = edge.To, row
				} else {
					i, runs = len(runs), append(runs, run{edge, row})
				}
				tips[tipOf(edge.To, edge)] = i
			}
		}
		clear(tips)
		growing := runs[:0]
		for _, run := range runs {
			if run.row == row {
				tips[tipOf(run.To, run.Edge)] = len(growing)
				growing = append(growing, run)
			} else if !yield(run.Edge) {
				return
			}
		}
		runs = growing
	}
}

// ownsWall gives each wall to the earlier of its two cells, masked or not, so
// that the pieces of a run come in order.
func (f *Figure) ownsWall(cell, side int, gaps map[int]byte) bool {
	board := f.Board
	if board.Open[cell]>>side&1 != 0 {
		return false
	}
	switch next, back := board.Across(cell, side); {
	case back == grid.None:
		return false // a bridge's rail
	case next == grid.None:
		return board.On(cell) && gaps[cell]>>side&1 == 0
	case next < cell:
		return false
	case board.On(cell):
		return board.On(next) || gaps[cell]>>side&1 == 0
	default:
		return board.On(next) && gaps[next]>>back&1 == 0
	}
}

// ascending turns an edge the way that cell numbers rise.
func (f *Figure) ascending(edge grid.Edge) grid.Edge {
	if f.Board.Ascends(edge) {
		return grid.Edge{From: edge.From, To: edge.To, Radius: edge.Radius}
	}
	return grid.Edge{From: edge.To, To: edge.From, Radius: -edge.Radius}
}

// tileWalls covers the wall tiles both across and down, because strokes that
// only touched would show a hairline between them.
func (f *Figure) tileWalls(yield func(grid.Edge) bool) {
	width, height := grid.FloorSize(f.Board.Shape)
	for first := 0; first < f.Board.Len(); first += width * height {
		wall := func(x, y int) bool { return x < width && y < height && !f.Board.On(first+y*width+x) }
		tops := make([]int, width)
		for y := range height {
			left := 0
			for x := range width {
				if !wall(x, y) {
					left, tops[x] = x+1, y+1
					continue
				}
				middle := f.Board.Centre(first + y*width + x)
				across := grid.Edge{From: grid.Point{X: middle.X - float64(x-left) - 0.5, Y: middle.Y}, To: grid.Point{X: middle.X + 0.5, Y: middle.Y}}
				down := grid.Edge{From: grid.Point{X: middle.X, Y: middle.Y - float64(y-tops[x]) - 0.5}, To: grid.Point{X: middle.X, Y: middle.Y + 0.5}}
				inColumn := tops[x] < y || wall(x, y+1)
				if !wall(x+1, y) && (left < x || !inColumn) && !yield(across) {
					return
				}
				if !wall(x, y+1) && inColumn && !yield(down) {
					return
				}
			}
		}
	}
}

// outlines yields those of the cells that are on, or of those that are not. It reuses the slice.
func (f *Figure) outlines(on bool) iter.Seq[[]grid.Edge] {
	return func(yield func([]grid.Edge) bool) {
		var outline []grid.Edge
		for cell := range f.Board.Len() {
			if f.Board.On(cell) == on {
				if outline = f.Board.Outline(cell, outline[:0]); !yield(outline) {
					return
				}
			}
		}
	}
}
