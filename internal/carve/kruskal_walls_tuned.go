package carve

import (
	"encoding/binary"
	"math/bits"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

// A wallRow holds a key for each column, and noWall where the tile has none.
type wallRow [256]uint64

// draw fills in the keys of the walls right of and below row y, each with the
// cell beyond it.
func (t *tile) draw(right, down *wallRow, random rng.Stream, boardCell, y int) {
	width := uint64(t.width)
	number := uint64(y)*width*(1<<17+1) + 1
	rights, downs, toDown := right[:width], down[:width], 1<<16+width-1
	random = random.Ahead(uint64(boardCell) * grid.MaxSides / 2)
	for x := range rights {
		weights := random.At(0)
		rights[x], downs[x] = weights<<32|number, weights>>32<<32|(number+toDown)
		number += 1<<17 + 1
		random = random.Ahead(grid.MaxSides / 2)
	}
	right[width-1] = noWall
	if y == t.height-1 {
		*down = noWalls
	}
}

var noWalls = func() (row wallRow) {
	for x := range row {
		row[x] = noWall
	}
	return row
}()

// weigh finds each cell's lightest wall. It also rules out a third of the
// walls: the heaviest of the four that meet at a corner would close a loop.
func (t *tile) weigh(board tiling, corner int) {
	right, down, lastRight, lastDown := &t.rows[0], &t.rows[1], &t.rows[2], &t.rows[3]
	*lastDown = noWalls
	clear(t.fates[:2*t.width*t.height+64])
	for y := range t.height {
		t.draw(right, down, board.random, corner+y*board.width, y)
		findLightest(t.lightest[y*t.width:][:t.width], right, down, lastDown, uint64(t.width))
		if y > 0 {
			ruleOut(&t.fates, lastRight, lastDown, right, t.width-1)
		}
		right, down, lastRight, lastDown = lastRight, lastDown, right, down
	}
}

// findLightest turns the walls to the left and above round, so that they too
// name the cell beyond. Taking so little from noWall leaves it heavier than any
// wall. Like ruleOut, it keeps its registers only if it is not inlined.
//
//go:noinline
func findLightest(lightest []uint64, right, down, above *wallRow, width uint64) {
	left, rights, downs, aboves := noWall, right[:len(lightest)], down[:len(lightest)], above[:len(lightest)]
	for x := range lightest {
		lightest[x] = min(rights[x], downs[x], left, aboves[x]-width)
		left = rights[x] - 1
	}
}

//go:noinline
func ruleOut(fates *[1 << 16]byte, top, sides, bottom *wallRow, corners int) {
	left, tops, rights, bottoms := sides[0], top[:corners], sides[1:][:corners], bottom[:corners]
	for x, right := range rights {
		fates[uint16(max(left, right, tops[x], bottoms[x])>>16)] = closed
		left = right
	}
}

// listWalls lists the walls whose fate is not known, and that part two sets.
func (t *tile) listWalls(board tiling, corner int) {
	width, cells, kept := t.width, t.width*t.height, uint16(0)
	for y := range t.height {
		t.fates[2*(y*width+width)-2] = closed
	}
	for x := range width {
		t.fates[2*(cells-x)-1] = closed
	}
	for y := range t.height {
		toBoard, end := uint64(corner+y*(board.width-width)), 2*(y+1)*width
		for first := 2 * y * width; first < end; first += 64 {
			for rest := unknown((*[64]byte)(t.fates[first:])) & (1<<(end-first) - 1); rest != 0; rest &= rest - 1 {
				wall := uint64(first + bits.TrailingZeros64(rest))
				cell, side := wall>>1, wall&1
				weight := board.random.At((cell+toBoard)*grid.MaxSides/2) >> (32 * side)
				a, b := uint32(t.renamed[uint16(cell)]), uint32(t.renamed[uint16(cell+1+side*uint64(width-1))])
				t.keys[kept], t.between[kept] = weight<<32|wall<<16, a<<16|b
				kept += uint16(is(a != b))
			}
		}
	}
	t.walls = int(kept)
}

// unknown has a bit for each wall that is neither open nor closed. The
// multiplication gathers the low bits of eight bytes in the top byte.
func unknown(fates *[64]byte) (walls uint64) {
	for i := 0; i < 64; i += 8 {
		word := binary.LittleEndian.Uint64(fates[i:])
		walls = walls>>8 | ^(word|word>>1)&eachByte*0x0102040810204080&(0xff<<56)
	}
	return walls
}
