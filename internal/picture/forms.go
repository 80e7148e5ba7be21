package picture

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/tilemap"
)

func (p *photo) fromCorner(x, y int) image.Point { return p.plan.Box().Min.Add(image.Pt(x, y)) }

func (p *photo) note(r *codec.Reader) {
	if p.plan.Borderless {
		r.Notef("There is no outer wall, so the picture's edge is the border.", "바깥 벽이 없어 그림의 가장자리를 경계로 보았습니다.")
	}
	noteMargin(r, p.plan.Box(), p.image.Bounds().Size())
}

func (p *photo) asTiles(r *codec.Reader) (*source, error) {
	g := p.plan.Grid(p.places[:]...)
	if g == nil {
		return nil, nil
	}
	tiles, err := tilemap.NewBitmap(g.Width, g.Height, func(tile image.Point) codec.Position { return position(g.Centre(tile.X, tile.Y)) })
	if err != nil {
		return nil, err
	}
	for tile := range g.Width * g.Height {
		if g.Wall(tile%g.Width, tile/g.Width) {
			tiles.Walls.Add(tile)
		}
	}
	from := &source{image: p.image, corridor: int(p.plan.Corridor()), cells: g.Cells, centre: g.Centre}
	places := p.places
	for end, e := range p.ends {
		const farthest = 0.7 // corridors
		isOnTile := func(at image.Point) bool {
			tile := from.nearestTile(tiles, at)
			return imaging.Apart(g.Centre(tile.X, tile.Y), at) <= farthest*p.plan.Corridor()
		}
		switch {
		case p.doubt != nil || isOnTile(places[end]):
		case e.Why == ends.Given || e.Why == ends.AtOpening && p.plan.Dent(e.At) > 0:
			// The nearest tile may be behind a wall.
			places[end] = p.plan.WalkTo(g, places[end])
		default:
			return nil, nil // the grid has lost that end's cell
		}
		if g.Cells && (e.Why == ends.AtDisc || e.Why == ends.AtStar) {
			fillNotches(tiles, from.nearestTile(tiles, places[end]), from.nearestTile(tiles, places[1-end]))
		}
	}
	p.note(r)
	r.Notef("A square grid of %dx%d tiles was made out.", "타일 %dx%d개의 사각 격자를 찾았습니다.", g.Width, g.Height)
	return from, from.fromTiles(r, tiles, places[:])
}

// fillNotches walls up any straight way from a cell to the border that misses the other end. We draw a gap only at a sign's own cell, so the rest is outside.
func fillNotches(tiles *tilemap.Bitmap, cell, other image.Point) {
	whole := image.Rect(0, 0, tiles.Width, tiles.Height)
	if !cell.In(whole.Inset(1)) {
		return
	}
	for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		var way []int
		at := cell.Add(step)
		for ; at.In(whole) && at != other && !tiles.Wall(at.X, at.Y) && tiles.Wall(at.X+step.Y, at.Y+step.X) && tiles.Wall(at.X-step.Y, at.Y-step.X); at = at.Add(step) {
			way = append(way, at.Y*tiles.Width+at.X)
		}
		for _, tile := range way {
			if !at.In(whole) && len(way) > 1 {
				tiles.Walls.Add(tile)
			}
		}
	}
}

// asPixels makes a maze with a tile for each pixel of the floor, and its twin with only the centre lines.
func (p *photo) asPixels(r *codec.Reader) (*source, error) {
	if r.Fold {
		return nil, codec.FoldOption.Blame(i18n.Errorf("cannot fold into cells: the picture's walls keep to no square grid, so leave the folding out",
			"칸 단위로 접을 수 없습니다. 그림의 벽이 사각 격자에 맞지 않으니 접기를 빼세요"))
	}
	p.note(r)
	r.Notef("The walls keep to no square grid, so lengths count pixels.", "벽이 사각 격자에 맞지 않아 길이를 픽셀로 셉니다.")
	box := p.plan.Box()
	shape, err := grid.NewShape(grid.Square, box.Dx(), box.Dy())
	if err != nil {
		return nil, err
	}
	cell := func(at image.Point) int { return (at.Y-box.Min.Y)*box.Dx() + at.X - box.Min.X }
	blank := func() (*grid.Sealed, *grid.Board) {
		m, board := codec.NewMaze(shape)
		board.Tiles, board.Off = true, grid.NewBits(len(board.Open))
		for i := range board.Open {
			board.Off.Add(i)
		}
		board.Start, board.Goals = cell(p.places[0]), []int{cell(p.places[1])}
		board.Off.Remove(board.Start)
		board.Off.Remove(board.Goals[0])
		return m, board
	}
	lines, onLines := blank()
	p.plan.Centreline(p.places, func(from, to image.Point) {
		onLines.Off.Remove(cell(from))
		imaging.Line(from, to, func(next image.Point) {
			side := grid.Right
			if next.Y != from.Y {
				side = grid.Down
			}
			onLines.Off.Remove(cell(next))
			onLines.Link(cell(from), side)
			from = next
		})
	})
	m, board := blank()
	copy(board.Off, onLines.Off)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if at := image.Pt(x, y); p.plan.Floor(at) {
				board.Off.Remove(cell(at))
			}
		}
	}
	board.LinkTiles()
	from := &source{image: p.image, maze: m, centreline: lines, corridor: int(p.plan.Corridor()), centre: p.fromCorner}
	return from, board.CheckEndsApart(p.ends[0].Why == ends.Given, p.ends[1].Why == ends.Given)
}

// enter moves the ends of a maze of pixels from the mouths of its openings into its first and last cell.
func (p *photo) enter(from *source, route []image.Point) {
	for end, e := range p.ends {
		if e.Why == ends.AtOpening && !e.Moved && from.centreline != nil {
			at := p.plan.Entrance(route, e.Tips).Sub(p.plan.Box().Min)
			for _, board := range []*grid.Board{from.maze.Board(), from.centreline.Board()} {
				*[]*int{&board.Start, &board.Goals[0]}[end] = board.Cell(at.X, at.Y)
			}
		}
		slices.Reverse(route)
	}
}
