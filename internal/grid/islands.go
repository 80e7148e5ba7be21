package grid

import (
	"cmp"
	"context"
	"slices"
)

// Cancelled looks at ctx once in many cells of a loop.
func Cancelled(ctx context.Context, cell int) bool { return cell&0xffff == 0xffff && ctx.Err() != nil }

// labelIslands numbers the pieces of the mask in the order of their first
// cells. Masked cells get None. Like the functions that call it, it leaves
// its work half done once ctx is.
func (b *Board) labelIslands(ctx context.Context) (labels []int32, sizes []int) {
	labels = make([]int32, b.Len())
	for cell := range labels {
		labels[cell] = None
	}
	var pending []int32
	for first := range labels {
		if !b.On(first) || labels[first] != None {
			continue
		}
		label, size := int32(len(sizes)), 0
		labels[first] = label
		for pending = append(pending, int32(first)); len(pending) > 0; size++ {
			cell := int(pending[0])
			pending = pending[1:]
			if Cancelled(ctx, cell) {
				return labels, append(sizes, size)
			}
			for side := range b.Sides() {
				if next := b.Neighbour(cell, side); next != None && labels[next] == None {
					labels[next] = label
					pending = append(pending, int32(next))
				}
			}
		}
		sizes = append(sizes, size)
	}
	return labels, sizes
}

// KeepLargestIsland masks all pieces but the largest, or the first of equals.
func (b *Board) KeepLargestIsland(ctx context.Context) {
	labels, sizes := b.labelIslands(ctx)
	b.Islands = len(sizes)
	largest := int32(slices.Index(sizes, slices.Max(sizes)))
	for cell, label := range labels {
		if label != largest {
			b.Off.Add(cell)
		}
	}
}

// JoinIslands unmasks short bridges until the mask is one piece. All shores
// grow outwards at once; where two meet is a possible bridge, and the shortest
// bridges that join something new are built.
func (b *Board) JoinIslands(ctx context.Context) {
	labels, sizes := b.labelIslands(ctx)
	b.Islands = len(sizes)
	if b.Islands == 1 || ctx.Err() != nil {
		return
	}
	type bridge struct{ length, cell, other int32 }
	var (
		bridges   []bridge
		pending   []int32
		offshore  = make([]int32, b.Len())
		shoreward = make([]byte, b.Len())
	)
	for cell := range labels {
		if b.On(cell) {
			pending = append(pending, int32(cell))
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		cell := pending[0]
		if Cancelled(ctx, int(cell)) {
			return
		}
		for side := range b.Sides() {
			switch next, back := b.Across(int(cell), side); {
			case next == None:
			case labels[next] == None:
				labels[next], offshore[next], shoreward[next] = labels[cell], offshore[cell]+1, byte(back)
				pending = append(pending, int32(next))
			case labels[next] < labels[cell]:
				bridges = append(bridges, bridge{offshore[cell] + offshore[next], cell, int32(next)})
			}
		}
	}
	slices.SortFunc(bridges, func(x, y bridge) int {
		return cmp.Or(cmp.Compare(x.length, y.length), cmp.Compare(x.cell, y.cell), cmp.Compare(x.other, y.other))
	})
	joined := NewSets(len(sizes))
	for _, bridge := range bridges {
		if joined.Join(int(labels[bridge.cell]), int(labels[bridge.other])) {
			for _, cell := range []int{int(bridge.cell), int(bridge.other)} {
				for ; !b.On(cell); cell, _ = b.Across(cell, int(shoreward[cell])) {
					b.Off.Remove(cell)
				}
			}
		}
	}
}
