package carve

import (
	"context"
	"encoding/binary"
	"sync"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// kruskalTuned finds the same lightest tree by Borůvka's rule: the lightest
// wall round any set of cells is open. Each tile, in cache and on any core,
// applies the rule until every cell has joined one of the tile's shore cells,
// those that touch another tile. The walls left undecided, between shore
// cells, make a graph a few percent the size, which is settled last.
//
// Until the end only the right and down bits are set, so that no tile writes
// to another's cells.
func kruskalTuned(ctx context.Context, width, height int, random rng.Stream) ([]byte, error) {
	board := tiling{
		open: make([]byte, width*height), width: width, height: height, random: random,
		columns: (width + tileSide - 1) / tileSide,
	}
	count := board.columns * ((height + tileSide - 1) / tileSide)
	if count == 1 {
		board.contract(0)
	} else if err := board.contractAndSettle(ctx, count); err != nil {
		return nil, err
	}
	mirror(board.open, width)
	return board.open, nil
}

type tiling struct {
	open                   []byte
	width, height, columns int
	random                 rng.Stream
}

// A seam is an undecided wall between two sets.
type seam struct {
	key  uint64
	a, b uint32
}

var tiles = sync.Pool{New: func() any { return new(tile) }}

func (t tiling) contract(index int) []seam {
	scratch := tiles.Get().(*tile)
	defer tiles.Put(scratch)
	return scratch.contract(t, index)
}

func (t tiling) contractAndSettle(ctx context.Context, count int) error {
	seams := make([][]seam, count)
	if err := share(ctx, count, func(index int) { seams[index] = t.contract(index) }); err != nil {
		return err
	}
	lightest := make([]uint64, count*shoreSets)
	parent := make([]uint32, len(lightest))
	for len(lightest) > 0 {
		if err := progress.Report(ctx, count, count); err != nil {
			return err
		}
		sets := t.settleRound(seams, lightest, parent[:len(lightest)])
		lightest = lightest[:sets]
	}
	return nil
}

// settleRound joins each set across its lightest seam, renumbers the sets from
// 0, and returns how many there are, or 0 when no seam is left.
func (t tiling) settleRound(seams [][]seam, lightest []uint64, parent []uint32) (sets int) {
	for set := range lightest {
		lightest[set], parent[set] = noWall, uint32(set)
	}
	for _, list := range seams {
		for _, s := range list {
			lightest[s.a], lightest[s.b] = min(lightest[s.a], s.key), min(lightest[s.b], s.key)
		}
	}
	for _, list := range seams {
		for _, s := range list {
			// Where two sets choose each other, only a follows.
			parentA, parentB := parent[s.a], parent[s.b]
			if lightest[s.b] == s.key {
				parentB = s.a
			}
			if lightest[s.a] == s.key {
				parentA = s.b
			}
			if lightest[s.a] == lightest[s.b] && parentA == s.b {
				parentB = s.b
			}
			parent[s.a], parent[s.b] = parentA, parentB
		}
	}
	// From here on lightest holds, for each root, its new number.
	for set, key := range lightest {
		if key != noWall {
			cell, side := wallOf(key)
			t.open[cell] |= 1 << side
			lightest[set] = uint64(sets)
			sets += is(parent[set] == uint32(set))
		}
	}
	for set := range parent {
		root := parent[parent[parent[set]]]
		for parent[root] != root {
			root = parent[root]
		}
		parent[set] = root
	}
	left := 0
	for i, list := range seams {
		kept := 0
		for _, s := range list {
			a, b := uint32(lightest[parent[s.a]]), uint32(lightest[parent[s.b]])
			list[kept] = seam{s.key, a, b}
			kept += is(a != b)
		}
		seams[i] = list[:kept]
		left += kept
	}
	return sets * min(left, 1)
}

// is compiles to no branch, which matters where the answer is a coin toss.
func is(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// mirror sets the left and up bits from the right and down bits.
func mirror(open []byte, width int) {
	for _, way := range [...]struct{ side, gap int }{{grid.Right, 1}, {grid.Down, width}} {
		from, to, bit := open, open[way.gap:], uint64(1)<<way.side*eachByte
		// Backwards, so that no load waits for a store that overlaps it.
		i := len(to)
		for ; i >= 8; i -= 8 {
			word := binary.LittleEndian.Uint64(from[i-8:]) & bit << 2
			binary.LittleEndian.PutUint64(to[i-8:], binary.LittleEndian.Uint64(to[i-8:])|word)
		}
		for i--; i >= 0; i-- {
			to[i] |= from[i] & byte(bit) << 2
		}
	}
}
