package render

import (
	"bufio"
	"fmt"
	"image/color"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// SVG writes a maze as a vector picture, whose parts have the classes
// "background", "distances", "rock", "walls", "route", "signs", "start" and "goal". A maze of
// more than 2^22 cells is refused before anything is written.
func SVG(w io.Writer, m *maze.Maze, style Style) error {
	p, err := newPicture(m, style, (*figure.Figure).CheckSVG)
	if err != nil {
		return err
	}
	if !(style.Millimetres >= 0 && style.Millimetres <= 1e6) {
		return i18n.Errorf("a width of %v mm is not allowed: give up to 1000000", "너비 %v mm: 1000000까지의 양수를 쓰세요", style.Millimetres)
	}
	size := func(pixels int) string {
		if across, _ := p.Size(); style.Millimetres > 0 {
			return fmt.Sprintf("%.4fmm", float64(pixels)*style.Millimetres/(across*p.cell+p.wall))
		}
		return strconv.Itoa(pixels)
	}
	s := &svgWriter{Writer: bufio.NewWriter(w), picture: p}
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %d %d" role="img">`+
		"\n<title>Maze</title>\n", size(p.width), size(p.height), p.width, p.height)
	if code := m.Code(); code != "" {
		fmt.Fprintf(s, "<desc>%s</desc>\n", code)
	}
	if p.background.A != 0 {
		fmt.Fprintf(s, `<rect class="background" width="%d" height="%d" %s/>`+"\n", p.width, p.height, paint("fill", p.background))
	}
	if p.distances {
		s.writeDistances()
	}
	s.writeRock()
	s.writeLines("walls", string(p.Cap), stroke{p.wallColour, p.WallWidth(p.wall/p.cell) * p.cell}, p.Walls())
	if len(p.route) > 0 {
		for _, stroke := range p.strokes {
			s.writeLines("route", "round", stroke, slices.Values(p.route))
		}
	}
	s.writeSigns()
	s.writeMarks()
	s.WriteString("</svg>\n")
	return s.Flush()
}

// An svgWriter leaves errors to Flush, which returns the first.
type svgWriter struct {
	*bufio.Writer
	*picture
}

// paint returns the attributes for a fill or a stroke.
func paint(property string, colour color.RGBA) string {
	c := color.NRGBAModel.Convert(colour).(color.NRGBA)
	attributes := fmt.Sprintf(`%s="#%02x%02x%02x"`, property, c.R, c.G, c.B)
	if c.A != 0xff {
		attributes += fmt.Sprintf(` %s-opacity="%.3f"`, property, float64(c.A)/0xff)
	}
	return attributes
}

func hundredths(pixels float64) float64 { return math.Round(pixels*100) / 100 }

func (s *svgWriter) command(letter byte, numbers ...float64) {
	text := s.AvailableBuffer()
	for _, number := range numbers {
		text, letter = strconv.AppendFloat(append(text, letter), hundredths(number), 'f', -1, 64), ' '
	}
	s.Write(text)
}

// writePaths writes edges as path elements. XML parsers limit the length of an
// attribute, so a long path is broken where the pen is lifted anyway.
func (s *svgWriter) writePaths(edges iter.Seq[grid.Edge]) {
	const edgesPerPath = 4000
	var pen grid.Point
	count := 0
	s.WriteString(`<path d="`)
	for edge := range edges {
		fromX, fromY := s.toPixels(edge.From)
		if count == 0 || edge.From != pen {
			if count >= edgesPerPath {
				s.WriteString("\"/>\n<path d=\"")
				count = 0
			}
			s.command('M', fromX, fromY)
		}
		switch x, y := s.toPixels(edge.To); {
		case edge.Radius > 0:
			s.command('A', edge.Radius*s.cell, edge.Radius*s.cell, 0, 0, 1, x, y)
		case edge.Radius < 0:
			s.command('A', -edge.Radius*s.cell, -edge.Radius*s.cell, 0, 0, 0, x, y)
		case y == fromY:
			s.command('H', x)
		case x == fromX:
			s.command('V', y)
		default:
			s.command('L', x, y)
		}
		pen, count = edge.To, count+1
	}
	s.WriteString("\"/>\n")
}

