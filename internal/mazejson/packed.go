package mazejson

import (
	"bufio"
	"bytes"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// Pack writes a board at a tenth of the size of its JSON, for a picture to carry: a
// line of JSON without mask and cells, and then bits, the lowest of each byte first.
// Each cell has one that is set if it is masked. One for each of innerWalls follows,
// which is set if it is open. Like [Write], it leaves errors to w.
func Pack(w *bufio.Writer, board *grid.Board) {
	writer{w, OneLine}.header(board, nil)
	w.WriteString("}\n")
	var pending, count byte
	put := func(set bool) {
		if set {
			pending |= 1 << count
		}
		if count++; count == 8 {
			w.WriteByte(pending)
			pending, count = 0, 0
		}
	}
	for cell := range board.Len() {
		put(!board.On(cell))
	}
	innerWalls(board, func(cell, side int) {
		if !board.Tiles {
			put(board.Open[cell]>>side&1 != 0)
		}
	})
	w.WriteByte(pending)
}

// innerWalls visits each side between two cells that are on, from the earlier of them.
func innerWalls(board *grid.Board, visit func(cell, side int)) {
	for cell, sides := 0, board.Sides(); cell < len(board.Open); cell++ {
		for side := 0; side < sides && board.On(cell); side++ {
			if board.Neighbour(cell, side) > cell {
				visit(cell, side)
			}
		}
	}
}

// Unpack is the inverse of Pack, for a board whose number of cells admit passes.
func Unpack(data []byte, admit func(cells int) error) (*grid.Sealed, error) {
	damaged := i18n.Errorf("the packed maze is cut off", "압축된 미로가 잘렸습니다")
	text, bits, _ := bytes.Cut(data, []byte("\n"))
	d := &document{text: text, values: map[string]span{}}
	d.parse()
	shape := d.shape(func(cells int) {
		if d.err == nil {
			d.err = admit(cells)
		}
	})
	if d.err != nil {
		return nil, d.err
	}
	m, taken := grid.NewClosed(shape), 0
	board := m.Board()
	take := func() bool {
		byteAt, bit := taken/8, taken%8
		taken++
		return byteAt < len(bits) && bits[byteAt]>>bit&1 != 0
	}
	d.tiles(board)
	for cell := range board.Len() {
		if take() {
			board.Mask(cell)
		}
	}
	innerWalls(board, func(cell, side int) {
		if board.Tiles || take() {
			board.Link(cell, side)
		}
	})
	d.ends(board)
	d.dungeon(board)
	if d.err == nil && (taken/8 >= len(bits) || board.Start == grid.None || board.Goals == nil) {
		return nil, damaged
	}
	return m, d.err
}
