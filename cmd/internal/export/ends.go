package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// EndsApart gives the ends, in the file's own coordinates, for a format that is walls
// alone. It has nothing to say where they were left at the first cell and the last, as a reader assumes.
func (f Format) EndsApart(m *maze.Maze, options Options) (text i18n.Text, needed bool) {
	board := (*grid.Sealed)(m).Board()
	if f.Has(KeepsEnds) {
		return text, false
	}
	spec, made := m.Spec()
	chosen := made && (spec.Ends != maze.Corners || spec.Start != nil || spec.Goal != nil)
	if !chosen && f.Name != "maz" && board.Start == board.First() && slices.Equal(board.Goals, []int{board.Last()}) {
		return text, false
	}
	place, unit := strconv.Itoa, i18n.Text{En: "as cell numbers", Ko: "칸 번호"}
	if f.Name == "maz" {
		unit = i18n.Text{En: "as X,Y in cells, from 0 at the bottom left", Ko: "왼쪽 아래가 0,0인 칸 좌표 X,Y"}
		place = func(cell int) string {
			_, height := m.Size()
			x, y := board.XY(cell)
			return fmt.Sprintf("%d,%d", x, height-1-y)
		}
	} else if tiles, err := board.TileMap(); err == nil && f.Has(Widens) {
		unit = i18n.Text{En: "as X,Y in tiles, from 0 at the top left", Ko: "왼쪽 위가 0,0인 타일 좌표 X,Y"}
		place = func(cell int) string {
			wall, corridor := cmp.Or(options.WallWidth, 1), cmp.Or(options.CorridorWidth, 1)
			x, y := tiles.Tile(cell)
			return fmt.Sprintf("%d,%d", grid.BandMiddle(x, wall, corridor), grid.BandMiddle(y, wall, corridor))
		}
	}
	goals := make([]string, len(board.Goals))
	for i, goal := range board.Goals {
		goals[i] = place(goal)
	}
	return i18n.Textf("The format %s holds walls alone. The ends, %v: start %s and goal %s", "%s 형식에는 벽만 담깁니다. 출발과 도착(%v): 출발 %s · 도착 %s",
		f.Name, unit, place(board.Start), strings.Join(goals, " ")), true
}
