package scan

import (
	"image"
	"math"
)

// A field is the size of a raster. Pixel x,y is y*w + x, and a set of pixels is
// a []bool. The outermost ring is in no set, so a member's neighbours all exist.
type field struct{ w, h int }

func (f field) point(pixel int) image.Point { return image.Pt(pixel%f.w, pixel/f.w) }
func (f field) pixel(p image.Point) int     { return p.Y*f.w + p.X }
func (f field) inner() image.Rectangle      { return image.Rect(1, 1, f.w-1, f.h-1) }

// sides are the steps to the four neighbours, and ring those to all eight, clockwise.
func (f field) sides() []int { return []int{1, f.w, -1, -f.w} }
func (f field) ring() []int  { return []int{1, f.w + 1, f.w, f.w - 1, -1, -f.w - 1, -f.w, -f.w + 1} }

// where returns the set of the pixels that pass a test.
func (f field) where(test func(pixel int) bool) []bool {
	set := make([]bool, f.w*f.h)
	for y := 1; y < f.h-1; y++ {
		for pixel := y*f.w + 1; pixel < (y+1)*f.w-1; pixel++ {
			set[pixel] = test(pixel)
		}
	}
	return set
}

// Chamfer distances count fifths of a pixel, which makes a diagonal step nearly whole.
const straight, diagonal = 5, 7

func chamfer(pixels float64) uint16 { return uint16(min(pixels*straight+0.5, math.MaxUint16)) }

// across is the width of the passage whose middle is this far from the nearest wall pixel.
func across(distance uint16) float64 { return 2*float64(distance)/straight - 0.5 }

// distances gives each pixel's distance from a set, in one sweep down and one back up.
func (f field) distances(set []bool) []uint16 {
	const far = math.MaxUint16 - 2*diagonal
	d := make([]uint16, len(set))
	for pixel, in := range set {
		if !in {
			d[pixel] = far
		}
	}
	last := f.w - 1
	for y := 1; y < f.h; y++ {
		row, above := d[y*f.w:][:f.w], d[(y-1)*f.w:][:f.w]
		for x := 1; x < last; x++ {
			row[x] = min(row[x], min(row[x-1], above[x])+straight, min(above[x-1], above[x+1])+diagonal)
		}
		row[last] = min(row[last], row[last-1]+straight)
	}
	for y := f.h - 2; y >= 0; y-- {
		row, below := d[y*f.w:][:f.w], d[(y+1)*f.w:][:f.w]
		for x := last - 1; x > 0; x-- {
			row[x] = min(row[x], min(row[x+1], below[x])+straight, min(below[x-1], below[x+1])+diagonal)
		}
		row[0] = min(row[0], row[1]+straight)
	}
	return d
}

// A part is a connected component.
type part struct {
	box             image.Rectangle
	area, perimeter int
	sum             image.Point
}

func (p part) extent() float64     { return float64(max(p.box.Dx(), p.box.Dy())) }
func (p part) centre() image.Point { return p.sum.Div(p.area) }

func (p *part) add(at image.Point) {
	if p.area == 0 {
		p.box = image.Rectangle{at, at}
	}
	p.box.Min.X, p.box.Min.Y = min(p.box.Min.X, at.X), min(p.box.Min.Y, at.Y)
	p.box.Max.X, p.box.Max.Y = max(p.box.Max.X, at.X+1), max(p.box.Max.Y, at.Y+1)
	p.area, p.sum = p.area+1, p.sum.Add(at)
}

// label numbers the parts of a set from 1. Part 0 is empty, and is the label of all other pixels.
func (f field) label(set []bool, steps []int) (labels []int32, parts []part) {
	labels, parts = make([]int32, len(set)), []part{{}}
	var pending []int32
	for first, in := range set {
		if !in || labels[first] != 0 {
			continue
		}
		var p part
		label := int32(len(parts))
		labels[first] = label
		for pending = append(pending, int32(first)); len(pending) > 0; {
			pixel := int(pending[len(pending)-1])
			pending = pending[:len(pending)-1]
			p.add(f.point(pixel))
			if !set[pixel-1] || !set[pixel+1] || !set[pixel-f.w] || !set[pixel+f.w] {
				p.perimeter++
			}
			for _, step := range steps {
				if next := pixel + step; set[next] && labels[next] == 0 {
					labels[next] = label
					pending = append(pending, int32(next))
				}
			}
		}
		parts = append(parts, p)
	}
	return labels, parts
}

// flood visits the pixels of a set that can be reached from one, nearest first, until visit returns false.
func (f field) flood(from int, set []bool, visit func(pixel, steps int) bool) {
	seen, sides := make([]bool, len(set)), f.sides()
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

// usualWidth is the width that most of the area of a set's channels has, given
// the distances from their sides. It is 0 if there is no channel.
func (f field) usualWidth(d []uint16) float64 {
	weights, total := make([]int, math.MaxUint16), 0
	for y := 1; y < f.h-1; y++ {
		for x := 1; x < f.w-1; x++ {
			pixel := y*f.w + x
			here := d[pixel]
			if here == 0 {
				continue
			}
			// Midway between facing sides the distance falls steeply both ways. Outside a corner it does not.
			reach := max(1, int(here)/straight*3/4)
			below := here - min(here, uint16(reach*straight/2))
			ridge := func(step, at, length int) bool {
				return here >= d[pixel-step] && here >= d[pixel+step] && at >= reach && at+reach < length &&
					d[pixel-reach*step] <= below && d[pixel+reach*step] <= below
			}
			if ridge(1, x, f.w) || ridge(f.w, y, f.h) {
				weights[here] += int(here)
				total += int(here)
			}
		}
	}
	for distance, sum := 0, 0; total > 0; distance++ {
		sum += weights[distance]
		if 2*sum >= total {
			return across(uint16(distance))
		}
	}
	return 0
}

func gap(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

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
