package fonts

import (
	"bytes"
	"image"
	"math"

	typeset "github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const regularWeight, boldWeight = 400, 700

var weightAxis = ot.MustNewTag("wght")

// firstLoader opens a file's first font, or returns nil.
func firstLoader(data []byte) *ot.Loader {
	if loaders, err := ot.NewLoaders(bytes.NewReader(data)); err == nil && len(loaders) > 0 {
		return loaders[0]
	}
	return nil
}

// rawTable returns a table that sfnt does not give, or nil if it is absent or damaged.
func rawTable(data []byte, tag string) (table []byte) {
	if loader := firstLoader(data); loader != nil {
		table, _ = loader.RawTable(ot.MustNewTag(tag))
	}
	return table
}

// lightVariable draws a variable font whose default is lighter than regular, as
// Noto Sans KR's is. For any other font it returns nil, and sfnt draws the default.
func lightVariable(data []byte) func(size int, weight float32) Outliner {
	variations, _, _ := tables.ParseFvar(rawTable(data, "fvar"))
	for _, axis := range variations.Axis {
		if axis.Tag == weightAxis && axis.Default < regularWeight {
			if variable, err := typeset.NewFont(firstLoader(data)); err == nil {
				return func(size int, weight float32) Outliner { return variableOutliner(variable, size, weight) }
			}
		}
	}
	return nil
}

var segmentOps = map[ot.SegmentOp]sfnt.SegmentOp{
	ot.SegmentOpMoveTo: sfnt.SegmentOpMoveTo, ot.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	ot.SegmentOpQuadTo: sfnt.SegmentOpQuadTo, ot.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

func variableOutliner(variable *typeset.Font, size int, weight float32) Outliner {
	face := typeset.NewFace(variable)
	face.SetVariations([]typeset.Variation{{Tag: weightAxis, Value: weight}})
	scale := func(units float32) fixed.Int26_6 {
		return fixed.Int26_6(math.Round(float64(units) * float64(fixed.I(size)) / float64(variable.Upem())))
	}
	return func(r rune) (outline sfnt.Segments, _ fixed.Int26_6, _ bool) {
		glyph, has := face.NominalGlyph(r)
		data, drawn := face.GlyphDataOutline(glyph)
		for _, segment := range data.Segments {
			scaled := sfnt.Segment{Op: segmentOps[segment.Op]}
			for i, point := range segment.Args {
				scaled.Args[i] = fixed.Point26_6{X: scale(point.X), Y: -scale(point.Y)}
			}
			outline = append(outline, scaled)
		}
		return outline, scale(face.HorizontalAdvance(glyph)), has && drawn
	}
}

// An outlinedFace is a face with other glyphs.
type outlinedFace struct {
	font.Face
	outliner Outliner
}

func (f outlinedFace) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	_, advance, ok := f.outliner(r)
	return advance, ok
}

func (f outlinedFace) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	outline, advance, ok := f.outliner(r)
	return outline.Bounds(), advance, ok
}

func (f outlinedFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	outline, advance, ok := f.outliner(r)
	bounds := outline.Bounds().Add(dot)
	box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	pen, shift := vector.NewRasterizer(box.Dx(), box.Dy()), dot.Sub(fixed.P(box.Min.X, box.Min.Y))
	for _, segment := range outline {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = float32(point.X+shift.X)/64, float32(point.Y+shift.Y)/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	covered := image.NewAlpha(pen.Bounds())
	pen.Draw(covered, covered.Rect, image.Opaque, image.Point{})
	return box, covered, image.Point{}, advance, ok
}
