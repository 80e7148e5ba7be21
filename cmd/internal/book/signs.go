package book

import (
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// signRoom is the height that words of a size need above and below a picture.
func signRoom(size float64) float64 { return 1.7 * size }

// An opening is an end's gap in the outline, if it has one.
type opening struct {
	cell         int
	found        bool
	at, outwards point
}

// openings returns the start's and the first goal's. If those are one cell, it has two gaps.
func (p picture) openings() (both [2]opening) {
	gaps := p.Board.Gaps()
	for end, cell := range []int{p.Board.Start, p.Board.Goals[0]} {
		both[end].cell = cell
		for _, edge := range p.Board.Outline(cell, nil) {
			if gaps[cell]>>edge.Side&1 != 0 && (end == 0 || !both[end].found) {
				// Outlines run clockwise, so outwards is to the left of them.
				from, to := p.at(edge.From), p.at(edge.To)
				length := math.Hypot(to.X-from.X, to.Y-from.Y)
				both[end] = opening{cell, true, p.at(p.middle(edge)), pt((to.Y-from.Y)/length, (from.X-to.X)/length)}
			}
		}
	}
	return both
}

// out returns the point that lies so far outside the opening, and so far to one side.
func (d opening) out(far, aside float64) point {
	return pt(d.at.X+d.outwards.X*far-d.outwards.Y*aside, d.at.Y+d.outwards.Y*far+d.outwards.X*aside)
}

// arrow points from tail to tip, both measured outwards from the opening.
func (d opening) arrow(tail, tip float64) path {
	neck, length := (tail+tip)/2, math.Abs(tip-tail)
	shaft, head := 0.13*length, 0.38*length
	return polyline(d.out(tail, shaft), d.out(neck, shaft), d.out(neck, head), d.out(tip, 0),
		d.out(neck, -head), d.out(neck, -shaft), d.out(tail, -shaft))
}

func (p path) bounds() box {
	b := boxAround(p[0].to, 0, 0)
	for _, s := range p {
		b = b.union(boxAround(s.to, 0, 0))
	}
	return b
}

// A drawing fills a square: a built-in one, or the user's image.
type drawing interface{ draw(c canvas, within box) }

// signs say how the ends are shown: by arrows with words, or by arrows with drawings.
type signs struct {
	size float64 // of the words and the arrows
	lang i18n.Lang
	// wordless leaves the words out, so that no font is needed.
	wordless bool
	// drawings, if set, are this many points wide.
	drawings    [2]drawing
	drawingSize float64
}

var (
	endWords = [2]i18n.Text{{En: "Start", Ko: "출발"}, {En: "Finish", Ko: "도착"}}
	// An end inside the maze is named in words alone, since a mark outside would look like a second end.
	insideWords = [2]i18n.Text{{En: "Start at the dot", Ko: "동그라미에서 출발"}, {En: "Finish at the star", Ko: "별에 도착"}}
	endInks     = [2]color.RGBA{startInk, goalInk}
)

// A sign is one way to show an end. Its tag, which may be empty, holds the word or the drawing.
type sign struct {
	arrow   path
	tag     box
	word    string
	drawing drawing
}

func (s sign) parts() (boxes []box) {
	if s.arrow != nil {
		boxes = append(boxes, s.arrow.bounds())
	}
	if s.word != "" || s.drawing != nil {
		boxes = append(boxes, s.tag)
	}
	return boxes
}

// hits reports whether a box comes near a cell of the maze.
func (p picture) hits(b box) bool {
	near := p.wallWidth()/2 + 1
	b = b.inset(-near, -near, -near)
	// The maze is one piece, so it cannot reach into the box without crossing its edge.
	steps := math.Ceil(max(b.width(), b.height()) / 1.5)
	for i := 0.0; i <= steps && b.overlaps(p.box); i++ {
		x, y := b.left+b.width()*i/steps, b.top+b.height()*i/steps
		if p.covers(pt(x, b.top)) || p.covers(pt(x, b.bottom)) || p.covers(pt(b.left, y)) || p.covers(pt(b.right, y)) {
			return true
		}
	}
	return false
}

// choices lists the ways to show an end, the best first. Those that are asFallback
// do without a tag at the opening.
func (s signs) choices(p picture, end int, way opening, asFallback bool) (choices []sign) {
	text, near := style{s.size, true, endInks[end]}, 0.15*s.size+p.wallWidth()/2+0.5
	far := near + max(1.15*s.size, min(0.3*s.drawingSize, 0.8*p.scale))
	if p.scale < 2*s.size && p.covers(way.out(far, 0)) {
		far = near + 0.5*p.scale
	}
	arrow := way.arrow(near, far)
	if end == 0 {
		arrow = way.arrow(far, near)
	}
	inCell := 0.95 * p.RoomIn(way.cell, p.wallWidth()/p.scale) * p.scale
	if p.Board.Traits().Round && p.Board.Centre(way.cell) == p.Hub {
		inCell *= 1.7
	}
	inCell = min(inCell, s.drawingSize)
	switch {
	case s.drawings[end] != nil && !way.found && inCell > 2*s.size:
		return []sign{{tag: boxAround(p.at(p.Board.Centre(way.cell)), inCell, inCell), drawing: s.drawings[end]}}
	case s.wordless && way.found && !asFallback:
		return []sign{{arrow: arrow}}
	case s.wordless:
		return []sign{{}}
	case !way.found || asFallback:
		word, y := insideWords[end].In(s.lang), [2]float64{p.inked().top - 0.85*s.size, p.inked().bottom + 0.85*s.size}[end]
		width := text.measure(word)
		for _, x := range []float64{p.box.centre().X, p.box.left + width/2, p.box.right - width/2} {
			choices = append(choices, sign{tag: boxAround(pt(x, y), width, 1.1*s.size), word: word})
		}
		return append(choices, sign{})
	}
	tagged := sign{arrow: arrow, word: endWords[end].In(s.lang)}
	width, height := text.measure(tagged.word), 1.1*s.size
	if s.drawings[end] != nil {
		tagged.word, tagged.drawing, width, height = "", s.drawings[end], s.drawingSize, s.drawingSize
	}
	// The tag goes round the arrow: beside it first, towards the middle, and then beyond it.
	at, towards := arrow.bounds(), math.Copysign(1, p.box.centre().X-way.at.X)
	dx, dy := (at.width()+width)/2+0.25*s.size, (at.height()+height)/2+0.15*s.size
	level := way.outwards.Y * max(height-at.height(), 0) / 2
	shifts := []point{pt(towards*dx, level), pt(-towards*dx, level)}
	for _, x := range []float64{0, towards * max(width-at.width(), 0) / 2, -towards * max(width-at.width(), 0) / 2} {
		shifts = append(shifts, pt(x, math.Copysign(dy, way.outwards.Y)), pt(x, -math.Copysign(dy, way.outwards.Y)))
	}
	for _, x := range []float64{towards * dx, -towards * dx} {
		shifts = append(shifts, pt(x, math.Copysign(dy, way.outwards.Y)))
	}
	for _, shift := range shifts {
		if tagged.tag = boxAround(at.centre(), width, height).moved(shift); !p.hits(tagged.tag) {
			choices = append(choices, tagged)
		}
	}
	return choices
}

// A posed picture is a maze with its signs, fitted into an area together.
type posed struct {
	picture
	signs [2]sign
	size  float64
}

// pose shrinks a picture until its signs fit into the area too, though not below
// a pencil's width, and gives up first one tag and then both.
func (s signs) pose(largest picture, area box) posed {
	least := min(largest.scale, max(pitchOf(largest.Figure), 0.45*largest.scale))
	for _, fallback := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		for step := 0.0; step <= 40; step++ {
			scale := largest.scale + (least-largest.scale)*step/40
			if found, fits := s.fit(largest.scaled(scale, area.centre()), area, fallback); fits {
				return found
			}
		}
	}
	return posed{picture: largest}
}

