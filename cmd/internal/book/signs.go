package book

import (
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze/internal/figure"
)

// longestArrow keeps an arrow at the side out of the half of the margin that presses trim.
const longestArrow = margin/2 - 2

// signRoom is the height that signs of a size need above and below a picture.
func signRoom(size float64) float64 { return 1.7 * size }

// An opening is a gap in the outline.
type opening struct {
	at, outwards point
	// clear is false where the opening faces a notch of a mask, with no room for a long arrow.
	clear bool
}

// opening finds the gap of an end. If the start is the goal, the cell has two.
func (p picture) opening(cell int, gaps byte, last bool) (d opening, found bool) {
	for _, edge := range p.Board.Outline(cell, nil) {
		if gaps>>edge.Side&1 == 0 || found && !last {
			continue
		}
		// Outlines run clockwise, so outwards is to the left of them.
		length := math.Hypot(edge.To.X-edge.From.X, edge.To.Y-edge.From.Y)
		d, found = opening{at: p.at(p.middle(edge)), outwards: pt((edge.To.Y-edge.From.Y)/length, (edge.From.X-edge.To.X)/length)}, true
		beyond := d.out(p.scale, 0)
		d.clear = beyond.X <= p.box.left || beyond.X >= p.box.right || beyond.Y <= p.box.top || beyond.Y >= p.box.bottom
	}
	return d, found
}

// out returns the point that lies so far outside the opening, and so far to one side.
func (d opening) out(far, aside float64) point {
	return pt(d.at.X+d.outwards.X*far-d.outwards.Y*aside, d.at.Y+d.outwards.Y*far+d.outwards.X*aside)
}

// arrow points from tail to tip, both measured outwards from the opening.
func (d opening) arrow(c canvas, tail, tip float64, ink color.RGBA) {
	neck, length := (tail+tip)/2, math.Abs(tip-tail)
	shaft, head := 0.13*length, 0.38*length
	c.fill(polyline(d.out(tail, shaft), d.out(neck, shaft), d.out(neck, head), d.out(tip, 0),
		d.out(neck, -head), d.out(neck, -shaft), d.out(tail, -shaft)), ink)
}

// A sign names one end, in the strip above the picture or the one below.
type sign struct {
	word string
	mark figure.Mark
	ink  color.RGBA
	edge float64 // the picture's top or bottom
	away float64 // -1 above the picture, 1 below

	opening    opening
	hasOpening bool
}

// drawSigns puts an arrow at each opening, and names the ends unless the words are empty.
func (p picture) drawSigns(c canvas, size float64, start, finish string) {
	marks, gaps := p.marks(), p.Board.Gaps()
	signs := make([]sign, len(marks))
	for i, mark := range marks {
		s := sign{word: finish, mark: mark, ink: goalInk, edge: p.box.bottom, away: 1}
		if i == 0 {
			s = sign{word: start, mark: mark, ink: startInk, edge: p.box.top, away: -1}
		}
		s.opening, s.hasOpening = p.opening(mark.Cell, gaps[mark.Cell], i == 0)
		if s.hasOpening {
			near, far := 0.2*size, min(1.4*size, longestArrow)
			if !s.opening.clear {
				near, far = 0, min(far, 0.85*p.scale)
			}
			if i == 0 {
				near, far = far, near
			}
			s.opening.arrow(c, near, far, s.ink)
		}
		signs[i] = s
	}
	if start != "" {
		p.name(c, size, signs[0], signs[1])
		p.name(c, size, signs[1], signs[0])
	}
}

// span returns how far left and right an arrow at the opening can reach.
func (d opening) span(size float64) (left, right float64) {
	tail := d.out(1.4*size, 0).X
	return min(d.at.X, tail) - 0.7*size, max(d.at.X, tail) + 0.7*size
}

// name writes a sign's word by its arrow if that is near the strip. Otherwise
// it writes a key to the mark, in a corner and after a colon, so that a child
// does not take it for the mark itself.
func (p picture) name(c canvas, size float64, s, other sign) {
	text, y := style{size, true, s.ink}, s.edge+s.away*0.85*size
	depth := func(end sign) float64 { return s.away * (s.edge - end.opening.out(1.4*size, 0).Y) }
	free := func(left, width float64) bool {
		from, to := other.opening.span(size)
		crossed := other.hasOpening && depth(other) < 0 && left < to && from < left+width
		return !crossed && left > p.box.left-1 && left+width < p.box.right+1
	}
	if width := text.measure(s.word); s.hasOpening && depth(s) < p.scale {
		from, to := s.opening.span(size)
		places := []float64{to, from - width}
		if s.opening.at.X > p.box.centre().X {
			slices.Reverse(places)
		}
		if depth(s) > 0 {
			// The arrow stops short of the strip, so the word can stand right over it.
			places = slices.Insert(places, 0, min(max((from+to-width)/2, p.box.left), p.box.right-width))
		}
		if i := slices.IndexFunc(places, func(left float64) bool { return free(left, width) }); i >= 0 {
			c.write(label{s.word, pt(places[i]+width/2, text.level(y)), centred, text})
			return
		}
	}
	width := text.measure(s.word+":") + 1.5*size
	corners := []float64{p.box.left, p.box.right - width}
	if s.away > 0 {
		slices.Reverse(corners)
	}
	left := corners[0]
	if !free(left, width) {
		left = corners[1]
	}
	c.write(label{s.word + ":", pt(left+width-1.5*size, text.level(y)), flushRight, text})
	drawMark(c, s.mark, pt(left+width-0.6*size, y), size*(0.5+0.1*s.away))
}
