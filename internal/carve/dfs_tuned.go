package carve

import (
	"context"
	"math/bits"

	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

const dfsVisited = 0x80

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

// depthFirstTuned needs no stack: bits 4 and 5 of a cell hold the way back.
func depthFirstTuned(ctx context.Context, width, height int, random rng.Stream) ([]byte, error) {
	board := newPadded(width, height, dfsVisited)
	at := board.index(0, 0)
	board.cells[at] = dfsVisited
	for missing := width*height - 1; missing > 0; missing -= checkEvery {
		if err := progress.Report(ctx, width*height-missing, width*height); err != nil {
			return nil, err
		}
		at, random = dig(board, at, min(missing, checkEvery), random)
	}
	return board.unpad(), nil
}

// dig carves count passages. It makes no calls, which keeps it in registers.
func dig(board padded, at, count int, random rng.Stream) (int, rng.Stream) {
	cells, offsets, stride := board.cells, board.offsets(), board.width+1
	for count > 0 {
		visited := cells[at+1]&dfsVisited>>3 | cells[at+stride]&dfsVisited>>2 |
			(cells[at-1]&dfsVisited>>1 | cells[at-stride]&dfsVisited)
		if visited == 0xf0 {
			at += offsets[cells[at]>>4&3]
			continue
		}
		side := dfsChoice[visited|byte(random.Below(12))] & 3
		cells[at] |= 1 << side
		at += offsets[side]
		cells[at] = dfsVisited | (side^2)<<4 | 1<<(side^2)
		count--
	}
	return at, random
}
