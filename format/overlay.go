package format

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"iter"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

var routeColour = color.RGBA{0xff, 0x20, 0x40, 0xff}

// A source is the image that a maze was read from.
type source struct {
	image image.Image
	maze  *maze.Maze
	// Tile x,y begins at corner + (columns[x], rows[y]), and ends where the next begins.
	corner        image.Point
	columns, rows []int
}

// fold keeps the edges that remain when a lattice's bands become tiles.
func (s *source) fold(l lattice) {
	keep := func(edges []int, b bands) (kept []int) {
		for _, tile := range b.edges(len(edges) - 1) {
			kept = append(kept, edges[tile])
		}
		return kept
	}
	s.columns, s.rows = keep(s.columns, l.across), keep(s.rows, l.down)
}

// DrawRoute writes, as a PNG of the same size, the image that was read with a
// route of its maze drawn over it in red. It fails if no image was read.
func (r Report) DrawRoute(w io.Writer, route []int) error {
	s := r.source
	if s == nil || s.maze == nil {
		return i18n.Errorf("there is no image to draw on", "길을 그려 넣을 그림이 없습니다")
	}
	board := boardOf(s.maze)
	if err := checkRoute(board, route); err != nil {
		return err
	}
	tiles, err := board.TileMap()
	if err != nil {
		return err
	}
	area := func(cell int) image.Rectangle {
		x, y := tiles.Tile(cell)
		return image.Rect(s.columns[x], s.rows[y], s.columns[x+1], s.rows[y+1]).Add(s.corner)
	}
	result, paint := paintable(s.image)
	fill := func(box image.Rectangle) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				paint(x, y)
			}
		}
	}
	// The line is a third to a half as wide as a corridor, and at least a pixel.
	if reach := corridorWidth(board, route) / 6; reach > 0 {
		for _, cell := range route {
			for on := range straight(board, cell, grid.Down, reach) {
				for beside := range straight(board, on, grid.Right, reach) {
					fill(area(beside))
				}
			}
		}
	} else {
		corridor := s.columns[min(2, len(s.columns)-1)] - s.columns[1]
		size := image.Pt(1, 1).Mul(max(corridor-corridor/3*2, 1))
		dot := func(cell int) image.Rectangle {
			tile := area(cell)
			corner := tile.Min.Add(tile.Size().Sub(size).Div(2))
			return image.Rectangle{corner, corner.Add(size)}.Intersect(tile)
		}
		for i, cell := range route {
			fill(dot(cell).Union(dot(route[max(i-1, 0)])))
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, result)
}

// straight yields a cell, and those up to reach moves from it in a line each way.
func straight(board *grid.Board, cell, side, reach int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !yield(cell) {
			return
		}
		for _, side := range [2]int{side, side ^ 2} {
			for at, moves := cell, 0; moves < reach && board.Open[at]>>side&1 != 0; moves++ {
				at, _ = board.Beyond(at, side)
				if !yield(at) {
					return
				}
			}
		}
	}
}

// corridorWidth is the usual width of the floor along a route, in tiles, and at
// most 48. It is more than 1 where every pixel of a drawing became a tile.
func corridorWidth(board *grid.Board, route []int) int {
	const samples, widest = 101, 48
	if !board.Tiles || len(route) == 0 {
		return 1
	}
	widths := make([]int, samples)
	for i := range widths {
		widths[i] = widest
		for _, side := range []int{grid.Right, grid.Down} {
			width := 0
			for range straight(board, route[int64(i)*int64(len(route))/samples], side, widest) {
				width++
			}
			widths[i] = min(widths[i], width)
		}
	}
	slices.Sort(widths)
	return widths[samples/2]
}

// paintable copies an image, at a byte a pixel if it has a colour to spare.
func paintable(original image.Image) (result image.Image, paint func(x, y int)) {
	bounds := original.Bounds()
	pix, stride, palette := indexed(original)
	var used [256]bool
	for _, index := range pix {
		used[index] = true
	}
	if spare := slices.Index(used[:], false); palette != nil && spare >= 0 && spare <= len(palette) {
		palette = slices.Replace(slices.Clone(palette), spare, min(spare+1, len(palette)), color.Color(routeColour))
		copied := &image.Paletted{Pix: slices.Clone(pix), Stride: stride, Rect: bounds, Palette: palette}
		return copied, func(x, y int) { copied.SetColorIndex(x, y, byte(spare)) }
	}
	copied := image.NewRGBA(bounds)
	draw.Draw(copied, bounds, original, bounds.Min, draw.Src)
	return copied, func(x, y int) { copied.SetRGBA(x, y, routeColour) }
}
