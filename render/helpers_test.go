package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/raster"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachMaze runs a test on every shape: tiny, plain, and masked with loops.
func eachMaze(t *testing.T, test func(t *testing.T, m *maze.Maze)) {
	holed := must(maze.NewMask(7, 7, func(x, y int) bool { return x > 0 && (x != 3 || y != 3) }))
	for _, shape := range maze.Shapes() {
		for i, spec := range []maze.Spec{{Width: 1}, {Width: 5}, {Width: 7, Mask: holed, Braid: 0.5, Ends: maze.Border}} {
			spec.Shape, spec.Height, spec.Seed = shape, spec.Width, uint64(i)
			t.Run(fmt.Sprint(shape, spec.Width), func(t *testing.T) { test(t, must(maze.Generate(spec))) })
		}
	}
}

// tileMaze makes a maze whose # are wall tiles, as the readers of files do.
func tileMaze(rows ...string) *maze.Maze {
	sealed := grid.NewClosed(must(grid.NewShape(grid.Square, len(rows[0]), len(rows))))
	m, board := (*maze.Maze)(sealed), sealed.Board()
	board.Tiles, board.Off = true, grid.NewBits(board.Len())
	for cell := range board.Len() {
		if x, y := board.XY(cell); rows[y][x] == '#' {
			board.Off.Add(cell)
		}
	}
	for cell := range board.Len() {
		board.Open[cell] = board.Exits(cell)
	}
	board.Start, board.Goals = board.First(), []int{board.Last()}
	return m
}

func colourAt(picture image.Image, v *raster.View, p grid.Point) color.RGBA {
	x, y := v.ToPixels(p)
	return color.RGBAModel.Convert(picture.At(int(x), int(y))).(color.RGBA)
}

func between(a, b grid.Point, share float64) grid.Point {
	return grid.Point{X: a.X + share*(b.X-a.X), Y: a.Y + share*(b.Y-a.Y)}
}

// middleOf returns the middle of a line or an arc.
func middleOf(v *raster.View, edge grid.Edge) grid.Point {
	middle := between(edge.From, edge.To, 0.5)
	if edge.Radius == 0 {
		return middle
	}
	return between(v.Hub, middle, math.Abs(edge.Radius)/math.Hypot(middle.X-v.Hub.X, middle.Y-v.Hub.Y))
}

// checkWalls looks at the middle of every side of every cell.
func checkWalls(t *testing.T, picture image.Image, v *raster.View, wall color.RGBA) {
	t.Helper()
	gaps := v.Board.Gaps()
	for cell, open := range v.Board.Open {
		for _, edge := range v.Board.Outline(cell, nil) {
			got, closed := colourAt(picture, v, middleOf(v, edge)), (open|gaps[cell])>>edge.Side&1 == 0
			if v.Board.On(cell) && (got == wall) != closed {
				t.Fatalf("cell %d side %d is %v; closed: %v", cell, edge.Side, got, closed)
			}
		}
	}
}

// A fullDisk takes some bytes and then fails.
type fullDisk struct{ room int }

var errFull = errors.New("full")

func (d *fullDisk) Write(p []byte) (int, error) {
	d.room -= len(p)
	if d.room < 0 {
		return 0, errFull
	}
	return len(p), nil
}
