// Package tilemap converts between mazes and rectangles of wall and floor tiles:
// a [Raster] for writing, and a [Bitmap] for reading.
package tilemap

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// What a tile of a raster shows. Where two fall on one tile, the later wins.
const (
	FloorTile = grid.FloorTile
	WallTile  = grid.WallTile
	RouteTile = iota
	UpTile
	DownTile
	GoalTile
	StartTile
	MaskedTile // touches no cell of the maze
	KeyTile    // and one more for each further key
	DoorTile   = KeyTile + grid.MaxKeys
	TileKinds  = 32 // a power of two, so that tables need no bounds check
)

// A Raster is a square maze as rows of tiles, widened and marked.
type Raster struct {
	Width, Height int
	Board         *grid.Board
	Route         []int
	Tiles         grid.TileMap
	bands         Bands
	// Where the raster is one floor of several, floor is its index, and Top its first row of tiles.
	floor, Top int
}

// CheckOpenBorder refuses a board whose outer wall cannot be opened.
func CheckOpenBorder(board *grid.Board) error {
	if grid.Floors(board.Shape) > 1 {
		return i18n.Errorf("open-border does not go with floors: leave one of them out", "open-border 옵션과 floors 옵션은 함께 쓸 수 없습니다. 하나를 빼세요")
	}
	return nil
}

// NewRaster lays a maze out with the options' widths, border and route.
func NewRaster(board *grid.Board, options codec.WriteOptions) (*Raster, error) {
	tiles, err := board.TileMap()
	if err != nil {
		return nil, err
	}
	if options.OpenBorder {
		if err := CheckOpenBorder(board); err != nil {
			return nil, err
		}
		tiles, _ = tiles.Opened()
	}
	b := BandsOf(options)
	width, height, err := tiles.Widened(b.Wall, b.Corridor)
	if err != nil {
		return nil, err
	}
	return &Raster{width, height, board, options.Route, tiles, b, 0, 0}, nil
}

// Floors returns a raster for each floor.
func (r *Raster) Floors() []*Raster {
	count := grid.Floors(r.Board.Shape)
	if count == 1 {
		return []*Raster{r}
	}
	floors, rows := make([]*Raster, count), r.floorRows()
	for i := range floors {
		floors[i] = new(*r)
		floors[i].floor, floors[i].Top, floors[i].Height = i, i*rows, r.bands.Begin(r.Tiles.Height-(count-1)*rows)
	}
	return floors
}

// floorRows is the rows of tiles from one floor's top to the next one's. Floors of cells share a row of wall.
func (r *Raster) floorRows() int {
	_, rows := grid.FloorSize(r.Board.Shape)
	if r.Board.Tiles {
		return rows
	}
	return 2 * rows
}

// FloorOf returns the index of a cell's raster among floors.
func (r *Raster) FloorOf(cell int) int { return grid.FloorOf(r.Board.Shape, cell) }

// Shows reports whether a cell is on the raster's floor.
func (r *Raster) Shows(cell int) bool { return r.FloorOf(cell) == r.floor }

// WriteFloors writes each floor under its name.
func (r *Raster) WriteFloors(w *bufio.Writer, write func(*Raster)) {
	floors := r.Floors()
	for i, floor := range floors {
		if len(floors) > 1 {
			fmt.Fprintf(w, "%s%s\n", strings.Repeat("\n", min(i, 1)), figure.FloorName(i))
		}
		write(floor)
	}
}

// Writer makes a writer of a function that needs only the raster.
func Writer(write func(*bufio.Writer, *Raster) error) codec.Writer {
	return func(w *bufio.Writer, m *grid.Sealed, options codec.WriteOptions) error {
		r, err := NewRaster(m.Board(), options)
		if err != nil {
			return err
		}
		return write(w, r)
	}
}

// Coordinates names a cell by the tile in its middle.
func Coordinates(board *grid.Board, options codec.WriteOptions) codec.Coordinates {
	tiles, _ := board.TileMap() // the format holds the board, so it has tiles
	b := BandsOf(options)
	return codec.Coordinates{
		Unit: i18n.Text{En: "as X,Y in tiles, from 0 at the top left", Ko: "왼쪽 위가 0,0인 타일 좌표 X,Y"},
		Of: func(cell int) string {
			x, y := tiles.Tile(cell)
			return fmt.Sprintf("%d,%d", b.middle(x), b.middle(y))
		},
	}
}

