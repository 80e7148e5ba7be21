package svgimage

import (
	"math"
	"math/cmplx"
	"strings"

	"github.com/srwiley/rasterx"
)

// A point is x + yi, so that it has the arithmetic of a vector.
type point = complex128

func transform(m rasterx.Matrix2D, p point) point { return complex(m.Transform(real(p), imag(p))) }

type verb byte

const (
	moveTo verb = iota
	lineTo
	cubicTo
	closePath // a line to where the subpath began
)

type segment struct {
	verb     verb
	controls [2]point
	to       point
}

// A path begins with moveTo, and so does what follows a closePath.
type path []segment

func (p *path) add(v verb, to point) { *p = append(*p, segment{verb: v, to: to}) }
func (p *path) cubic(a, b, to point) { *p = append(*p, segment{cubicTo, [2]point{a, b}, to}) }

// pathArguments is how many numbers each command takes.
var pathArguments = map[byte]int{'m': 2, 'l': 2, 'h': 1, 'v': 1, 'c': 6, 's': 4, 'q': 4, 't': 2, 'a': 7, 'z': 0}

// parsePath reads path data. It also returns what is left from the first command that is malformed.
func parsePath(data string) (p path, malformed string) {
	var at, start, control point
	var letter, previous byte
	for {
		if data = strings.TrimLeft(data, separators); data == "" {
			return p, ""
		}
		command := data
		if lower(data[0]) >= 'a' {
			letter, data = data[0], data[1:]
		} else if previous == 'm' {
			letter-- // more points after M or m are L or l
		}
		kind := lower(letter)
		count, known := pathArguments[kind]
		n, rest, ok := cutArguments(data, count, kind == 'a')
		if !known || !ok || rest == command || len(p) == 0 && kind != 'm' {
			return p, command
		}
		data = rest
		var origin point
		if letter == kind {
			origin = at
		}
		pair := func(i int) point { return origin + complex(n[i], n[i+1]) }
		if previous == 'z' && kind != 'm' {
			p.add(moveTo, at)
		}
		// A smooth curve mirrors the last control point of a curve of its own degree.
		mirrored := at
		if kind == 's' && (previous == 'c' || previous == 's') || kind == 't' && (previous == 'q' || previous == 't') {
			mirrored = 2*at - control
		}
		to := pair(max(0, count-2))
		switch kind {
		case 'm':
			start = to
			p.add(moveTo, to)
		case 'l':
			p.add(lineTo, to)
		case 'h':
			to = complex(real(origin)+n[0], imag(at))
			p.add(lineTo, to)
		case 'v':
			to = complex(real(at), imag(origin)+n[0])
			p.add(lineTo, to)
		case 'z':
			to = start
			p.add(closePath, to)
		case 'c':
			control = pair(2)
			p.cubic(pair(0), control, to)
		case 's':
			control = pair(0)
			p.cubic(mirrored, control, to)
		case 'q', 't':
			if control = mirrored; kind == 'q' {
				control = pair(0)
			}
			p.cubic((at+2*control)/3, (to+2*control)/3, to)
		case 'a':
			p.arc(at, to, complex(n[0], n[1]), n[2]*math.Pi/180, n[3] == 1, n[4] == 1)
		}
		at, previous = to, kind
	}
}

func lower(letter byte) byte { return letter | ('a' - 'A') }

// cutArguments takes a command's numbers. An arc's two flags are single digits, which need no space after them.
func cutArguments(data string, count int, isArc bool) (n [7]float64, rest string, ok bool) {
	for i := range count {
		if data = strings.TrimLeft(data, separators); isArc && (i == 3 || i == 4) {
			if data == "" || data[0] != '0' && data[0] != '1' {
				return n, data, false
			}
			n[i], data = float64(data[0]-'0'), data[1:]
		} else if n[i], data, ok = cutNumber(data); !ok {
			return n, data, false
		}
	}
	return n, data, true
}

