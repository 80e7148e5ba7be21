package picture

import (
	"bufio"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"iter"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/record"
	"github.com/maze/maze/internal/tilemap"
)

func init() {
	codec.Register(codec.Format{
		Name: "tile-png", Order: 110, Extensions: []string{".png"}, Traits: readerTraits | codec.Variant | codec.ShowsRoute | codec.Widens | codec.Opens | codec.CanShowEnds,
		Read: read, Write: writeTilePNG, Holds: grid.WithHalls | grid.InTiles, Coordinates: tilemap.Coordinates,
	})
}

// The colours of a tile-png that shows its ends, which are those of maze-dataset's pictures.
var startTile, goalTile, routeTile = color.RGBA{0, 0xff, 0, 0xff}, color.RGBA{0xff, 0, 0, 0xff}, color.RGBA{0, 0, 0xff, 0xff}

func writeTilePNG(w *bufio.Writer, m *grid.Sealed, options codec.WriteOptions) error {
	r, err := tilemap.NewRaster(m.Board(), options)
	if err != nil {
		return err
	}
	bands, claim := tilemap.BandsOf(options), record.New(r.Board, r.Width, r.Height)
	claim.Tiles = &record.Tiles{Wall: bands.Wall, Corridor: bands.Corridor, Opened: options.OpenBorder, Sum: wallSum(r), Ends: tileEnds(r), Marked: options.ShowEnds}
	picture := &tileImage{Raster: r, key: tilemap.PlainLegend(0, 1), palette: color.Palette{color.White, color.Black}, y: -1}
	if options.ShowEnds {
		picture.key[tilemap.RouteTile], picture.key[tilemap.StartTile], picture.key[tilemap.GoalTile] = 2, 3, 4
		picture.palette = append(picture.palette, routeTile, startTile, goalTile)
	} else if len(r.Route) > 0 {
		picture.key, picture.palette = &tilemap.Legend{0, 1, 2, 0, 0, 2, 2}, append(picture.palette, routeColour)
	}
	next, stop := iter.Pull2(r.Rows(w))
	defer stop()
	picture.next = next
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(record.IntoPNG(w, claim.Text()), picture)
}

// wallSum is record.Tiles.Sum.
func wallSum(r *tilemap.Raster) (sum uint32) {
	walls := tilemap.PlainLegend(0, 1)
	for _, row := range r.Rows(bufio.NewWriter(io.Discard)) {
		for x, tile := range row {
			row[x] = walls[tile%tilemap.TileKinds]
		}
		sum = crc32.Update(sum, crc32.IEEETable, row)
	}
	return sum
}

func tileEnds(r *tilemap.Raster) (ends [][2]int) {
	for _, cell := range append([]int{r.Board.Start}, r.Board.Goals...) {
		x, y := r.Tiles.Tile(cell)
		ends = append(ends, [2]int{x, y})
	}
	return ends
}

