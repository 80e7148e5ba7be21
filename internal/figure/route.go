package figure

import (
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// Route returns the line through cells, from the first centre to the last, as
// merged edges. It breaks off only under a bridge and at stairs. Each cell must be
// linked to the next.
func (f *Figure) Route(cells []int) ([]grid.Edge, error) {
	board := f.Board
	for i, cell := range cells {
		if uint(cell) >= uint(board.Len()) || !board.On(cell) {
			return nil, i18n.Errorf("the route has cell %d, which is not in the maze", "경로의 %d번 칸은 미로에 없는 칸입니다", cell)
		}
		if i == 0 {
			continue
		}
		if !board.Linked(cells[i-1], cell) {
			return nil, i18n.Errorf("the route goes from cell %d to cell %d, and no passage does",
				"경로가 %d번 칸에서 %d번 칸으로 가지만, 그 사이에는 통로가 없습니다", cells[i-1], cell)
		}
	}
	return f.Line(cells), nil
}

// Centreline is Line down the very middle of the corridors.
func (f *Figure) Centreline(cells []int) (line []grid.Edge) {
	var track []grid.Edge
	zigzag := f.Board.Traits().Zigzag
	for i := 1; i < len(cells); i++ {
		track = f.Board.Track(cells[i-1], f.Board.SideTo(cells[i-1], cells[i]), track[:0])
		if zigzag {
			// From passage to passage, since the centres of a straight corridor zigzag.
			from, to := track[0].From, track[0].To
			passage := midpoint(from, to)
			if i > 1 {
				from = line[len(line)-1].To
			}
			if track[0] = (grid.Edge{From: from, To: passage}); i == len(cells)-1 {
				track = append(track, grid.Edge{From: passage, To: to})
			}
		}
		for _, edge := range track {
			line = f.extend(line, edge)
		}
	}
	return line
}

// extend appends an edge, merging it with the last where it goes on the same
// way, and cutting the spur where an arc doubles back.
func (f *Figure) extend(line []grid.Edge, next grid.Edge) []grid.Edge {
	if len(line) == 0 || line[len(line)-1].To != next.From {
		return append(line, next)
	}
	switch last := &line[len(line)-1]; {
	case continues(*last, next):
		last.To = next.To
	case next.Radius != 0 && last.Radius == -next.Radius:
		*last = grid.Arc(f.Hub, last.From, next.To, next.Radius)
	default:
		line = append(line, next)
	}
	return line
}

func crossItems(style Style) []Item {
	const reach, width, rim = 0.2, 0.13, 0.1
	if style.Mistake == nil {
		return nil
	}
	x, y := style.Mistake.X, style.Mistake.Y
	bars := slices.Values([]grid.Edge{
		{From: grid.Point{X: x - reach, Y: y - reach}, To: grid.Point{X: x + reach, Y: y + reach}},
		{From: grid.Point{X: x - reach, Y: y + reach}, To: grid.Point{X: x + reach, Y: y - reach}},
	})
	return []Item{
		{Part: Fault, Colour: style.Paper, Form: Stroke{bars, (width + rim) * style.Scale, RoundCap}},
		{Part: Fault, Colour: style.Route, Form: Stroke{bars, width * style.Scale, RoundCap}},
	}
}
