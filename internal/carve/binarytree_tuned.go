package carve

import (
	"context"
	"encoding/binary"

	"github.com/maze/maze/internal/rng"
)

// spread puts each bit of a byte at the bottom of a byte of its own.
var spread = func() (table [256]uint64) {
	for value := range table {
		for bit := range 8 {
			table[value] |= uint64(value>>bit&1) << (8 * bit)
		}
	}
	return table
}()

// binaryTreeTuned works out 64 cells at a time. A row depends only on its own
// coins and on those above, so bands of rows go to different cores.
func binaryTreeTuned(ctx context.Context, width, height int, random rng.Stream, _ Job) ([]byte, error) {
	const bandCells = 1 << 18
	open := make([]byte, width*height)
	if len(open) <= bandCells {
		binaryTreeRows(open, width, height, 0, height, random)
		return open, nil
	}
	rows := bandCells / width
	return open, share(ctx, (height+rows-1)/rows, func(band int) {
		binaryTreeRows(open, width, height, band*rows, min((band+1)*rows, height), random)
	})
}

func binaryTreeRows(open []byte, width, height, top, bottom int, random rng.Stream) {
	var tail [64]byte
	for y := top; y < bottom; y++ {
		var carry uint64
		for x, row := 0, open[y*width:][:width]; x < width; x += 64 {
			allowed, out := ^uint64(0), &tail
			if width-x <= 64 {
				allowed = 1<<(width-x-1) - 1 // the last column cannot open right
			} else {
				out = (*[64]byte)(row[x:])
			}
			right := coins(random, x/64, y) & allowed
			down, up := ^right, ^(coins(random, x/64, y-1) & allowed)
			if y == height-1 {
				right, down = allowed, 0
			}
			if y == 0 {
				up = 0
			}
			left := right<<1 | carry
			carry = right >> 63
			for i := 0; i < 64; i += 8 {
				binary.LittleEndian.PutUint64(out[i:],
					spread[byte(right)]+2*spread[byte(down)]+4*spread[byte(left)]+8*spread[byte(up)])
				right, down, left, up = right>>8, down>>8, left>>8, up>>8
			}
			if out == &tail {
				copy(row[x:], tail[:])
			}
		}
	}
}
