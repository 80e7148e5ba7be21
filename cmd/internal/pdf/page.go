package pdf

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
)

// A Page takes drawing. The top left is 0,0 and y grows downwards.
type Page struct {
	height  float64
	content []byte
}

// A Cap is how a stroke ends.
type Cap int

// The caps. Corners are round with RoundCap, and pointed otherwise.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// SetStroke chooses the pen for the next path. It must come before that path.
func (p *Page) SetStroke(ink color.RGBA, width float64, ends Cap) {
	p.colour(ink, "G", "RG")
	p.put("w", width)
	p.put("J", float64(ends))
	p.put("j", float64(ends&RoundCap))
}

// SetFill chooses the colour of the next filled path or text, and comes before it.
func (p *Page) SetFill(ink color.RGBA) { p.colour(ink, "g", "rg") }

// MoveTo begins a piece of the path.
func (p *Page) MoveTo(x, y float64) { p.put("m", x, p.height-y) }

// LineTo adds a line to the path.
func (p *Page) LineTo(x, y float64) { p.put("l", x, p.height-y) }

// CurveTo adds a cubic Bézier curve to the path.
func (p *Page) CurveTo(x1, y1, x2, y2, x, y float64) {
	p.put("c", x1, p.height-y1, x2, p.height-y2, x, p.height-y)
}

// Stroke draws along the path and clears it.
func (p *Page) Stroke() { p.put("S") }

// Fill paints the inside of the path and clears it.
func (p *Page) Fill() { p.put("f") }

// Text sets glyphs from x along the baseline y. With outlined they are stroked
// as well as filled, which makes a regular font bold.
func (p *Page) Text(font *Font, glyphs []Glyph, x, y, size float64, outlined bool) {
	font.used = true
	mode := 0.0
	if outlined {
		mode = 2
	}
	p.content = fmt.Appendf(p.content, "BT /F%d ", font.number)
	p.put("Tf", size)
	p.put("Tr", mode)
	p.put("Td", x, p.height-y)
	p.content = append(p.content, '<')
	for _, glyph := range glyphs {
		p.content = fmt.Appendf(p.content, "%04X", glyph.id)
	}
	p.content = append(p.content, ">Tj ET\n"...)
}

// Image fills a box, given by its top left, with an image.
func (p *Page) Image(image Image, x, y, width, height float64) {
	p.put("q")
	p.put("cm", width, 0, 0, height, x, p.height-y-height)
	p.put(fmt.Sprintf("/I%d Do Q", image))
}

// Turned draws with the page turned a quarter clockwise about a point.
func (p *Page) Turned(x, y float64, draw func()) {
	p.put("q")
	p.put("cm", 0, -1, 1, 0, x-(p.height-y), p.height-y+x)
	draw()
	p.put("Q")
}

// colour writes greys as greys, so that a press prints them with black ink alone.
func (p *Page) colour(ink color.RGBA, grey, rgb string) {
	if ink.R == ink.G && ink.G == ink.B {
		p.put(grey, float64(ink.R)/255)
	} else {
		p.put(rgb, float64(ink.R)/255, float64(ink.G)/255, float64(ink.B)/255)
	}
}

func (p *Page) put(operator string, operands ...float64) {
	for _, operand := range operands {
		p.content = append(strconv.AppendFloat(p.content, math.Round(operand*100)/100, 'f', -1, 64), ' ')
	}
	p.content = append(append(p.content, operator...), '\n')
}
