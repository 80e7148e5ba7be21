package print

import "math"

// A Verb is a step of a path, by its letter in SVG.
type Verb byte

const (
	MoveTo  Verb = 'M'
	LineTo  Verb = 'L'
	CurveTo Verb = 'C'
)

// A Segment is a step of a Path.
type Segment struct {
	Verb     Verb
	To       Point
	Controls [2]Point // of a curve
}

// A Path is lines and cubic Bézier curves.
type Path []Segment

// From lifts the pen to a point, unless it is there.
func (p Path) From(at Point) Path {
	if len(p) > 0 && p[len(p)-1].To == at {
		return p
	}
	return p.Move(at)
}

// Move lifts the pen to a point.
func (p Path) Move(to Point) Path { return append(p, Segment{Verb: MoveTo, To: to}) }

func (p Path) Line(to Point) Path { return append(p, Segment{Verb: LineTo, To: to}) }

func (p Path) Curve(first, second, to Point) Path {
	return append(p, Segment{CurveTo, to, [2]Point{first, second}})
}

// Polyline joins corners, and is closed by filling.
func Polyline(corners ...Point) Path {
	p := Path{}.From(corners[0])
	for _, corner := range corners[1:] {
		p = p.Line(corner)
	}
	return p
}

// Rounded outlines a box whose corners are quarter circles.
func Rounded(b Box, radius float64) Path {
	// A quarter circle's controls lie this far from the corner.
	near := radius * (1 - 4*(math.Sqrt2-1)/3)
	return Path{}.From(Pt(b.Left+radius, b.Top)).
		Line(Pt(b.Right-radius, b.Top)).Curve(Pt(b.Right-near, b.Top), Pt(b.Right, b.Top+near), Pt(b.Right, b.Top+radius)).
		Line(Pt(b.Right, b.Bottom-radius)).Curve(Pt(b.Right, b.Bottom-near), Pt(b.Right-near, b.Bottom), Pt(b.Right-radius, b.Bottom)).
		Line(Pt(b.Left+radius, b.Bottom)).Curve(Pt(b.Left+near, b.Bottom), Pt(b.Left, b.Bottom-near), Pt(b.Left, b.Bottom-radius)).
		Line(Pt(b.Left, b.Top+radius)).Curve(Pt(b.Left, b.Top+near), Pt(b.Left+near, b.Top), Pt(b.Left+radius, b.Top))
}

// Rectangle outlines a box.
func Rectangle(b Box) Path {
	return Polyline(Pt(b.Left, b.Top), Pt(b.Right, b.Top), Pt(b.Right, b.Bottom), Pt(b.Left, b.Bottom), Pt(b.Left, b.Top))
}

// Mapped returns the path with every point moved.
func (p Path) Mapped(move func(Point) Point) Path {
	moved := make(Path, len(p))
	for i, s := range p {
		moved[i] = Segment{s.Verb, move(s.To), [2]Point{move(s.Controls[0]), move(s.Controls[1])}}
	}
	return moved
}

// Disc outlines a circle.
func Disc(centre Point, radius float64) Path {
	return Rounded(Box{centre.X - radius, centre.Y - radius, centre.X + radius, centre.Y + radius}, radius)
}

// Bounds leaves out the control points.
func (p Path) Bounds() Box {
	b := BoxAround(p[0].To, 0, 0)
	for _, s := range p {
		b = b.Union(BoxAround(s.To, 0, 0))
	}
	return b
}
