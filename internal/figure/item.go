package figure

import (
	"image/color"
	"iter"

	"github.com/maze/maze/internal/grid"
)

// An Item is one entry of a display list: a form in a colour.
type Item struct {
	Part Part
	// Colour is premultiplied. A Shading has colours of its own.
	Colour color.RGBA
	// Key counts from 1 the key that takes the item off a game's board, or is 0.
	Key  int
	Form Form
}

// A Part names a run of items, and is their class in SVG.
type Part string

// The parts, from the bottom to the top.
const (
	Distances Part = "distances"
	Rock      Part = "rock"
	Walls     Part = "walls"
	Route     Part = "route"
	Signs     Part = "signs" // keys, doors, stairs and the floors' names
	Start     Part = "start"
	Goal      Part = "goal"
	Fault     Part = "fault" // the cross where a wrong route stops
)

// A Form is a Fill, a Shading, a Stroke, a Mark or a Label.
type Form interface{ isForm() }

// A Fill is areas that may touch, and must show no seams. Each is all that lies
// to the right of every edge of its outline, as a cell is.
type Fill struct {
	// Outlines may reuse its slice.
	Outlines iter.Seq[[]grid.Edge]
}

// A Stroke is lines and arcs.
type Stroke struct {
	Edges iter.Seq[grid.Edge]
	// Width is in the painter's units, as in Style.
	Width float64
	Cap   Cap
}

// NewSubpath, as an edge's Side, keeps it from being joined to an edge that ends where it begins.
const NewSubpath = grid.None

// A Mark is a small filled shape: a polygon, or with no Corners a disc.
type Mark struct {
	Corners []grid.Point
	// Radius is set for a symbol of a point, which a painter may shrink or keep
	// upright about its Centre. Other marks turn with the maze.
	Centre grid.Point
	Radius float64
}

// A Label is bold text, centred on At and Size cells high.
type Label struct {
	Text string
	At   grid.Point
	Size float64
}

func (Fill) isForm()    {}
func (Shading) isForm() {}
func (Stroke) isForm()  {}
func (Mark) isForm()    {}
func (Label) isForm()   {}

// Edges yields the edges of all the outlines.
func (f Fill) Edges(yield func(grid.Edge) bool) {
	for outline := range f.Outlines {
		for _, edge := range outline {
			if !yield(edge) {
				return
			}
		}
	}
}