// readTiles takes a tile-png's walls from its pixels, and its ends from its record.
func (p *ownPicture) readTiles(r *codec.Reader, claim *record.Record) error {
	size, bands, ends := p.image.Bounds().Size(), tilemap.Bands{Wall: claim.Tiles.Wall, Corridor: claim.Tiles.Corridor}, claim.Tiles.Ends
	switch {
	case min(bands.Wall, bands.Corridor) < 1 || max(bands.Wall, bands.Corridor) > grid.MaxBandWidth || len(ends) < 2 || len(ends) > 1+grid.MaxGoals:
		return errDamaged
	case size != image.Pt(claim.Width, claim.Height):
		return errResized
	case r.Wall == "light":
		return errWall
	}
	colourAt, black, white := colours(p.image), color.RGBA{A: 0xff}, color.RGBA{0xff, 0xff, 0xff, 0xff}
	// A mark that was moved or painted over must be read from the pixels, and not from the record.
	line, marks := routeColour, map[image.Point]color.RGBA{}
	for i := len(ends) - 1; i >= 0 && claim.Tiles.Marked; i-- {
		at := image.Pt(grid.BandMiddle(ends[i][0], bands.Wall, bands.Corridor), grid.BandMiddle(ends[i][1], bands.Wall, bands.Corridor))
		line, marks[at] = routeTile, [...]color.RGBA{startTile, goalTile}[min(i, 1)]
	}
	for at, colour := range marks {
		if !at.In(image.Rectangle{Max: size}) || colourAt(at.X, at.Y) != colour {
			return changedAt(at)
		}
	}
	row, sum := make([]byte, size.X), uint32(0)
	for y := range size.Y {
		clear(row)
		for x := range row {
			if colour := colourAt(x, y); colour == black {
				row[x] = 1
			} else if colour != white && colour != line && colour != marks[image.Pt(x, y)] || colour.A == 0 {
				return changedAt(image.Pt(x, y))
			}
		}
		sum = crc32.Update(sum, crc32.IEEETable, row)
	}
	if sum != claim.Tiles.Sum {
		return mismatch{i18n.Text{En: "the picture's walls were changed", Ko: "그림의 벽이 바뀌었습니다"}}
	}

	place := func(tile int) int { return tile }
	// Without a record these widths are taken for tiles of a pixel, and so they are with one.
	if written := bands; bands == (tilemap.Bands{Wall: 1, Corridor: 2}) && !r.Fold {
		bands, place = tilemap.UnitLattice.Down, func(tile int) int { return written.Begin(tile) }
	}
	// The middles of walls and of corridors lie half a period apart.
	half := float64(bands.Wall+bands.Corridor) / 2
	p.cell, p.corridor = grid.Point{X: half, Y: half}, float64(bands.Corridor)
	p.origin.X = (float64(bands.Wall) - half) / 2
	p.origin.Y = p.origin.X
	if r.Fold {
		if p.maze = foldedByCode(r, claim); p.maze != nil {
			p.toCells(tilemap.UnitLattice)
			return nil
		}
	}
	shape, err := grid.NewShape(grid.Square, bands.Index(size.X-1)+1, bands.Index(size.Y-1)+1)
	if err != nil {
		return mismatch{i18n.Textf("%v", "%v", err)}
	}
	m, board := codec.NewMaze(shape)
	board.Tiles, board.Off = true, grid.NewBits(board.Len())
	width, height := shape.Size()
	for y := range height {
		for x, top := 0, bands.Begin(y); x < width; x++ {
			if colourAt(bands.Begin(x), top) == black {
				board.Off.Add(y*width + x)
			}
		}
	}
	for _, end := range ends {
		tile, err := board.End(grid.GoalRole, place(end[0]), place(end[1]))
		if err != nil {
			return errDamaged
		}
		board.Goals = append(board.Goals, tile)
	}
	if p.maze, board.Start, board.Goals = m, board.Goals[0], board.Goals[1:]; r.Fold {
		return p.fold(r)
	}
	board.LinkTiles()
	return nil
}

// foldedByCode returns the maze of a record's code, if that gives the same tiles. Unlike
// folding the tiles, it keeps the code, and the rooms and caves that have no posts.
func foldedByCode(r *codec.Reader, claim *record.Record) *grid.Sealed {
	const tilesPerCell = 4
	m, err := recordedMaze(r, claim, claim.Width*claim.Height/tilesPerCell)
	if err != nil {
		return nil
	}
	drawn, err := tilemap.NewRaster(m.Board(), codec.WriteOptions{WallWidth: claim.Tiles.Wall, CorridorWidth: claim.Tiles.Corridor, OpenBorder: claim.Tiles.Opened})
	if err != nil || m.Board().Features()&^grid.WithHalls != 0 || drawn.Width != claim.Width || drawn.Height != claim.Height ||
		wallSum(drawn) != claim.Tiles.Sum || !slices.Equal(tileEnds(drawn), claim.Tiles.Ends) {
		return nil
	}
	return m
}

// A tileImage holds one row at a time, and so must be read from the top down, as
// image/png does.
type tileImage struct {
	*tilemap.Raster
	key     *tilemap.Legend
	palette color.Palette
	next    func() (y int, row []byte, ok bool)
	y       int
	row     []byte
}

func (t *tileImage) ColorModel() color.Model { return t.palette }

func (t *tileImage) Bounds() image.Rectangle { return image.Rect(0, 0, t.Width, t.Height) }

func (t *tileImage) At(x, y int) color.Color { return t.palette[t.ColorIndexAt(x, y)] }

func (t *tileImage) ColorIndexAt(x, y int) uint8 {
	if y != t.y {
		// The rows end early once writing has failed, and then any will do.
		if _, row, ok := t.next(); ok {
			t.row = row
		} else if t.row == nil {
			t.row = make([]byte, t.Width)
		}
		t.y = y
	}
	return t.key[t.row[x]%tilemap.TileKinds]
}
