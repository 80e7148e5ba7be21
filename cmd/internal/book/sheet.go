package book

import (
	"cmp"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

const (
	sheetCalloutSize = 13.0
	// These are the heights of a worksheet's title, and of its lines for name and date.
	titleHeight, nameHeight = 44.0, 44.0
)

// A Sheet says how one maze is printed. The zero Sheet is a bare page with
// arrows and the maze's code, which needs no font: A4, upright or on its side, or
// the first larger size up to A0 that keeps the corridors wide enough for a
// pencil. With a Paper or a Title it is a worksheet, with lines for name and date.
type Sheet struct {
	Paper, Title string
	Lang         i18n.Lang
	NoCode       bool
	// Font supplies the FallbackText.
	Font *fonts.Font
}

// IsWorksheet reports whether the page has words.
func (s Sheet) IsWorksheet() bool { return s.Paper != "" || s.Title != "" }

// barePapers are tried in turn.
var barePapers = []paper{a4, {"a3", 841.890, 1190.551}, {"a2", 1190.551, 1683.780}, {"a1", 1683.780, 2383.937}, {"a0", 2383.937, 3370.394}}

// area is the room for the maze and its callouts, above so many lines of code.
func (s Sheet) area(size paper, codeLines int) print.Box {
	top := 0.0
	if s.IsWorksheet() {
		top = nameHeight
	}
	if s.Title != "" {
		top += titleHeight
	}
	return size.frame(1, margin).Inset(0, top, float64(max(codeLines, 2))*codeLeading)
}

func (s Sheet) room(size paper, codeLines int) print.Box {
	return s.area(size, codeLines).Inset(0, calloutRoom(sheetCalloutSize), calloutRoom(sheetCalloutSize))
}

func (s Sheet) fits(f *figure.Figure, size paper, codeLines int) bool {
	room := s.room(size, codeLines)
	return fitScale(f, room) >= print.LeastPitch(f.Features) || s.IsWorksheet() && gainsByTurning(f, room) && fitScale(f, room.Sideways()) >= print.LeastPitch(f.Features)
}

// Holds returns how many corridors a worksheet has room for, over a long code.
func (s Sheet) Holds() (across, down int, err error) {
	size, err := paperNamed(cmp.Or(s.Paper, a4.name))
	room := s.room(size, mostCodeLines)
	return int(room.Width() / print.PencilWidth), int(room.Height() / print.PencilWidth), err
}

// Check refuses a sheet that is wrong, or a figure that it could not hold.
func (s Sheet) Check(f *figure.Figure) error {
	_, err := s.paperFor(f)
	return err
}

func (s Sheet) paperFor(f *figure.Figure) (size paper, err error) {
	if s.IsWorksheet() {
		return s.ownPaper(f)
	}
	width, height := f.Size()
	for _, size = range barePapers {
		// A maze that is about square stays upright.
		if width > 1.15*height {
			size.width, size.height = size.height, size.width
		}
		if s.fits(f, size, 0) {
			return size, nil
		}
	}
	room := s.room(size, 0)
	return size, i18n.Errorf("the maze is too fine for a pencil even on A0 paper, which holds %d by %d corridors: make it smaller, or write SVG or PNG",
		"A0 용지(가로 %d칸, 세로 %d칸)에서도 길이 연필로 풀기에 너무 좁습니다. 크기를 줄이거나 SVG, PNG로 저장하세요",
		int(room.Width()/print.LeastPitch(f.Features)), int(room.Height()/print.LeastPitch(f.Features)))
}

func (s Sheet) ownPaper(f *figure.Figure) (paper, error) {
	size, err := paperNamed(cmp.Or(s.Paper, a4.name))
	_, titleErr := heading(s.Title)
	if err := cmp.Or(err, titleErr); err != nil || s.fits(f, size, 0) {
		return size, err
	}
	room := s.room(size, 0)
	return size, i18n.Errorf("the maze is too fine for a pencil on %s paper, which holds %d by %d corridors: give a smaller %v, or larger paper",
		"%s 용지(가로 %d칸, 세로 %d칸)에서는 길이 연필로 풀기에 너무 좁습니다. %v를 줄이거나 더 큰 용지를 고르세요",
		size.name, int(room.Width()/print.LeastPitch(f.Features)), int(room.Height()/print.LeastPitch(f.Features)), i18n.Option{Name: "Spec.Size"})
}

// FallbackText is as for a Book.
func (s Sheet) FallbackText() string {
	if !s.IsWorksheet() {
		return ""
	}
	return print.FallbackText(func(c print.Canvas) {
		for _, word := range append(endWords[:], insideWords[:]...) {
			c.Text(print.Label{Text: word.In(s.Lang)})
		}
		s.drawHeading(c, a4.frame(1, margin), false)
		s.drawHeading(c, a4.frame(1, margin), true)
	})
}

// CheckFont names the characters of the FallbackText that the Font cannot print.
func (s Sheet) CheckFont() error { return print.CheckFont(s.Font, s.FallbackText()) }

// PDF writes the page, with a route through the given cells if there are any.
func (s Sheet) PDF(w io.Writer, m *maze.Maze, route []int) error {
	size, draw, err := s.layOut(m, route)
	if err := cmp.Or(err, s.CheckFont()); err != nil {
		return err
	}
	return print.PDFPage(w, size.width, size.height, s.Font, draw)
}

// SVG writes a preview of the page.
func (s Sheet) SVG(w io.Writer, m *maze.Maze) error {
	size, draw, err := s.layOut(m, nil)
	if err != nil {
		return err
	}
	return print.SVG(w, size.width, size.height, draw)
}

func (s Sheet) layOut(m *maze.Maze, route []int) (size paper, draw func(print.Canvas), err error) {
	f := figureOf(m)
	size, err = s.paperFor(f)
	line, routeErr := f.Route(route)
	return size, func(c print.Canvas) {
		frame := size.frame(1, margin)
		var code []string
		if !s.NoCode {
			code = wrapCode(m.Code(), frame.Width(), func(lines int) bool { return s.fits(f, size, lines) })
		}
		if s.IsWorksheet() {
			s.drawHeading(c, frame, route != nil)
		}
		picture := s.annotate(m, s.area(size, len(code)))
		picture.draw(c, line)
		writeCode(c, code, frame)
	}, cmp.Or(err, routeErr)
}

func (s Sheet) annotate(m *maze.Maze, area print.Box) annotated {
	return calloutStyle{size: sheetCalloutSize, lang: s.Lang, wordless: !s.IsWorksheet()}.annotate(place(m, area, look{theme.Look{Ink: black}, s.IsWorksheet()}), area)
}

func (s Sheet) drawHeading(c print.Canvas, frame print.Box, answer bool) {
	if title, _ := heading(s.Title); title != "" {
		// A title that takes two lines is set so small that both fit.
		text := print.Bold(26, navy)
		if _, lines := text.Fit(title, frame.Width(), 16, 1); len(lines) > 1 {
			text.Size = 15
		}
		(&column{c, frame}).paragraph(title, text, print.SmallestText, int(titleHeight/1.25/text.Size))
		frame.Top += titleHeight
	}
	text, y := print.Bold(12, grey), frame.Top+nameHeight/2
	if answer {
		print.Bold(14, routeInk).Write(c, s.Lang.Pick("Answer", "정답"), print.Pt(frame.Centre().X, y), print.Centred)
		return
	}
	middle := frame.Left + 0.62*frame.Width()
	for _, span := range []struct {
		text        string
		left, right float64
	}{{s.Lang.Pick("Name", "이름"), frame.Left, middle - 16}, {s.Lang.Pick("Date", "날짜"), middle, frame.Right}} {
		text.Write(c, span.text, print.Pt(span.left, y), print.FlushLeft)
		print.Rule(c, span.left+text.Measure(span.text)+6, span.right, y+2, grey)
	}
}
