package masks

import (
	"math"

	"github.com/maze/maze/internal/grid"
)

// A Fit chooses a board's size for a mask, keeping the mask's proportions on
// any cell shape. Without a mask the proportions are those of a square.
type Fit struct {
	family grid.Family
	mask   *Bitmap
}

// NewFit takes a mask at its best resolution, or nil.
func NewFit(family grid.Family, mask *Bitmap) Fit { return Fit{family, mask} }

func (f Fit) measure() Measures {
	if f.mask == nil {
		return Measures{Width: 1, Height: 1, Area: 1, Perimeter: 4, FillsDisc: true}
	}
	return Measure(f.mask)
}

// Columns gives the board that many columns, or a round one that many rings.
func (f Fit) Columns(columns int) (width, height int) {
	if f.family.Round {
		return columns, columns
	}
	across, down := f.pitch()
	return columns, whole(float64(columns) * across * f.measure().Tallness() / down)
}

// Cells gives the maze about that many cells, not counting masked ones.
func (f Fit) Cells(cells int) (width, height int) {
	m := f.measure()
	if f.family.Round {
		// A circle of r rings has about πr² cells.
		radius := m.Reach
		if m.FillsDisc {
			radius = math.Sqrt(m.Width * m.Height / math.Pi)
		}
		return f.Columns(whole(radius * math.Sqrt(float64(cells)/m.Area)))
	}
	across, down := f.pitch()
	return f.Columns(max(2, whole(m.Width*math.Sqrt(float64(cells)/m.Area*down/across))))
}

// Within gives the largest board whose picture fits a box of across×down square
// cells. Without a mask it fills the box.
func (f Fit) Within(across, down int) (width, height int) {
	if f.mask != nil && !f.family.Round {
		tallness := f.measure().Tallness()
		across = min(across, whole(float64(down)/tallness))
		down = min(down, whole(float64(across)*tallness))
	}
	return f.family.Fit(across, down)
}

// Legible is Cells with at least that many, and more if the mask's lines would
// otherwise be too thin to hold a maze, as those of a word are.
func (f Fit) Legible(cells int) (width, height int) {
	const cellsAcrossALine, fewest, most = 4, 500, 20000
	m := f.measure()
	scale := min(cellsAcrossALine/m.Thickness(), 1)
	needed := m.Area * scale * scale
	if f.family.Ragged {
		needed *= 1.5
	}
	return f.Cells(max(cells, fewest, min(whole(needed), most)))
}

// Own gives a mask that was drawn cell for cell its own size. Ragged cells
// would distort it, and get as many cells in its proportions.
func (f Fit) Own() (width, height int) {
	if f.family.Ragged {
		return f.Cells(whole(f.measure().Area))
	}
	return f.mask.Size()
}

func whole(x float64) int { return int(min(max(math.Round(x), 1), math.MaxInt32)) }

// pitch returns how far apart the columns and the rows are.
func (f Fit) pitch() (across, down float64) {
	// Every family has these two sizes.
	small, _ := grid.NewShape(f.family.Name, 2, 2)
	large, _ := grid.NewShape(f.family.Name, 3, 3)
	return large.Extent().X - small.Extent().X, large.Extent().Y - small.Extent().Y
}
