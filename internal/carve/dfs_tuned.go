package carve

import (
	"context"
	"math/bits"

	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// dfsVisited fills a cell's high bits, so that each neighbour can give its own
// bit to the set of visited sides with no shift.
const dfsVisited = 0xf0

// dfsChoice[visited<<4|twelfth] is the side that run.pick would take. Twelve is
// a multiple of every possible number of sides, so the twelfth that a draw
// falls in decides the pick, and can be worked out before the sides are known.
var dfsChoice = func() (table [256]byte) {
	for visited := range 15 {
		sides := byte(15 &^ visited)
		for twelfth := range 12 {
			table[visited<<4|twelfth] = nthSide[sides][twelfth*bits.OnesCount8(sides)/12]
		}
	}
	return table
}()

// A digger is depth-first search on a padded board. Each step waits for the one
// before, so it is laid out to keep that chain of loads short.
type digger struct {
	moves  [256]int32 // dfsChoice as offsets
	backs  [4]int
	stride int
	at     int
	random rng.Stream
	// The stack holds two bits a cell, the side taken, and 32 cells a word.
	stack []uint64
	depth uint
}

func depthFirstTuned(ctx context.Context, width, height int, random rng.Stream) ([]byte, error) {
	board, cells := newPadded(width, height, dfsVisited), width*height
	d := digger{stride: width + 1, at: board.index(0, 0), random: random, stack: make([]uint64, cells/32+1)}
	offsets := board.offsets()
	for i, side := range &dfsChoice {
		d.moves[i] = int32(offsets[side&3])
	}
	for side, offset := range offsets {
		d.backs[side] = -offset
	}
	board.cells[d.at] = dfsVisited
	for missing := cells - 1; missing > 0; missing -= checkEvery {
		if err := progress.Report(ctx, cells-missing, cells); err != nil {
			return nil, err
		}
		d.dig(board.cells, min(missing, checkEvery))
	}
	return board.unpad(), nil
}

// dig carves count passages.
func (d *digger) dig(cells []byte, count int) {
	at, stride, depth := d.at, d.stride, d.depth
	top := d.stack[depth/32]
	for count > 0 {
		visited := uint(cells[at+1])&0x10 | uint(cells[at+stride])&0x20 |
			(uint(cells[at-1])&0x40 | uint(cells[at-stride])&0x80)
		if visited == dfsVisited {
			at += d.backs[top&3]
			depth--
			below := d.stack[depth/32]
			top >>= 2
			if depth%32 == 31 {
				top = below
			}
			continue
		}
		choice := visited | uint(d.random.Below(12))&15
		side := dfsChoice[choice] & 3
		cells[at] |= 1 << side
		at += int(d.moves[choice])
		cells[at] = dfsVisited | 1<<(side^2)
		depth++
		top = top<<2 | uint64(side)
		d.stack[depth/32] = top
		count--
	}
	d.at, d.depth = at, depth
}
