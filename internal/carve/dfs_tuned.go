package carve

import (
	"context"

	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// A digger is depth-first search on a padded board. Each step waits for the one
// before, so it is laid out to keep that chain of loads short.
type digger struct {
	moves  [256]int32 // sideAvoiding as offsets
	backs  [4]int
	stride int
	at     int
	random rng.Stream
	// The stack holds two bits a cell, the side taken, and 32 cells a word.
	stack []uint64
	depth uint
}

func depthFirstTuned(ctx context.Context, width, height int, random rng.Stream, _ Job) ([]byte, error) {
	board, cells := newPadded(width, height, visited), width*height
	d := digger{stride: width + 1, at: board.index(0, 0), random: random, stack: make([]uint64, cells/32+1)}
	offsets := board.offsets()
	for i, side := range &sideAvoiding {
		d.moves[i] = int32(offsets[side&3])
	}
	for side, offset := range offsets {
		d.backs[side] = -offset
	}
	board.cells[d.at] = visited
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
		closed := visitedSides(cells, at, stride)
		if closed == visited {
			at += d.backs[top&3]
			depth--
			below := d.stack[depth/32]
			top >>= 2
			if depth%32 == 31 {
				top = below
			}
			continue
		}
		choice := closed | uint(d.random.Below(12))&15
		side := sideAvoiding[choice] & 3
		cells[at] |= 1 << side
		at += int(d.moves[choice])
		cells[at] = visited | 1<<(side^2)
		depth++
		top = top<<2 | uint64(side)
		d.stack[depth/32] = top
		count--
	}
	d.at, d.depth = at, depth
}
