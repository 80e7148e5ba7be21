package print

import "github.com/maze/maze/internal/grid"

// A Point is a place on the page.
type Point = grid.Point

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// A Box is a part of the page.
type Box struct{ Left, Top, Right, Bottom float64 }

// Rect is shorthand for a Box.
func Rect(left, top, right, bottom float64) Box { return Box{left, top, right, bottom} }

func (b Box) Width() float64  { return b.Right - b.Left }
func (b Box) Height() float64 { return b.Bottom - b.Top }
func (b Box) Centre() Point   { return Pt((b.Left+b.Right)/2, (b.Top+b.Bottom)/2) }

func (b Box) Moved(by Point) Box {
	return Box{b.Left + by.X, b.Top + by.Y, b.Right + by.X, b.Bottom + by.Y}
}

func (b Box) Union(other Box) Box {
	return Box{min(b.Left, other.Left), min(b.Top, other.Top), max(b.Right, other.Right), max(b.Bottom, other.Bottom)}
}

func (b Box) Overlaps(other Box) bool {
	return b.Left < other.Right && other.Left < b.Right && b.Top < other.Bottom && other.Top < b.Bottom
}

// BoxAround is given by its centre and size.
func BoxAround(centre Point, width, height float64) Box {
	return Box{centre.X - width/2, centre.Y - height/2, centre.X + width/2, centre.Y + height/2}
}

// Inset moves the edges inwards.
func (b Box) Inset(sides, top, bottom float64) Box {
	return Box{b.Left + sides, b.Top + top, b.Right - sides, b.Bottom - bottom}
}

// Sideways returns a box of the other orientation, for measuring.
func (b Box) Sideways() Box { return Box{b.Top, b.Left, b.Bottom, b.Right} }

// Fit returns the largest scale at which something of a size fits into the box.
func (b Box) Fit(width, height float64) float64 { return min(b.Width()/width, b.Height()/height) }
