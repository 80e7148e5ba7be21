package svgimage

import (
	"image"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

var (
	lineCaps  = map[string]rasterx.CapFunc{"butt": rasterx.ButtCap, "round": roundCap, "square": rasterx.SquareCap}
	lineJoins = map[string]rasterx.JoinMode{"miter": rasterx.Miter, "round": rasterx.Round, "bevel": rasterx.Bevel}
)

const (
	// rasterx computes in 26.6 fixed point, which is too coarse below the first, and overflows beyond the others.
	narrowestPen, widestPen, farthestPoint, longestMiter = 2, 512, 1 << 22, 1000
	// faintestStroke, in pixels, covers too little of one to be seen.
	faintestStroke = 1.0 / 32
)

// stroke outlines the path at about the canvas's scale, and only then applies the rest of m, which may stretch the pen.
func (p *painter) stroke(outline path, m rasterx.Matrix2D, s *style, sampling sampling, source image.Image) {
	width := p.length(s.get("stroke-width"), diagonal(p.viewport))
	if width < 0 {
		p.refuse("stroke-width: " + s.get("stroke-width"))
	}
	if width <= 0 {
		return
	}
	toPen, scale := rasterx.Identity, math.Sqrt(math.Abs(m.A*m.D-m.B*m.C))
	if s.get("vector-effect") == "non-scaling-stroke" {
		toPen, m, scale = m, rasterx.Identity, 1
	}
	if p.WidenHairlines {
		width = max(width, 1/scale)
	} else if width*scale < faintestStroke {
		return
	}
	scale = max(narrowestPen/width, min(scale, widestPen/width))
	toPen = rasterx.Identity.Scale(scale, scale).Mult(toPen)
	dashes, offset, period := p.dashes(s, scale)

	p.rasteriser.begin(p.layer.limit, sampling, p.budget)
	pen := rasterx.NewDasher(0, 0, &edgeScanner{rasteriser: &p.rasteriser, toCanvas: m.Scale(1/scale/64, 1/scale/64)})
	radius, miter := fixed.Int26_6(math.Round(32*width*scale)), min(longestMiter, p.length(s.get("stroke-miterlimit"), 0))
	pen.SetStroke(2*radius, fixed.Int26_6(64*miter), lineCaps[s.get("stroke-linecap")], nil, nil, lineJoins[s.get("stroke-linejoin")], dashes, offset)
	// rasterx leaves out the join where a line turns straight back, so a round one is drawn here, as a disc.
	roundJoins, discs := pen.JoinMode == rasterx.Round && dashes == nil, &rasterx.Filler{Scanner: pen.Scanner}
	if roundJoins {
		pen.JoinGap = rasterx.FlatGap
	}
	var at point
	for index, segment := range outline {
		var points [3]fixed.Point26_6
		work := float64(costOfEdge + costOfLookUp*len(dashes))
		for i, next := range [3]point{segment.controls[0], segment.controls[1], segment.to} {
			if i < 2 && segment.verb != cubicTo {
				continue
			}
			if next = transform(toPen, next); !(cmplx.Abs(next) < farthestPoint) {
				p.fail(errIntricate)
			}
			// rasterx cannot be stopped within a segment, so its dashes are paid first.
			if dashes != nil && segment.verb != moveTo {
				work += costOfElement * cmplx.Abs(next-at) / period * float64(len(dashes))
			}
			at, points[i] = next, toFixed(next)
		}
		if !p.spend(work, 1) {
			return
		}
		goesOn := index+1 < len(outline) && outline[index+1].verb != moveTo
		if roundJoins && (segment.verb == closePath || segment.verb != moveTo && goesOn) {
			roundCap(discs, points[2], fixed.Point26_6{X: radius})
			roundCap(discs, points[2], fixed.Point26_6{X: -radius})
		}
		switch segment.verb {
		case moveTo:
			pen.Stop(false)
			pen.Start(points[2])
		case lineTo:
			pen.Line(points[2])
		case cubicTo:
			pen.CubeBezier(points[0], points[1], points[2])
		case closePath:
			// A closed subpath of no length still has its caps.
			if outline[index-1].verb == moveTo {
				pen.Line(points[2])
			} else {
				pen.Stop(true)
			}
		}
	}
	pen.Stop(false)
	p.paintEdges(nonZero, source)
}

func toFixed(p point) fixed.Point26_6 {
	return fixed.Point26_6{X: fixed.Int26_6(math.Round(64 * real(p))), Y: fixed.Int26_6(math.Round(64 * imag(p)))}
}

// roundCap has as few edges as its radius needs. rasterx's own has dozens at any size, and a large maze has millions of caps.
func roundCap(to rasterx.Adder, centre, normal fixed.Point26_6) {
	spoke := complex(float64(normal.X), float64(normal.Y)) / 64
	pieces := int(math.Pi*math.Sqrt(cmplx.Abs(spoke)/(8*tolerance))) + 1
	turn := cmplx.Rect(1, math.Pi/float64(pieces))
	to.Start(centre.Add(normal))
	for range pieces - 1 {
		spoke *= turn
		to.Line(centre.Add(toFixed(spoke)))
	}
	to.Line(centre.Sub(normal))
}

// dashes returns an even number of lengths, or none for a solid line.
func (p *painter) dashes(s *style, scale float64) (lengths []float64, offset, period float64) {
	list := s.get("stroke-dasharray")
	if list == "none" {
		return nil, 0, 0
	}
	for field := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		lengths = append(lengths, min(farthestPoint, math.Round(64*scale*p.length(field, diagonal(p.viewport)))/64))
		period += 2 * lengths[len(lengths)-1]
	}
	if !(period > 0) || slices.Min(lengths) < 0 {
		return nil, 0, 0
	}
	offset = math.Mod(scale*p.length(s.get("stroke-dashoffset"), diagonal(p.viewport)), period)
	return slices.Repeat(lengths, 2), min(farthestPoint, math.Mod(offset+period, period)), period
}

// An edgeScanner passes the edges that rasterx makes to the rasteriser.
type edgeScanner struct {
	rasterx.Scanner // nil: a stroker calls only the methods below
	rasteriser      *rasteriser
	toCanvas        rasterx.Matrix2D
	at              point
}

func (e *edgeScanner) Start(to fixed.Point26_6) {
	e.at = transform(e.toCanvas, complex(float64(to.X), float64(to.Y)))
}

func (e *edgeScanner) Line(to fixed.Point26_6) {
	from := e.at
	e.Start(to)
	e.rasteriser.add(from, e.at)
}

func (*edgeScanner) SetBounds(int, int) {}
func (*edgeScanner) SetWinding(bool)    {}
func (*edgeScanner) Clear()             {}
