package book

import (
	"image/color"
	"math"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// An opening is a figure.Opening on the page.
type opening struct {
	cell         int
	found        bool
	at, outwards print.Point
}

func (p picture) opening(o figure.Opening) opening {
	if !o.Found {
		return opening{cell: o.Cell}
	}
	from, to := p.At(o.Gap.From), p.At(o.Gap.To)
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	return opening{o.Cell, true, p.At(p.Midpoint(o.Gap)), print.Pt((to.Y-from.Y)/length, (from.X-to.X)/length)}
}

// out returns the point that lies so far outside the opening, and so far to one side.
func (d opening) out(far, aside float64) print.Point {
	return print.Pt(d.at.X+d.outwards.X*far-d.outwards.Y*aside, d.at.Y+d.outwards.Y*far+d.outwards.X*aside)
}

// arrow lies between two distances from the opening. It points in at the start, which is end 0, and out at the goal.
func (d opening) arrow(end int, near, far float64) print.Path {
	tail, tip := [2]float64{far, near}[end], [2]float64{near, far}[end]
	neck, shaft, head := (near+far)/2, 0.13*(far-near), 0.38*(far-near)
	return print.Polyline(d.out(tail, shaft), d.out(neck, shaft), d.out(neck, head), d.out(tip, 0),
		d.out(neck, -head), d.out(neck, -shaft), d.out(tail, -shaft))
}

// A calloutStyle says how the ends are shown: by arrows with words, or by arrows with pictures.
type calloutStyle struct {
	design
	size float64 // of the words and the arrows
	// pictures, if set, are this many points wide.
	pictures    [2]print.Picture
	pictureSize float64
	isSample    bool
	// labels are the maze's own, such as the names of its floors.
	labels []figure.Label
}

var (
	endWords = [2]i18n.Text{{En: "Start", Ko: "출발"}, {En: "Finish", Ko: "도착"}}
	// An end inside the maze is named in words, since a mark outside would look like a second end.
	insideWords = [2]i18n.Text{{En: "Start at the dot", Ko: "동그라미에서 출발"}, {En: "Finish at the star", Ko: "별에 도착"}}
	endInks     = [2]color.RGBA{startInk, goalInk}
)

// A callout is one way to show an end. It may have an arrow, a word in its tag and a picture in its frame.
type callout struct {
	arrow      print.Path
	word       string
	picture    print.Picture
	tag, frame print.Box
}

func (s callout) parts() (boxes []print.Box) {
	if s.arrow != nil {
		boxes = append(boxes, s.arrow.Bounds())
	}
	if s.word != "" {
		boxes = append(boxes, s.tag)
	}
	if s.picture != nil {
		boxes = append(boxes, s.frame)
	}
	return boxes
}

func (s callout) moved(by print.Point) callout {
	if s.tag, s.frame = s.tag.Moved(by), s.frame.Moved(by); s.arrow != nil {
		s.arrow = s.arrow.Mapped(func(at print.Point) print.Point { return print.Pt(at.X+by.X, at.Y+by.Y) })
	}
	return s
}

// collides reports whether a box comes near a cell or a label of the maze.
func (s calloutStyle) collides(p picture, b print.Box) bool {
	for _, label := range s.labels {
		text := print.GoFonts.Bold(max(label.Size*p.Scale, print.SmallestText), black)
		if b.Overlaps(print.BoxAround(p.At(label.At), text.Measure(label.Text), 1.2*text.Size)) {
			return true
		}
	}
	near := p.wallWidth()/2 + 1
	b = b.Inset(-near, -near, -near)
	// The maze is one piece, so it cannot reach into the box without crossing its edge.
	steps := math.Ceil(max(b.Width(), b.Height()) / max(1.5, p.Scale/6))
	for i := 0.0; i <= steps && b.Overlaps(p.Box); i++ {
		x, y := b.Left+b.Width()*i/steps, b.Top+b.Height()*i/steps
		if p.Covers(print.Pt(x, b.Top)) || p.Covers(print.Pt(x, b.Bottom)) || p.Covers(print.Pt(b.Left, y)) || p.Covers(print.Pt(b.Right, y)) {
			return true
		}
	}
	return false
}

// arrowLength grows with the pictures.
func (s calloutStyle) arrowLength() float64 { return max(1.15*s.size, 0.22*s.pictureSize) }

// choices lists the ways to show an end, the best first. Those that are asFallback do without a tag at the opening.
func (s calloutStyle) choices(p picture, end int, way opening, asFallback bool) []callout {
	near := 0.15*s.size + max(p.wallWidth()/2, p.overhang()) + 0.5
	far := near + s.arrowLength()
	if p.Scale < 2*s.size && p.Covers(way.out(far, 0)) {
		far = near + 0.5*p.Scale
	}
	inCell := 0.95 * p.ClearanceIn(way.cell, p.wallWidth()/p.Scale) * p.Scale
	if p.Board.CellWidth(way.cell) > 1 {
		inCell *= 1.7
	}
	switch inCell = min(inCell, s.pictureSize); {
	case s.pictures[end] != nil && !way.found && inCell > 2.4*s.size:
		return []callout{{picture: s.pictures[end], frame: print.BoxAround(p.At(p.Board.Centre(way.cell)), inCell, inCell)}}
	case s.wordless && way.found && !asFallback:
		return []callout{{arrow: way.arrow(end, near, far)}}
	case s.wordless:
		return []callout{{}}
	case !way.found || asFallback:
		return s.apart(p, end)
	case s.pictures[end] != nil:
		return s.pictured(p, end, way, near, far)
	}
	return s.worded(p, end, way, way.arrow(end, near, far))
}

// apart names an end above or below the maze, beside its picture if it has one.
func (s calloutStyle) apart(p picture, end int) (choices []callout) {
	word, side := insideWords[end].In(s.lang), 0.0
	if s.pictures[end] != nil {
		side = 0.8 * s.pictureSize
	}
	width, reach := side+0.4*s.size+s.Bold(s.size, black).Measure(word), 0.3*s.size+max(side, 1.1*s.size)/2
	y := [2]float64{p.inked().Top - reach, p.inked().Bottom + reach}[end]
	for _, left := range []float64{p.Box.Centre().X - width/2, p.Box.Left, p.Box.Right - width} {
		choices = append(choices, callout{
			word: word, tag: print.Rect(left+side+0.4*s.size, y-0.55*s.size, left+width, y+0.55*s.size),
			picture: s.pictures[end], frame: print.Rect(left, y-side/2, left+side, y+side/2),
		})
	}
	return append(choices, callout{})
}

// pictured puts the picture in line with the arrow, so that the arrow leaves it or points at it.
func (s calloutStyle) pictured(p picture, end int, way opening, near, far float64) (choices []callout) {
	arrow, side := way.arrow(end, near, far), s.pictureSize
	if p.Covers(way.out(far, 0)) {
		return nil
	}
	// A slanting arrow meets the picture's corner, which is mostly empty.
	slant := 1 / max(math.Abs(way.outwards.X), math.Abs(way.outwards.Y))
	for _, further := range []float64{0, 0.15, 0.35} {
		for _, aside := range []float64{0, 0.15, -0.15, 0.3, -0.3} {
			frame := print.BoxAround(way.out(far+0.2*s.size+side*(slant/2+further), side*aside/slant), side, side)
			if !s.collides(p, frame) && !frame.Overlaps(arrow.Bounds()) {
				choices = append(choices, callout{arrow: arrow, picture: s.pictures[end], frame: frame})
			}
		}
		if choices != nil {
			break
		}
	}
	return choices
}

// worded takes the word round the arrow: beside it first, towards the middle, and then beyond it.
func (s calloutStyle) worded(p picture, end int, way opening, arrow print.Path) (choices []callout) {
	tagged := callout{arrow: arrow, word: endWords[end].In(s.lang)}
	width, height := s.Bold(s.size, black).Measure(tagged.word), 1.1*s.size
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
	// Beside a slanting gate in a corner, the word goes round that corner.
	for _, y := range []float64{p.inked().Top - height/2 - 2, p.inked().Bottom + height/2 + 2} {
		if math.Abs(y-at.Centre().Y) < p.Scale+2*s.size {
			shifts = append(shifts, print.Pt(towards*max(width-at.Width(), 0)/2, y-at.Centre().Y))
		}
	}
	for _, shift := range shifts {
		if tagged.tag = print.BoxAround(at.Centre(), width, height).Moved(shift); !s.collides(p, tagged.tag) && !tagged.tag.Overlaps(at) {
			choices = append(choices, tagged)
		}
	}
	return choices
}
