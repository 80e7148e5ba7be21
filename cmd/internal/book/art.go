package book

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/figure"
)

// An artwork is a drawing in a square of 100, from the back to the front. Its
// parts have dark outlines, so that it is known in grey too.
type artwork []part

// A part is filled unless fill is zero, and outlined unless bare.
type part struct {
	path
	fill color.RGBA
	bare bool
}

var outlineInk = rgb(0x2b2430)

func (a artwork) draw(c canvas, within box) {
	scale := within.width() / 100
	for _, p := range a {
		placed := p.mapped(func(at point) point { return pt(within.left+at.X*scale, within.top+at.Y*scale) })
		if p.fill.A != 0 {
			c.fill(placed, p.fill)
		}
		if !p.bare {
			c.stroke(placed, pen{outlineInk, max(2.3*scale, thinnestLine), figure.RoundCap})
		}
	}
}

// drawn reads SVG's path commands M, L, C and Z, each with one set of numbers and spaces between all.
func drawn(commands string) (p path) {
	var first point
	for words := strings.Fields(commands); len(words) > 0; {
		next := func() point {
			x, _ := strconv.ParseFloat(words[0], 64)
			y, _ := strconv.ParseFloat(words[1], 64)
			words = words[2:]
			return pt(x, y)
		}
		command := words[0]
		switch words = words[1:]; command {
		case "M":
			first = next()
			p = append(p, segment{verb: moveTo, to: first})
		case "L":
			p = p.line(next())
		case "C":
			p = p.curve(next(), next(), next())
		case "Z":
			p = p.line(first)
		}
	}
	return p
}

func shape(fill uint32, commands string) part { return part{path: drawn(commands), fill: rgb(fill)} }
func lines(commands string) part              { return part{path: drawn(commands)} }

// oval is turned clockwise by some degrees.
func oval(fill uint32, x, y, across, down, degrees float64) part {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return part{fill: rgb(fill), path: disc(pt(0, 0), 1).mapped(func(at point) point {
		return pt(x+at.X*across*cos-at.Y*down*sin, y+at.X*across*sin+at.Y*down*cos)
	})}
}

func ball(fill uint32, x, y, radius float64) part { return oval(fill, x, y, radius, radius, 0) }

func bare(p part) part {
	p.bare = true
	return p
}

// eye is a dark dot with a glint.
func eye(x, y, radius float64) artwork {
	return artwork{bare(ball(0x2b2430, x, y, radius)), bare(ball(0xffffff, x+radius/3, y-radius/3, radius/3))}
}

// mirrored returns the parts, and then their images about the middle.
func mirrored(parts ...part) artwork {
	both := append(artwork{}, parts...)
	for _, p := range parts {
		p.path = p.mapped(func(at point) point { return pt(100-at.X, at.Y) })
		both = append(both, p)
	}
	return both
}
