package export

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// EndsApart gives the ends, in the file's own coordinates, for a format that is walls
// alone. It has nothing to say where they were left at the first cell and the last, as a reader assumes.
func (f Format) EndsApart(m *maze.Maze, options Options) (text i18n.Text, needed bool) {
	board := (*grid.Sealed)(m).Board()
	if f.Has(codec.KeepsEnds) || options.ShowEnds || f.CheckMaze(m) != nil {
		return text, false
	}
	at := codec.Coordinates{Unit: i18n.Text{En: "as cell numbers", Ko: "칸 번호"}, Of: strconv.Itoa}
	if f.Coordinates != nil {
		at = f.Coordinates(board, options.WriteOptions)
	}
	spec, made := m.Spec()
	chosen := made && (spec.Ends != maze.Corners || spec.Start != nil || spec.Goal != nil)
	if !chosen && !at.OwnEnds && board.Start == board.First() && slices.Equal(board.Goals, []int{board.Last()}) {
		return text, false
	}
	goals := make([]string, len(board.Goals))
	for i, goal := range board.Goals {
		goals[i] = at.Of(goal)
	}
	return i18n.Textf("The format %s holds walls alone. The ends, %v: start %s and goal %s", "%s 형식에는 벽만 담깁니다. 출발과 도착(%v): 출발 %s · 도착 %s",
		f.Name, at.Unit, at.Of(board.Start), strings.Join(goals, " ")), true
}