// Centre returns the tile in the middle of a cell, on its own floor.
func (r *Raster) Centre(cell int) (x, y int) {
	x, y = r.Tiles.Tile(cell)
	return r.bands.middle(x), r.bands.middle(y - r.FloorOf(cell)*r.floorRows())
}

// Widened returns what a rectangle of the maze's tiles becomes, on the raster's floor.
func (r *Raster) Widened(tiles image.Rectangle) image.Rectangle {
	return image.Rect(r.bands.Begin(tiles.Min.X), r.bands.Begin(tiles.Min.Y-r.Top), r.bands.Begin(tiles.Max.X), r.bands.Begin(tiles.Max.Y-r.Top))
}

// marks lists the ends, stairs, keys, doors and route as y<<32 | x*tileKinds | kind, in reading order.
func (r *Raster) marks() []uint64 {
	marks := make([]uint64, 0, 1+len(r.Board.Goals)+2*len(r.Route))
	add := func(x, y, kind int) { marks = append(marks, uint64(y)<<32|uint64(x)*TileKinds|uint64(kind)) }
	mark := func(cell, kind int) {
		if x, y := r.Centre(cell); r.Shows(cell) {
			add(x, y, kind)
		}
	}
	mark(r.Board.Start, StartTile)
	for _, goal := range r.Board.Goals {
		mark(goal, GoalTile)
	}
	for _, stair := range r.Board.Stairs() {
		mark(stair[0], UpTile)
		mark(stair[1], DownTile)
	}
	for i, key := range r.Board.Keys {
		mark(key.Cell, KeyTile+i)
		door := r.Widened(codec.DoorTiles(r.Board, key))
		for tile := 0; tile < door.Dx()*door.Dy() && r.Shows(key.Door[0]); tile++ {
			add(door.Min.X+tile%door.Dx(), door.Min.Y+tile/door.Dx(), DoorTile+i)
		}
	}
	var x, y int
	for i, cell := range r.Route {
		if !r.Shows(cell) {
			continue
		}
		toX, toY := r.Centre(cell)
		if i == 0 || !r.Shows(r.Route[i-1]) {
			x, y = toX, toY
			add(x, y, RouteTile)
		}
		for x != toX || y != toY {
			x, y = x+cmp.Compare(toX, x), y+cmp.Compare(toY, y)
			add(x, y, RouteTile)
		}
	}
	slices.Sort(marks)
	return marks
}

// Rows yields each row of tiles in one reused slice, until w fails.
func (r *Raster) Rows(w *bufio.Writer) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		marks, row := r.marks(), make([]byte, r.Width)
		for band, y := 0, 0; y < r.Height && !codec.WriteFailed(w); y++ {
			if y == r.bands.Begin(band+1) {
				band++
			}
			r.Tiles.Row(r.Top+band, row[:r.Tiles.Width])
			if r.Width > r.Tiles.Width {
				r.widen(row)
			}
			for ; len(marks) > 0 && int(marks[0]>>32) == y; marks = marks[1:] {
				row[uint32(marks[0])/TileKinds] = byte(marks[0] % TileKinds)
			}
			if !yield(y, row) {
				return
			}
		}
	}
}

// widen spreads the tiles at the front of row over all of it, from the back.
func (r *Raster) widen(row []byte) {
	for band, x := r.Tiles.Width-1, r.Width-1; band >= 0; band-- {
		for tile, begin := row[band], r.bands.Begin(band); x >= begin; x-- {
			row[x] = tile
		}
	}
}

// A Legend gives the character for each kind of tile.
type Legend [TileKinds]byte

// PlainLegend shows neither ends nor route.
func PlainLegend(floor, wall byte) *Legend {
	key := Legend(slices.Repeat([]byte{floor}, TileKinds))
	key[WallTile] = wall
	return &key
}

// WriteCharacters writes a character a tile and a line a row.
func (r *Raster) WriteCharacters(w *bufio.Writer, key *Legend) {
	for _, row := range r.Rows(w) {
		for x, tile := range row {
			row[x] = key[tile%TileKinds]
		}
		w.Write(row)
		w.WriteByte('\n')
	}
}

// WriteList is WriteCharacters with commas between the tiles of a row, and
// between rows what the caller chooses.
func (r *Raster) WriteList(w *bufio.Writer, key *Legend, betweenRows string) {
	line := slices.Repeat([]byte{','}, 2*r.Width-1)
	for y, row := range r.Rows(w) {
		if y > 0 {
			w.WriteString(betweenRows)
		}
		for x, tile := range row {
			line[2*x] = key[tile%TileKinds]
		}
		w.Write(line)
	}
}
