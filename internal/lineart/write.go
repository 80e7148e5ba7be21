package lineart

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/tilemap"
	"github.com/maze/maze/internal/tiletext"
)

// A glyph is up to 16 bytes of text, kept so that it is copied without a loop.
type glyph struct {
	low, high uint64
	length    int
}

func newGlyph(text string) glyph {
	var padded [16]byte
	copy(padded[:], text)
	return glyph{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:]), len(text)}
}

// put writes the glyph at line[at:], and returns where it ends.
func (s *glyph) put(line []byte, at int) int {
	to := line[at : at+16]
	binary.LittleEndian.PutUint64(to, s.low)
	binary.LittleEndian.PutUint64(to[8:], s.high)
	return at + s.length
}

// A Charset draws line art, in which a cell is three characters wide.
type Charset struct {
	// posts is indexed by the walls that meet there: 1 right, 2 down, 4 left
	// and 8 up. The last is for a masked post.
	posts [17]glyph
	// These are indexed by the kind of tile.
	across, upright, cells [tilemap.TileKinds]glyph
}

// NewCharset takes a post for each set of walls, in the order of Charset.posts.
func NewCharset(posts string, across, upright, route, shade string) *Charset {
	p := &Charset{}
	for i, post := range []rune(posts + shade) {
		p.posts[i] = newGlyph(string(post))
	}
	for kind, middle := range map[int]string{tilemap.FloorTile: " ", tilemap.RouteTile: route, tilemap.UpTile: "^", tilemap.DownTile: "v", tilemap.GoalTile: "G", tilemap.StartTile: "S"} {
		p.upright[kind], p.across[kind] = newGlyph(middle), newGlyph(" "+middle+" ")
	}
	p.upright[tilemap.MaskedTile], p.across[tilemap.MaskedTile] = newGlyph(shade), newGlyph(shade+shade+shade)
	p.cells = p.across
	p.upright[tilemap.WallTile], p.across[tilemap.WallTile] = newGlyph(upright), newGlyph(across+across+across)
	p.cells[tilemap.WallTile] = p.cells[tilemap.FloorTile]
	for i, letter := range codec.LockLetters {
		p.cells[tilemap.KeyTile+i] = newGlyph(" " + string(letter) + " ")
		p.upright[tilemap.KeyTile+i], p.across[tilemap.KeyTile+i] = newGlyph(string(letter)), newGlyph(across+string(letter)+across)
	}
	return p
}

// boxPosts holds the post for each set of walls.
const boxPosts = " ╶╷┌╴─┐┬╵└│├┘┴┤┼"

var (
	boxCharset   = NewCharset(boxPosts, "─", "│", "•", "░")
	asciiCharset = NewCharset("++++++++++++++++", "-", "|", "*", ":")
)

// writeText draws a maze that is counted in tiles as tiles, which is what it is.
func writeText(w *bufio.Writer, m *grid.Sealed, options codec.WriteOptions) error {
	r, err := tilemap.NewRaster(m.Board(), codec.WriteOptions{Route: options.Route, OpenBorder: options.OpenBorder})
	switch {
	case err != nil:
		return err
	case r.Board.Tiles:
		return tiletext.WriteTiles(w, r)
	case options.ASCII:
		r.WriteFloors(w, func(floor *tilemap.Raster) { asciiCharset.Draw(w, floor, true) })
	default:
		r.WriteFloors(w, func(floor *tilemap.Raster) { boxCharset.Draw(w, floor, true) })
	}
	return nil
}

// Draw writes one floor.
func (p *Charset) Draw(w *bufio.Writer, r *tilemap.Raster, showMask bool) {
	line, stairs := make([]byte, 7*r.Width+16), r.Board.Stairs()
	// A row of posts is drawn once the row below it is known.
	none, above, posts := make([]byte, r.Width), make([]byte, r.Width), make([]byte, r.Width)
	for y, row := range r.Rows(w) {
		if showMask && r.Board.Off != nil {
			shade(r, y, row)
		}
		if y%2 == 0 {
			copy(posts, row)
			continue
		}
		w.Write(p.postLine(line, above, posts, row))
		cells := p.cellLine(line, row)
		if start := r.Board.Start; slices.Contains(row, tilemap.StartTile) && slices.Contains(r.Board.Goals, start) {
			cells = bytes.Replace(cells, []byte(" S "), []byte(" SG"), 1)
		}
		for i, stair := range stairs {
			// A stair has its letter after its arrow, which is in the middle of the cell.
			for _, cell := range stair {
				if x, row := r.Centre(cell); row == y && r.Shows(cell) {
					letters := []rune(string(cells))
					letters[2*x+1] = rune(figure.StairName(i)[0])
					cells = []byte(string(letters))
				}
			}
		}
		w.Write(cells)
		copy(above, row)
	}
	w.Write(p.postLine(line, above, posts, none))
}

// isWall is 1 for the tiles that a post reaches out to.
var isWall = [tilemap.TileKinds]byte{tilemap.WallTile: 1, tilemap.DoorTile: 1, 1, 1, 1, 1, 1}

func (p *Charset) postLine(line, above, row, below []byte) []byte {
	at, left := 0, byte(0)
	for x := 0; x < len(row); x += 2 {
		walls := isWall[below[x]%tilemap.TileKinds]<<1 | left<<2 | isWall[above[x]%tilemap.TileKinds]<<3
		last := x+1 == len(row)
		if !last {
			left = isWall[row[x+1]%tilemap.TileKinds]
			walls |= left
		}
		switch row[x] {
		case tilemap.MaskedTile:
			at = p.posts[16].put(line, at)
		case tilemap.FloorTile:
			at = p.upright[tilemap.FloorTile].put(line, at)
		default:
			at = p.posts[walls].put(line, at)
		}
		if !last {
			at = p.across[row[x+1]%tilemap.TileKinds].put(line, at)
		}
	}
	return append(line[:at], '\n')
}

func (p *Charset) cellLine(line, row []byte) []byte {
	at := p.upright[row[0]%tilemap.TileKinds].put(line, 0)
	for x := 1; x+1 < len(row); x += 2 {
		at = p.cells[row[x]%tilemap.TileKinds].put(line, at)
		at = p.upright[row[x+1]%tilemap.TileKinds].put(line, at)
	}
	return append(line[:at], '\n')
}

// shade turns the wall tiles that touch no cell of the maze into masked ones.
func shade(r *tilemap.Raster, y int, row []byte) {
	// Tile t touches the cells from (t+1)/2-1 to t/2.
	off := func(x, y int) bool {
		cell := r.Board.Cell(x, y)
		return cell < 0 || !r.Board.On(cell)
	}
	// Beyond its own floor there is no cell.
	top, bottom := r.Top/2+max((y+1)/2-1, 0), r.Top/2+min(y/2, r.Height/2-1)
	for x := range row {
		if left, right := (x+1)/2-1, x/2; off(left, top) && off(right, top) && off(left, bottom) && off(right, bottom) {
			row[x] = tilemap.MaskedTile
		}
	}
}
