package render

import (
	"bufio"
	"fmt"
	"hash/crc32"
	"image/color"
	"io"
	"iter"
	"math"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/record"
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
			return fmt.Sprintf("%.4fmm", float64(pixels)*style.Millimetres/(across*p.Cell+p.Wall))
		}
		return strconv.Itoa(pixels)
	}
	sum := crc32.NewIEEE()
	s := &svgWriter{Writer: bufio.NewWriter(io.MultiWriter(w, sum)), picture: p}
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %d %d" role="img">`+
		"\n<title>Maze</title>\n", size(p.Width), size(p.Height), p.Width, p.Height)
	if code := m.Code(); code != "" {
		fmt.Fprintf(s, "<desc>%s</desc>\n", code)
	}
	// The record's JSON has no character that XML would misread.
	fmt.Fprintf(s, "<metadata id=%q>%s</metadata>\n", record.Name, p.record(true))
	if p.Background.A != 0 {
		fmt.Fprintf(s, `<rect class="background" width="%d" height="%d" %s/>`+"\n", p.Width, p.Height, paint("fill", p.Background))
	}
	s.writeItems()
	s.Flush()
	fmt.Fprintln(s, record.EndOfSVG(sum.Sum32()))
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
		fromX, fromY := s.ToPixels(edge.From)
		if count == 0 || edge.From != pen {
			if count >= edgesPerPath {
				s.WriteString("\"/>\n<path d=\"")
				count = 0
			}
			s.command('M', fromX, fromY)
		}
		switch x, y := s.ToPixels(edge.To); {
		case edge.Radius > 0:
			s.command('A', edge.Radius*s.Cell, edge.Radius*s.Cell, 0, 0, 1, x, y)
		case edge.Radius < 0:
			s.command('A', -edge.Radius*s.Cell, -edge.Radius*s.Cell, 0, 0, 0, x, y)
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

// writeItems gives the signs one group, and every other item an element of its own.
func (s *svgWriter) writeItems() {
	grouped := false
	for item := range s.Items {
		if isSign := item.Part == figure.Signs; isSign && !grouped {
			s.WriteString(`<g class="signs" font-family="sans-serif" font-weight="bold" text-anchor="middle">` + "\n")
		} else if grouped && !isSign {
			s.WriteString("</g>\n")
		}
		class := ""
		if grouped = item.Part == figure.Signs; !grouped {
			class = `class="` + string(item.Part) + `" `
		}
		s.writeItem(class, item)
	}
	if grouped {
		s.WriteString("</g>\n")
	}
}

func (s *svgWriter) writeItem(class string, item figure.Item) {
	fill := paint("fill", item.Colour)
	switch form := item.Form.(type) {
	case figure.Fill:
		s.writeGroup(class+fill+">", form.Edges)
	case figure.Shading:
		// Viewers that smooth each edge apart leave seams between cells: crispEdges
		// asks them not to, and a thin stroke covers the seams of those that ignore it.
		fmt.Fprintf(s, `<g %sshape-rendering="crispEdges" stroke-width="%v" stroke-linecap="round" stroke-linejoin="round">`+"\n", class, min(s.Wall/2, 1))
		for colour, cells := range form.Fills {
			s.writeGroup(paint("fill", colour)+" "+paint("stroke", colour)+">", cells.Edges)
		}
		s.WriteString("</g>\n")
	case figure.Stroke:
		s.writeGroup(fmt.Sprintf(`%sfill="none" %s stroke-width="%v" stroke-linecap="%s" stroke-linejoin="%s">`+"\n",
			class, paint("stroke", item.Colour), hundredths(form.Width), form.Cap, form.Cap.Join()), form.Edges)
	case figure.Mark:
		s.writeMark(class, fill, form)
	case figure.Label:
		// The texts are our own, and need no escaping.
		x, y := s.ToPixels(form.At)
		fmt.Fprintf(s, `<text %sx="%.2f" y="%.2f" font-size="%.2f" %s>%s</text>`+"\n", class, x, y+0.36*form.Size*s.Cell, form.Size*s.Cell, fill, form.Text)
	}
}

func (s *svgWriter) writeGroup(restOfTag string, edges iter.Seq[grid.Edge]) {
	s.WriteString("<g " + restOfTag)
	s.writePaths(edges)
	s.WriteString("</g>\n")
}

func (s *svgWriter) writeMark(class, fill string, mark figure.Mark) {
	if mark.Corners == nil {
		x, y := s.ToPixels(mark.Centre)
		fmt.Fprintf(s, `<circle %scx="%.2f" cy="%.2f" r="%.2f" %s/>`+"\n", class, x, y, mark.Radius*s.Cell, fill)
		return
	}
	fmt.Fprintf(s, `<path %s%s d="`, class, fill)
	letter := byte('M')
	for _, corner := range mark.Corners {
		x, y := s.ToPixels(corner)
		s.command(letter, x, y)
		letter = 'L'
	}
	s.WriteString("Z\"/>\n")
}
