package book

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/book/theme"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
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
	// Font is as in Options, and Fallback supplies the FallbackText. Either may be nil.
	Font, Fallback *fonts.Font
	// Numbered is for a set, whose answers must be matched to its sheets.
	Numbered bool

	// themed is set for Worksheets, and firstStory is then that of the first.
	themed     *design
	firstStory int
}

// IsWorksheet reports whether the page has words.
func (s Sheet) IsWorksheet() bool { return s.Paper != "" || s.Title != "" }

func (s Sheet) design() design {
	if s.themed != nil {
		return *s.themed
	}
	return design{Typeface: print.Typeface{Font: s.Font}, lang: s.Lang, theme: theme.Plain, codes: true, wordless: !s.IsWorksheet()}
}

// barePapers are tried in turn.
var barePapers = []paper{a4, {"a3", 841.890, 1190.551}, {"a2", 1190.551, 1683.780}, {"a1", 1683.780, 2383.937}, {"a0", 2383.937, 3370.394}}

// card returns that of the nth sheet, from 0.
func (s Sheet) card(n int, on paper, l legend) card {
	box, d := on.frame(1, margin), s.design()
	if s.IsWorksheet() {
		box.Top += nameHeight
	}
	if s.Title != "" {
		box.Top += titleHeight
	}
	return d.card(s.firstStory+n, d.above(l, box), sheetCalloutSize)
}

// Holds returns how many corridors a worksheet has room for, over a long code.
func (s Sheet) Holds() (across, down int, err error) {
	size, err := paperNamed(cmp.Or(s.Paper, a4.name))
	room := s.card(0, size, nil).tightRooms(mostCodeLines)[0]
	return int(room.Width() / print.PencilWidth), int(room.Height() / print.PencilWidth), err
}

// WordRecipe gives a recipe the size, mask and ends that show a word best on the worksheet.
// With a level other than 0, it chooses the algorithm and the seed too.
func (s Sheet) WordRecipe(ctx context.Context, base maze.Spec, word *lettering.Word, level int) (maze.Spec, error) {
	size, err := paperNamed(cmp.Or(s.Paper, a4.name))
	if err != nil {
		return base, err
	}
	request := s.design().request(Options{Base: base, Word: word}, size, func(_ Options, on paper, l legend) card {
		k := s.card(0, on, l)
		k.spareLines = mostCodeLines
		return k
	})
	request.Audience, _ = choose.AudienceNamed("") // there is always this one
	request.Count, request.Alike, request.Levels, request.LevelsOption = 1, true, choose.Levels{First: level, Last: level}, option("Level")
	var found []choose.Puzzle
	if level == 0 {
		base, err = choose.WordBoard(ctx, request)
	} else if found, err = choose.Select(ctx, request); err == nil {
		base, _ = found[0].Maze.Spec()
	}
	if errors.Is(err, choose.NoRoom{}) {
		err = i18n.Errorf("the text is too fine for a pencil on %s paper: give a shorter one, or larger paper", "%s 용지에서는 글자의 길이 연필로 풀기에 너무 좁습니다. 글을 줄이거나 더 큰 용지를 고르세요", size.name)
	}
	return base, err
}

// Check refuses a sheet that is wrong, or a figure that it could not hold.
func (s Sheet) Check(f *figure.Figure) error {
	_, err := s.paperFor(f)
	return err
}

