// Package svgimage draws an SVG file as a PNG, for the readers of pictures, masks and books.
// A book gets a flat picture as vectors.
//
// It draws shapes, strokes, gradients, opacity, clipping paths and style sheets.
// Elements and properties are allow-listed: anything else that would change the
// picture is refused by name, so a picture is never drawn wrongly in silence.
//
// Strokes are outlined by rasterx. Its rasteriser has no even-odd rule and adds up
// overlapping edges, and oksvg's path parser misreads arcs and rounds to 1/64 of
// a user unit, so those two steps are here.
package svgimage

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"io"
	"math"
	"regexp"
	"strings"

	"github.com/srwiley/rasterx"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
	"github.com/maze/maze/internal/record"
)

var beginning = regexp.MustCompile(`(?s)^\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>\s*)*<(?:\w+:)?svg[\s>]`)

// Is reports whether a file that begins so is SVG.
func Is(head []byte) bool { return beginning.Match(infile.Text(head)) }

// These are lengths of the longer side, in pixels. The page has the same rule, in web/src/ui/photo.ts.
const (
	smallest = 64   // a smaller picture has no room for lines, and is enlarged
	enlarged = 1000 // by a whole factor, to at least this
	largest  = 8192 // 256 MiB of pixels
)

// Options say what the picture is for.
type Options struct {
	// LongerSide, if set, is the size to draw at in place of the picture's own.
	LongerSide int
	// WidenHairlines is for a maze, where a faint line is still a wall: it makes every stroke a pixel wide or more.
	WidenHairlines bool
	// KeepRecord is for a maze too: one of our own keeps its record, and is drawn in the pixels that it counts, the view box's.
	KeepRecord bool
	// SkipText, if set, is told that text was left out. Otherwise text is refused.
	SkipText func(notice i18n.Text)

	// flat, if set, takes the shapes, and nothing is painted.
	flat *print.Artwork
}

// PNG draws a picture at its own size in CSS pixels.
func PNG(from io.Reader, options Options) (io.Reader, error) {
	data, err := infile.ReadAll(from)
	if err != nil {
		return nil, err
	}
	picture, err := rasterise(data, options, newBudget(len(data)))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	return &file, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(record.IntoPNG(&file, picture.record), picture.RGBA)
}

type drawing struct {
	*image.RGBA
	record []byte
}

func (p *painter) record() []byte {
	if e := p.byID[record.Name]; e != nil && p.KeepRecord {
		return e.text
	}
	return nil
}

func rasterise(data []byte, options Options, b *budget) (drawing, error) {
	text := infile.Text(data)
	p := &painter{Options: options, budget: b, document: parseDocument(text, b)}
	if b.err != nil {
		return drawing{}, b.err
	}
	p.rules = parseSheets(p.sheets, b)
	p.drawRoot()
	switch {
	case b.err != nil:
		return drawing{}, b.err
	case p.hasText && (options.SkipText == nil || !p.hasShapes):
		return drawing{}, i18n.Errorf("the SVG has <text>, which cannot be drawn: convert the text to paths, or save it as PNG",
			"SVG에 있는 글자(<text>)는 그릴 수 없습니다. 글자를 경로로 바꾸거나 PNG로 저장하세요")
	case p.hasText:
		options.SkipText(i18n.Textf("The SVG's text was left out.", "SVG의 글자는 빼고 읽었습니다."))
	}
	return drawing{p.layer.RGBA, record.FromSVG(text, p.record())}, nil
}

// drawRoot makes the canvas, and draws the view box on it.
func (p *painter) drawRoot() {
	s := p.styleInPlace(p.root)
	width, height := rootLength(p.root.get("width")), rootLength(p.root.get("height"))
	box, _ := numbers(p.root.get("viewBox"))
	if len(box) != 4 {
		box = []float64{0, 0, width, height}
	}
	p.viewport = complex(box[2], box[3])
	if p.record() != nil {
		width, height = box[2], box[3]
	} else if width <= 0 || height <= 0 {
		scale := cmp.Or(max(width/box[2], height/box[3]), 1)
		width, height = scale*box[2], scale*box[3]
	}
	longer := max(width, height)
	if !(min(box[2], box[3], longer) > 0 && longer < math.Inf(1)) {
		p.fail(i18n.Errorf("the SVG has no size: give it a viewBox, or save it as PNG", "SVG에 크기가 없습니다. viewBox를 넣거나 PNG로 저장하세요"))
		return
	}
	zoom := min(1, largest/longer)
	if p.LongerSide > 0 {
		zoom = float64(p.LongerSide) / longer
	} else if longer < smallest && p.record() == nil {
		zoom = math.Ceil(enlarged / longer)
	}
	if math.IsInf(zoom, 0) {
		p.fail(errIntricate)
		return
	}
	width, height = max(1, math.Round(width*zoom)), max(1, math.Round(height*zoom))
	canvas := image.Rect(0, 0, int(width), int(height))
	background := cmp.Or(s.get("background-color"), s.get("background"), "none")
	if p.flat != nil {
		if p.flat.Width, p.flat.Height, canvas = width, height, image.Rect(0, 0, 1, 1); background != "none" {
			p.fail(errNotFlat)
		}
	}
	p.layer = &layer{RGBA: image.NewRGBA(canvas), limit: canvas}
	if s.get("transform") != "none" {
		p.refuse("<svg transform>")
	}
	if background != "none" {
		p.fill(rectangle(0, complex(width, height), 0), rasterx.Identity, nonZero, crisp, image.NewUniform(p.colour(background, s, 1)))
	}
	p.drawElement(s, fit(box, width, height, p.root.get("preserveAspectRatio")), func(m rasterx.Matrix2D) { p.drawChildren(p.root.children, s, m) })
}

// rootLength is 0 for a size that depends on a window, such as a percentage.
func rootLength(text string) float64 {
	const defaultFontSize = 16
	number, unit, _ := cutNumber(text)
	if unit == "em" {
		return number * defaultFontSize
	}
	return max(0, number*unitPixels[unit])
}

// fit returns the transform from a view box to a canvas.
func fit(box []float64, width, height float64, preserveAspectRatio string) rasterx.Matrix2D {
	scaleX, scaleY := width/box[2], height/box[3]
	switch {
	case strings.Contains(preserveAspectRatio, "none"):
	case strings.Contains(preserveAspectRatio, "slice"):
		scaleX, scaleY = max(scaleX, scaleY), max(scaleX, scaleY)
	default:
		scaleX, scaleY = min(scaleX, scaleY), min(scaleX, scaleY)
	}
	align := func(axis string, spare float64) float64 {
		if strings.Contains(preserveAspectRatio, axis+"Min") {
			return 0
		} else if strings.Contains(preserveAspectRatio, axis+"Max") {
			return spare
		}
		return spare / 2
	}
	return rasterx.Identity.Translate(align("x", width-scaleX*box[2]), align("Y", height-scaleY*box[3])).Scale(scaleX, scaleY).Translate(-box[0], -box[1])
}
