// Package grid holds cells, neighbours, passages and geometry. Each shape is
// one file that implements Shape and registers itself.
package grid

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// Limits of a board in memory.
const (
	MaxSide  = 32768
	MaxCells = 1 << 28
)

// None stands where there is no cell or no side.
const None = -1

// MaxSides is how many sides fit in a cell's byte.
const MaxSides = 8

// A Shape is the arrangement of an unmasked board's cells. Cells are numbered
// from 0, and a cell's sides clockwise from 0; side s is bit 1<<s.
type Shape interface {
	Name() string
	Traits() Traits
	Size() (width, height int)
	// Len is the number of cells.
	Len() int
	// Sides is one more than the highest side that any cell has.
	Sides() int
	// Across returns the cell beyond a side, and that cell's number for the
	// same wall. At the board's edge the neighbour is None; for a side that the
	// cell lacks, both are.
	Across(cell, side int) (neighbour, back int)
	// Cell returns None for a place outside the board.
	Cell(x, y int) int
	XY(cell int) (x, y int)
	// FewestMoves never exceeds the moves between two cells with no walls,
	// and changes by at most one with each move.
	FewestMoves(from, to int) int
	// Pixel says where a cell lies in a picture stretched over the board.
	Pixel(cell, width, height int) (x, y int)

	// Extent is the bottom-right corner of the board; the top left is 0,0.
	Extent() Point
	Centre(cell int) Point
	// CellAt returns the cell under a point within Extent, or None.
	CellAt(p Point) int
	// Outline appends the cell's edges, clockwise, each starting where the
	// last one ended.
	Outline(cell int, edges []Edge) []Edge
	// Stride is the line from a cell's centre to the centre beyond side.
	Stride(cell, side int) Edge
	// Track appends the line that a route draws for that move. It is the
	// Stride, unless that would cut a corner or be hidden.
	Track(cell, side int, edges []Edge) []Edge
	// CellWidth is 1, unless a cell is narrower or wider than the others.
	CellWidth(cell int) float64
	// Ascends reports whether an edge runs the way that cell numbers rise.
	Ascends(edge Edge) bool
}

// RowSpan returns the first cell of row y, and one more than its last.
func RowSpan(shape Shape, y int) (first, end int) {
	end = shape.Cell(0, y+1)
	if end == None {
		end = shape.Len()
	}
	return shape.Cell(0, y), end
}

// Traits are what code that works on every shape may ask of one, in place of its name.
type Traits struct {
	// Square cells stand in straight rows and columns, and so can be tiles.
	Square bool
	// Round boards are rings about a hub, and their size is one number.
	Round bool
	// Ragged cells are unlike pixels: they would distort a mask taken cell for
	// cell, and they blur its edges.
	Ragged bool
	// Zigzag marks cells whose centres zigzag along a straight corridor.
	Zigzag bool
	// Layered marks square cells with crossings or floors, whose neighbours may not touch.
	Layered bool
}

// TraitsOf returns the traits of a family, and none for an unknown name.
func TraitsOf[S ~string](name S) Traits {
	family, _ := FamilyNamed(string(name))
	return family.Traits
}

// A Family makes the shapes of one name.
type Family struct {
	Name string
	Traits
	// Fit returns a size of about across×down cells, and no more, whose
	// picture has about those proportions.
	Fit func(across, down int) (width, height int)

	rank  int
	build func(width, height int) (Shape, error)
}

var families []Family

func register(family Family) {
	families = append(families, family)
	slices.SortFunc(families, func(a, b Family) int { return a.rank - b.rank })
}

// ShapeNames lists the families in the order in which menus show them.
func ShapeNames() []string {
	names := make([]string, len(families))
	for i, family := range families {
		names[i] = family.Name
	}
	return names
}

// FamilyNamed finds a family. No name means Square.
func FamilyNamed(name string) (Family, error) {
	for _, family := range families {
		if family.Name == cmp.Or(name, Square) {
			return family, nil
		}
	}
	return Family{}, i18n.Errorf("unknown shape %s: choose one of %s",
		"알 수 없는 모양 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(ShapeNames()))
}

// FullSize fills in the height of a round board, which may be left 0.
func FullSize(name string, width, height int) (int, int) {
	if TraitsOf(name).Round {
		return width, cmp.Or(height, width)
	}
	return width, height
}

// NewShape checks a size against the limits. It allocates nothing per cell.
func NewShape(name string, width, height int) (Shape, error) {
	family, err := FamilyNamed(name)
	if err != nil {
		return nil, err
	}
	width, height = FullSize(name, width, height)
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return nil, i18n.Errorf("size %dx%d is not allowed: each side is 1 to %d cells",
			"크기 %dx%d: 한 변은 1칸부터 %d칸까지입니다", width, height, MaxSide)
	}
	shape, err := family.build(width, height)
	if err != nil {
		return nil, err
	}
	if shape.Len() > MaxCells {
		return nil, i18n.Errorf("size %dx%d is too large: a maze has at most %d cells",
			"크기 %dx%d: 너무 큽니다. 미로는 최대 %d칸입니다", width, height, MaxCells)
	}
	return shape, nil
}
