package svgimage

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"slices"
	"sort"

	"github.com/srwiley/rasterx"
)

type stop struct {
	offset float64
	colour color.NRGBA
}

// A gradient is an endless image.
type gradient struct {
	image.Uniform                  // for its bounds and its colour model
	fromCanvas    rasterx.Matrix2D // to the gradient's own space
	position      func(point) float64
	spread        string
	stops         []stop
}

func (p *painter) gradient(e *element, opacity float64, outline path, m rasterx.Matrix2D) image.Image {
	// A gradient takes what it lacks from the one that it refers to.
	var chain []*element
	for ; e != nil && !slices.Contains(chain, e) && p.spend(costOfElement+costOfByte*float64(e.size), 1+len(chain)); e = p.referenced(e.get("href")) {
		chain = append(chain, e)
	}
	get := func(name, otherwise string) string {
		for _, e := range chain {
			if value := e.get(name); value != "" {
				return value
			}
		}
		return otherwise
	}
	g := &gradient{spread: get("spreadMethod", "pad")}
	for i := 0; i < len(chain) && g.stops == nil; i++ {
		g.stops = p.stops(chain[i], opacity)
	}
	if g.stops == nil {
		return nil
	}
	whole := p.viewport
	if get("gradientUnits", "") != "userSpaceOnUse" {
		corner, size := p.bounds(outline, math.Sqrt(math.Abs(m.A*m.D-m.B*m.C)))
		m, whole = m.Translate(real(corner), imag(corner)).Scale(real(size), imag(size)), 1+1i
	}
	if m = p.transformed(m, get("gradientTransform", "")); m.A*m.D == m.B*m.C {
		return nil
	}
	g.fromCanvas = m.Invert()
	at := func(x, y string) point { return complex(p.length(x, real(whole)), p.length(y, imag(whole))) }
	if chain[0].name == "linearGradient" {
		from, to := at(get("x1", "0"), get("y1", "0")), at(get("x2", "100%"), get("y2", "0"))
		if from != to {
			g.position = func(q point) float64 { return real((q - from) / (to - from)) }
		}
	} else if cx, cy, r := get("cx", "50%"), get("cy", "50%"), p.length(get("r", "50%"), diagonal(whole)); r > 0 {
		g.position = radial(at(get("fx", cx), get("fy", cy)), p.length(get("fr", "0"), diagonal(whole)), at(cx, cy), r)
	}
	if g.position == nil || len(g.stops) == 1 {
		return image.NewUniform(g.stops[len(g.stops)-1].colour)
	}
	return g
}

func (p *painter) stops(e *element, opacity float64) (stops []stop) {
	parent, offset := p.styleInPlace(e), 0.0
	if parent.get("color-interpolation") == "linearrgb" {
		p.refuse("color-interpolation")
	}
	for _, child := range e.children {
		if s := p.styleOf(child, parent, nil); p.err != nil {
			return nil
		} else if child.name == "stop" {
			offset = max(offset, p.fraction(child.get("offset")))
			stops = append(stops, stop{offset, p.colour(s.get("stop-color"), s, opacity*p.fraction(s.get("stop-opacity")))})
		}
	}
	return stops
}

// bounds returns a path's bounding box, as exactly as shows at that scale.
func (p *painter) bounds(outline path, scale float64) (corner, size point) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	outline.flatten(rasterx.Identity.Scale(scale, scale), func(_, to point) bool {
		x, y := real(to)/scale, imag(to)/scale
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
		return p.spend(costOfLookUp, 2)
	})
	return complex(left, top), complex(right-left, bottom-top)
}

// radial returns a point's position between the focal circle at 0 and the outer one at 1: that of the
// last circle through it, or NaN if there is none.
func radial(focus point, focalRadius float64, centre point, radius float64) func(point) float64 {
	dot := func(a, b point) float64 { return real(a * cmplx.Conj(b)) }
	move, growth := centre-focus, radius-focalRadius
	a := dot(move, move) - growth*growth
	return func(q point) float64 {
		// |q - focus - t·move| = focalRadius + t·growth, which is a·t² - 2b·t + c = 0.
		b, c := dot(q-focus, move)+focalRadius*growth, dot(q-focus, q-focus)-focalRadius*focalRadius
		root := math.Sqrt(b*b - a*c)
		first, second := (b+root)/a, (b-root)/a
		if a == 0 {
			first, second = c/b/2, c/b/2
		}
		for _, t := range [2]float64{max(first, second), min(first, second)} {
			if focalRadius+t*growth >= 0 {
				return t
			}
		}
		return math.NaN()
	}
}

func (g *gradient) At(x, y int) color.Color { return g.RGBA64At(x, y) }

func (g *gradient) RGBA64At(x, y int) color.RGBA64 {
	t := g.position(transform(g.fromCanvas, complex(float64(x)+0.5, float64(y)+0.5)))
	switch g.spread {
	case "repeat":
		t -= math.Floor(t)
	case "reflect":
		t = math.Abs(t - 2*math.Round(t/2))
	}
	if math.IsNaN(t) {
		return color.RGBA64{}
	}
	next := sort.Search(len(g.stops), func(i int) bool { return g.stops[i].offset > t })
	from, to, share := g.stops[max(0, next-1)], g.stops[min(next, len(g.stops)-1)], 0.0
	if to.offset > from.offset {
		share = (t - from.offset) / (to.offset - from.offset)
	}
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a)) + 0.5) }
	red, green, blue, alpha := color.NRGBA{mix(from.colour.R, to.colour.R), mix(from.colour.G, to.colour.G), mix(from.colour.B, to.colour.B), mix(from.colour.A, to.colour.A)}.RGBA()
	return color.RGBA64{uint16(red), uint16(green), uint16(blue), uint16(alpha)}
}
