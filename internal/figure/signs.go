package figure

import (
	"image/color"
	"math"
	"strconv"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
)

// A Sign is a piece of a key, a door, a stair or a floor's name: a filled polygon, or else a text.
type Sign struct {
	Corners []grid.Point
	// Text is centred on At, and Size high.
	Text string
	At   grid.Point
	Size float64
	// Colour is zero for that of the walls.
	Colour color.RGBA
	// Key is the one that the sign is a piece of, or that opens it, or grid.None.
	Key int
}

var (
	signPaper = color.RGBA{0xff, 0xff, 0xff, 0xff}
	stairInk  = color.RGBA{0x33, 0x41, 0x66, 0xff}
)

// keySymbols tell the pairs apart in grey: a triangle, a square, a cross, a heart, a diamond and a bow tie.
var keySymbols = [grid.MaxKeys][]float64{
	{0, -1.05, 1.05, 0.8, -1.05, 0.8},
	{-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8},
	{-0.36, -1, 0.36, -1, 0.36, -0.36, 1, -0.36, 1, 0.36, 0.36, 0.36, 0.36, 1, -0.36, 1, -0.36, 0.36, -1, 0.36, -1, -0.36, -0.36, -0.36},
	{0, -0.45, 0.25, -0.85, 0.6, -0.92, 0.92, -0.7, 1.02, -0.3, 0.85, 0.15, 0, 1, -0.85, 0.15, -1.02, -0.3, -0.92, -0.7, -0.6, -0.92, -0.25, -0.85},
	{0, -1.1, 0.8, 0, 0, 1.1, -0.8, 0},
	{-1, -0.85, 0, -0.16, 1, -0.85, 1, 0.85, 0, 0.16, -1, 0.85},
}

// KeyMarks are those symbols as two characters, for a terminal.
var KeyMarks = [grid.MaxKeys]string{"/\\", "[]", "++", "<3", "<>", "><"}

// placed takes x and y by turns, with x running along a direction whose length is the scale.
func placed(at, along grid.Point, numbers ...float64) (corners []grid.Point) {
	for i := 0; i < len(numbers); i += 2 {
		corners = append(corners, onward(onward(at, along, numbers[i]), grid.Point{X: -along.Y, Y: along.X}, numbers[i+1]))
	}
	return corners
}

func round(at grid.Point, radius float64) (corners []grid.Point) {
	for i := range 20 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 10)
		corners = append(corners, onward(at, grid.Point{X: cos, Y: sin}, radius))
	}
	return corners
}

// Signs returns the pieces in the order to draw them.
func (f *Figure) Signs() (signs []Sign) {
	board := f.Board
	for i, key := range board.Keys {
		add := func(colour color.RGBA, corners []grid.Point) {
			signs = append(signs, Sign{Corners: corners, Colour: colour, Key: i})
		}
		bow := func(at grid.Point, radius float64) {
			add(palette.Keys[i], round(at, radius))
			add(signPaper, placed(at, grid.Point{X: 0.62 * radius}, keySymbols[i]...))
		}
		// The key lies from the top left to the bottom right, where a cell has most room.
		centre, size := board.Centre(key.Cell), min(1.1*f.RoomIn(key.Cell, 0.14), 1)
		add(palette.Keys[i], placed(centre, grid.Point{X: 0.707 * size, Y: 0.707 * size},
			0, -0.06, 0.5, -0.06, 0.5, 0.2, 0.4, 0.2, 0.4, 0.06, 0.33, 0.06, 0.33, 0.2, 0.23, 0.2, 0.23, 0.06, 0, 0.06))
		bow(onward(centre, grid.Point{X: 1, Y: 1}, -0.12*size), 0.3*size)
		side := board.SideTo(key.Door[0], key.Door[1])
		for _, passage := range board.DoorPassages(key) {
			for _, edge := range board.Outline(passage[0], nil) {
				if along := minus(edge.To, edge.From); edge.Side == side {
					at, half := midway(edge.From, edge.To), length(along)/2
					add(palette.Keys[i], placed(at, onward(grid.Point{}, along, 1/length(along)), -half, -0.13, half, -0.13, half, 0.13, -half, 0.13))
					bow(at, 0.29)
				}
			}
		}
	}
	for i, stair := range board.Stairs() {
		for end, cell := range stair {
			// The plate points the way that the stair goes.
			centre, way := board.Centre(cell), float64(1-2*end)*min(1.12*f.Room(0.1), 1)
			signs = append(signs,
				Sign{Corners: placed(centre, grid.Point{X: way}, 0, -0.46, 0.38, -0.14, 0.38, 0.38, -0.38, 0.38, -0.38, -0.14), Colour: stairInk, Key: grid.None},
				Sign{Text: StairName(i), At: onward(centre, grid.Point{Y: way}, 0.06), Size: 0.58 * math.Abs(way), Colour: signPaper, Key: grid.None})
		}
	}
	if l, ok := board.Shape.(*grid.Layers); ok && grid.Floors(l) > 1 {
		width, _ := l.Size()
		for floor := range grid.Floors(l) {
			left, top := l.Corner(floor)
			// At the right, since the start's sign is most often at the left.
			signs = append(signs, Sign{Text: FloorName(floor), At: grid.Point{X: float64(left) + max(float64(width)/2, float64(width)-0.8), Y: float64(top) - 0.8}, Size: 1, Key: grid.None})
		}
	}
	return signs
}

// StairName is the letter on both ends of the nth stair.
func StairName(n int) string { return string(rune('A' + n%26)) }

// FloorName reads the same in Korean and in English.
func FloorName(floor int) string { return strconv.Itoa(floor+1) + "F" }
