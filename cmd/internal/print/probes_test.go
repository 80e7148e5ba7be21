package print_test

import (
	"fmt"
	"image"
	"image/color"
	"iter"
	"math"
	"slices"
	"testing"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// The sizes of every picture here, in pixels.
const cellSize, wallWidth = 32, 4

var white = color.RGBA{0xff, 0xff, 0xff, 0xff}

// A probe is a pixel that lies well clear of all edges, and so must have the colour of the top item there.
type probe struct {
	pixel  image.Point
	part   figure.Part
	colour color.RGBA
}

// A reference is what a display list says of a picture. It shares no code with the painters.
type reference struct {
	probes []probe
	parts  map[figure.Part]bool
	// labels holds the colour of each, by its box.
	labels map[image.Rectangle]color.RGBA
}

// referenceFor counts pixels from the figure's Min.
func referenceFor(f *figure.Figure, list iter.Seq[figure.Item]) reference {
	pixel := func(p grid.Point) image.Point {
		return image.Pt(int((p.X-f.Min.X)*cellSize), int((p.Y-f.Min.Y)*cellSize))
	}
	r := reference{parts: map[figure.Part]bool{}, labels: map[image.Rectangle]color.RGBA{}}
	type shape struct {
		figure.Item
		box     image.Rectangle
		outside func(grid.Point) float64 // in cells
	}
	var shapes []shape
	var pixels []image.Point
	around := func(edges ...grid.Edge) (box image.Rectangle) {
		for _, edge := range edges {
			low, high := f.Bounds(edge)
			box = box.Union(image.Rectangle{pixel(low), pixel(high)}.Inset(-cellSize))
		}
		return box
	}
	addFill := func(item figure.Item, fill figure.Fill) {
		for outline := range fill.Outlines {
			outline := slices.Clone(outline)
			shapes = append(shapes, shape{item, around(outline...), func(p grid.Point) float64 { return outsideOutline(f, outline, p) }})
		}
	}
	for item := range list {
		r.parts[item.Part] = true
		switch form := item.Form.(type) {
		case figure.Fill:
			addFill(item, form)
		case figure.Shading:
			for colour, fill := range form.Fills {
				addFill(figure.Item{Part: item.Part, Colour: colour}, fill)
			}
		case figure.Stroke:
			for edge := range form.Edges {
				pixels = append(pixels, pixel(f.Midpoint(edge)))
				shapes = append(shapes, shape{item, around(edge), func(p grid.Point) float64 { return outsideStroke(f, edge, form, p) }})
			}
		case figure.Mark:
			mean := form.Centre
			if form.Corners != nil {
				mean = grid.Point{}
			}
			for _, corner := range form.Corners {
				mean.X, mean.Y = mean.X+corner.X/float64(len(form.Corners)), mean.Y+corner.Y/float64(len(form.Corners))
			}
			pixels = append(pixels, pixel(mean))
			shapes = append(shapes, shape{item, around(grid.Edge{From: mean, To: mean}), func(p grid.Point) float64 { return outsideMark(f, form, p) }})
		case figure.Label:
			// Print sets no text under a least size.
			half := image.Pt(len(form.Text), 1).Mul(int(0.42 * max(form.Size, 0.6) * cellSize))
			r.labels[image.Rectangle{pixel(form.At).Sub(half), pixel(form.At).Add(half)}] = item.Colour
		default:
			panic(fmt.Sprintf("no painter is held to a %T", form))
		}
	}
	// The step shares no factor with a cell, so it falls on all parts of one.
	const step, margin = 5, 1.4 / cellSize
	for y := 0; y < pixel(f.Max).Y; y += step {
		for x := 0; x < pixel(f.Max).X; x += step {
			pixels = append(pixels, image.Pt(x, y))
		}
	}
	for _, at := range pixels {
		p := grid.Point{X: f.Min.X + (float64(at.X)+0.5)/cellSize, Y: f.Min.Y + (float64(at.Y)+0.5)/cellSize}
		top, sure := probe{at, "", white}, true
		for i := range shapes {
			s := &shapes[i]
			if !at.In(s.box) {
				continue
			}
			if outside := s.outside(p); outside < -margin {
				top, sure = probe{at, s.Part, s.Colour}, true
			} else if outside < margin && s.Colour != top.colour {
				sure = false
			}
		}
		for box := range r.labels {
			sure = sure && !at.In(box)
		}
		if sure {
			r.probes = append(r.probes, top)
		}
	}
	return r
}

func outsideOutline(f *figure.Figure, outline []grid.Edge, p grid.Point) float64 {
	outside := math.Inf(-1)
	for _, edge := range outline {
		if edge.Radius == 0 {
			_, right, _ := alongAndRight(edge, p)
			outside = max(outside, -right)
		} else {
			outside = max(outside, math.Copysign(math.Hypot(p.X-f.Hub.X, p.Y-f.Hub.Y), edge.Radius)-edge.Radius)
		}
	}
	return outside
}

func alongAndRight(edge grid.Edge, p grid.Point) (along, right, length float64) {
	dx, dy, x, y := edge.To.X-edge.From.X, edge.To.Y-edge.From.Y, p.X-edge.From.X, p.Y-edge.From.Y
	length = math.Sqrt(dx*dx + dy*dy)
	return (dx*x + dy*y) / length, (dx*y - dy*x) / length, length
}

func outsideStroke(f *figure.Figure, edge grid.Edge, stroke figure.Stroke, p grid.Point) float64 {
	half := stroke.Width / 2 / cellSize
	if stroke.Cap == figure.RoundCap {
		return f.Distance(edge, p) - half
	}
	along, right, length := alongAndRight(edge, p)
	beyond := max(-along, along-length)
	if stroke.Cap == figure.SquareCap {
		beyond -= half
	}
	return max(beyond, math.Abs(right)-half)
}

func outsideMark(f *figure.Figure, mark figure.Mark, p grid.Point) float64 {
	if mark.Corners == nil {
		return math.Hypot(p.X-mark.Centre.X, p.Y-mark.Centre.Y) - mark.Radius
	}
	nearest, winding := math.Inf(1), 0
	for i, corner := range mark.Corners {
		edge := grid.Edge{From: corner, To: mark.Corners[(i+1)%len(mark.Corners)]}
		nearest = min(nearest, f.Distance(edge, p))
		if _, right, _ := alongAndRight(edge, p); (edge.From.Y > p.Y) != (edge.To.Y > p.Y) && (right > 0) == (edge.To.Y > p.Y) {
			winding++
		}
	}
	return nearest * float64(1-2*(winding%2))
}

// check takes the pixel at which a picture has the figure's Min.
func (r reference) check(t *testing.T, painter string, picture image.Image, origin image.Point) {
	t.Helper()
	shows := func(at image.Point, want color.RGBA) bool {
		at = at.Add(origin)
		got := color.RGBAModel.Convert(picture.At(at.X, at.Y)).(color.RGBA)
		near := func(a, b byte) bool { return max(a, b)-min(a, b) <= 16 }
		return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
	}
	for part := range r.parts {
		// Halls may fill the board, and leave no rock.
		if part != figure.Rock && !slices.ContainsFunc(r.probes, func(p probe) bool { return p.part == part }) {
			t.Fatalf("no probe falls on the %s", part)
		}
	}
	for _, p := range r.probes {
		if at := p.pixel.Add(origin); !shows(p.pixel, p.colour) {
			t.Fatalf("%s has %v at %v, and the list has %q in %v", painter, picture.At(at.X, at.Y), at, p.part, p.colour)
		}
	}
	for box, colour := range r.labels {
		inked, middle := 0, box.Inset(box.Dy()/5)
		for i := range middle.Dx() * middle.Dy() {
			if shows(middle.Min.Add(image.Pt(i%middle.Dx(), i/middle.Dx())), colour) {
				inked++
			}
		}
		if inked < 3 || inked == middle.Dx()*middle.Dy() {
			t.Fatalf("%s has no label in %v", painter, box)
		}
	}
}
