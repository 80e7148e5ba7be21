// Package render draws mazes of every shape: as [SVG], as [PNG], and as a [GIF]
// of their carving. The start is marked with a disc and each goal with a star,
// and an end on the outline has a gap in the wall.
package render

import (
	"cmp"
	"image/color"

	"github.com/maze/maze/internal/i18n"
)

// A Style says how a picture looks. The zero Style is black on white, at a size
// that suits the maze. Name its fields when you write one, since more will be added.
type Style struct {
	// CellSize is the pixels from one cell's centre to the next.
	CellSize int
	// WallWidth is in pixels, and at most half of CellSize. In a maze that was
	// read as tiles, walls are whole cells.
	WallWidth int

	// The colours; nil is the default. In SVG and PNG the Background may
	// be transparent. Marks take the walls' colour unless MarkColor is set.
	Background, WallColor, RouteColor, MarkColor color.Color

	// Route is drawn as a line through its cells, each linked to the next. Set
	// it to the maze's Solve() to show the answer.
	Route []int
	// Distances colours each cell by its distance from the start.
	Distances bool
	// NoMarks leaves out the disc and the stars. The gaps stay.
	NoMarks bool
}

const maxCellSize = 1024

// sizes returns CellSize and WallWidth, or for those left at zero the given
// cell size and share of it. A share of 0 is for walls that are whole cells.
func (s Style) sizes(usualCell int, wallShare float64) (cell, wall int, err error) {
	if s.CellSize < 0 || s.CellSize > maxCellSize {
		return 0, 0, i18n.Errorf("a cell size of %d is not allowed: give 1 to %d pixels",
			"칸 크기 %d: 1부터 %d픽셀까지입니다", s.CellSize, maxCellSize)
	}
	if s.WallWidth < 0 || s.WallWidth > maxCellSize/2 {
		return 0, 0, i18n.Errorf("a wall width of %d is not allowed: give 1 to %d pixels",
			"벽 두께 %d: 1부터 %d픽셀까지입니다", s.WallWidth, maxCellSize/2)
	}
	cell = cmp.Or(s.CellSize, max(usualCell, 2*s.WallWidth))
	if wallShare == 0 {
		return cell, 0, nil
	}
	wall = cmp.Or(s.WallWidth, max(int(float64(cell)*wallShare+0.5), 1))
	if 2*wall > cell {
		return 0, 0, i18n.Errorf("cells of %d px leave no room between walls of %d px: make the cells at least %d px",
			"칸 크기 %d픽셀에 벽 두께 %d픽셀이면 길이 남지 않습니다. 칸을 %d픽셀 이상으로 키우세요", cell, wall, 2*wall)
	}
	return cell, wall, nil
}

// orColour returns the chosen colour, premultiplied, or the usual one for nil.
func orColour(chosen color.Color, usual color.RGBA) color.RGBA {
	if chosen == nil {
		return usual
	}
	return color.RGBAModel.Convert(chosen).(color.RGBA)
}
