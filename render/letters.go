package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// glyphs are capitals and digits as pen strokes, on a grid 8 high. A point is
// its x and y digits; after ~ it is a curve's control point, and after / the pen
// was lifted to reach it.
var glyphs = map[rune]string{
	'A': "08 30 68 /16 56", 'B': "34 ~64 66 ~68 38 08 00 30 ~50 52 ~54 34 04",
	'C': "61 ~50 30 ~00 04 ~08 38 ~58 67", 'D': "00 20 ~60 64 ~68 28 08 00",
	'E': "50 00 08 58 /04 44", 'F': "50 00 08 /04 44",
	'G': "61 ~50 30 ~00 04 ~08 38 ~68 65 64 34", 'H': "00 08 /60 68 /04 64",
	'I': "00 08", 'J': "40 46 ~48 28 ~08 06",
	'K': "00 08 /50 05 /23 58", 'L': "00 08 58",
	'M': "08 00 46 80 88", 'N': "08 00 68 60",
	'O': "30 ~00 04 ~08 38 ~68 64 ~60 30", 'P': "08 00 30 ~50 52 ~54 34 04",
	'Q': "30 ~00 04 ~08 38 ~68 64 ~60 30 /46 68", 'R': "08 00 30 ~50 52 ~54 34 04 /34 58",
	'S': "61 ~50 30 ~00 02 ~04 34 ~64 66 ~68 38 ~18 07", 'T': "00 60 /30 38",
	'U': "00 05 ~08 38 ~68 65 60", 'V': "00 38 60",
	'W': "00 28 41 68 80", 'X': "00 68 /60 08",
	'Y': "00 34 60 /34 38", 'Z': "00 60 08 68",
	'0': "30 ~00 04 ~08 38 ~68 64 ~60 30", '1': "02 30 38",
	'2': "02 ~00 30 ~60 62 ~63 45 08 68", '3': "01 ~10 30 ~60 62 ~64 34 ~64 66 ~68 38 ~18 07",
	'4': "58 50 06 76", '5': "60 10 04 ~13 33 ~63 65 ~68 38 ~18 07",
	'6': "50 40 ~00 05 ~08 38 ~68 65 ~63 33 ~13 05", '7': "00 60 28",
	'8': "34 ~04 02 ~00 30 ~60 62 ~64 34 ~04 06 ~08 38 ~68 66 ~64 34",
	'9': "18 28 ~68 63 ~60 30 ~00 03 ~05 35 ~55 63", '-': "04 34",
}

const glyphHeight = 8

// setText returns the strokes of a line of text, and its width, on the glyphs' grid.
func setText(text string) (strokes []grid.Edge, width float64) {
	const spacing, curvePieces = 3, 6
	left := 0.0
	for _, r := range strings.ToUpper(text) {
		width = left + 1
		var pen, control grid.Point
		curved := false
		for i, word := range strings.Fields(glyphs[r]) {
			to := grid.Point{X: left + float64(word[len(word)-2]-'0'), Y: float64(word[len(word)-1] - '0')}
			if i == 0 {
				width = left
			}
			width = max(width, to.X)
			switch {
			case word[0] == '~':
				control, curved = to, true
			case word[0] == '/' || i == 0:
				pen = to
			case curved:
				from := pen
				for piece := 1.0; piece <= curvePieces; piece++ {
					t := piece / curvePieces
					next := between(between(from, control, t), between(control, to, t), t)
					strokes, pen, curved = append(strokes, grid.Edge{From: pen, To: next}), next, false
				}
			default:
				strokes, pen = append(strokes, grid.Edge{From: pen, To: to}), to
			}
		}
		left = width + spacing
	}
	return strokes, width
}

func between(a, b grid.Point, share float64) grid.Point {
	return grid.Point{X: a.X + share*(b.X-a.X), Y: a.Y + share*(b.Y-a.Y)}
}

// write fills a box with text, centred, whose capitals are height pixels tall.
func (f *film) write(box image.Rectangle, text string, height float64, ink, paper color.RGBA) {
	strokes, width := setText(text)
	v := view{Figure: &figure.Figure{}, cell: height / glyphHeight, width: box.Dx(), height: box.Dy()}
	pen := max(math.Round(height/3)/2, 1.5)
	// Stems and bars come out sharpest with their edges on whole pixels.
	v.origin = grid.Point{X: math.Round((float64(v.width)-width*v.cell-pen)/2) + pen/2, Y: math.Round((float64(v.height)-height-pen)/2) + pen/2}
	covered := v.strokeAll(slices.Values(strokes), stroke{ink, pen}, figure.RoundCap)
	f.paint(box, func(x, y float64) color.RGBA {
		return blend(paper, ink, float64(covered.row(int(y) - box.Min.Y)[int(x)-box.Min.X])/0xff)
	})
}
