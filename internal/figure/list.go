package figure

import (
	"cmp"
	"image/color"
	"iter"
	"slices"

	"github.com/maze/maze/internal/grid"
)

// A Style is what a painter chooses of a display list.
type Style struct {
	// Scale is how many of the painter's units, such as pixels or points, a cell
	// is wide. Widths are in those units, so that whole pixels stay whole.
	Scale float64

	Wall, Rock, Caption color.RGBA
	// WallWidth has no effect where walls are whole cells.
	WallWidth float64
	// WallCap, if set, replaces the figure's.
	WallCap Cap
	// Roads, if set, draws the passages in place of the walls, unless the maze has rock.
	Roads *Roads

	// Distances, if set, shades the cells by their values.
	Distances []int32

	// Line is the route, from Figure.Route or Figure.Line.
	Line  []grid.Edge
	Route color.RGBA
	// LaneWidth is for a route that goes both ways along a corridor.
	RouteWidth, LaneWidth float64
	// Casing, if not 0, is how much wider a line in the walls' colour lies under the route.
	Casing float64

	// Mistake, if set, is where a cross stands in the route's colour, with a rim in that of the Paper.
	Mistake *grid.Point
	Paper   color.RGBA

	Start, Goal color.RGBA
	// Unmarked, if set, picks the ends that get no mark: 0 is the start, and 1 the first goal.
	Unmarked func(end int) bool
}

// List yields a picture's items in drawing order. Fills and strokes are
// iterators themselves, so a maze of any size streams.
func (f *Figure) List(style Style) iter.Seq[Item] {
	var items []Item
	if style.Distances != nil {
		items = append(items, Item{Part: Distances, Form: f.distanceShading(style.Distances)})
		style.Distances = nil // the iterators keep the style alive
	}
	if f.Features&rocky != 0 {
		items = append(items, Item{Part: Rock, Colour: style.Rock, Form: Fill{concat(f.hallRock, f.insetRock)}})
	}
	if style.Roads != nil && f.Features&rocky == 0 {
		items = f.roads(items, style)
	} else {
		width := f.WallWidth(style.WallWidth/style.Scale) * style.Scale
		items = append(items, Item{Part: Walls, Colour: style.Wall, Form: Stroke{f.Walls(), width, cmp.Or(style.WallCap, f.Cap)}})
	}
	if len(style.Line) > 0 {
		line, width := slices.Values(style.Line), f.routeWidth(style)
		if style.Casing != 0 {
			items = append(items, Item{Part: Route, Colour: style.Wall, Form: Stroke{line, width + style.Casing, RoundCap}})
		}
		items = append(items, Item{Part: Route, Colour: style.Route, Form: Stroke{line, width, RoundCap}})
	}
	return concat(slices.Values(append(items, f.Signs(style.Caption)...)), f.ends(style), slices.Values(crossItems(style)))
}

// Signs returns that part of the List alone, for the page, which paints the rest
// as it changes. They are polygons and labels. A new kind of sign is added here.
func (f *Figure) Signs(caption color.RGBA) (items []Item) {
	items = f.keySigns(items)
	items = f.stairSigns(items)
	return f.floorCaptions(items, caption)
}

// CellList returns the walls of one cell of a maze that is being carved, with only
// the given sides open. An animation paints them clipped to the cell, in place of
// the List's Rock and Walls. They are never inset.
func (f *Figure) CellList(cell int, outline []grid.Edge, open byte, style *Style) []Item {
	open |= f.railSides(cell)
	walls := make([]grid.Edge, 0, len(outline))
	for _, edge := range outline {
		if open>>edge.Side&1 == 0 {
			walls = append(walls, edge)
		} else if f.hasPostAt(cell, edge.From) {
			// The next side draws the second post.
			walls = append(walls, grid.Edge{From: edge.From, To: edge.From})
		}
	}
	items := []Item{{Part: Walls, Colour: style.Wall, Form: Stroke{slices.Values(walls), style.WallWidth, f.Cap}}}
	return f.cellRails(items, cell, style)
}

func concat[T any](sequences ...iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, sequence := range sequences {
			for value := range sequence {
				if !yield(value) {
					return
				}
			}
		}
	}
}
