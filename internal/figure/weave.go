package figure

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// WeaveInset is the Inset of a maze with crossings. It leaves room for a passage
// to be seen going under a bridge.
const WeaveInset = 0.15625

var sideSteps = [4]grid.Point{grid.Right: {X: 1}, grid.Down: {Y: 1}, grid.Left: {X: -1}, grid.Up: {Y: -1}}

// corridorSides appends the lines round a cell's piece of corridor, each in the order that merges.
func (f *Figure) corridorSides(cell int, gaps map[int]byte, edges []grid.Edge) []grid.Edge {
	if !f.Board.On(cell) {
		return edges
	}
	const inner, outer = 0.5 - WeaveInset, 0.5
	centre, open, bridge := f.Board.Centre(cell), f.Board.Open[cell]|gaps[cell], f.Board.Bridge(cell)
	add := func(side int, from, to, fromAside, toAside float64) {
		out, aside := sideSteps[side], sideSteps[(side+1)%4]
		edges = append(edges, grid.Edge{From: advance(advance(centre, out, from), aside, fromAside), To: advance(advance(centre, out, to), aside, toAside)})
	}
	stubs := func(side int) {
		if open>>side&1 != 0 || bridge != grid.None && side%2 != bridge && f.passesUnder(cell, side) {
			add(side, inner, outer, -inner, -inner)
			add(side, inner, outer, inner, inner)
		}
	}
	stubs(grid.Up)
	stubs(grid.Left)
	for side := range sideSteps {
		if open>>side&1 == 0 {
			add(side, inner, inner, -inner, inner)
		}
	}
	stubs(grid.Right)
	stubs(grid.Down)
	return edges
}

// passesUnder reports whether the cell beside a bridge is open towards it.
func (f *Figure) passesUnder(bridge, side int) bool {
	beside := f.Board.CellAt(advance(f.Board.Centre(bridge), sideSteps[side], 1))
	return f.Board.Open[beside]>>(side^2)&1 != 0
}

// Rails yields the two sides of each bridge.
func (f *Figure) Rails(yield func(grid.Edge) bool) {
	for cell, bridge := range f.Board.Crossings() {
		for _, edge := range f.Board.Outline(cell, nil) {
			if edge.Side%2 != bridge && !yield(f.ascending(edge)) {
				return
			}
		}
	}
}

// insetRock yields what lies between inset corridors, as rectangles.
func (f *Figure) insetRock(yield func([]grid.Edge) bool) {
	if f.Inset == 0 {
		return
	}
	outline := make([]grid.Edge, 4)
	around := func(low, high grid.Point) []grid.Edge {
		left, top, right, bottom := low.X-f.Inset, low.Y-f.Inset, high.X+f.Inset, high.Y+f.Inset
		corners := [...]grid.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
		for i, corner := range corners {
			outline[i] = grid.Edge{From: corner, To: corners[(i+1)%len(corners)]}
		}
		return outline
	}
	for wall := range f.CellWalls {
		if !yield(around(f.Bounds(wall))) {
			return
		}
	}
	for cell := range f.Board.Crossings() {
		// The posts at a bridge's corners may have no wall.
		for _, edge := range f.Board.Outline(cell, nil) {
			if !yield(around(edge.From, edge.From)) {
				return
			}
		}
	}
}

// railSides returns, as bits, the two sides that a bridge lacks.
func (f *Figure) railSides(cell int) byte {
	if bridge := f.Board.Bridge(cell); bridge != grid.None {
		return 0b1010 >> bridge
	}
	return 0
}

// cellRails appends a bridge's rails as thin lines within its cell, for a CellList.
func (f *Figure) cellRails(items []Item, cell int, style *Style) []Item {
	const offset, width = 0.33, 0.08
	bridge := f.Board.Bridge(cell)
	if bridge == grid.None {
		return items
	}
	ends := transformed(f.Board.Centre(cell), sideSteps[bridge], -0.5, -offset, 0.5, -offset, -0.5, offset, 0.5, offset)
	rails := []grid.Edge{{From: ends[0], To: ends[1]}, {From: ends[2], To: ends[3]}}
	return append(items, Item{Part: Walls, Colour: style.Wall, Form: Stroke{slices.Values(rails), width * style.Scale, RoundCap}})
}

// tunnelWalls appends the sides of the passages that lead from a cell under a bridge.
func (f *Figure) tunnelWalls(cell int, walls []grid.Edge) []grid.Edge {
	if !grid.Woven(f.Board.Shape) {
		return walls
	}
	for _, step := range sideSteps {
		if bridge := grid.Under(f.Board.Shape, advance(f.Board.Centre(cell), step, 1)); f.isBesideBridge(cell, bridge) {
			known := len(walls)
			for _, edge := range f.Board.Outline(bridge, walls)[known:] {
				if edge.Side%2 == f.Board.Bridge(bridge) {
					walls = append(walls, edge)
				}
			}
		}
	}
	return walls
}

// isBesideBridge reports whether a cell is one of the two that are joined under a bridge.
func (f *Figure) isBesideBridge(cell, bridge int) bool {
	if cell == grid.None || bridge == grid.None || f.Board.Bridge(bridge) == grid.None {
		return false
	}
	width, _ := f.Board.Size()
	return max(cell-bridge, bridge-cell) == [...]int{grid.Right: width, grid.Down: 1}[f.Board.Bridge(bridge)]
}

// throughTunnel takes a point that has left a cell for the underside of a bridge to its far side.
func (f *Figure) throughTunnel(from int, p grid.Point) grid.Point {
	if bridge := grid.Under(f.Board.Shape, p); f.isBesideBridge(from, bridge) {
		return advance(p, minus(f.Board.Centre(bridge), f.Board.Centre(from)), 1)
	}
	return p
}

// seesUnder follows a straight corridor to the right or down, which may pass under bridges.
func (f *Figure) seesUnder(from, to int) bool {
	if !f.Board.Traits().Layered {
		return false
	}
	for _, side := range [...]int{grid.Right, grid.Down} {
		cell := from
		for cell < to && f.Board.Open[cell]>>side&1 != 0 {
			cell, _ = f.Board.Beyond(cell, side)
		}
		if cell == to {
			return true
		}
	}
	return false
}
