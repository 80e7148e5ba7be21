package refine

import (
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

// A picture's pixel is 2×2 cells. The margins are in pixels, and the lower one holds the ways to the ends.
const pictureMargin, marginBelow = 1, 2

// PictureSize returns how many pixels a picture has on a board of so many cells.
func PictureSize(width, height int) (across, down int) {
	return width/2 - 2*pictureMargin, height/2 - pictureMargin - marginBelow
}

// BoardSize is the inverse of PictureSize.
func BoardSize(across, down int) (width, height int) {
	return 2 * (across + 2*pictureMargin), 2 * (down + pictureMargin + marginBelow)
}

func placesEnds(spec *recipe.Spec) bool { return spec.Reveal != nil }

// reveal makes a perfect maze whose route fills a picture: it walks round a
// spanning tree of the pixels (Okamoto and Uehara, 2009). The rest of the board
// is such a walk too, cut into pieces, so that both have the same texture.
func (w *work) reveal() error {
	inside, whole, err := w.pixelTrees((*masks.Bitmap)(w.spec.Reveal))
	if err != nil {
		return err
	}
	random := w.stream("reveal")
	route := w.routeRound(inside, &random)
	w.Start, w.Goals = route[0], []int{route[len(route)-1]}

	tree, sets := w.closedCopy(), grid.NewSets(w.Len())
	for i, cell := range route[1:] {
		sets.Join(route[i], cell)
		tree.Link(cell, w.SideTo(cell, route[i]))
	}
	texture := w.walkRound(whole)
	for pixel := range whole.Len() {
		// A way across the two lanes makes a fork, as the route has wherever the tree leaves the picture.
		if x, y := whole.XY(pixel); whole.Open[pixel]>>grid.Right&1 != 0 && random.Below(12) == 0 {
			texture.Link(w.Cell(2*x+1, 2*y), grid.Down)
		}
	}
	joinAtRandom(tree, sets, &random, func(cell int) byte { return texture.Open[cell] })
	joinAtRandom(tree, sets, &random, w.Exits)

	// Row by row, so that watching it carved gives nothing away.
	w.Open = make([]byte, w.Len())
	for cell := range tree.Open {
		for side := range w.Around(cell, tree.Open[cell]) {
			w.open(cell, side)
		}
	}
	return w.Context.Err()
}

func (w *work) closedCopy() *grid.Board { return grid.NewClosed(w.Shape).Board() }

// joinAtRandom is Kruskal's algorithm on some sides of each square cell.
func joinAtRandom(board *grid.Board, sets grid.Sets, random *rng.Stream, sides func(cell int) byte) {
	var walls []int32
	for cell := range board.Len() {
		for side := range board.Around(cell, sides(cell)&(1<<grid.Right|1<<grid.Down)) {
			walls = append(walls, int32(2*cell+side))
		}
	}
	rng.Shuffle(random, walls)
	for _, wall := range walls {
		cell, side := int(wall/2), int(wall%2)
		if next, _ := board.Beyond(cell, side); sets.Join(cell, next) {
			board.Link(cell, side)
		}
	}
}

// pixelTrees returns a spanning tree of the picture, and one of all pixels that contains it.
func (w *work) pixelTrees(picture *masks.Bitmap) (inside, whole *grid.Board, err error) {
	width, height := w.Size()
	pixels, _ := grid.NewShape(grid.Square, width/2, height/2) // smaller than the board
	inside, whole = grid.NewClosed(pixels).Board(), grid.NewClosed(pixels).Board()
	across, down := PictureSize(width, height)
	ownAcross, ownDown := picture.Size()
	for pixel := range pixels.Len() {
		x, y := pixels.XY(pixel)
		x, y = x-pictureMargin, y-pictureMargin
		if min(x, y) < 0 || !picture.On((2*x+1)*ownAcross/(2*across), (2*y+1)*ownDown/(2*down)) {
			inside.Mask(pixel)
		}
	}
	if inside.Count() == 0 {
		return nil, nil, masks.ErrNoCells(width, height)
	}
	inside.JoinIslands(w.Context)
	job, other := w.Job, grid.NewClosed(pixels).Board()
	job.Listen = nil
	if err := job.Carve(w.Context, inside); err != nil {
		return nil, nil, err
	}
	if err := job.Carve(w.Context, other); err != nil {
		return nil, nil, err
	}
	sets, random := grid.NewSets(pixels.Len()), w.stream("pixels")
	for _, tree := range []*grid.Board{inside, other} {
		joinAtRandom(whole, sets, &random, func(pixel int) byte { return tree.Open[pixel] })
	}
	return inside, whole, nil
}

// walkRound opens the one loop that goes round a tree of pixels.
func (w *work) walkRound(tree *grid.Board) *grid.Board {
	loop := w.closedCopy()
	for pixel, open := range tree.Open {
		x, y := tree.XY(pixel)
		// Clockwise, each corner leaves by its side of the pixel if that is open, and else goes along it.
		for side, corner := range [4][2]int{grid.Right: {1, 0}, grid.Down: {1, 1}, grid.Left: {0, 1}, grid.Up: {0, 0}} {
			if tree.On(pixel) {
				loop.Link(w.Cell(2*x+corner[0], 2*y+corner[1]), (side+int(^open>>side&1))%4)
			}
		}
	}
	return loop
}

// routeRound goes from the bottom-left corner up to the picture's foot, round it, and on to the bottom right.
func (w *work) routeRound(inside *grid.Board, random *rng.Stream) []int {
	width, _ := w.Size()
	footX, footY := inside.XY(inside.Last())
	for x := footX; x >= width/4; x-- {
		if inside.On(inside.Cell(x, footY)) {
			footX = x
		}
	}
	first, loop := w.Cell(2*footX, 2*footY+1), w.walkRound(inside)
	loop.Unlink(first, grid.Right)
	route := w.lead(0, first, random)
	for cell := first; cell != grid.None; {
		// Some turns are cut short, to leave dead ends inside the picture as there are outside.
		if n := len(route); n > 3 && w.SideTo(cell, route[n-3]) != grid.None && route[n-3] < first && random.Below(3) == 0 {
			route = route[:n-2]
		}
		route = append(route, cell)
		at := cell
		cell = grid.None
		for side, next := range loop.Links(at) {
			loop.Unlink(at, side)
			cell = next
		}
	}
	out := w.lead(width-1, first+1, random)
	slices.Reverse(out)
	return append(route, out...)
}

// lead wanders along the last three rows, from a column to just below a cell.
func (w *work) lead(x, to int, random *rng.Stream) (cells []int) {
	_, height := w.Size()
	toX, toY := w.XY(to)
	for y, row := height-1, height-1; ; {
		cells = append(cells, w.Cell(x, y))
		switch {
		case x == toX && y == toY+1:
			return cells
		case x == toX || y > row:
			y--
		case y < row:
			y++
		default:
			x += min(max(toX-x, -1), 1)
			if random.Below(2) == 0 {
				row = height - 1 - random.Below(3)
			}
		}
	}
}
