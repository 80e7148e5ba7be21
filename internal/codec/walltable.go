package codec

import (
	"image"

	"github.com/maze/maze/internal/grid"
)

// CompassSides are north, east, south and west: the order in which other
// programs list a cell's walls, and of their bits 1, 2, 4 and 8.
var CompassSides = [4]int{grid.Up, grid.Right, grid.Down, grid.Left}

// A WallTable is a maze whose cells each list their four walls, so that every
// inner wall is listed twice.
type WallTable struct {
	Width, Height int
	Walls         func(x, y int) byte
}

// The bits of a wallTable.
const north, east, south, west = 1, 2, 4, 8

// tableSides have the step to each neighbour, and the wall's bit in both cells.
var tableSides = [4]struct {
	dx, dy    int
	bit, back byte
}{{0, -1, north, south}, {1, 0, east, west}, {0, 1, south, north}, {-1, 0, west, east}}

func (t WallTable) has(x, y int) bool { return x >= 0 && y >= 0 && x < t.Width && y < t.Height }

// Faults counts the walls that only one of their two cells lists, and the
// openings in the outer wall.
func (t WallTable) Faults() (oneSided, gaps int) {
	for y := range t.Height {
		for x := range t.Width {
			walls := t.Walls(x, y)
			for _, side := range tableSides {
				switch {
				case walls&side.bit != 0:
				case !t.has(x+side.dx, y+side.dy):
					gaps++
				case t.Walls(x+side.dx, y+side.dy)&side.back != 0:
					oneSided++
				}
			}
		}
	}
	return oneSided, gaps
}

// Gaps returns the cells that are open to the outside.
func (t WallTable) Gaps() (gaps []Marker) {
	for y := range t.Height {
		for x := range t.Width {
			for _, side := range tableSides {
				if !t.has(x+side.dx, y+side.dy) && t.Walls(x, y)&side.bit == 0 {
					gaps = append(gaps, Marker{Point: image.Pt(x, y)})
				}
			}
		}
	}
	return gaps
}

// Completed returns the Walls of a table whose cells list only some sides, and leave the others to their neighbours.
func (t WallTable) Completed(listed byte) func(x, y int) byte {
	return func(x, y int) byte {
		walls := t.Walls(x, y) & listed
		for _, side := range tableSides {
			if listed&side.bit == 0 && (!t.has(x+side.dx, y+side.dy) || t.Walls(x+side.dx, y+side.dy)&side.back != 0) {
				walls |= side.bit
			}
		}
		return walls
	}
}

// FromWallTable closes every wall that is in doubt, and says so.
func (r *Reader) FromWallTable(t WallTable, e Ends) (*grid.Sealed, error) {
	shape, err := grid.NewShape(grid.Square, t.Width, t.Height)
	if err != nil {
		return nil, err
	}
	m, board := NewMaze(shape)
	for cell := range board.Open {
		x, y := board.XY(cell)
		if x+1 < t.Width && t.Walls(x, y)&east|t.Walls(x+1, y)&west == 0 {
			board.Link(cell, grid.Right)
		}
		if y+1 < t.Height && t.Walls(x, y)&south|t.Walls(x, y+1)&north == 0 {
			board.Link(cell, grid.Down)
		}
	}
	oneSided, gaps := t.Faults()
	if oneSided > 0 {
		r.Notef("Walls that only one of their two cells lists (%d) were taken to be there.", "맞닿은 두 칸 중 한쪽에만 적힌 벽(%d개)은 있는 것으로 보았습니다.", oneSided)
	}
	if gaps > 0 {
		r.Notef("The gaps in the outer wall (%d) were closed.", "바깥 벽의 틈(%d개)은 막았습니다.", gaps)
	}
	return r.PlaceEnds(m, e)
}
