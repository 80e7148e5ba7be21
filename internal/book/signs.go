package book

import (
	"image/color"
	"math"

	"github.com/maze/maze/internal/figure"
)

// signRoom is the height that signs of a size need above and below a picture.
func signRoom(size float64) float64 { return 1.7 * size }

// A door is a gap in the outline.
type door struct {
	at, outwards point
	// open is false where the door faces a notch of a mask, with no room for a long arrow.
	open bool
}

// door finds the gap of an end. If the start is the goal, the cell has two.
func (p picture) door(cell int, gaps byte, last bool) (d door, found bool) {
	for _, edge := range p.Board.Outline(cell, nil) {
		if gaps>>edge.Side&1 == 0 || found && !last {
			continue
		}
		middle := pt((edge.From.X+edge.To.X)/2, (edge.From.Y+edge.To.Y)/2)
		if edge.Radius != 0 {
			first, second := p.Controls(edge)
			middle = pt(middle.X/4+(first.X+second.X)*3/8, middle.Y/4+(first.Y+second.Y)*3/8)
		}
		// Outlines run clockwise, so outwards is to the left of them.
		length := math.Hypot(edge.To.X-edge.From.X, edge.To.Y-edge.From.Y)
		d, found = door{at: p.at(middle), outwards: pt((edge.To.Y-edge.From.Y)/length, (edge.From.X-edge.To.X)/length)}, true
		beyond := d.out(p.scale, 0)
		d.open = beyond.X <= p.box.left || beyond.X >= p.box.right || beyond.Y <= p.box.top || beyond.Y >= p.box.bottom
	}
	return d, found
}

// out returns the point that lies so far outside the door, and so far to one side.
func (d door) out(far, aside float64) point {
	return pt(d.at.X+d.outwards.X*far-d.outwards.Y*aside, d.at.Y+d.outwards.Y*far+d.outwards.X*aside)
}

// arrow points from tail to tip, both measured outwards from the door.
func (d door) arrow(c canvas, tail, tip float64, ink color.RGBA) {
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

	door    door
	hasDoor bool
}

// drawSigns puts an arrow at each door, and names the ends unless the words are empty.
func (p picture) drawSigns(c canvas, size float64, start, finish string) {
	marks, gaps := p.marks(), p.Board.Gaps()
	signs := make([]sign, len(marks))
	for i, mark := range marks {
		s := sign{word: finish, mark: mark, ink: goalInk, edge: p.box.bottom, away: 1}
		if i == 0 {
			s = sign{word: start, mark: mark, ink: startInk, edge: p.box.top, away: -1}
		}
		if s.door, s.hasDoor = p.door(mark.Cell, gaps[mark.Cell], i > 0); s.hasDoor {
			near, far := 0.2*size, 1.4*size
			if !s.door.open {
				near, far = 0, min(far, 0.85*p.scale)
			}
			if i == 0 {
				near, far = far, near
			}
			s.door.arrow(c, near, far, s.ink)
		}
		signs[i] = s
	}
	if start != "" {
		p.name(c, size, signs[0], signs[1])
		p.name(c, size, signs[1], signs[0])
	}
}

// name writes a sign's word beside its arrow if that is in the strip, and
// otherwise as a key to its mark, clear of the other end's arrow.
func (p picture) name(c canvas, size float64, s, other sign) {
	text, y := style{size, true, s.ink}, s.edge+s.away*0.85*size
	inStrip := func(end sign) bool {
		return end.hasDoor && s.away*(end.door.out(size, 0).Y-s.edge) > -size/2
	}
	onLeft := func(end sign) bool { return end.door.at.X <= p.box.centre().X }
	if inStrip(s) && !inStrip(other) {
		from, to := s.door.at.X, s.door.out(1.4*size, 0).X
		if onLeft(s) {
			c.write(label{s.word, pt(max(from, to)+0.8*size, text.level(y)), flushLeft, text})
		} else {
			c.write(label{s.word, pt(min(from, to)-0.8*size, text.level(y)), flushRight, text})
		}
		return
	}
	width := 1.4*size + text.measure(s.word)
	left := p.box.centre().X - width/2
	switch {
	case inStrip(other) && onLeft(other):
		left = p.box.right - width
	case inStrip(other):
		left = p.box.left
	}
	drawMark(c, s.mark, pt(left+size/2, y), size*(0.5+0.1*s.away))
	c.write(label{s.word, pt(left+1.4*size, text.level(y)), flushLeft, text})
}
