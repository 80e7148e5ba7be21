package carve

import (
	"context"
	"sync"

	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/rng"
)

// kruskalTuned finds the same lightest tree by Borůvka's rule: the lightest
// wall round any set of cells is open. Each tile, in cache and on any core,
// applies the rule until every cell has joined one of the tile's shore cells,
// those that touch another tile. The walls left undecided, between shore
// cells, make a graph a few percent the size, which is settled last.
func kruskalTuned(ctx context.Context, width, height int, random rng.Stream, _ Job) ([]byte, error) {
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
		sets, err := t.settleRound(progress.With(ctx, nil), seams, lightest, parent[:len(lightest)])
		if err != nil {
			return err
		}
		lightest = lightest[:sets]
	}
	return nil
}

// settleRound joins each set across its lightest seam, renumbers the sets from
// 0, and returns how many there are, or 0 when all are one.
func (t tiling) settleRound(ctx context.Context, seams [][]seam, lightest []uint64, parent []uint32) (sets int, err error) {
	for set := range lightest {
		lightest[set], parent[set] = noWall, uint32(set)
	}
	for _, list := range seams {
		for _, s := range list {
			lightest[s.a], lightest[s.b] = min(lightest[s.a], s.key), min(lightest[s.b], s.key)
		}
	}
	// A set has one lightest seam, so no two cores write its parent. Where two
	// sets choose each other, only a follows.
	if err := shareLists(ctx, seams, func(list []seam) []seam {
		for _, s := range list {
			if lightest[s.a] == s.key {
				parent[s.a] = s.b
			} else if lightest[s.b] == s.key {
				parent[s.b] = s.a
			}
		}
		return list
	}); err != nil {
		return 0, err
	}
	// From here on lightest holds, for each root, its new number.
	for set, key := range lightest {
		if key != noWall {
			cell, side := wallOf(key)
			t.open[cell] |= 1 << side
			t.open[cell+1+side*(t.width-1)] |= 4 << side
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
	err = shareLists(ctx, seams, func(list []seam) []seam {
		kept := 0
		for _, s := range list {
			a, b := uint32(lightest[parent[s.a]]), uint32(lightest[parent[s.b]])
			list[kept] = seam{s.key, a, b}
			kept += is(a != b)
		}
		return list[:kept]
	})
	return sets * is(sets > 1), err
}

// shareLists replaces each list of seams by what do makes of it, on all cores.
func shareLists(ctx context.Context, seams [][]seam, do func([]seam) []seam) error {
	const listsAPart = 16
	return share(ctx, (len(seams)+listsAPart-1)/listsAPart, func(part int) {
		for i := part * listsAPart; i < min((part+1)*listsAPart, len(seams)); i++ {
			seams[i] = do(seams[i])
		}
	})
}

// is compiles to no branch, which matters where the answer is a coin toss.
func is(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
