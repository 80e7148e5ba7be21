package carve

import (
	"encoding/binary"
	"math/bits"

	"github.com/maze/maze/internal/rng"
)

// eachByte times a value repeats it in all eight bytes of a word.
const eachByte = 0x0101010101010101

// padded is a square board with a fence of cells round it, so that the tuned
// loops need no test for the edge. One column serves as both the right fence of
// a row and the left fence of the next. A cell's low four bits are its open
// sides, and the high four belong to the loop.
type padded struct {
	cells         []byte // cell x,y is at (y+1)*(width+1) + x
	width, height int
}

func newPadded(width, height int, fence byte) padded {
	stride := width + 1
	cells := make([]byte, (height+2)*stride)
	for x := range stride {
		cells[x], cells[(height+1)*stride+x] = fence, fence
	}
	for y := 1; y <= height; y++ {
		cells[y*stride+width] = fence
	}
	return padded{cells, width, height}
}

func (p padded) index(x, y int) int { return (y+1)*(p.width+1) + x }

func (p padded) offsets() [4]int { return [4]int{1, p.width + 1, -1, -p.width - 1} }

// anyCell draws the cell that run.anyCell would.
func (p padded) anyCell(random *rng.Stream) int {
	cell := random.Below(p.width * p.height)
	return p.index(cell%p.width, cell/p.width)
}

// unpad closes the rows up in place and drops the high bits.
func (p padded) unpad() []byte {
	for y := range p.height {
		from, to := p.cells[p.index(0, y):][:p.width], p.cells[y*p.width:][:p.width]
		for ; len(from) >= 8 && len(to) >= 8; from, to = from[8:], to[8:] {
			binary.LittleEndian.PutUint64(to, binary.LittleEndian.Uint64(from)&(0x0f*eachByte))
		}
		for x, cell := range from {
			to[x] = cell & 0x0f
		}
	}
	return p.cells[:p.width*p.height]
}

// visited fills the high bits of the fence and of each cell in the maze, so that
// each neighbour can give its own bit to visitedSides with no shift.
const visited = 0xf0

// visitedSides returns, in the high four bits, the sides of a cell that lead to a visited one.
func visitedSides(cells []byte, at, stride int) uint {
	return uint(cells[at+1])&0x10 | uint(cells[at+stride])&0x20 | (uint(cells[at-1])&0x40 | uint(cells[at-stride])&0x80)
}

// sideAvoiding[sides<<4|twelfth] is the side that run.pick would take from all but those. Twelve
// is a multiple of every possible number of sides, so the twelfth that a draw
// falls in decides the pick, and can be worked out before the sides are known.
var sideAvoiding = func() (table [256]byte) {
	for avoided := range 15 {
		sides := byte(15 &^ avoided)
		for twelfth := range 12 {
			table[avoided<<4|twelfth] = nthSide[sides][twelfth*bits.OnesCount8(sides)/12]
		}
	}
	return table
}()
