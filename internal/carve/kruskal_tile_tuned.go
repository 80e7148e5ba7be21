package carve

import (
	"encoding/binary"

	"github.com/maze/maze/internal/grid"
)

const (
	tileSide  = 128
	tileCells = tileSide * tileSide
	// A tile's shore cells are numbered along its top, bottom, left and right.
	shoreSets = 4 * tileSide

	noWall = ^uint64(0)

	// The fates of a wall, beside 0 for unknown.
	opened = 1
	closed = 2
)

// A tile is one core's scratch space. In it a wall's key is its weight, then
// its number within the tile (2*cell+side, in the same order as on the board),
// then 16 spare bits. A set's lightest key carries there the set beyond the wall.
//
// Arrays indexed by uint16 have room for every value, which spares the bounds
// checks; the unused part is never touched.
type tile struct {
	width, height int
	sets, shores  int // sets below shores hold a shore cell, and follow no other
	walls         int

	rows     [4]wallRow
	lightest [1 << 16]uint64
	parent   [1 << 16]uint16
	renamed  [1 << 16]uint16
	fates    [1 << 16]byte   // by wall
	keys     [1 << 16]uint64 // the undecided walls
	between  [1 << 16]uint32 // and their two sets
	seams    []seam
}

func (t *tile) contract(board tiling, index int) []seam {
	left, top := index%board.columns*tileSide, index/board.columns*tileSide
	t.width, t.height = min(tileSide, board.width-left), min(tileSide, board.height-top)
	corner := top*board.width + left
	touches := [4]bool{
		grid.Right: left+t.width < board.width, grid.Down: top+t.height < board.height,
		grid.Left: left > 0, grid.Up: top > 0,
	}
	t.weigh(board, corner)
	t.joinCells(touches)
	t.listWalls(board, corner)
	for t.sets > max(t.shores, 1) && t.joinSets() {
	}
	t.write(board, corner)
	if t.shores == 0 {
		return nil
	}
	return t.undecided(board, index, corner, touches)
}

// write turns the fates of the walls into open sides, four cells at a time.
func (t *tile) write(board tiling, corner int) {
	var above [tileSide / 4]uint32
	for y := range t.height {
		row, fates, before := board.open[corner+y*board.width:][:t.width], t.fates[2*y*t.width:], uint32(0)
		for x := 0; x < len(row); x += 4 {
			word := binary.LittleEndian.Uint64(fates[2*x:]) & (opened * eachByte)
			word = (word | word>>7) & 0x0003000300030003
			word = (word | word>>8) & 0x0000ffff0000ffff
			own := uint32(word | word>>16)
			// Left and up are two bits above the right and down that they face.
			sides := own | ((own<<8|before>>24)&0x01010101|above[x/4]&0x02020202)<<2
			before, above[x/4] = own, own
			if x+4 <= len(row) {
				binary.LittleEndian.PutUint32(row[x:], sides)
			} else {
				copy(row[x:], binary.LittleEndian.AppendUint32(make([]byte, 0, 4), sides))
			}
		}
	}
}

// shoreSet numbers a cell on the rim of a tile.
func shoreSet(x, y, height int) int {
	switch {
	case y == 0:
		return x
	case y == height-1:
		return tileSide + x
	case x == 0:
		return 2*tileSide + y
	}
	return 3*tileSide + y
}

// joinCells is the first round, in which every cell is a set.
func (t *tile) joinCells(touches [4]bool) {
	width, cells := t.width, t.width*t.height
	t.shores, t.sets = 0, 0
	if cells == 1 && touches == [4]bool{} {
		return
	}
	eachShore := func(use func(x, y int)) {
		for side, line := range [4][5]int{
			grid.Right: {width - 1, 0, 0, 1, t.height}, grid.Down: {0, t.height - 1, 1, 0, width},
			grid.Left: {0, 0, 0, 1, t.height}, grid.Up: {0, 0, 1, 0, width},
		} {
			for i := 0; touches[side] && i < line[4]; i++ {
				use(line[0]+i*line[2], line[1]+i*line[3])
			}
		}
	}
	// A shore cell chooses itself, across a wall that does not exist.
	eachShore(func(x, y int) {
		t.lightest[y*width+x] = 0xffff<<16 | uint64(y*width+x)
		t.shores = shoreSets
	})
	t.follow(0, cells)
	eachShore(func(x, y int) {
		t.parent[y*width+x] = uint16(y*width + x)
		t.renamed[y*width+x] = uint16(shoreSet(x, y, t.height))
	})
	t.rename(0, cells)
}

