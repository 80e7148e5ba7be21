package book

import (
	"cmp"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

const (
	singleSigns = 13.0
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
	// Font supplies the Lettering.
	Font *fonts.Font
}

// IsWorksheet reports whether the page has words.
func (s Sheet) IsWorksheet() bool { return s.Paper != "" || s.Title != "" }

// barePapers are tried in turn.
var barePapers = []paper{a4, {"a3", 841.890, 1190.551}, {"a2", 1190.551, 1683.780}, {"a1", 1683.780, 2383.937}, {"a0", 2383.937, 3370.394}}

// area is the room for the maze and its signs, above so many lines of code.
func (s Sheet) area(size paper, codeLines int) box {
	top := 0.0
	if s.IsWorksheet() {
		top = nameHeight
	}
	if s.Title != "" {
		top += titleHeight
	}
	return size.frame(1, margin).inset(0, top, float64(max(codeLines, 2))*codeLeading)
}

func (s Sheet) room(size paper, codeLines int) box {
	return s.area(size, codeLines).inset(0, signRoom(singleSigns), signRoom(singleSigns))
}

func (s Sheet) fits(f *figure.Figure, size paper, codeLines int) bool {
	room := s.room(size, codeLines)
	return fitScale(f, room) >= pitchOf(f) || s.IsWorksheet() && gainsByTurning(f, room) && fitScale(f, room.sideways()) >= pitchOf(f)
}

// Holds returns how many corridors a worksheet has room for, over a long code.
func (s Sheet) Holds() (across, down int, err error) {
	size, err := paperNamed(cmp.Or(s.Paper, a4.name))
	room := s.room(size, mostCodeLines)
	return int(room.width() / pencilWidth), int(room.height() / pencilWidth), err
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
		int(room.width()/pitchOf(f)), int(room.height()/pitchOf(f)))
}

func (s Sheet) ownPaper(f *figure.Figure) (paper, error) {
	size, err := paperNamed(cmp.Or(s.Paper, a4.name))
	_, titleErr := heading(s.Title)
	if err := cmp.Or(err, titleErr); err != nil || s.fits(f, size, 0) {
		return size, err
	}
	room := s.room(size, 0)
	return size, i18n.Errorf("the maze is too fine for a pencil on %s paper, which holds %d by %d corridors: give a smaller --size, or larger paper",
		"%s 용지(가로 %d칸, 세로 %d칸)에서는 길이 연필로 풀기에 너무 좁습니다. --size를 줄이거나 더 큰 용지를 고르세요",
		size.name, int(room.width()/pitchOf(f)), int(room.height()/pitchOf(f)))
}

// Lettering is as for a Book.
func (s Sheet) Lettering() string {
	if !s.IsWorksheet() {
		return ""
	}
	return letteringOf(func(c canvas) {
		for _, word := range append(endWords[:], insideWords[:]...) {
			c.write(label{text: word.In(s.Lang)})
		}
		s.drawHeading(c, a4.frame(1, margin), false)
		s.drawHeading(c, a4.frame(1, margin), true)
	})
}

// CheckFont names the characters of the Lettering that the Font cannot print.
func (s Sheet) CheckFont() error { return checkFont(s.Font, s.Lettering()) }

// PDF writes the page, with a route through the given cells if there are any.
func (s Sheet) PDF(w io.Writer, m *maze.Maze, route []int) error {
	size, draw, err := s.layOut(m, route)
	if err := cmp.Or(err, s.CheckFont()); err != nil {
		return err
	}
	return writePage(w, size, s.Font, draw)
}

// SVG writes a preview of the page.
func (s Sheet) SVG(w io.Writer, m *maze.Maze) error {
	size, draw, err := s.layOut(m, nil)
	if err != nil {
		return err
	}
	return writeSVG(w, size, draw)
}

func (s Sheet) layOut(m *maze.Maze, route []int) (size paper, draw func(canvas), err error) {
	f := figureOf(m)
	size, err = s.paperFor(f)
	line, routeErr := f.Route(route)
	return size, func(c canvas) {
		frame := size.frame(1, margin)
		var code []string
		if !s.NoCode {
			code = wrapCode(m.Code(), frame.width(), func(lines int) bool { return s.fits(f, size, lines) })
		}
		if s.IsWorksheet() {
			s.drawHeading(c, frame, route != nil)
		}
		picture := s.pose(m, s.area(size, len(code)))
		picture.draw(c, line)
		picture.drawSigns(c)
		writeCode(c, code, frame)
	}, cmp.Or(err, routeErr)
}

func (s Sheet) pose(m *maze.Maze, area box) posed {
	return signs{size: singleSigns, lang: s.Lang, wordless: !s.IsWorksheet()}.pose(place(m, area, look{ink: black, mayTurn: s.IsWorksheet()}), area)
}

func (s Sheet) drawHeading(c canvas, frame box, answer bool) {
	if title, _ := heading(s.Title); title != "" {
		// A title that takes two lines is set so small that both fit.
		text := style{26, true, navy}
		if _, lines := text.shrink(title, frame.width(), 16, 1); len(lines) > 1 {
			text.size = 15
		}
		(&column{c, frame}).paragraph(title, text, smallestText, int(titleHeight/1.25/text.size))
		frame.top += titleHeight
	}
	text, y := style{12, true, grey}, frame.top+nameHeight/2
	if answer {
		c.write(label{s.Lang.Pick("Answer", "정답"), pt(frame.centre().X, y), centred, style{14, true, routeInk}})
		return
	}
	middle := frame.left + 0.62*frame.width()
	for _, span := range []struct {
		text        string
		left, right float64
	}{{s.Lang.Pick("Name", "이름"), frame.left, middle - 16}, {s.Lang.Pick("Date", "날짜"), middle, frame.right}} {
		c.write(label{span.text, pt(span.left, y), flushLeft, text})
		rule(c, span.left+text.measure(span.text)+6, span.right, y+2, grey)
	}
}
