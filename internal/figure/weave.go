package figure

import "github.com/maze/maze/internal/grid"

// Inset is how far the corridors of a maze with crossings keep from their cells'
// sides. That leaves room for a passage to be seen going under a bridge.
const Inset = 0.15625

var sideSteps = [4]grid.Point{grid.Right: {X: 1}, grid.Down: {Y: 1}, grid.Left: {X: -1}, grid.Up: {Y: -1}}

// corridorSides appends the lines round a cell's piece of corridor, each in the order that merges.
func (f *Figure) corridorSides(cell int, gaps map[int]byte, edges []grid.Edge) []grid.Edge {
	if !f.Board.On(cell) {
		return edges
	}
	const inner, outer = 0.5 - Inset, 0.5
	centre, open, bridge := f.Board.Centre(cell), f.Board.Open[cell]|gaps[cell], f.Board.Bridge(cell)
	add := func(side int, from, to, fromAside, toAside float64) {
		out, aside := sideSteps[side], sideSteps[(side+1)%4]
		edges = append(edges, grid.Edge{From: onward(onward(centre, out, from), aside, fromAside), To: onward(onward(centre, out, to), aside, toAside)})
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
	beside := f.Board.CellAt(onward(f.Board.Centre(bridge), sideSteps[side], 1))
	return f.Board.Open[beside]>>(side^2)&1 != 0
}

// Rails yields the two sides of each bridge.
func (f *Figure) Rails(yield func(grid.Edge) bool) {
	for cell, bridge := range f.Board.Crossings() {
		for _, edge := range f.Board.Outline(cell, nil) {
			if edge.Side%2 != bridge && !yield(f.onwards(edge)) {
				return
			}
		}
	}
}

// Rock yields outlines to fill with a tone between the walls' and the ground's: the
// masked cells round rooms and caves, and what lies between corridors that cross.
// An outline lasts until the next.
func (f *Figure) Rock(yield func([]grid.Edge) bool) {
	board := f.Board
	var outline []grid.Edge
	for cell := 0; board.Halls != nil && cell < board.Len(); cell++ {
		if outline = board.Outline(cell, outline[:0]); !board.On(cell) && !yield(outline) {
			return
		}
	}
	if !grid.Woven(board.Shape) {
		return
	}
	for wall := range f.CellWalls {
		low, high := f.Bounds(wall)
		left, top, right, bottom := low.X-Inset, low.Y-Inset, high.X+Inset, high.Y+Inset
		if outline = polygon(outline[:0], grid.Point{X: left, Y: top}, grid.Point{X: right, Y: top}, grid.Point{X: right, Y: bottom}, grid.Point{X: left, Y: bottom}); !yield(outline) {
			return
		}
	}
	for cell := range board.Crossings() {
		// The posts at a bridge's corners may have no wall.
		for _, edge := range board.Outline(cell, nil) {
			at := edge.From
			outline = polygon(outline[:0], grid.Point{X: at.X - Inset, Y: at.Y - Inset}, grid.Point{X: at.X + Inset, Y: at.Y - Inset},
				grid.Point{X: at.X + Inset, Y: at.Y + Inset}, grid.Point{X: at.X - Inset, Y: at.Y + Inset})
			if !yield(outline) {
				return
			}
		}
	}
}

func polygon(edges []grid.Edge, corners ...grid.Point) []grid.Edge {
	for i, corner := range corners {
		edges = append(edges, grid.Edge{From: corner, To: corners[(i+1)%len(corners)]})
	}
	return edges
}
