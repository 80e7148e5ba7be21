package theme

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
)

// A Drawing fills a square: a built-in one, or the user's image.
type Drawing interface {
	Draw(c print.Canvas, within print.Box)
}

// An artwork is a drawing in a square of 100, from the back to the front. Its
// parts have dark outlines, so that it is known in grey too.
type artwork []part

// A part is filled unless colour is zero, and outlined unless bare.
type part struct {
	print.Path
	colour color.RGBA
	bare   bool
}

var outlineInk = rgb(0x2b2430)

func (a artwork) Draw(c print.Canvas, within print.Box) {
	scale := within.Width() / 100
	for _, p := range a {
		placed := p.Mapped(func(at print.Point) print.Point { return print.Pt(within.Left+at.X*scale, within.Top+at.Y*scale) })
		if p.colour.A != 0 {
			c.Fill(placed, p.colour)
		}
		if !p.bare {
			c.Stroke(placed, outlineInk, max(2.3*scale, print.ThinnestLine), figure.RoundCap)
		}
	}
}

// parsePath reads SVG's path commands M, L, C and Z, each with one set of numbers and spaces between all.
func parsePath(commands string) (p print.Path) {
	var first print.Point
	for words := strings.Fields(commands); len(words) > 0; {
		next := func() print.Point {
			x, _ := strconv.ParseFloat(words[0], 64)
			y, _ := strconv.ParseFloat(words[1], 64)
			words = words[2:]
			return print.Pt(x, y)
		}
		command := words[0]
		switch words = words[1:]; command {
		case "M":
			first = next()
			p = p.Move(first)
		case "L":
			p = p.Line(next())
		case "C":
			p = p.Curve(next(), next(), next())
		case "Z":
			p = p.Line(first)
		}
	}
	return p
}

func shape(fill uint32, commands string) part {
	return part{Path: parsePath(commands), colour: rgb(fill)}
}
func lines(commands string) part { return part{Path: parsePath(commands)} }

// oval is turned clockwise by some degrees.
func oval(fill uint32, x, y, across, down, degrees float64) part {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return part{colour: rgb(fill), Path: print.Disc(print.Pt(0, 0), 1).Mapped(func(at print.Point) print.Point {
		return print.Pt(x+at.X*across*cos-at.Y*down*sin, y+at.X*across*sin+at.Y*down*cos)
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
		p.Path = p.Mapped(func(at print.Point) print.Point { return print.Pt(100-at.X, at.Y) })
		both = append(both, p)
	}
	return both
}
