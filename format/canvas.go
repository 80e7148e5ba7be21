package format

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// What a tile of a canvas shows. Where two fall on one tile, the later wins.
const (
	floorTile = grid.FloorTile
	wallTile  = grid.WallTile
	routeTile = iota
	upTile
	downTile
	goalTile
	startTile
	maskedTile // touches no cell of the maze
	keyTile    // and one more for each further key
	doorTile   = keyTile + grid.MaxKeys
	tileKinds  = 32 // a power of two, so that tables need no bounds check
)

// A canvas is a square maze as rows of tiles, widened and marked.
type canvas struct {
	width, height int
	board         *grid.Board
	route         []int
	tiles         grid.TileMap
	bands         bands
	// top is the first row of tiles, where the canvas is one floor of several.
	top int
}

// bands are the widths of the walls and corridors that alternate along an axis.
type bands struct{ wall, corridor int }

// begin returns where band i begins. Even bands are walls.
func (b bands) begin(i int) int { return grid.BandBegin(i, b.wall, b.corridor) }

func (b bands) middle(i int) int { return grid.BandMiddle(i, b.wall, b.corridor) }

func newCanvas(m *maze.Maze, options WriteOptions) (*canvas, error) {
	board := boardOf(m)
	tiles, err := board.TileMap()
	if err != nil {
		return nil, err
	}
	if options.OpenBorder && m.Floors() > 1 {
		return nil, i18n.Errorf("open-border does not go with floors: leave one of them out", "open-border 옵션과 floors 옵션은 함께 쓸 수 없습니다. 하나를 빼세요")
	} else if options.OpenBorder {
		tiles, _ = tiles.Opened()
	}
	b := bands{cmp.Or(options.WallWidth, 1), cmp.Or(options.CorridorWidth, 1)}
	width, height, err := tiles.Widened(b.wall, b.corridor)
	if err != nil {
		return nil, err
	}
	return &canvas{width, height, board, options.Route, tiles, b, 0}, nil
}

// floors returns a canvas for each floor.
func (c *canvas) floors() []*canvas {
	count := grid.Floors(c.board.Shape)
	if count == 1 {
		return []*canvas{c}
	}
	floors, bands := make([]*canvas, count), (c.tiles.Height-1)/count
	for i := range floors {
		floors[i] = new(*c)
		floors[i].top, floors[i].height = i*bands, c.bands.begin(bands+1)
	}
	return floors
}

// floorOf returns the index of a cell's canvas among floors.
func (c *canvas) floorOf(cell int) int { return grid.FloorOf(c.board.Shape, cell) }

// shows reports whether a cell is on the canvas's floor.
func (c *canvas) shows(cell int) bool {
	return c.floorOf(cell)*((c.tiles.Height-1)/grid.Floors(c.board.Shape)) == c.top
}

// errStairs is for the formats that have no way to show them.
var errStairs = i18n.Errorf("this format cannot show stairs: choose text, tiles, tmj, tmx, json or edges, or draw svg, png or pdf",
	"이 형식으로는 계단을 나타낼 수 없습니다. text, tiles, tmj, tmx, json, edges 중에서 고르거나 svg, png, pdf로 그리세요")

// writeFloors writes each floor under its name.
func (c *canvas) writeFloors(w *bufio.Writer, write func(*canvas)) {
	floors := c.floors()
	for i, floor := range floors {
		if len(floors) > 1 {
			fmt.Fprintf(w, "%s%s\n", strings.Repeat("\n", min(i, 1)), figure.FloorName(i))
		}
		write(floor)
	}
}

// tiled makes a writer of a function that needs only the canvas.
func tiled(write func(*bufio.Writer, *canvas) error) writer {
	return func(w *bufio.Writer, m *maze.Maze, options WriteOptions) error {
		c, err := newCanvas(m, options)
		if err != nil {
			return err
		}
		return write(w, c)
	}
}

// centre returns the tile in the middle of a cell, on its own floor.
func (c *canvas) centre(cell int) (x, y int) {
	x, y = c.tiles.Tile(cell)
	return c.bands.middle(x), c.bands.middle(y - c.floorOf(cell)*((c.tiles.Height-1)/grid.Floors(c.board.Shape)))
}

