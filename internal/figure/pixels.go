package figure

import (
	"cmp"
	"math"

	"github.com/maze/maze/internal/i18n"
)

// Limits of a picture.
const (
	maxCellSize  = 1024
	maxSVGCells  = 1 << 22
	maxPNGPixels = 1 << 27
)

// A Scale is the sizes of a picture's parts, in pixels.
type Scale struct {
	// Wall is 0 where walls are whole cells.
	Cell, Wall, Margin int
}

// WithDefaults checks Cell and Wall, and gives those left at zero the usual cell
// size and a share of it. A share of 0 is for walls that are whole cells.
func (s Scale) WithDefaults(usualCell int, wallShare float64) (Scale, error) {
	if s.Cell < 0 || s.Cell > maxCellSize {
		return s, i18n.Errorf("a cell size of %d is not allowed: give 1 to %d pixels",
			"칸 크기 %d: 1부터 %d픽셀까지입니다", s.Cell, maxCellSize)
	}
	if s.Wall < 0 || s.Wall > maxCellSize/2 {
		return s, i18n.Errorf("a wall width of %d is not allowed: give 1 to %d pixels",
			"벽 두께 %d: 1부터 %d픽셀까지입니다", s.Wall, maxCellSize/2)
	}
	s.Cell = cmp.Or(s.Cell, max(usualCell, 2*s.Wall))
	if wallShare == 0 {
		s.Wall = 0
		return s, nil
	}
	s.Wall = cmp.Or(s.Wall, max(int(float64(s.Cell)*wallShare+0.5), 1))
	if 2*s.Wall > s.Cell {
		return s, i18n.Errorf("cells of %d px leave no room between walls of %d px: make the cells at least %d px",
			"칸 크기 %d픽셀에 벽 두께 %d픽셀이면 길이 남지 않습니다. 칸을 %d픽셀 이상으로 키우세요", s.Cell, s.Wall, 2*s.Wall)
	}
	return s, nil
}

// Scale completes the sizes that were chosen for a still picture.
func (f *Figure) Scale(chosen Scale) (Scale, error) {
	across, down := f.Size()
	longest := max(across, down)
	leastCell, wallShare := leastCellFor(f.Features), wallShareFor(f.Features)
	scale, err := chosen.WithDefaults(min(max(int(2000/longest), leastCell), 36), wallShare)
	// A tile maze gets no margin, so that its picture can be read back as tiles.
	if !f.Board.Tiles {
		scale.Margin = int(float64(scale.Cell) * min(max(longest/20, 0.75), 4))
	}
	return scale, err
}

// Pixels returns the size of the picture.
func (f *Figure) Pixels(scale Scale) (width, height int) {
	across, down := f.Size()
	cell, around := float64(scale.Cell), float64(2*scale.Margin+scale.Wall)
	return int(math.Ceil(across*cell + around)), int(math.Ceil(down*cell + around))
}

// CheckSVG refuses a figure that is too large, or a scale that is wrong.
func (f *Figure) CheckSVG(chosen Scale) error {
	if cells := f.Board.Len(); cells > maxSVGCells {
		return i18n.Errorf("%d cells are too many for SVG: the most is %d, such as 2048x2048; try PNG",
			"%d칸은 SVG로 그리기에 너무 많습니다. 최대 %d칸(예: 2048x2048)입니다. PNG를 써 보세요", cells, maxSVGCells)
	}
	_, err := f.Scale(chosen)
	return err
}

// CheckPNG is CheckSVG for a PNG.
func (f *Figure) CheckPNG(chosen Scale) error {
	scale, err := f.Scale(chosen)
	if width, height := f.Pixels(scale); err == nil && int64(width)*int64(height) > maxPNGPixels {
		return i18n.Errorf("a PNG of %dx%d is too large: the most is %d pixels; choose a smaller cell size or a smaller maze",
			"PNG 크기 %dx%d: 너무 큽니다. 최대 %d픽셀입니다. 칸 크기나 미로 크기를 줄이세요", width, height, maxPNGPixels)
	}
	return err
}
