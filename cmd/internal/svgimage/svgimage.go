// Package svgimage draws the shapes of an SVG file as a PNG, for the readers of pictures.
//
// Paths, colours and strokes are left to oksvg and rasterx. The tree is walked
// here, because oksvg passes over the style sheets that maze generators write
// and does not scale strokes, and so would lose walls.
package svgimage

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

var beginning = regexp.MustCompile(`(?s)^\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>\s*)*<(?:\w+:)?svg[\s>]`)

// Is reports whether a file that begins so is SVG.
func Is(head []byte) bool { return beginning.Match(infile.Text(head)) }

const (
	// unsized is the longer side of a picture that states no size, or too small a one to draw lines in.
	unsized, smallest, largest = 1000, 64, 8192
	// These bound the work that a small file can ask for, by "use" or by shapes that cover everything.
	mostElements, deepest, mostPixels = 2_000_000, 64, 4e9
)

type painter struct {
	canvas        *image.RGBA
	width, height float64 // of the view box
	rules         []rule
	byID          map[string]*element
	elements      int
	pixels        float64
}

// PNG draws a picture at its own size in CSS pixels. Text, filters and clipping are left out.
func PNG(from io.Reader) (io.Reader, error) {
	data, err := infile.ReadAll(from)
	if err != nil {
		return nil, err
	}
	root, decoder := &element{}, xml.NewDecoder(bytes.NewReader(infile.Text(data)))
	// Only text could be in another encoding, and none is drawn.
	decoder.Strict, decoder.CharsetReader = false, func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	if err := decoder.Decode(root); err != nil {
		return nil, i18n.Errorf("the SVG is damaged or cut off (%v)", "SVG가 손상되었거나 잘렸습니다 (%v)", err)
	}
	p, sheet := painter{byID: map[string]*element{}}, ""
	root.each(func(e *element) {
		p.byID["#"+e.get("id")] = e
		if e.XMLName.Local == "style" {
			sheet += e.Text
		}
	})
	p.rules = rulesOf(sheet)
	toCanvas, err := p.fit(root)
	if err == nil {
		err = p.draw([]*element{root}, style{"fill": "black", "stroke-width": "1", "color": "black"}, toCanvas)
	}
	var file bytes.Buffer
	if err == nil {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, p.canvas)
	}
	return &file, err
}

// fit makes the canvas, and returns the way from the view box onto it.
func (p *painter) fit(root *element) (rasterx.Matrix2D, error) {
	width, height, box := length(root.get("width"), 0), length(root.get("height"), 0), numbers(root.get("viewBox"))
	if len(box) != 4 {
		box = []float64{0, 0, width, height}
	}
	p.width, p.height = box[2], box[3]
	if width <= 0 || height <= 0 {
		scale := cmp.Or(max(width/p.width, height/p.height), 1)
		width, height = scale*p.width, scale*p.height
	}
	longer := max(width, height)
	if !(min(p.width, p.height) > 0 && longer > 0 && longer < math.Inf(1)) {
		return rasterx.Identity, i18n.Errorf("the SVG has no size: give it a viewBox, or save it as PNG", "SVG에 크기가 없습니다. viewBox를 넣거나 PNG로 저장하세요")
	}
	zoom := min(1, largest/longer)
	if longer < smallest {
		zoom = math.Ceil(unsized / longer)
	}
	width, height = width*zoom, height*zoom
	p.canvas = image.NewRGBA(image.Rect(0, 0, max(1, int(width+0.5)), max(1, int(height+0.5))))
	scale := min(width/p.width, height/p.height)
	return rasterx.Identity.Translate((width-scale*p.width)/2, (height-scale*p.height)/2).Scale(scale, scale).Translate(-box[0], -box[1]), nil
}

var errIntricate = i18n.Errorf("the SVG is too intricate to draw: save it as PNG", "SVG가 너무 복잡해서 그릴 수 없습니다. PNG로 저장하세요")

// draw paints the last of a line of ancestors.
func (p *painter) draw(line []*element, inherited style, m rasterx.Matrix2D) error {
	p.elements++
	if p.elements > mostElements || len(line) > deepest || p.pixels > mostPixels {
		return errIntricate
	}
	e := line[len(line)-1]
	s, m, children := inherited.of(line, p.rules), transformed(m, e.get("transform")), e.Children
	switch name := e.XMLName.Local; {
	case s["display"] == "none":
		return nil
	case name == "image":
		return i18n.Errorf("the SVG holds another picture: open that one, or save the whole as PNG", "SVG 안에 다른 그림이 들어 있습니다. 그 그림을 열거나 전체를 PNG로 저장하세요")
	case name == "use" && p.byID[e.get("href")] != nil:
		m, children = m.Translate(length(e.get("x"), p.width), length(e.get("y"), p.height)), []*element{p.byID[e.get("href")]}
	case name == "symbol" && line[len(line)-2].XMLName.Local == "use":
	case !slices.Contains([]string{"svg", "g", "a", "switch"}, name):
		return p.shape(p.outline(e), s, m)
	}
	for _, child := range children {
		if err := p.draw(append(line, child), s, m); err != nil {
			return err
		}
	}
	return nil
}