func (s Sheet) paperFor(f *figure.Figure) (size paper, err error) {
	var k card
	holds := func() bool {
		k = s.card(0, size, legendOf(f.Board))
		return k.holds(f, k.spareLines)
	}
	corridors := func() (across, down int) {
		room := k.tightRooms(k.spareLines)[0]
		return int(room.Width() / print.LeastPitch(f.Features)), int(room.Height() / print.LeastPitch(f.Features))
	}
	if s.IsWorksheet() {
		size, err = paperNamed(cmp.Or(s.Paper, a4.name))
		_, titleErr := print.Tidy(s.Title, print.MaxTitle)
		if err := cmp.Or(err, titleErr); err != nil || holds() || s.themed != nil {
			return size, err
		}
		across, down := corridors()
		return size, i18n.Errorf("the maze is too fine for a pencil on %s paper, which holds %d by %d corridors: give a smaller %v, or larger paper",
			"%s 용지(가로 %d칸, 세로 %d칸)에서는 길이 연필로 풀기에 너무 좁습니다. %v를 줄이거나 더 큰 용지를 고르세요", size.name, across, down, i18n.Option{Name: "Spec.Size"})
	}
	width, height := f.Size()
	for _, size = range barePapers {
		// A maze that is about square stays upright.
		if width > 1.15*height {
			size.width, size.height = size.height, size.width
		}
		if holds() {
			return size, nil
		}
	}
	across, down := corridors()
	return size, i18n.Errorf("the maze is too fine for a pencil even on A0 paper, which holds %d by %d corridors: make it smaller, or write SVG or PNG",
		"A0 용지(가로 %d칸, 세로 %d칸)에서도 길이 연필로 풀기에 너무 좁습니다. 크기를 줄이거나 SVG, PNG로 저장하세요", across, down)
}

// FallbackText is as for a Book, whatever the maze.
func (s Sheet) FallbackText() string {
	var needs print.Needs
	if d := s.design(); s.IsWorksheet() {
		for _, word := range append(append(legendFor(grid.AllFeatures, true), endWords[:]...), insideWords[:]...) {
			d.Bold(1, black).Write(&needs, word.In(s.Lang), print.Point{}, print.FlushLeft)
		}
		s.drawHeading(&needs, a4.frame(1, margin), 0, false)
		s.drawHeading(&needs, a4.frame(1, margin), 0, true)
	}
	return needs.FallbackText
}

// PDF writes the page, with a route through the given cells if there are any.
func (s Sheet) PDF(w io.Writer, m *maze.Maze, route []int) error {
	page, err := s.Page(0, m, route)
	if err := cmp.Or(err, print.CheckFont(s.Fallback, s.FallbackText())); err != nil {
		return err
	}
	return print.PDF(context.Background(), w, s.Fallback, 1, func(int) print.Page { return page })
}

// Page lays out the nth sheet, from 0.
func (s Sheet) Page(n int, m *maze.Maze, route []int) (print.Page, error) {
	f, d := figure.New(boardOf(m)), s.design()
	size, err := s.paperFor(f)
	line, routeErr := f.Route(route)
	return size.page(func(c print.Canvas) {
		c, frame, rules := d.inked(c), size.frame(1, margin), legendOf(f.Board)
		if s.IsWorksheet() {
			s.drawHeading(c, frame, n, route != nil)
		}
		s.card(n, size, rules).draw(c, m, line)
		d.drawLegend(c, rules, frame)
	}), cmp.Or(err, routeErr)
}

func (s Sheet) drawHeading(c print.Canvas, frame print.Box, n int, answer bool) {
	d := s.design()
	if title, _ := print.Tidy(s.Title, print.MaxTitle); title != "" {
		// A title that takes two lines is set so small that both fit.
		text := d.Bold(26, d.ink(s.firstStory+n))
		if _, lines := text.Fit(title, frame.Width(), 16, 1); len(lines) > 1 {
			text.Size = 15
		}
		(&column{c, frame}).paragraph(title, text, print.SmallestText, int(titleHeight/1.25/text.Size))
		frame.Top += titleHeight
	}
	text, y := d.Bold(12, grey), frame.Top+nameHeight/2
	if number := d.say("No. %s", "%s번", strconv.Itoa(n+1)); s.Numbered {
		text.Write(c, number, print.Pt(frame.Right, y), print.FlushRight)
		frame.Right -= text.Measure(number) + 16
	}
	if answer {
		d.Bold(14, routeInk).Write(c, d.say("Answer", "정답"), print.Pt(frame.Left, y), print.FlushLeft)
		return
	}
	middle := frame.Left + 0.62*frame.Width()
	for _, span := range []struct {
		text        string
		left, right float64
	}{{d.say("Name", "이름"), frame.Left, middle - 16}, {d.say("Date", "날짜"), middle, frame.Right}} {
		text.Write(c, span.text, print.Pt(span.left, y), print.FlushLeft)
		print.Rule(c, span.left+text.Measure(span.text)+6, span.right, y+2, grey)
	}
}
