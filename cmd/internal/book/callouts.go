package book

import (
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// calloutRoom is the height that words of a size need above and below a picture.
func calloutRoom(size float64) float64 { return 1.7 * size }

// An opening is a figure.Opening on the page.
type opening struct {
	cell         int
	found        bool
	at, outwards print.Point
}

func (p picture) openings() (both [2]opening) {
	for end, o := range p.Openings() {
		if both[end].cell = o.Cell; o.Found {
			from, to := p.At(o.Gap.From), p.At(o.Gap.To)
			length := math.Hypot(to.X-from.X, to.Y-from.Y)
			both[end] = opening{o.Cell, true, p.At(p.Midpoint(o.Gap)), print.Pt((to.Y-from.Y)/length, (from.X-to.X)/length)}
		}
	}
	return both
}

// out returns the point that lies so far outside the opening, and so far to one side.
func (d opening) out(far, aside float64) print.Point {
	return print.Pt(d.at.X+d.outwards.X*far-d.outwards.Y*aside, d.at.Y+d.outwards.Y*far+d.outwards.X*aside)
}

// arrow points from tail to tip, both measured outwards from the opening.
func (d opening) arrow(tail, tip float64) print.Path {
	neck, length := (tail+tip)/2, math.Abs(tip-tail)
	shaft, head := 0.13*length, 0.38*length
	return print.Polyline(d.out(tail, shaft), d.out(neck, shaft), d.out(neck, head), d.out(tip, 0),
		d.out(neck, -head), d.out(neck, -shaft), d.out(tail, -shaft))
}

// A calloutStyle says how the ends are shown: by arrows with words, or by arrows with drawings.
type calloutStyle struct {
	size float64 // of the words and the arrows
	lang i18n.Lang
	// wordless leaves the words out, so that no font is needed.
	wordless bool
	// drawings, if set, are this many points wide.
	drawings    [2]theme.Drawing
	drawingSize float64
}

var (
	endWords = [2]i18n.Text{{En: "Start", Ko: "출발"}, {En: "Finish", Ko: "도착"}}
	// An end inside the maze is named in words alone, since a mark outside would look like a second end.
	insideWords = [2]i18n.Text{{En: "Start at the dot", Ko: "동그라미에서 출발"}, {En: "Finish at the star", Ko: "별에 도착"}}
	endInks     = [2]color.RGBA{startInk, goalInk}
)

// A callout is one way to show an end. Its tag, which may be empty, holds the word or the drawing.
type callout struct {
	arrow   print.Path
	tag     print.Box
	word    string
	drawing theme.Drawing
}

func (s callout) parts() (boxes []print.Box) {
	if s.arrow != nil {
		boxes = append(boxes, s.arrow.Bounds())
	}
	if s.word != "" || s.drawing != nil {
		boxes = append(boxes, s.tag)
	}
	return boxes
}

// collides reports whether a box comes near a cell of the maze.
func (p picture) collides(b print.Box) bool {
	near := p.wallWidth()/2 + 1
	b = b.Inset(-near, -near, -near)
	// The maze is one piece, so it cannot reach into the box without crossing its edge.
	steps := math.Ceil(max(b.Width(), b.Height()) / 1.5)
	for i := 0.0; i <= steps && b.Overlaps(p.Box); i++ {
		x, y := b.Left+b.Width()*i/steps, b.Top+b.Height()*i/steps
		if p.Covers(print.Pt(x, b.Top)) || p.Covers(print.Pt(x, b.Bottom)) || p.Covers(print.Pt(b.Left, y)) || p.Covers(print.Pt(b.Right, y)) {
			return true
		}
	}
	return false
}

// choices lists the ways to show an end, the best first. Those that are asFallback
// do without a tag at the opening.
func (s calloutStyle) choices(p picture, end int, way opening, asFallback bool) (choices []callout) {
	text, near := print.Bold(s.size, endInks[end]), 0.15*s.size+p.wallWidth()/2+0.5
	far := near + max(1.15*s.size, min(0.3*s.drawingSize, 0.8*p.Scale))
	if p.Scale < 2*s.size && p.Covers(way.out(far, 0)) {
		far = near + 0.5*p.Scale
	}
	arrow := way.arrow(near, far)
	if end == 0 {
		arrow = way.arrow(far, near)
	}
	inCell := 0.95 * p.ClearanceIn(way.cell, p.wallWidth()/p.Scale) * p.Scale
	if p.Board.CellWidth(way.cell) > 1 {
		inCell *= 1.7
	}
	inCell = min(inCell, s.drawingSize)
	switch {
	case s.drawings[end] != nil && !way.found && inCell > 2*s.size:
		return []callout{{tag: print.BoxAround(p.At(p.Board.Centre(way.cell)), inCell, inCell), drawing: s.drawings[end]}}
	case s.wordless && way.found && !asFallback:
		return []callout{{arrow: arrow}}
	case s.wordless:
		return []callout{{}}
	case !way.found || asFallback:
		word, y := insideWords[end].In(s.lang), [2]float64{p.inked().Top - 0.85*s.size, p.inked().Bottom + 0.85*s.size}[end]
		width := text.Measure(word)
		for _, x := range []float64{p.Box.Centre().X, p.Box.Left + width/2, p.Box.Right - width/2} {
			choices = append(choices, callout{tag: print.BoxAround(print.Pt(x, y), width, 1.1*s.size), word: word})
		}
		return append(choices, callout{})
	}
	tagged := callout{arrow: arrow, word: endWords[end].In(s.lang)}
	width, height := text.Measure(tagged.word), 1.1*s.size
	if s.drawings[end] != nil {
		tagged.word, tagged.drawing, width, height = "", s.drawings[end], s.drawingSize, s.drawingSize
	}
	// The tag goes round the arrow: beside it first, towards the middle, and then beyond it.
	at, towards := arrow.Bounds(), math.Copysign(1, p.Box.Centre().X-way.at.X)
	dx, dy := (at.Width()+width)/2+0.25*s.size, (at.Height()+height)/2+0.15*s.size
	level := way.outwards.Y * max(height-at.Height(), 0) / 2
	shifts := []print.Point{print.Pt(towards*dx, level), print.Pt(-towards*dx, level)}
	for _, x := range []float64{0, towards * max(width-at.Width(), 0) / 2, -towards * max(width-at.Width(), 0) / 2} {
		shifts = append(shifts, print.Pt(x, math.Copysign(dy, way.outwards.Y)), print.Pt(x, -math.Copysign(dy, way.outwards.Y)))
	}
	for _, x := range []float64{towards * dx, -towards * dx} {
		shifts = append(shifts, print.Pt(x, math.Copysign(dy, way.outwards.Y)))
	}
	for _, shift := range shifts {
		if tagged.tag = print.BoxAround(at.Centre(), width, height).Moved(shift); !p.collides(tagged.tag) {
			choices = append(choices, tagged)
		}
	}
	return choices
}

// An annotated picture is a maze with its callouts, fitted into an area together.
type annotated struct {
	picture
	callouts [2]callout
	size     float64
}

// annotate shrinks a picture until its callouts fit into the area too, though not below
// a pencil's width, and gives up first one tag and then both.
func (s calloutStyle) annotate(largest picture, area print.Box) annotated {
	least := min(largest.Scale, max(print.LeastPitch(largest.Features), 0.45*largest.Scale))
	for _, fallback := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		for step := 0.0; step <= 40; step++ {
			scale := largest.Scale + (least-largest.Scale)*step/40
			if found, fits := s.fit(largest.scaled(scale, area.Centre()), area, fallback); fits {
				return found
			}
		}
	}
	return annotated{picture: largest}
}

