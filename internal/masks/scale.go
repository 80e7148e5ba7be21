package masks

import (
	"context"
	"math"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Scaler redraws a mask for boards, and keeps what it learns of it. It is not
// safe for concurrent use.
type Scaler struct {
	*Bitmap
	Measures
	// above counts, for each corner of a pixel, the pixels that are on above and to its left.
	above  []int32
	pieces int
}

// NewScaler measures a mask.
func NewScaler(mask *Bitmap) *Scaler { return &Scaler{Bitmap: mask, Measures: Measure(mask)} }

// Onto returns the mask for a board. It is stretched over rows of cells. On a
// round board it keeps its proportions, and shrinks to lie inside the rim. If
// there is nothing to gain, it is s.Bitmap.
func (s *Scaler) Onto(shape grid.Shape) (*Bitmap, error) {
	width, height := pixelsFor(shape)
	if !shape.Traits().Round && (width == s.width && height == s.height || max(width, height) > MaxSide) {
		return s.Bitmap, nil
	}
	across, down := min(width, MaxSide), min(height, MaxSide)
	scaled, err := New(across, down, s.sampler(shape, across, down))
	if err != nil {
		width, height = shape.Size()
		return nil, i18n.Errorf("nothing is left of the outline on a board of %dx%d: choose a larger size",
			"%dx%d 판에서는 윤곽 안에 남는 칸이 없습니다. 크기를 키우세요", width, height)
	}
	if width <= MaxSide {
		s.mend(scaled, shape)
	}
	return scaled, nil
}

// pixelsFor returns the size at which no two of a shape's cells share a pixel.
func pixelsFor(shape grid.Shape) (width, height int) {
	const pixelsPerRing = 4
	width, height = shape.Size()
	if shape.Traits().Round {
		return pixelsPerRing * width, pixelsPerRing * height
	}
	return width, height
}

// sampler says which pixels are on when the picture is redrawn at width×height.
func (s *Scaler) sampler(shape grid.Shape, width, height int) func(x, y int) bool {
	ownWidth, ownHeight := s.Size()
	switch traits := shape.Traits(); {
	case traits.Square:
		return s.mostlyCovered(width, height)
	case traits.Round:
		across := ownWidth
		if !s.FillsDisc {
			across = int(math.Ceil(2 * s.Reach))
		}
		place := func(i, own int) int { return ((2*i+1-width)*across+own*width+2*width*across)/(2*width) - across }
		return func(x, y int) bool { return s.On(place(x, ownWidth), place(y, ownHeight)) }
	}
	// Cells that do not stand in straight columns ask where they really lie: at
	// the centre, and halfway to each corner.
	extent := shape.Extent()
	var outline []grid.Edge
	return func(x, y int) bool {
		cell := shape.Cell(x, y)
		centre, votes := shape.Centre(cell), 0
		outline = append(shape.Outline(cell, outline[:0]), grid.Edge{From: centre})
		for _, edge := range outline {
			if s.On(int((centre.X+edge.From.X)/2/extent.X*float64(ownWidth)), int((centre.Y+edge.From.Y)/2/extent.Y*float64(ownHeight))) {
				votes++
			}
		}
		return 2*votes >= len(outline)
	}
}

// mostlyCovered says which pixels of width×height the picture covers more than
// half of. It is exact: in a grid of ownWidth*width by ownHeight*height, both
// kinds of pixel are whole. A search tries many sizes, so areas come from a table.
func (s *Scaler) mostlyCovered(width, height int) func(x, y int) bool {
	ownWidth, ownHeight := s.Size()
	// A spare row and column let the far edges be looked up like any others.
	stride := ownWidth + 2
	if s.above == nil {
		s.above = make([]int32, stride*(ownHeight+2))
		for y := range ownHeight {
			for x, inRow := 0, int32(0); x < ownWidth; x++ {
				if s.On(x, y) {
					inRow++
				}
				s.above[(y+1)*stride+x+1] = s.above[y*stride+x+1] + inRow
			}
		}
	}
	between := func(from, to int64, part, whole int) int64 { return from*int64(whole-part) + to*int64(part) }
	upTo := func(x, y int) int64 {
		x, y = x*ownWidth, y*ownHeight
		corner := s.above[y/height*stride+x/width:]
		top := between(int64(corner[0]), int64(corner[1]), x%width, width)
		bottom := between(int64(corner[stride]), int64(corner[stride+1]), x%width, width)
		return between(top, bottom, y%height, height)
	}
	return func(x, y int) bool {
		return 2*(upTo(x+1, y+1)-upTo(x, y+1)-upTo(x+1, y)+upTo(x, y)) > int64(ownWidth*ownHeight)
	}
}

// mend joins up the crumbs that scaling broke off a picture of one piece, such
// as the tips of a star. They are no islands of the user's.
func (s *Scaler) mend(scaled *Bitmap, shape grid.Shape) {
	board := masked(scaled, shape)
	board.JoinIslands(context.Background())
	if board.Islands > 1 && s.inOnePiece() {
		for cell := range board.Len() {
			if x, y := board.Pixel(cell, scaled.width, scaled.height); board.On(cell) {
				scaled.on.Add(y*scaled.width + x)
			}
		}
	}
}

func (s *Scaler) inOnePiece() bool {
	if s.pieces == 0 {
		width, height := s.Size()
		if pixels, err := grid.NewShape(grid.Square, width, height); err == nil {
			board := masked(s.Bitmap, pixels)
			board.KeepLargestIsland(context.Background())
			s.pieces = board.Islands
		}
	}
	return s.pieces == 1
}

func masked(mask *Bitmap, shape grid.Shape) *grid.Board {
	board := grid.NewBoard(shape).Board()
	_ = mask.Apply(context.Background(), board) // only a context can make it fail
	return board
}