func (s *svgWriter) writeLines(class, lineCap string, line stroke, edges iter.Seq[grid.Edge]) {
	join := "miter"
	if lineCap == "round" {
		join = "round"
	}
	fmt.Fprintf(s, `<g class="%s" fill="none" %s stroke-width="%v" stroke-linecap="%s" stroke-linejoin="%s">`+"\n",
		class, paint("stroke", line.colour), hundredths(line.width), lineCap, join)
	s.writePaths(edges)
	s.WriteString("</g>\n")
}

// writeDistances fills the cells, a colour at a time. Viewers that smooth each
// edge apart leave seams between cells: crispEdges asks them not to, and a thin
// stroke covers the seams of those that do not listen.
func (s *svgWriter) writeDistances() {
	var cells [shades + 1][]int32
	for cell, shade := range s.cellShades() {
		cells[shade] = append(cells[shade], int32(cell))
	}
	fmt.Fprintf(s, `<g class="distances" shape-rendering="crispEdges" stroke-width="%v" stroke-linecap="round" stroke-linejoin="round">`+"\n",
		min(s.wall/2, 1))
	var outline []grid.Edge
	for shade := 1; shade <= shades; shade++ {
		if len(cells[shade]) == 0 {
			continue
		}
		colour := shadeColour(byte(shade))
		fmt.Fprintf(s, "<g %s %s>", paint("fill", colour), paint("stroke", colour))
		s.writePaths(func(yield func(grid.Edge) bool) {
			for _, cell := range cells[shade] {
				outline = s.Board.Outline(int(cell), outline[:0])
				for _, edge := range outline {
					if !yield(edge) {
						return
					}
				}
			}
		})
		s.WriteString("</g>\n")
	}
	s.WriteString("</g>\n")
}

func (s *svgWriter) writeRock() {
	if s.Board.Halls == nil && !grid.Woven(s.Board.Shape) {
		return
	}
	fmt.Fprintf(s, `<g class="rock" %s>`, paint("fill", s.rockColour()))
	s.writePaths(func(yield func(grid.Edge) bool) {
		for outline := range s.Rock {
			for _, edge := range outline {
				if !yield(edge) {
					return
				}
			}
		}
	})
	s.WriteString("</g>\n")
}

// writeSigns escapes nothing, since their texts are our own.
func (s *svgWriter) writeSigns() {
	if s.signs == nil {
		return
	}
	s.WriteString(`<g class="signs" font-family="sans-serif" font-weight="bold" text-anchor="middle">` + "\n")
	for _, sign := range s.signs {
		if x, y := s.toPixels(sign.At); sign.Corners == nil {
			fmt.Fprintf(s, `<text x="%.2f" y="%.2f" font-size="%.2f" %s>%s</text>`+"\n", x, y+0.36*sign.Size*s.cell, sign.Size*s.cell, paint("fill", sign.Colour), sign.Text)
			continue
		}
		fmt.Fprintf(s, `<path %s d="`, paint("fill", sign.Colour))
		s.writePolygon(sign.Corners)
	}
	s.WriteString("</g>\n")
}

// writePolygon ends a path element.
func (s *svgWriter) writePolygon(corners []grid.Point) {
	letter := byte('M')
	for _, corner := range corners {
		x, y := s.toPixels(corner)
		s.command(letter, x, y)
		letter = 'L'
	}
	s.WriteString("Z\"/>\n")
}

func (s *svgWriter) writeMarks() {
	fill := paint("fill", s.markColour)
	for _, mark := range s.marks {
		if mark.Corners == nil {
			x, y := s.toPixels(mark.Centre)
			fmt.Fprintf(s, `<circle class="start" cx="%.2f" cy="%.2f" r="%.2f" %s/>`+"\n", x, y, mark.Radius*s.cell, fill)
			continue
		}
		fmt.Fprintf(s, `<path class="goal" %s d="`, fill)
		s.writePolygon(mark.Corners)
	}
}