func (s calloutStyle) fit(p picture, area print.Box, fallback [2]bool) (annotated, bool) {
	ways := p.openings()
	goals := s.choices(p, 1, ways[1], fallback[1])
	for _, start := range s.choices(p, 0, ways[0], fallback[0]) {
		for _, goal := range goals {
			all := p.inked()
			for _, part := range slices.Concat(start.parts(), goal.parts()) {
				all = all.Union(part)
			}
			clash := slices.ContainsFunc(start.parts(), func(part print.Box) bool { return slices.ContainsFunc(goal.parts(), part.Overlaps) })
			unnamed := !s.wordless && (start.parts() == nil || goal.parts() == nil)
			if clash || unnamed && fallback != [2]bool{true, true} || all.Width() > area.Width()+1e-6 || all.Height() > area.Height()+1e-6 {
				continue
			}
			// The maze stays in the middle unless its callouts would then stick out.
			shift := print.Pt(max(area.Left-all.Left, 0)+min(area.Right-all.Right, 0), area.Centre().Y-all.Centre().Y)
			p.Box = p.Box.Moved(shift)
			move := func(s callout) callout {
				if s.tag = s.tag.Moved(shift); s.arrow != nil {
					s.arrow = s.arrow.Mapped(func(at print.Point) print.Point { return print.Pt(at.X+shift.X, at.Y+shift.Y) })
				}
				return s
			}
			return annotated{p, [2]callout{move(start), move(goal)}, s.size}, true
		}
	}
	return annotated{}, false
}

// draw leaves out the mark of an end that has a drawing.
func (p annotated) draw(c print.Canvas, route []grid.Edge) {
	p.picture.draw(c, route, func(end int) bool { return end < len(p.callouts) && p.callouts[end].drawing != nil })
	for end, s := range p.callouts {
		if s.arrow != nil {
			c.Fill(s.arrow, endInks[end])
		}
		if text := (print.Bold(p.size, endInks[end])); s.drawing != nil {
			s.drawing.Draw(c, s.tag)
		} else if s.word != "" {
			text.Write(c, s.word, print.Pt(s.tag.Centre().X, text.Baseline(s.tag.Centre().Y)), print.Centred)
		}
	}
}