// arc adds an elliptical arc as cubics, by way of the space in which the ellipse is a unit circle.
func (p *path) arc(from, to, radii point, rotation float64, large, sweep bool) {
	if from == to {
		return
	}
	m := rasterx.Identity.Rotate(rotation).Scale(math.Abs(real(radii)), math.Abs(imag(radii)))
	half := transform(m.Invert(), (to-from)/2) // of the chord
	reach := cmplx.Abs(half)
	if !(reach > 0 && reach < math.Inf(1)) {
		p.add(lineTo, to)
		return
	}
	// Radii that are too small grow until the chord is a diameter.
	if reach > 1 {
		m, half, reach = m.Scale(reach, reach), half/complex(reach, 0), 1
	}
	centre := half * complex(0, math.Sqrt(1-reach*reach)/reach) // from the chord's middle
	if large == sweep {
		centre = -centre
	}
	angle := 2 * math.Asin(reach)
	if large {
		angle = 2*math.Pi - angle
	}
	if !sweep {
		angle = -angle
	}
	// A cubic is within 0.03% of a quarter of a circle.
	pieces := max(1, int(math.Ceil(math.Abs(angle)/(math.Pi/2))))
	turn, handle := cmplx.Rect(1, angle/float64(pieces)), complex(0, 4.0/3*math.Tan(angle/float64(pieces)/4))
	place := func(onCircle point) point { return (from+to)/2 + transform(m, centre+onCircle) }
	for a := -half - centre; pieces > 0; a, pieces = a*turn, pieces-1 {
		p.cubic(place(a*(1+handle)), place(a*turn*(1-handle)), place(a*turn))
	}
	(*p)[len(*p)-1].to = to
}

// rectangle has corners with the given radii. It begins where SVG says, since dashes do.
func rectangle(corner, size, radii point) (p path) {
	across, down := complex(real(size), 0), complex(0, imag(size))
	rx, ry := complex(real(radii), 0), complex(0, imag(radii))
	p.add(moveTo, corner+rx)
	for _, c := range [][3]point{{across, -rx, ry}, {size, -ry, -rx}, {down, rx, -ry}, {0, ry, rx}} {
		p.add(lineTo, corner+c[0]+c[1])
		p.arc(corner+c[0]+c[1], corner+c[0]+c[2], radii, 0, false, true)
	}
	p.add(closePath, corner+rx)
	return p
}

func ellipse(centre, radii point) (p path) {
	right, left := centre+complex(real(radii), 0), centre-complex(real(radii), 0)
	p.add(moveTo, right)
	p.arc(right, left, radii, 0, false, true)
	p.arc(left, right, radii, 0, false, true)
	p.add(closePath, right)
	return p
}

// tolerance is how far an edge may lie from the curve that it stands for, in pixels.
const tolerance = 0.05

// flatten gives the path's edges under m, with every subpath closed.
func (p path) flatten(m rasterx.Matrix2D, edge func(from, to point) bool) {
	// mostPieces is enough for any curve that fits the largest canvas.
	const mostPieces = 1000
	var at, start point
	for i, s := range p {
		to := transform(m, s.to)
		switch s.verb {
		case moveTo:
			if i > 0 {
				edge(at, start)
			}
			at, start = to, to
			continue
		case cubicTo:
			from, a, b := at, transform(m, s.controls[0]), transform(m, s.controls[1])
			// This is Wang's formula.
			pieces := min(mostPieces, math.Ceil(math.Sqrt(0.75*max(cmplx.Abs(from-2*a+b), cmplx.Abs(a-2*b+to))/tolerance)))
			for piece := 1.0; piece < pieces; piece++ {
				t := complex(piece/pieces, 0)
				next := (1-t)*(1-t)*((1-t)*from+3*t*a) + t*t*(3*(1-t)*b+t*to)
				edge(at, next)
				at = next
			}
		}
		if !edge(at, to) {
			return
		}
		at = to
	}
	if len(p) > 0 {
		edge(at, start)
	}
}
