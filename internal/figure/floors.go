package figure

import (
	"image/color"
	"math"
	"strconv"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
)

// stairSigns appends a lettered plate for each end of a stair, which points the way that it goes.
func (f *Figure) stairSigns(items []Item) []Item {
	for i, stair := range f.Board.Stairs() {
		for end, cell := range stair {
			centre, scale := f.Board.Centre(cell), float64(1-2*end)*min(1.12*f.Clearance(0.1), 1)
			plate := transformed(centre, grid.Point{X: scale}, 0, -0.46, 0.38, -0.14, 0.38, 0.38, -0.38, 0.38, -0.38, -0.14)
			items = append(items,
				Item{Part: Signs, Colour: palette.Stair, Form: Mark{Corners: plate}},
				Item{Part: Signs, Colour: palette.White, Form: Label{StairName(i), advance(centre, grid.Point{Y: scale}, 0.06), 0.58 * math.Abs(scale)}})
		}
	}
	return items
}

// floorCaptions appends the name of each floor, if there are several.
func (f *Figure) floorCaptions(items []Item, colour color.RGBA) []Item {
	if l, ok := f.Board.Shape.(*grid.Layers); ok && grid.Floors(l) > 1 {
		width, _ := l.Size()
		for floor := range grid.Floors(l) {
			left, top := l.Corner(floor)
			// At the right, since the start's sign is most often at the left.
			at := grid.Point{X: float64(left) + max(float64(width)/2, float64(width)-0.8), Y: float64(top) - 0.8}
			items = append(items, Item{Part: Signs, Colour: colour, Form: Label{FloorName(floor), at, 1}})
		}
	}
	return items
}

// StairName is the letter on both ends of the nth stair.
func StairName(n int) string { return string(rune('A' + n%26)) }

// FloorName reads the same in Korean and in English.
func FloorName(floor int) string { return strconv.Itoa(floor+1) + "F" }
