package book

import (
	"image/color"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

const (
	codeLeading = print.SmallestText * 1.2
	// mostCodeLines is about what anyone would copy, and keeps codes small print.
	mostCodeLines = 8
)

var codeStyle = print.GoFonts.Regular(print.SmallestText, grey)

// A card is the place of one puzzle, in a book or on a worksheet: its caption, the maze between its callouts, and its code.
type card struct {
	design
	// n, from 0, chooses the story and the look.
	n    int
	box  print.Box
	size float64 // of its words
	// spareLines is how many lines of code a maze that is yet to be chosen leaves room for.
	spareLines int
	// hasCaption is for a card that has a story.
	hasCaption bool
	// isSample marks a maze that needs no room for a pencil.
	isSample bool
	// mayHaveSides marks a maze whose ends may lie at the left and the right.
	mayHaveSides bool
}

func (d design) card(n int, box print.Box, size float64) card {
	k := card{design: d, n: n, box: box, size: size, hasCaption: d.story(n) != nil, mayHaveSides: true}
	if d.codes {
		k.spareLines = 2
	}
	return k
}

func (k card) callouts() calloutStyle {
	s := calloutStyle{design: k.design, size: k.size, isSample: k.isSample}
	if told := k.story(k.n); told != nil {
		s.pictures, s.pictureSize = told.pictures, min(k.box.Width()/5.4, k.box.Height()/3.6)
		if isWide(k.area(0)) {
			s.pictureSize = min(s.pictureSize, k.box.Width()/6.6)
		}
	}
	return s
}

func (k card) captionHeight() float64 {
	if k.hasCaption {
		return 3.1 * k.size
	}
	return 0
}

// area returns the box for the maze and its callouts, above so many lines of code.
func (k card) area(codeLines int) print.Box {
	return k.box.Inset(0, k.captionHeight(), float64(codeLines)*codeLeading)
}

// rooms returns what is left of the area with the callouts above and below, and with pictures also at the sides. The better is first.
func (k card) rooms(codeLines int, pictureShare float64) []print.Box {
	s, area := k.callouts(), k.area(codeLines)
	if s.pictureSize == 0 {
		return []print.Box{area.Inset(0, 1.7*k.size, 1.7*k.size)}
	}
	s.pictureSize *= pictureShare
	depth := s.pictureSize + s.arrowLength() + 0.8*k.size
	rooms := []print.Box{area.Inset(2, depth, depth), area.Inset(depth, 2, 2)}
	if !k.mayHaveSides {
		return rooms[:1]
	} else if isWide(area) {
		slices.Reverse(rooms)
	}
	return rooms
}

func isWide(area print.Box) bool { return area.Width() > 1.15*area.Height() }

func (k card) tightRooms(codeLines int) []print.Box {
	return k.rooms(codeLines, slices.Min(pictureShares))
}

// holds reports whether a maze has room for a pencil, above so many lines of code.
func (k card) holds(f *figure.Figure, codeLines int) bool {
	with := look{mayTurn: !k.wordless}
	return slices.ContainsFunc(k.tightRooms(codeLines), func(room print.Box) bool { return with.pitch(f, room) >= print.LeastPitch(f.Features) })
}

// page describes the card to the search for its maze.
func (k card) page(features grid.Features, choosesEnds bool) choose.Page {
	k.mayHaveSides = choosesEnds
	area := k.area(k.spareLines)
	return choose.Page{
		Room: k.rooms(k.spareLines, 1)[0], Tight: k.tightRooms(k.spareLines), HasPictures: k.callouts().pictureSize > 0, AtSides: choosesEnds && k.callouts().pictureSize > 0 && isWide(area),
		Span: func(board *grid.Board) float64 {
			// The board is bare, and is laid out as if it had the features, in the look that takes the most room.
			f := figure.New(board)
			if f.Features |= features; features&grid.WithCrossings != 0 {
				f.Inset = figure.WeaveInset
			}
			return k.callouts().annotate(f, area, look{walls: roads, mayTurn: true}).span
		},
	}
}

// codeLines returns the whole code, or nil if it is not wanted or would crowd out the maze.
func (k card) codeLines(m *maze.Maze) []string {
	code := m.Code()
	// No character is narrower than a point, which spares measuring a huge code.
	if !k.codes || float64(len(code)) > k.box.Width()*mostCodeLines {
		return nil
	}
	if lines := codeStyle.Wrap(code, k.box.Width()); len(lines) <= mostCodeLines && k.holds(figure.New(boardOf(m)), len(lines)) {
		return lines
	}
	return nil
}

// annotate places the maze and its callouts above so many lines of code.
func (k card) annotate(m *maze.Maze, codeLines int) annotated {
	board := boardOf(m)
	return k.callouts().annotate(figure.New(board), k.area(codeLines).Inset(0, 0, float64(min(codeLines, 1))*2), k.look(k.n, board))
}

func (k card) draw(c print.Canvas, m *maze.Maze, route []grid.Edge) {
	if k.hasCaption {
		caption := k.story(k.n).caption
		text, lines := k.Bold(1.75*k.size, k.ink(k.n)).Fit(caption, k.box.Width(), 1.25*k.size, 1)
		if len(lines) > 1 {
			text, lines = k.Bold(1.1*k.size, k.ink(k.n)).Fit(caption, k.box.Width(), print.SmallestText, 2)
		}
		for i, line := range lines {
			y := k.box.Top + 1.25*k.size + 1.1*text.Size*(float64(i)-float64(len(lines)-1)/2)
			text.Write(c, line, print.Pt(k.box.Centre().X, text.Baseline(y)), print.Centred)
		}
	}
	lines := k.codeLines(m)
	picture := k.annotate(m, len(lines))
	if route != nil && (k.theme.Inks != nil || k.blackInk) {
		// A route would be lost among walls as strong as itself.
		picture.look.ink, picture.look.tint, picture.look.floor = faded, faint, color.RGBA{}
	}
	picture.draw(c, route)
	for i, line := range lines {
		codeStyle.Write(c, line, print.Pt(k.box.Centre().X, k.box.Bottom-float64(len(lines)-1-i)*codeLeading-1), print.Centred)
	}
}
