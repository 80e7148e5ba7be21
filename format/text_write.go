package format

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// A stroke is up to 16 bytes of text, kept so that it is copied without a loop.
type stroke struct {
	low, high uint64
	length    int
}

func newStroke(text string) stroke {
	var padded [16]byte
	copy(padded[:], text)
	return stroke{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:]), len(text)}
}

// put writes the stroke at line[at:], and returns where it ends.
func (s *stroke) put(line []byte, at int) int {
	to := line[at : at+16]
	binary.LittleEndian.PutUint64(to, s.low)
	binary.LittleEndian.PutUint64(to[8:], s.high)
	return at + s.length
}

// A pen draws line art, in which a cell is three characters wide.
type pen struct {
	// posts is indexed by the walls that meet there: 1 right, 2 down, 4 left
	// and 8 up. The last is for a masked post.
	posts [17]stroke
	// These are indexed by the kind of tile.
	across, upright, cells [tileKinds]stroke
}

func newPen(posts string, across, upright, route, shade string) *pen {
	p := &pen{}
	for i, post := range []rune(posts + shade) {
		p.posts[i] = newStroke(string(post))
	}
	for kind, middle := range map[int]string{floorTile: " ", routeTile: route, upTile: "^", downTile: "v", goalTile: "G", startTile: "S"} {
		p.upright[kind], p.across[kind] = newStroke(middle), newStroke(" "+middle+" ")
	}
	p.upright[maskedTile], p.across[maskedTile] = newStroke(shade), newStroke(shade+shade+shade)
	p.cells = p.across
	p.upright[wallTile], p.across[wallTile] = newStroke(upright), newStroke(across+across+across)
	p.cells[wallTile] = p.cells[floorTile]
	for i, letter := range lockLetters {
		p.cells[keyTile+i] = newStroke(" " + string(letter) + " ")
		p.upright[keyTile+i], p.across[keyTile+i] = newStroke(string(letter)), newStroke(across+string(letter)+across)
	}
	return p
}

// boxPosts holds the post for each set of walls.
const boxPosts = " ╶╷┌╴─┐┬╵└│├┘┴┤┼"

var (
	boxPen   = newPen(boxPosts, "─", "│", "•", "░")
	asciiPen = newPen("++++++++++++++++", "-", "|", "*", ":")
	mousePen = newPen("oooooooooooooooo", "-", "|", " ", " ")
)

// writeText draws a maze that is counted in tiles as tiles, which is what it is.
func writeText(w *bufio.Writer, m *maze.Maze, options WriteOptions) error {
	c, err := newCanvas(m, WriteOptions{Route: options.Route, OpenBorder: options.OpenBorder})
	switch {
	case err != nil:
		return err
	case c.board.Tiles:
		return writeTiles(w, c)
	case options.ASCII:
		c.writeFloors(w, func(floor *canvas) { asciiPen.draw(w, floor, true) })
	default:
		c.writeFloors(w, func(floor *canvas) { boxPen.draw(w, floor, true) })
	}
	return nil
}

var errThinWalls = i18n.Errorf("micromouse has thin walls, and this maze is counted in tiles: fold it into cells first",
	"micromouse 형식은 얇은 벽을 쓰는데 이 미로는 타일 단위입니다. 먼저 칸 단위로 접으세요")

// writeMicromouse has no way to show a mask, so masked cells become sealed ones.
func writeMicromouse(w *bufio.Writer, m *maze.Maze, _ WriteOptions) error {
	if boardOf(m).Tiles {
		return errThinWalls
	}
	c, err := newCanvas(m, WriteOptions{})
	if err == nil {
		mousePen.draw(w, c, false)
	}
	return err
}

func (p *pen) draw(w *bufio.Writer, c *canvas, showMask bool) {
	line, stairs := make([]byte, 7*c.width+16), c.board.Stairs()
	// A row of posts is drawn once the row below it is known.
	none, above, posts := make([]byte, c.width), make([]byte, c.width), make([]byte, c.width)
	for y, row := range c.rows(w) {
		if showMask && c.board.Off != nil {
			c.shade(y, row)
		}
		if y%2 == 0 {
			copy(posts, row)
			continue
		}
		w.Write(p.postLine(line, above, posts, row))
		cells := p.cellLine(line, row)
		if start := c.board.Start; slices.Contains(row, startTile) && slices.Contains(c.board.Goals, start) {
			cells = bytes.Replace(cells, []byte(" S "), []byte(" SG"), 1)
		}
		for i, stair := range stairs {
			// A stair has its letter after its arrow, which is in the middle of the cell.
			for _, cell := range stair {
				if x, row := c.centre(cell); row == y && c.shows(cell) {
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
var isWall = [tileKinds]byte{wallTile: 1, doorTile: 1, 1, 1, 1, 1, 1}

func (p *pen) postLine(line, above, row, below []byte) []byte {
	at, left := 0, byte(0)
	for x := 0; x < len(row); x += 2 {
		walls := isWall[below[x]%tileKinds]<<1 | left<<2 | isWall[above[x]%tileKinds]<<3
		last := x+1 == len(row)
		if !last {
			left = isWall[row[x+1]%tileKinds]
			walls |= left
		}
		switch row[x] {
		case maskedTile:
			at = p.posts[16].put(line, at)
		case floorTile:
			at = p.upright[floorTile].put(line, at)
		default:
			at = p.posts[walls].put(line, at)
		}
		if !last {
			at = p.across[row[x+1]%tileKinds].put(line, at)
		}
	}
	return append(line[:at], '\n')
}

func (p *pen) cellLine(line, row []byte) []byte {
	at := p.upright[row[0]%tileKinds].put(line, 0)
	for x := 1; x+1 < len(row); x += 2 {
		at = p.cells[row[x]%tileKinds].put(line, at)
		at = p.upright[row[x+1]%tileKinds].put(line, at)
	}
	return append(line[:at], '\n')
}

// shade turns the wall tiles that touch no cell of the maze into masked ones.
func (c *canvas) shade(y int, row []byte) {
	// Tile t touches the cells from (t+1)/2-1 to t/2.
	off := func(x, y int) bool {
		cell := c.board.Cell(x, y)
		return cell < 0 || !c.board.On(cell)
	}
	// Beyond its own floor there is no cell.
	top, bottom := c.top/2+max((y+1)/2-1, 0), c.top/2+min(y/2, c.height/2-1)
	for x := range row {
		if left, right := (x+1)/2-1, x/2; off(left, top) && off(right, top) && off(left, bottom) && off(right, bottom) {
			row[x] = maskedTile
		}
	}
}
