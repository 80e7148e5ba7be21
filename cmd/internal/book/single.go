package book

import (
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

const singleSigns = 13.0

// sheets are tried in turn for a single maze.
var sheets = []paper{a4, {"a3", 841.890, 1190.551}, {"a2", 1190.551, 1683.780}, {"a1", 1683.780, 2383.937}, {"a0", 2383.937, 3370.394}}

// singleRoom leaves two lines for the code.
func singleRoom(sheet paper) box {
	return sheet.frame(1, margin).inset(0, signRoom(singleSigns), signRoom(singleSigns)+2*codeLeading)
}

// Single writes one maze as a one-page PDF, with a route through the given
// cells if there are any. The page is A4, upright or on its side, or the first
// larger size up to A0 that keeps the corridors wide enough for a pencil. It
// has arrows and the maze's code but no words, and so needs no font.
func Single(w io.Writer, m *maze.Maze, route []int) error {
	f := figureOf(m)
	sheet, err := sheetFor(f)
	if err != nil {
		return err
	}
	line, err := f.Route(route)
	if err != nil {
		return err
	}
	frame, room := sheet.frame(1, margin), singleRoom(sheet)
	above := func(lines int) box { return room.inset(0, 0, float64(max(lines-2, 0))*codeLeading) }
	code := wrapCode(m.Code(), frame.width(), func(lines int) bool { return fitScale(f, above(lines)) >= pencilWidth })
	out := newPDF(w, sheet, nil)
	if err := out.addPage(func(c canvas) {
		picture := place(m, above(len(code)))
		picture.draw(c, black, line)
		picture.drawSigns(c, singleSigns, "", "")
		writeCode(c, code, frame)
	}); err != nil {
		return err
	}
	return out.document.Close()
}

// CheckSingle refuses a figure that Single could not fit on a page.
func CheckSingle(f *figure.Figure) error {
	_, err := sheetFor(f)
	return err
}

func sheetFor(f *figure.Figure) (sheet paper, err error) {
	width, height := f.Size()
	for _, sheet = range sheets {
		// A maze that is about square stays upright.
		if width > 1.15*height {
			sheet.width, sheet.height = sheet.height, sheet.width
		}
		if fitScale(f, singleRoom(sheet)) >= pencilWidth {
			return sheet, nil
		}
	}
	room := singleRoom(sheet)
	return sheet, i18n.Errorf("the maze is too fine for a pencil even on A0 paper, which holds %d by %d corridors: make it smaller, or write SVG or PNG",
		"A0 용지(가로 %d칸, 세로 %d칸)에서도 길이 연필로 풀기에 너무 좁습니다. 크기를 줄이거나 SVG, PNG로 저장하세요",
		int(room.width()/pencilWidth), int(room.height()/pencilWidth))
}
