package figure

import (
	"math"
	"slices"

	"github.com/maze/maze/internal/grid"
)

// wallsNear appends the closed sides of the cells within some moves of a cell,
// whatever stands between. The gaps at the ends count as closed. With posts, an
// open side is a wall of no length at its first corner.
func (f *Figure) wallsNear(cell, moves int, posts bool, walls []grid.Edge) []grid.Edge {
	board, cells := f.Board, append(make([]int, 0, 32), cell)
	for ring := 0; moves > 0; moves-- {
		for end := len(cells); ring < end; ring++ {
			for side := range board.Sides() {
				if next, _ := board.Across(cells[ring], side); next != grid.None && side < grid.Upstairs && !slices.Contains(cells, next) {
					cells = append(cells, next)
				}
			}
		}
	}
	for _, cell := range cells {
		if known := len(walls); board.On(cell) {
			for _, edge := range board.Outline(cell, walls)[known:] {
				if board.Open[cell]>>edge.Side&1 == 0 {
					walls = append(walls, edge)
				} else if posts && !f.Board.InOpenFloor(cell) {
					walls = append(walls, grid.Edge{From: edge.From, To: edge.From})
				}
			}
		}
	}
	return walls
}

// Visible reports whether the line between two cells' centres touches no wall or post.
func (f *Figure) Visible(from, to int) bool {
	if f.seesUnder(min(from, to), max(from, to)) {
		return true
	}
	// A cell that the line only clips is then the neighbour of one that is sampled.
	const sampleEvery = 0.25
	sight := grid.Edge{From: f.Board.Centre(min(from, to)), To: f.Board.Centre(max(from, to))}
	along := minus(sight.To, sight.From)
	margin := 2 * tolerance * length(along)
	samples, last, walls := math.Floor(length(along)/sampleEvery)+1, grid.None, make([]grid.Edge, 0, 42)
	for sample := 0.0; sample <= samples; sample++ {
		if cell := grid.Under(f.Board.Shape, advance(sight.From, along, sample/samples)); cell != last && cell != grid.None {
			last, walls = cell, f.wallsNear(cell, 1, true, walls[:0])
			for i := range walls {
				// Most walls are lines that lie wholly to one side.
				first, second := cross(along, minus(walls[i].From, sight.From)), cross(along, minus(walls[i].To, sight.From))
				if (walls[i].Radius != 0 || !(first > margin && second > margin || first < -margin && second < -margin)) && f.touches(sight, walls[i]) {
					return false
				}
			}
		}
	}
	return true
}

func (f *Figure) touches(sight, wall grid.Edge) bool {
	// Only a round board's positions are rounded.
	near := 1e-7
	if f.Board.Traits().Round {
		near = tolerance
	}
	along := minus(sight.To, sight.From)
	meetsAt := func(share float64) bool {
		return share >= 0 && share <= 1 && f.Distance(wall, advance(sight.From, along, share)) <= near
	}
	if f.Distance(sight, wall.From) <= near || f.Distance(sight, wall.To) <= near {
		return true
	}
	if wall.Radius == 0 {
		run := minus(wall.To, wall.From)
		return meetsAt(cross(minus(wall.From, sight.From), run) / cross(along, run))
	}
	// The line meets the wall's circle half a chord either side of where it is nearest to the hub.
	middle := dot(minus(f.Hub, sight.From), along) / dot(along, along)
	off := minus(advance(sight.From, along, middle), f.Hub)
	half := math.Sqrt(max(wall.Radius*wall.Radius-dot(off, off), 0)) / length(along)
	return meetsAt(middle-half) || meetsAt(middle+half)
}