// widened returns what a rectangle of the maze's tiles becomes, on the canvas's floor.
func (c *canvas) widened(tiles image.Rectangle) image.Rectangle {
	return image.Rect(c.bands.begin(tiles.Min.X), c.bands.begin(tiles.Min.Y-c.top), c.bands.begin(tiles.Max.X), c.bands.begin(tiles.Max.Y-c.top))
}

// marks lists the ends, stairs, keys, doors and route as y<<32 | x*tileKinds | kind, in reading order.
func (c *canvas) marks() []uint64 {
	marks := make([]uint64, 0, 1+len(c.board.Goals)+2*len(c.route))
	add := func(x, y, kind int) { marks = append(marks, uint64(y)<<32|uint64(x)*tileKinds|uint64(kind)) }
	mark := func(cell, kind int) {
		if x, y := c.centre(cell); c.shows(cell) {
			add(x, y, kind)
		}
	}
	mark(c.board.Start, startTile)
	for _, goal := range c.board.Goals {
		mark(goal, goalTile)
	}
	for _, stair := range c.board.Stairs() {
		mark(stair[0], upTile)
		mark(stair[1], downTile)
	}
	for i, key := range c.board.Keys {
		mark(key.Cell, keyTile+i)
		door := c.widened(doorTiles(c.board, key))
		for tile := 0; tile < door.Dx()*door.Dy() && c.shows(key.Door[0]); tile++ {
			add(door.Min.X+tile%door.Dx(), door.Min.Y+tile/door.Dx(), doorTile+i)
		}
	}
	var x, y int
	for i, cell := range c.route {
		if !c.shows(cell) {
			continue
		}
		toX, toY := c.centre(cell)
		if i == 0 || !c.shows(c.route[i-1]) {
			x, y = toX, toY
			add(x, y, routeTile)
		}
		for x != toX || y != toY {
			x, y = x+cmp.Compare(toX, x), y+cmp.Compare(toY, y)
			add(x, y, routeTile)
		}
	}
	slices.Sort(marks)
	return marks
}

// rows yields each row of tiles in one reused slice, until w fails.
func (c *canvas) rows(w *bufio.Writer) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		marks, row := c.marks(), make([]byte, c.width)
		for band, y := 0, 0; y < c.height && !failed(w); y++ {
			if y == c.bands.begin(band+1) {
				band++
			}
			c.tiles.Row(c.top+band, row[:c.tiles.Width])
			if c.width > c.tiles.Width {
				c.widen(row)
			}
			for ; len(marks) > 0 && int(marks[0]>>32) == y; marks = marks[1:] {
				row[uint32(marks[0])/tileKinds] = byte(marks[0] % tileKinds)
			}
			if !yield(y, row) {
				return
			}
		}
	}
}

// widen spreads the tiles at the front of row over all of it, from the back.
func (c *canvas) widen(row []byte) {
	for band, x := c.tiles.Width-1, c.width-1; band >= 0; band-- {
		for tile, begin := row[band], c.bands.begin(band); x >= begin; x-- {
			row[x] = tile
		}
	}
}

// A legend gives the character for each kind of tile.
type legend [tileKinds]byte

// plainLegend shows neither ends nor route.
func plainLegend(floor, wall byte) *legend {
	key := legend(slices.Repeat([]byte{floor}, tileKinds))
	key[wallTile] = wall
	return &key
}

// writeCharacters writes a character a tile and a line a row.
func (c *canvas) writeCharacters(w *bufio.Writer, key *legend) {
	for _, row := range c.rows(w) {
		for x, tile := range row {
			row[x] = key[tile%tileKinds]
		}
		w.Write(row)
		w.WriteByte('\n')
	}
}

// writeList is writeCharacters with commas between the tiles of a row, and
// between rows what the caller chooses.
func (c *canvas) writeList(w *bufio.Writer, key *legend, betweenRows string) {
	line := slices.Repeat([]byte{','}, 2*c.width-1)
	for y, row := range c.rows(w) {
		if y > 0 {
			w.WriteString(betweenRows)
		}
		for x, tile := range row {
			line[2*x] = key[tile%tileKinds]
		}
		w.Write(line)
	}
}
