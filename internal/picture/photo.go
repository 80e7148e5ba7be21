package picture

import (
	"image"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/scan"
	"github.com/maze/maze/internal/solve"
	"github.com/maze/maze/internal/tilemap"
)

// scanImage reads a drawing, a scan or a photograph: as tiles if it has a square grid, and else as pixels.
func scanImage(r *codec.Reader, decoded image.Image) (*grid.Sealed, error) {
	options := scan.Options{Wall: r.Wall, Ends: pixelEnds(r)}
	found, err := scan.Read(decoded, options)
	if err != nil && (r.Start == nil || r.Goal == nil) {
		return nil, err
	}
	var tiles *scan.Grid
	var corner image.Point
	if err == nil {
		tiles, corner = found.Grid(), found.Box.Min
	}
	// Ends in cells count tiles where they can, and else pixels from the corner of the maze.
	beyond := func(at *image.Point) bool {
		return at != nil && (tiles == nil || at.X >= tiles.Width || at.Y >= tiles.Height)
	}
	if !r.Fold && (beyond(r.Start) || beyond(r.Goal)) {
		for end, at := range cellEnds(r) {
			if at == nil {
				continue
			}
			options.Ends[end] = new(corner.Add(*at))
			if !options.Ends[end].In(image.Rectangle{Max: decoded.Bounds().Size()}) {
				return nil, cellOptions[end].Blame(scan.Misplaced(roles[end], *options.Ends[end]))
			}
		}
		r.Start, r.Goal, tiles = nil, nil, nil
		found, err = scan.Read(decoded, options)
	}
	if err != nil {
		return nil, err
	}
	noteScan(r, found, decoded.Bounds().Size())
	if tiles != nil {
		notices := len(r.Report.Notices)
		// A grid that loses the picture's route is not its grid.
		if m, err := fromGrid(r, decoded, found, tiles); err != nil || !found.Joined || r.Start != nil || r.Goal != nil || solve.Shortest(m.Board()) != nil {
			return m, err
		}
		r.Report.Notices = r.Report.Notices[:notices]
	}
	if r.Fold {
		return nil, codec.FoldOption.Blame(i18n.Errorf("cannot fold into cells: the picture's walls keep to no square grid, so leave the folding out",
			"칸 단위로 접을 수 없습니다. 그림의 벽이 사각 격자에 맞지 않으니 접기를 빼세요"))
	}
	r.Notef("The walls keep to no square grid, so lengths count pixels.", "벽이 사각 격자에 맞지 않아 길이를 픽셀로 셉니다.")
	return fromPixels(r, decoded, found)
}

func noteScan(r *codec.Reader, found *scan.Scan, size image.Point) {
	if found.LightWalls && r.Wall == "" {
		r.Notef("The walls were taken to be lighter than the floor.", "바닥보다 밝은 부분을 벽으로 보았습니다.")
	}
	if found.Borderless {
		r.Notef("There is no outer wall, so the picture's edge is the border.", "바깥 벽이 없어 그림의 가장자리를 경계로 보았습니다.")
	}
	noteMargin(r, found.Box, size)
	if found.Why[0] == scan.AtDisc {
		noteDisc(r)
	}
	for end, why := range found.Why {
		if why != (i18n.Text{}) && cellEnds(r)[end] == nil {
			noteEnd(r, end, found.Ends[end], why)
		}
	}
	if found.Doubt != nil && (r.Start == nil || r.Goal == nil) {
		r.DoubtEnds(withAdvice(found.Doubt))
	}
}

func fromGrid(r *codec.Reader, decoded image.Image, found *scan.Scan, g *scan.Grid) (*grid.Sealed, error) {
	r.Notef("A square grid of %dx%d tiles was made out.", "타일 %dx%d개의 사각 격자를 찾았습니다.", g.Width, g.Height)
	p, err := tilemap.NewBitmap(g.Width, g.Height, func(tile image.Point) codec.Position {
		at := g.Centre(tile.X, tile.Y)
		return codec.Position{Line: at.Y + 1, Column: at.X + 1}
	})
	if err != nil {
		return nil, err
	}
	for tile := range g.Width * g.Height {
		if g.Wall(tile%g.Width, tile/g.Width) {
			p.Walls.Add(tile)
		}
	}
	last := decoded.Bounds().Size().Sub(image.Pt(1, 1))
	from := &source{image: decoded, corridor: found.Corridor, cells: g.Cells, centre: func(x, y int) image.Point {
		at := g.Centre(x, y)
		return image.Pt(min(at.X, last.X), min(at.Y, last.Y))
	}}
	p.Gapless = true
	for end, at := range found.Ends {
		tile, _ := from.nearestTile(p, at)
		setEnd(p, end, tile)
	}
	return fromTiles(r, p, from)
}

// fromPixels makes a maze with a tile for each pixel of the floor, and its twin with only the centre lines.
func fromPixels(r *codec.Reader, decoded image.Image, found *scan.Scan) (*grid.Sealed, error) {
	box := found.Box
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
		board.Start, board.Goals = cell(found.Ends[0]), []int{cell(found.Ends[1])}
		board.Off.Remove(board.Start)
		board.Off.Remove(board.Goals[0])
		return m, board
	}
	lines, onLines := blank()
	found.Centreline(func(from, to image.Point) {
		onLines.Off.Remove(cell(from))
		scan.Line(from, to, func(next image.Point) {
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
			if at := image.Pt(x, y); found.Floor(at) {
				board.Off.Remove(cell(at))
			}
		}
	}
	tilemap.LinkTiles(board)
	r.Report.Image = &source{
		image: decoded, maze: m, centreline: lines, corridor: found.Corridor,
		centre: func(x, y int) image.Point { return box.Min.Add(image.Pt(x, y)) },
	}
	return m, nil
}
