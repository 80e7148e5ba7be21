package figure

import (
	"math"

	"github.com/maze/maze/internal/grid"
)

// Bounds returns the smallest box round an edge.
func (f *Figure) Bounds(edge grid.Edge) (low, high grid.Point) {
	low = grid.Point{X: min(edge.From.X, edge.To.X), Y: min(edge.From.Y, edge.To.Y)}
	high = grid.Point{X: max(edge.From.X, edge.To.X), Y: max(edge.From.Y, edge.To.Y)}
	bulge := func(low, high *float64, hub, radius float64) {
		if *low > hub {
			*high = hub + radius
		} else {
			*low = hub - radius
		}
	}
	switch radius := math.Abs(edge.Radius); {
	case radius == 0:
	case low.X < f.Hub.X && f.Hub.X < high.X:
		bulge(&low.Y, &high.Y, f.Hub.Y, radius)
	case low.Y < f.Hub.Y && f.Hub.Y < high.Y:
		bulge(&low.X, &high.X, f.Hub.X, radius)
	}
	return low, high
}

// Controls returns the two control points of the cubic Bézier curve that
// follows an arc, for formats that have no arcs.
func (f *Figure) Controls(arc grid.Edge) (first, second grid.Point) {
	from, to := minus(arc.From, f.Hub), minus(arc.To, f.Hub)
	reach := math.Tan(math.Atan2(cross(from, to), dot(from, to))/4) * 4 / 3
	return grid.Point{X: arc.From.X - reach*from.Y, Y: arc.From.Y + reach*from.X},
		grid.Point{X: arc.To.X + reach*to.Y, Y: arc.To.Y - reach*to.X}
}

func minus(a, b grid.Point) grid.Point { return grid.Point{X: a.X - b.X, Y: a.Y - b.Y} }
func advance(from, step grid.Point, times float64) grid.Point {
	return grid.Point{X: from.X + times*step.X, Y: from.Y + times*step.Y}
}

func dot(a, b grid.Point) float64   { return a.X*b.X + a.Y*b.Y }
func cross(a, b grid.Point) float64 { return a.X*b.Y - a.Y*b.X }
func length(a grid.Point) float64   { return math.Sqrt(dot(a, a)) }

// tolerance covers the rounding of grid's positions.
const tolerance = 0.002

// continues reports whether next, which starts where run ends, makes one edge with it.
func continues(run, next grid.Edge) bool {
	switch {
	case run.Radius != next.Radius:
		return false
	case run.Radius != 0:
		// A chord as long as the radius spans the 60 degrees that an edge may.
		return length(minus(next.To, run.From)) <= math.Abs(run.Radius)+tolerance
	}
	along, further := minus(run.To, run.From), minus(next.To, next.From)
	return dot(along, further) > 0 && math.Abs(cross(along, further)) <= tolerance*length(along)
}

// Distance returns how far a point is from an edge.
func (f *Figure) Distance(edge grid.Edge, p grid.Point) float64 {
	return length(minus(p, f.nearest(edge, p)))
}

// nearest returns the point of an edge that is nearest to p.
func (f *Figure) nearest(edge grid.Edge, p grid.Point) grid.Point {
	if edge.Radius == 0 {
		along := minus(edge.To, edge.From)
		return advance(edge.From, along, min(max(dot(minus(p, edge.From), along)/max(dot(along, along), tolerance*tolerance), 0), 1))
	}
	spoke := minus(p, f.Hub)
	switch {
	case cross(minus(edge.From, f.Hub), spoke)*edge.Radius > 0 && cross(spoke, minus(edge.To, f.Hub))*edge.Radius > 0:
		return advance(f.Hub, spoke, math.Abs(edge.Radius)/length(spoke))
	case length(minus(p, edge.From)) < length(minus(p, edge.To)):
		return edge.From
	}
	return edge.To
}

// Midpoint returns the point halfway along an edge, or along an arc's Bézier curve.
func (f *Figure) Midpoint(edge grid.Edge) grid.Point {
	chord := midpoint(edge.From, edge.To)
	if edge.Radius == 0 {
		return chord
	}
	first, second := f.Controls(edge)
	return grid.Point{X: chord.X/4 + (first.X+second.X)*3/8, Y: chord.Y/4 + (first.Y+second.Y)*3/8}
}

func midpoint(a, b grid.Point) grid.Point { return grid.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2} }

// normal is a vector turned a quarter clockwise on the screen.
func normal(a grid.Point) grid.Point { return grid.Point{X: -a.Y, Y: a.X} }

// transformed takes x and y by turns, with x running along an axis whose length is the scale.
func transformed(origin, axis grid.Point, numbers ...float64) (corners []grid.Point) {
	for i := 0; i < len(numbers); i += 2 {
		corners = append(corners, advance(advance(origin, axis, numbers[i]), normal(axis), numbers[i+1]))
	}
	return corners
}