func (s signs) fit(p picture, area box, fallback [2]bool) (posed, bool) {
	ways := p.openings()
	goals := s.choices(p, 1, ways[1], fallback[1])
	for _, start := range s.choices(p, 0, ways[0], fallback[0]) {
		for _, goal := range goals {
			all := p.inked()
			for _, part := range slices.Concat(start.parts(), goal.parts()) {
				all = all.union(part)
			}
			clash := slices.ContainsFunc(start.parts(), func(part box) bool { return slices.ContainsFunc(goal.parts(), part.overlaps) })
			unnamed := !s.wordless && (start.parts() == nil || goal.parts() == nil)
			if clash || unnamed && fallback != [2]bool{true, true} || all.width() > area.width()+1e-6 || all.height() > area.height()+1e-6 {
				continue
			}
			// The maze stays in the middle unless its signs would then stick out.
			shift := pt(max(area.left-all.left, 0)+min(area.right-all.right, 0), area.centre().Y-all.centre().Y)
			p.box = p.box.moved(shift)
			move := func(s sign) sign {
				if s.tag = s.tag.moved(shift); s.arrow != nil {
					s.arrow = s.arrow.mapped(func(at point) point { return pt(at.X+shift.X, at.Y+shift.Y) })
				}
				return s
			}
			return posed{p, [2]sign{move(start), move(goal)}, s.size}, true
		}
	}
	return posed{}, false
}

func (p posed) drawSigns(c canvas) {
	for i, mark := range p.marks() {
		if i > 1 || p.signs[i].drawing == nil {
			p.drawMark(c, mark)
		}
	}
	for end, s := range p.signs {
		if s.arrow != nil {
			c.fill(s.arrow, endInks[end])
		}
		if text := (style{p.size, true, endInks[end]}); s.drawing != nil {
			s.drawing.draw(c, s.tag)
		} else if s.word != "" {
			c.write(label{s.word, pt(s.tag.centre().X, text.level(s.tag.centre().Y)), centred, text})
		}
	}
}
