// Package imaging has the image processing that reading a picture and verifying a route both need.
package imaging

import (
	"image"
	"math"
)

// A Field is the size of a raster. Pixel x,y is y*W + x, and a set of pixels is
// a []bool. The outermost ring is in no set, so a member's neighbours all exist.
type Field struct{ W, H int }

// Point returns where a pixel is.
func (f Field) Point(pixel int) image.Point { return image.Pt(pixel%f.W, pixel/f.W) }

// Pixel is the inverse of Point.
func (f Field) Pixel(p image.Point) int { return p.Y*f.W + p.X }

// Inner is all but the outermost ring.
func (f Field) Inner() image.Rectangle { return image.Rect(1, 1, f.W-1, f.H-1) }

// Sides are the steps to the four neighbours.
func (f Field) Sides() []int { return []int{1, f.W, -1, -f.W} }

// Ring are the steps to all eight neighbours, clockwise.
func (f Field) Ring() []int { return []int{1, f.W + 1, f.W, f.W - 1, -1, -f.W - 1, -f.W, -f.W + 1} }

// Where returns the set of the pixels that pass a test.
func (f Field) Where(test func(pixel int) bool) []bool {
	set := make([]bool, f.W*f.H)
	for y := 1; y < f.H-1; y++ {
		for pixel := y*f.W + 1; pixel < (y+1)*f.W-1; pixel++ {
			set[pixel] = test(pixel)
		}
	}
	return set
}

// Not returns a set's complement.
func (f Field) Not(set []bool) []bool { return f.Where(func(pixel int) bool { return !set[pixel] }) }

// Touches reports whether one of a pixel's four neighbours is in a set, or with in false, is not.
func (f Field) Touches(pixel int, set []bool, in bool) bool {
	return set[pixel-1] == in || set[pixel+1] == in || set[pixel-f.W] == in || set[pixel+f.W] == in
}

// Flood visits the pixels of a set that can be reached from one, nearest first, until visit returns false.
func (f Field) Flood(from int, set []bool, visit func(pixel, steps int) bool) {
	seen, sides := make([]bool, len(set)), f.Sides()
	seen[from] = true
	var next []int
	for steps, front := 0, []int{from}; len(front) > 0; steps, front, next = steps+1, next, front[:0] {
		for _, pixel := range front {
			if !visit(pixel, steps) {
				return
			}
			for _, step := range sides {
				if set[pixel+step] && !seen[pixel+step] {
					seen[pixel+step] = true
					next = append(next, pixel+step)
				}
			}
		}
	}
}

// A Part is a connected component.
type Part struct {
	Box image.Rectangle
	// Perimeter counts the sides of its pixels that face other pixels.
	Area, Perimeter int
	sum             image.Point
}

// Extent is the longer side of its box.
func (p Part) Extent() float64 { return float64(max(p.Box.Dx(), p.Box.Dy())) }

// Breadth is the shorter side of its box.
func (p Part) Breadth() float64 { return float64(min(p.Box.Dx(), p.Box.Dy())) }

// IsOblong reports whether its box is plainly no square.
func (p Part) IsOblong() bool {
	const ratio = 1.3
	return p.Extent() > ratio*p.Breadth()
}

// Thickness is the mean width of its lines.
func (p Part) Thickness() float64 { return 2 * float64(p.Area) / float64(p.Perimeter) }

// Centre is its centroid.
func (p Part) Centre() image.Point { return p.sum.Div(p.Area) }

// Run returns the part that is some pixels in a row.
func Run(first image.Point, length int) Part {
	return Part{image.Rectangle{first, first.Add(image.Pt(length, 1))}, length, 2*length + 2, first.Mul(length).Add(image.Pt(length*(length-1)/2, 0))}
}

// Add takes in another part.
func (p *Part) Add(other Part) {
	*p = Part{p.Box.Union(other.Box), p.Area + other.Area, p.Perimeter + other.Perimeter, p.sum.Add(other.sum)}
}

// A Connectivity says which neighbours join a part.
type Connectivity int32

// Floor is four-connected and strokes are eight-connected, so that no route slips through a slanting line.
const (
	FourWay Connectivity = iota
	EightWay
)

// Label numbers the parts of a set from 1, by union-find over its runs. Part 0 is empty, and is the label of all other pixels.
func (f Field) Label(set []bool, by Connectivity) (labels []int32, parts []Part) {
	type run struct{ from, to, parent, shared int32 }
	var runs []run
	root := func(i int32) int32 {
		for ; runs[i].parent != i; i = runs[i].parent {
			runs[i].parent = runs[runs[i].parent].parent
		}
		return i
	}
	above, width := int32(0), int32(f.W)
	for pixel := int32(0); int(pixel) < len(set); pixel++ {
		if !set[pixel] {
			continue
		}
		from, i := pixel, int32(len(runs))
		for set[pixel] {
			pixel++
		}
		runs = append(runs, run{from, pixel, i, 0})
		for runs[above].to+int32(by) <= from-width {
			above++
		}
		for j := above; runs[j].from-int32(by) < pixel-width; j++ {
			runs[i].shared += min(runs[j].to+width, pixel) - max(runs[j].from+width, from)
			a, b := root(i), root(j)
			runs[max(a, b)].parent = min(a, b)
		}
	}
	labels, parts = make([]int32, len(set)), []Part{{}}
	for i, r := range runs {
		label := labels[runs[root(int32(i))].from]
		if label == 0 {
			label, parts = int32(len(parts)), append(parts, Part{})
		}
		parts[label].Add(Run(f.Point(int(r.from)), int(r.to-r.from)))
		parts[label].Perimeter -= 2 * int(r.shared)
		for pixel := r.from; pixel < r.to; pixel++ {
			labels[pixel] = label
		}
	}
	return labels, parts
}

// Apart is the distance between two points.
func Apart(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// Line visits the pixels after a up to b, each beside the one before.
func Line(a, b image.Point, visit func(image.Point)) {
	step, size := image.Pt(1, 1), b.Sub(a)
	if size.X < 0 {
		step.X, size.X = -1, -size.X
	}
	if size.Y < 0 {
		step.Y, size.Y = -1, -size.Y
	}
	for x, y := 0, 0; x < size.X || y < size.Y; visit(a) {
		if (2*x+1)*size.Y < (2*y+1)*size.X {
			x, a.X = x+1, a.X+step.X
		} else {
			y, a.Y = y+1, a.Y+step.Y
		}
	}
}

// Border counts the outermost points of a box that pass a test, and all of them.
func Border(box image.Rectangle, test func(image.Point) bool) (passed, all int) {
	corners := []image.Point{box.Min, {box.Max.X - 1, box.Min.Y}, box.Max.Sub(image.Pt(1, 1)), {box.Min.X, box.Max.Y - 1}}
	for i, corner := range corners {
		Line(corner, corners[(i+1)%len(corners)], func(at image.Point) {
			if all++; test(at) {
				passed++
			}
		})
	}
	return passed, all
}