// follow opens the lightest wall of each set from first to end-1 and points the
// set across it. Of two sets that choose each other, the lower is the root.
func (t *tile) follow(first, end int) {
	sets := uint16(t.shores)
	for i := first; i < end; i++ {
		set, key := uint16(i), t.lightest[uint16(i)]
		other := uint16(key)
		t.fates[uint16(key>>16)] = opened
		root := uint16(is(uint16(t.lightest[other]) == set) & is(set < other))
		t.parent[set] = other ^ (other^set)&-root
		t.renamed[set] = sets
		sets += root
	}
	t.sets = int(sets)
}

// rename gives each set from first to end-1 the new number of its root.
func (t *tile) rename(first, end int) {
	parent := &t.parent
	for i := first; i < end; i++ {
		root := parent[parent[parent[parent[uint16(i)]]]]
		for parent[root] != root {
			root = parent[root]
		}
		parent[uint16(i)] = root
		t.renamed[uint16(i)] = t.renamed[root]
	}
}

// joinSets is one later round. It reports whether walls are left.
func (t *tile) joinSets() bool {
	sets, keys, between := t.sets, t.keys[:t.walls], t.between[:t.walls]
	for set := range sets {
		t.lightest[uint16(set)] = noWall
	}
	for i, key := range keys {
		a, b := uint16(between[i]>>16), uint16(between[i])
		t.lightest[a] = min(t.lightest[a], key|uint64(b))
		t.lightest[b] = min(t.lightest[b], key|uint64(a))
	}
	for set := range uint16(t.shores) {
		t.lightest[set], t.parent[set], t.renamed[set] = noWall, set, set
	}
	t.follow(t.shores, sets)
	t.rename(t.shores, sets)
	kept := uint16(0)
	for i, key := range keys {
		a, b := uint32(t.renamed[uint16(between[i]>>16)]), uint32(t.renamed[uint16(between[i])])
		t.keys[kept], t.between[kept] = key, a<<16|b
		kept += uint16(is(a != b))
	}
	t.walls = int(kept)
	return kept > 0
}

// undecided returns the walls between shore sets, and those to the tiles on the
// right and below. Of walls between the same two sets only the lightest can be
// open, and a small table weeds out nearly all the others.
func (t *tile) undecided(board tiling, index, corner int, touches [4]bool) []seam {
	const slotBits = 13
	base, seams := uint32(index*shoreSets), t.seams[:0]
	slots := t.parent[:1<<slotBits] // one more than a place in seams
	clear(slots)
	for i, key := range t.keys[:t.walls] {
		a, b := base+t.between[i]>>16, base+t.between[i]&0xffff
		a, b = min(a, b), max(a, b)
		slot := &slots[(a<<9+b)*0x9e3779b1>>(32-slotBits)]
		if at := int(*slot) - 1; at >= 0 && seams[at].a == a && seams[at].b == b {
			seams[at].key = min(seams[at].key, key)
		} else {
			seams = append(seams, seam{key, a, b})
			*slot = uint16(len(seams))
		}
	}
	for i, s := range seams {
		cell, side := uint32(s.key)>>17, s.key>>16&1
		x, y := int(cell%uint32(t.width)), int(cell/uint32(t.width))
		seams[i].key = s.key>>32<<32 | uint64(corner+y*board.width+x)*grid.MaxSides | side
	}
	for y := 0; touches[grid.Right] && y < t.height; y++ {
		seams = append(seams, seam{
			wallKey(board.random, corner+y*board.width+t.width-1, grid.Right),
			base + uint32(shoreSet(t.width-1, y, t.height)), base + uint32(shoreSets+shoreSet(0, y, t.height)),
		})
	}
	for x := 0; touches[grid.Down] && x < t.width; x++ {
		seams = append(seams, seam{
			wallKey(board.random, corner+(t.height-1)*board.width+x, grid.Down),
			base + uint32(shoreSet(x, t.height-1, t.height)), base + uint32(board.columns*shoreSets+x),
		})
	}
	t.seams = seams
	return append([]seam(nil), seams...)
}
