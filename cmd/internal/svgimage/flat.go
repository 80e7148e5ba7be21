package svgimage

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"github.com/srwiley/rasterx"

	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

var errNotFlat = i18n.Errorf("the SVG needs pixels", "이 SVG는 픽셀로 그려야 합니다")

// Flat returns a picture as vectors, if it has only opaque colours, non-zero fills and round strokes.
// For any other it returns nil, and PNG then draws it or says why not. Nothing is clipped to the view box.
func Flat(data []byte) *print.Artwork {
	art := &print.Artwork{}
	if _, err := rasterise(data, Options{flat: art}, newBudget(len(data))); err != nil {
		return nil
	}
	return art
}

// addFlat takes the place of painting a shape's "fill" or "stroke".
func (p *painter) addFlat(part string, outline path, m rasterx.Matrix2D, s *style, source image.Image) {
	uniform, isUniform := source.(*image.Uniform)
	if !isUniform || !uniform.Opaque() || !p.spend(costOfEdge, len(outline)) {
		p.fail(errNotFlat)
		return
	}
	shape := print.Shape{Ink: color.RGBAModel.Convert(uniform.C).(color.RGBA)}
	origin := transform(m, 0)
	across, down := transform(m, 1)-origin, transform(m, 1i)-origin
	if part == "stroke" {
		// The pen stays round only where the axes stay square and equal.
		round := math.Abs(math.Abs(imag(down/across))-1)+math.Abs(real(down/across)) < 0.02
		shape.Width = cmplx.Abs(across) * p.length(s.get("stroke-width"), diagonal(p.viewport))
		if shape.Width == 0 {
			return
		} else if !round || !(shape.Width > 0) || s.get("stroke-linecap") != "round" || s.get("stroke-linejoin") != "round" || s.get("stroke-dasharray") != "none" || s.get("vector-effect") != "none" {
			p.fail(errNotFlat)
		}
	} else if s.get("fill-rule") != "nonzero" {
		p.fail(errNotFlat)
	}
	at := func(place point) print.Point {
		if place = transform(m, place); !(cmplx.Abs(place) < farthestPoint) {
			p.fail(errNotFlat)
		}
		return print.Pt(real(place), imag(place))
	}
	for _, step := range outline {
		switch step.verb {
		case moveTo:
			shape.Path = shape.Move(at(step.to))
		case cubicTo:
			shape.Path = shape.Curve(at(step.controls[0]), at(step.controls[1]), at(step.to))
		default:
			shape.Path = shape.Line(at(step.to))
		}
	}
	p.flat.Shapes = append(p.flat.Shapes, shape)
}
