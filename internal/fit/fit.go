// Package fit chooses a board's size for a mask, keeping the mask's proportions
// on any cell shape, and scales the mask to that board, which keeps maze codes
// short. Each function takes a spec whose mask is at its best resolution, ignores
// the spec's size, and returns it with both set. Fit again from the original, not
// from a result. Without a mask the proportions are those of a square.
package fit

import (
	"cmp"
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/inlay"
)

// Exactly gives the board that size, and stretches the mask over it. On a circle
// the mask keeps its proportions, and shrinks to lie inside the rim.
func Exactly(spec maze.Spec, width, height int) (maze.Spec, error) {
	spec.Width, spec.Height = width, height
	shape, err := grid.NewShape(shapeName(spec), width, height)
	if err != nil || spec.Mask == nil {
		return spec, err
	}
	scaled, err := inlay.NewSource(spec.Mask).Onto(shape, maze.MaxMaskSide)
	if err != nil || scaled == inlay.Picture(spec.Mask) {
		return spec, err
	}
	width, height = scaled.Size()
	spec.Mask, err = maze.NewMask(width, height, scaled.On)
	return spec, err
}

// Columns gives the board that many columns, or a circle that many rings.
func Columns(spec maze.Spec, columns int) (maze.Spec, error) {
	if spec.Shape == maze.Circle {
		return Exactly(spec, columns, columns)
	}
	across, down, err := pitch(spec)
	if err != nil {
		return spec, err
	}
	return Exactly(spec, columns, whole(float64(columns)*across*measure(spec.Mask).Tallness()/down))
}

// Cells gives the maze about that many cells, not counting masked ones.
func Cells(spec maze.Spec, cells int) (maze.Spec, error) {
	m := measure(spec.Mask)
	if spec.Shape == maze.Circle {
		// A circle of r rings has about πr² cells.
		radius := m.Reach
		if m.FillsDisc {
			radius = math.Sqrt(m.Width * m.Height / math.Pi)
		}
		return Columns(spec, whole(radius*math.Sqrt(float64(cells)/m.Area)))
	}
	across, down, err := pitch(spec)
	if err != nil {
		return spec, err
	}
	return Columns(spec, max(2, whole(m.Width*math.Sqrt(float64(cells)/m.Area*down/across))))
}

// Within gives the largest board whose picture fits a box of across×down square
// cells. Without a mask it fills the box.
func Within(spec maze.Spec, across, down int) (maze.Spec, error) {
	family, err := grid.FamilyNamed(shapeName(spec))
	if err != nil {
		return spec, err
	}
	if spec.Mask != nil && spec.Shape != maze.Circle {
		tallness := measure(spec.Mask).Tallness()
		across = min(across, whole(float64(down)/tallness))
		down = min(down, whole(float64(across)*tallness))
	}
	width, height := family.Fit(across, down)
	return Exactly(spec, width, height)
}

// Legible is Cells with at least that many, and more if the mask's lines would
// otherwise be too thin to hold a maze, as those of a word are.
func Legible(spec maze.Spec, cells int) (maze.Spec, error) {
	const cellsAcrossALine, fewest, most = 4, 500, 20000
	m := measure(spec.Mask)
	scale := min(cellsAcrossALine/m.Thickness(), 1)
	needed := m.Area * scale * scale
	if spec.Shape == maze.Triangle || spec.Shape == maze.Circle {
		needed *= 1.5 // their edges are more ragged
	}
	return Cells(spec, max(cells, fewest, min(whole(needed), most)))
}

// Own gives a mask that was drawn cell for cell its own size. Triangles and
// rings would distort it, and get as many cells in its proportions.
func Own(spec maze.Spec) (maze.Spec, error) {
	if spec.Shape == maze.Triangle || spec.Shape == maze.Circle {
		return Cells(spec, whole(measure(spec.Mask).Area))
	}
	width, height := spec.Mask.Size()
	return Exactly(spec, width, height)
}

func shapeName(spec maze.Spec) string { return string(cmp.Or(spec.Shape, maze.Square)) }

func whole(x float64) int { return int(min(max(math.Round(x), 1), math.MaxInt32)) }

// pitch returns how far apart a shape's columns and its rows are.
func pitch(spec maze.Spec) (across, down float64, err error) {
	var extents [2]grid.Point
	for i := range extents {
		shape, err := grid.NewShape(shapeName(spec), 2+i, 2+i)
		if err != nil {
			return 0, 0, err
		}
		extents[i] = shape.Extent()
	}
	return extents[1].X - extents[0].X, extents[1].Y - extents[0].Y, nil
}

func measure(mask *maze.Mask) inlay.Measures {
	if mask == nil {
		return inlay.Measures{Width: 1, Height: 1, Area: 1, Perimeter: 4, FillsDisc: true}
	}
	return inlay.Measure(mask)
}