// outline returns an element as path data, which is empty for what is no shape.
func (p *painter) outline(e *element) string {
	x := func(name string) float64 { return length(e.get(name), p.width) }
	y := func(name string) float64 { return length(e.get(name), p.height) }
	switch name := e.XMLName.Local; name {
	case "path":
		return e.get("d")
	case "line":
		return fmt.Sprintf("M%f %f L%f %f", x("x1"), y("y1"), x("x2"), y("y2"))
	case "polyline":
		return "M" + e.get("points")
	case "polygon":
		return "M" + e.get("points") + "Z"
	case "rect":
		return fmt.Sprintf("M%f %f h%f v%f h%f Z", x("x"), y("y"), x("width"), y("height"), -x("width"))
	case "circle", "ellipse":
		rx, ry := x("r")+x("rx"), x("r")+y("ry")
		return fmt.Sprintf("M%f %f a%[3]f %[4]f 0 0 1 %[5]f 0 a%[3]f %[4]f 0 0 1 %[6]f 0 Z", x("cx")-rx, y("cy"), rx, ry, 2*rx, -2*rx)
	}
	return ""
}

var lineCaps = map[string]rasterx.CapFunc{"round": rasterx.RoundCap, "square": rasterx.SquareCap}

func (p *painter) shape(data string, s style, m rasterx.Matrix2D) error {
	if len(strings.Trim(data, "MZ")) == 0 || s["visibility"] == "hidden" {
		return nil
	}
	cursor := oksvg.PathCursor{ErrorMode: oksvg.StrictErrorMode}
	if err := cursor.CompilePath(data); err != nil {
		return i18n.Errorf("the SVG has a path that cannot be drawn (%v): save it as PNG", "SVG에 그릴 수 없는 경로가 있습니다 (%v). PNG로 저장하세요", err)
	}
	// A hairline still has to be a wall.
	width := min(largest, max(1, length(s["stroke-width"], p.width)*math.Sqrt(math.Abs(m.A*m.D-m.B*m.C))))
	var extent bounds
	cursor.AddTo(&rasterx.MatrixAdder{Adder: &extent, M: m})
	// Each shape is drawn in its own box, since a rasteriser's time follows its area.
	box := extent.Inset(-int(2*width) - 1).Intersect(p.canvas.Rect)
	if box.Empty() {
		return nil
	} else if !extent.In(p.canvas.Rect.Inset(-8 * largest)) {
		return errIntricate
	}
	p.pixels += float64(box.Dx() * box.Dy())
	scanner := rasterx.NewScannerGV(box.Dx(), box.Dy(), p.canvas.SubImage(box).(*image.RGBA), box)
	stroker := rasterx.NewStroker(box.Dx(), box.Dy(), scanner)
	stroker.SetStroke(fixed.Int26_6(64*width), 4*64, lineCaps[s["stroke-linecap"]], nil, rasterx.RoundGap, rasterx.MiterClip)
	m = rasterx.Identity.Translate(float64(-box.Min.X), float64(-box.Min.Y)).Mult(m)
	for i, adder := range []rasterx.Adder{&stroker.Filler, stroker} {
		name := []string{"fill", "stroke"}[i]
		paint := strings.Replace(s[name], "currentColor", s["color"], 1)
		if paint == "transparent" || i == 1 && length(s["stroke-width"], p.width) <= 0 {
			continue
		}
		colour, err := parseColour(paint)
		if err != nil {
			return i18n.Errorf("the SVG has a colour that cannot be drawn, %s: save it as PNG", "SVG에 그릴 수 없는 색 %s이(가) 있습니다. PNG로 저장하세요", i18n.Quote(paint))
		} else if colour == nil {
			continue
		}
		stroker.Clear()
		cursor.AddTo(&rasterx.MatrixAdder{Adder: adder, M: m})
		scanner.SetColor(rasterx.ApplyOpacity(colour, min(1, length(cmp.Or(s["opacity"], "1"), 1)*length(cmp.Or(s[name+"-opacity"], "1"), 1))))
		scanner.Draw()
	}
	return nil
}

// parseColour turns oksvg's panic on an empty number, as in "hsl(1,,)", into an error.
func parseColour(text string) (colour color.Color, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	return oksvg.ParseSVGColor(text)
}

// bounds is the box round a path's points.
type bounds struct{ image.Rectangle }

func (b *bounds) take(points ...fixed.Point26_6) {
	for _, p := range points {
		b.Rectangle = b.Union(image.Rect(p.X.Floor(), p.Y.Floor(), p.X.Floor()+1, p.Y.Floor()+1))
	}
}

func (b *bounds) Start(a fixed.Point26_6)            { b.take(a) }
func (b *bounds) Line(a fixed.Point26_6)             { b.take(a) }
func (b *bounds) QuadBezier(a, c fixed.Point26_6)    { b.take(a, c) }
func (b *bounds) CubeBezier(a, c, d fixed.Point26_6) { b.take(a, c, d) }
func (b *bounds) Stop(bool)                          {}
