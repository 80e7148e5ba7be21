package picture

import (
	"image"
	"io"
	"math"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/record"
	"github.com/maze/maze/internal/refine"
	"github.com/maze/maze/internal/tilemap"
)

// An ownPicture is one that we drew, so that the place of each cell in it is known.
type ownPicture struct {
	image  image.Image
	record []byte
	maze   *grid.Sealed
	// A point of the maze lies at origin + cell*point. These and corridor are in pixels.
	origin, cell grid.Point
	corridor     float64
}

// pixel takes the upper left one for a point that lies between pixels.
func (p *ownPicture) pixel(at grid.Point) image.Point {
	return image.Pt(int(math.Ceil(p.origin.X+p.cell.X*at.X))-1, int(math.Ceil(p.origin.Y+p.cell.Y*at.Y))-1)
}

// fold turns a maze of tiles into cells.
func (p *ownPicture) fold(r *codec.Reader) (err error) {
	board := p.maze.Board()
	locate := func(cell int) codec.Position {
		at := p.pixel(board.Centre(cell))
		return codec.Position{Line: at.Y + 1, Column: at.X + 1}
	}
	tiles := &tilemap.Bitmap{Walls: board.Off, Ends: endsOf(board), Gapless: true}
	tiles.Width, tiles.Height = board.Size()
	tiles.Locate = func(tile image.Point) codec.Position { return locate(board.Cell(tile.X, tile.Y)) }
	tiles.Locks = codec.LocksOf(board, locate)
	var lattice tilemap.Lattice
	tiles.OnFold = func(l tilemap.Lattice) { lattice = l }
	p.maze, err = tilemap.Fold(r, tiles)
	p.toCells(lattice)
	return err
}

// toCells follows a maze whose tiles, in such bands, have become cells.
func (p *ownPicture) toCells(l tilemap.Lattice) {
	p.origin = grid.Point{X: p.origin.X + p.cell.X*float64(l.Across.Wall)/2, Y: p.origin.Y + p.cell.Y*float64(l.Down.Wall)/2}
	p.cell = grid.Point{X: p.cell.X * float64(l.Across.Wall+l.Across.Corridor), Y: p.cell.Y * float64(l.Down.Wall+l.Down.Corridor)}
	p.corridor *= float64(l.Down.Corridor)
}

func endsOf(board *grid.Board) codec.Ends {
	e := codec.Ends{Starts: []codec.Marker{{Point: image.Pt(board.XY(board.Start))}}}
	for _, goal := range board.Goals {
		e.Goals = append(e.Goals, codec.Marker{Point: image.Pt(board.XY(goal))})
	}
	return e
}

// moveEnds applies the ends that the caller gave, in cells or in pixels.
func (p *ownPicture) moveEnds(r *codec.Reader) error {
	if pixelEnds(r) == [2]*image.Point{} && cellEnds(r) == [2]*image.Point{} {
		return nil
	}
	moved, e := new(*p.maze), endsOf(p.maze.Board())
	for end, marks := range []*[]codec.Marker{&e.Starts, &e.Goals} {
		if at := pixelEnds(r)[end]; at != nil {
			cell := p.cellAt(*at)
			if cell == grid.None {
				return misplaced(end, *at)
			}
			*marks = []codec.Marker{{Point: image.Pt(moved.Board().XY(cell))}}
		}
	}
	if _, err := r.PlaceEnds(moved, e); err != nil {
		return err
	}
	p.maze = refine.WithEnds(p.maze, moved.Board().Start, moved.Board().Goals)
	return nil
}

// cellAt returns the cell that a pixel lies in, or else the nearest within reach, or None.
func (p *ownPicture) cellAt(at image.Point) int {
	// In cells from a centre: a wall beside it, and the margin before a gap.
	const reach, gapReach = 1.5, 4.0
	board := p.maze.Board()
	point := grid.Point{X: (float64(at.X) + 0.5 - p.origin.X) / p.cell.X, Y: (float64(at.Y) + 0.5 - p.origin.Y) / p.cell.Y}
	if cell := grid.Under(board.Shape, point); cell != grid.None && board.On(cell) {
		return cell
	}
	nearest, least, gaps := grid.None, gapReach, board.Gaps()
	for cell := range board.Len() {
		centre := board.Centre(cell)
		if far := math.Hypot(centre.X-point.X, centre.Y-point.Y); far < least && board.On(cell) && (far < reach || gaps[cell] != 0) {
			nearest, least = cell, far
		}
	}
	return nearest
}

func (p *ownPicture) Centreline() *grid.Sealed { return nil }

func (p *ownPicture) Pixels(route []int) ([]image.Point, error) {
	// A route's line breaks off for one cell under a bridge, and for more at stairs.
	const underBridge = 1.5
	return p.trace(route, underBridge)
}

func (p *ownPicture) DrawRoute(w io.Writer, route []int) error {
	// From a cell's centre to the lane of a maze with keys.
	const toLane = 0.5
	pixels, err := p.trace(route, toLane)
	if err != nil {
		return err
	}
	corridor := p.corridor
	if p.maze.Board().Keys != nil {
		corridor /= 2 // two lanes share it
	}
	return drawOver(record.IntoPNG(w, p.record), p.image, pixels, int(corridor))
}

// trace follows the line that package render draws for a route, and joins breaks of up to so many cells.
func (p *ownPicture) trace(route []int, joined float64) (pixels []image.Point, err error) {
	board := p.maze.Board()
	if err := codec.CheckRoute(board, route); err != nil || len(route) == 0 {
		return nil, err
	}
	f, pen := figure.Uncropped(board), board.Centre(route[0])
	pixels = []image.Point{p.pixel(pen)}
	lineTo := func(to grid.Point) {
		imaging.Line(pixels[len(pixels)-1], p.pixel(to), func(next image.Point) { pixels = append(pixels, next) })
		pen = to
	}
	last := board.Centre(route[len(route)-1])
	for _, edge := range append(f.Line(route), grid.Edge{From: last, To: last}) {
		if math.Hypot(edge.From.X-pen.X, edge.From.Y-pen.Y) > joined {
			pixels = append(pixels, p.pixel(edge.From))
		}
		lineTo(edge.From)
		followArc(f, edge, lineTo)
	}
	return pixels, nil
}

// followArc halves an edge until its chords are too short to stray from it.
func followArc(f *figure.Figure, edge grid.Edge, lineTo func(grid.Point)) {
	const longestChord = 0.2 // of a cell
	if edge.Radius == 0 || math.Hypot(edge.To.X-edge.From.X, edge.To.Y-edge.From.Y) < longestChord {
		lineTo(edge.To)
		return
	}
	middle := f.Midpoint(edge)
	followArc(f, grid.Edge{From: edge.From, To: middle, Radius: edge.Radius}, lineTo)
	followArc(f, grid.Edge{From: middle, To: edge.To, Radius: edge.Radius}, lineTo)
}
