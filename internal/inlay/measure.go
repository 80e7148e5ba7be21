package inlay

import "math"

// Measures are a mask's, in pixels.
type Measures struct {
	Width, Height, Area, Perimeter float64
	// Reach is how far the pixels that are on lie from the middle, at most.
	Reach float64
	// FillsDisc marks a square with holes, which on a circle is a disc with holes.
	FillsDisc bool
}

// Tallness is the height for a width of 1.
func (m Measures) Tallness() float64 { return m.Height / m.Width }

// Thickness is about how wide the picture's lines are.
func (m Measures) Thickness() float64 { return 2 * m.Area / m.Perimeter }

// Measure reads every pixel.
func Measure(mask Picture) Measures {
	width, height := mask.Size()
	area, turns, farthest := 0, 0, 0
	for y := range height {
		for x := range width {
			if !mask.On(x, y) {
				continue
			}
			if !mask.On(x-1, y) {
				turns++
			}
			if !mask.On(x, y-1) {
				turns++
			}
			dx, dy := max(width-2*x, 2*x+2-width), max(height-2*y, 2*y+2-height)
			area, farthest = area+1, max(farthest, dx*dx+dy*dy)
		}
	}
	return Measures{
		float64(width), float64(height), float64(area), float64(2 * turns), math.Sqrt(float64(farthest)) / 2,
		width == height && framed(mask),
	}
}

// framed reports whether all four corners of a mask are on, so that what it
// pictures is a hole.
func framed(mask Picture) bool {
	width, height := mask.Size()
	return mask.On(0, 0) && mask.On(width-1, 0) && mask.On(0, height-1) && mask.On(width-1, height-1)
}
