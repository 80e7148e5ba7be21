package world

import (
	"math"
	"math/bits"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
)

// A Window is a rectangle cut from a world. Its cells are numbered from 0, row by
// row. It is mostly in pieces, which are joined outside it.
type Window struct {
	width, height int
	open          []byte
}

// An Exit is a passage that leaves a window.
type Exit struct {
	Cell int        `json:"cell"`
	Side maze.Sides `json:"side"`
}

// Window returns the cells from x,y at the top left. Its size is limited as a
// maze's is, and it takes a byte a cell.
func (w *World) Window(x, y int64, width, height int) (*Window, error) {
	if _, err := grid.NewShape(grid.Square, width, height); err != nil {
		return nil, err
	}
	// Loops look one cell beyond the window.
	const least, most = math.MinInt64 + 1, math.MaxInt64 - 1
	if min(x, y) < least || x > most-int64(width-1) || y > most-int64(height-1) {
		return nil, i18n.Errorf("a window of %dx%d at %d,%d reaches past the cells that can be numbered: keep it within ±%d",
			"%[3]d,%[4]d의 %[1]dx%[2]d 창이 번호를 붙일 수 있는 범위를 벗어납니다. ±%[5]d 안에 두세요", width, height, x, y, int64(most))
	}
	if w.spec.Braid == 0 {
		return &Window{width, height, w.tree(x, y, width, height)}, nil
	}
	return &Window{width, height, w.braided(x, y, width, height)}, nil
}

// tree lays the chunks that reach into a rectangle over each other.
func (w *World) tree(x, y int64, width, height int) []byte {
	open := make([]byte, width*height)
	// Counting from the first chunk keeps the numbers small.
	first := address{x>>chunkShift - 1, y>>chunkShift - 1}
	left, top := chunkSide+int(x&(chunkSide-1)), chunkSide+int(y&(chunkSide-1))
	for j := (top - borderReach) >> chunkShift; j <= (top+height-1+borderReach)>>chunkShift; j++ {
		for i := (left - borderReach) >> chunkShift; i <= (left+width-1+borderReach)>>chunkShift; i++ {
			c := w.chunk(address{first.x + int64(i), first.y + int64(j)})
			column, row := i*chunkSide-left, j*chunkSide-top
			from, to := max(column-borderReach, 0), min(column+chunkSide+borderReach, width)
			for y := max(row-borderReach, 0); y < min(row+chunkSide+borderReach, height); y++ {
				line := open[y*width:][from:to]
				for k, sides := range c[inFrame(from-column, y-row):][:len(line)] {
					line[k] |= sides
				}
			}
		}
	}
	return open
}

func (w *World) braided(x, y int64, width, height int) []byte {
	around, open, loops := w.tree(x-1, y-1, width+2, height+2), make([]byte, width*height), w.loops()
	add := func(column, row int, sides byte) {
		if uint(column) < uint(width) && uint(row) < uint(height) {
			open[row*width+column] |= sides
		}
	}
	for row := -1; row <= height; row++ {
		for i, sides := range around[(row+1)*(width+2):][:width+2] {
			opening := loops.opening(x+int64(i-1), y+int64(row), sides)
			add(i-1, row, sides|opening)
			if opening != 0 {
				side := bits.TrailingZeros8(opening)
				add(i-1+steps[side].x, row+steps[side].y, 1<<(side^2))
			}
		}
	}
	return open
}

// Size returns the window's size in cells.
func (v *Window) Size() (width, height int) { return v.width, v.height }

// Sides returns the open sides of a cell, counted from the window's top left,
// with the passages that leave the window. Outside the window it returns 0.
func (v *Window) Sides(column, row int) maze.Sides {
	if uint(column) >= uint(v.width) || uint(row) >= uint(v.height) {
		return 0
	}
	return maze.Sides(v.open[row*v.width+column])
}

// Exits returns the passages that leave the window: those to the right, down,
// to the left and up, each in the order of their cells.
func (v *Window) Exits() []Exit {
	exits := []Exit{}
	scan := func(side maze.Sides, first, stride, count int) {
		for i := range count {
			if cell := first + i*stride; maze.Sides(v.open[cell])&side != 0 {
				exits = append(exits, Exit{cell, side})
			}
		}
	}
	scan(maze.Right, v.width-1, v.width, v.height)
	scan(maze.Down, len(v.open)-v.width, 1, v.width)
	scan(maze.Left, 0, v.width, v.height)
	scan(maze.Up, 0, 1, v.width)
	return exits
}

// Maze returns the window with its border closed, to search, draw or write.
// Its ends lie far apart in its largest piece, so it has a route. It has no code.
// Written with format.WriteOptions.OpenBorder, it shows its exits.
func (v *Window) Maze() *maze.Maze {
	shape, err := grid.NewShape(grid.Square, v.width, v.height)
	if err != nil {
		return nil // the zero Window
	}
	sealed := grid.NewBoard(shape)
	board := sealed.Board()
	board.Open, board.WaysOut = slices.Clone(v.open), map[int]byte{}
	for _, exit := range v.Exits() {
		board.Open[exit.Cell] &^= byte(exit.Side)
		board.WaysOut[exit.Cell] |= byte(exit.Side)
	}
	one := solve.Farthest(board, v.inLargestPiece(board.Open), nil)
	other := solve.Farthest(board, one, nil)
	board.Start, board.Goals = min(one, other), []int{max(one, other)}
	return (*maze.Maze)(sealed)
}

// inLargestPiece returns the first cell that lies in a largest piece.
func (v *Window) inLargestPiece(open []byte) int {
	pieces := grid.NewSets(len(open))
	for cell, sides := range open {
		if sides>>grid.Right&1 != 0 {
			pieces.Join(cell, cell+1)
		}
		if sides>>grid.Down&1 != 0 {
			pieces.Join(cell, cell+v.width)
		}
	}
	cell, largest := 0, slices.Min(pieces)
	for pieces[pieces.Root(cell)] != largest {
		cell++
	}
	return cell
}
