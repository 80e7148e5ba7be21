package grid

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// Opened returns the map with a way out from the start and one from a goal, and
// the roles of the ends that lie too far inside to have one. A way runs straight
// to the edge and touches no other floor, so it makes no new route. A window on
// a world gets its own ways out instead.
func (t TileMap) Opened() (opened TileMap, shut []i18n.Text) {
	up, down, left, right := image.Pt(0, -1), image.Pt(0, 1), image.Pt(-1, 0), image.Pt(1, 0)
	if t.board.WaysOut != nil {
		for cell, sides := range t.board.WaysOut {
			for side, step := range squareMoves {
				if tile := image.Pt(t.Tile(cell)).Add(image.Pt(step[0], step[1])); sides>>side&1 != 0 {
					t.openings = append(t.openings, image.Rectangle{tile, tile.Add(image.Pt(1, 1))})
				}
			}
		}
		return t, nil
	}
	if !t.open(t.board.Start, up, left, down, right) {
		shut = append(shut, StartRole)
	}
	if !slices.ContainsFunc(t.board.Goals, func(goal int) bool { return t.open(goal, down, right, up, left) }) {
		shut = append(shut, GoalRole)
	}
	return t, shut
}

// open adds the shortest way out of a cell, and of equal ones the first.
func (t *TileMap) open(cell int, steps ...image.Point) (found bool) {
	from := image.Pt(t.Tile(cell))
	var best []image.Point
	for _, step := range steps {
		if way, ok := t.wayOut(from, step); ok && (!found || len(way) < len(best)) {
			best, found = way, true
		}
	}
	if len(best) > 0 {
		opening := image.Rectangle{best[0], best[len(best)-1]}.Canon()
		opening.Max = opening.Max.Add(image.Pt(1, 1))
		t.openings = append(t.openings, opening)
	}
	return found
}

func (t TileMap) wayOut(from, step image.Point) (way []image.Point, ok bool) {
	aside := image.Pt(step.Y, step.X)
	for at := from.Add(step); at.In(image.Rect(0, 0, t.Width, t.Height)); at = at.Add(step) {
		if t.isFloor(at) || t.isFloor(at.Add(aside)) || t.isFloor(at.Sub(aside)) {
			return nil, false
		}
		way = append(way, at)
	}
	return way, true
}

func (t TileMap) isFloor(at image.Point) bool {
	b := t.board
	switch {
	case slices.ContainsFunc(t.openings, at.In):
		return true
	case !at.In(image.Rect(0, 0, t.Width, t.Height)):
		return false
	case b.Tiles:
		return b.On(b.Cell(at.X, at.Y))
	case at.X == 0 || at.Y == 0:
		return false
	}
	cell := b.Cell((at.X-1)/2, (at.Y-1)/2)
	switch {
	case at.X%2+at.Y%2 == 0:
		return b.NoPost(cell)
	case at.X%2 == 0:
		return b.Open[cell]>>Right&1 != 0
	case at.Y%2 == 0:
		return b.Open[cell]>>Down&1 != 0
	}
	return b.On(cell)
}
