package svgimage

import (
	"image"
	"math"
	"math/cmplx"
	"strings"

	"github.com/srwiley/rasterx"

	"github.com/maze/maze/internal/i18n"
)

func (p *painter) point(e *element, x, y string) point {
	return complex(p.length(e.get(x), real(p.viewport)), p.length(e.get(y), imag(p.viewport)))
}

// diagonal is what a percentage is of, for a length that has no direction.
func diagonal(size point) float64 { return cmplx.Abs(size) / math.Sqrt2 }

// outline returns a shape's path, and refuses any other element.
func (p *painter) outline(e *element) (outline path) {
	// Either radius stands for the other.
	radii := func() point {
		rx, ry := p.length(e.get("rx"), real(p.viewport)), p.length(e.get("ry"), imag(p.viewport))
		if e.get("rx") == "" {
			rx = ry
		} else if e.get("ry") == "" {
			ry = rx
		}
		return complex(max(0, rx), max(0, ry))
	}
	hasArea := func(size point) bool { return real(size) > 0 && imag(size) > 0 }
	switch e.name {
	case "path":
		return p.path(strings.TrimPrefix(e.get("d"), "none"))
	case "polyline", "polygon":
		if e.get("points") != "" {
			outline = p.path("M" + e.get("points"))
		}
		if len(outline) > 0 && e.name == "polygon" {
			outline.add(closePath, outline[0].to)
		}
	case "line":
		outline.add(moveTo, p.point(e, "x1", "y1"))
		outline.add(lineTo, p.point(e, "x2", "y2"))
	case "rect":
		if size, r := p.point(e, "width", "height"), radii(); hasArea(size) {
			if !hasArea(r) {
				r = 0
			}
			return rectangle(p.point(e, "x", "y"), size, complex(min(real(r), real(size)/2), min(imag(r), imag(size)/2)))
		}
	case "circle":
		if r := p.length(e.get("r"), diagonal(p.viewport)); r > 0 {
			return ellipse(p.point(e, "cx", "cy"), complex(r, r))
		}
	case "ellipse":
		if r := radii(); hasArea(r) {
			return ellipse(p.point(e, "cx", "cy"), r)
		}
	default:
		p.refuse("<" + e.name + ">")
	}
	return outline
}

func (p *painter) path(data string) path {
	// A segment of 56 bytes can be written in two.
	if !p.spend(2*costOfByte, len(data)) {
		return nil
	}
	outline, malformed := parsePath(data)
	if malformed != "" {
		p.fail(i18n.Errorf("the SVG has a path that cannot be drawn, at %s: save it as PNG", "SVG에 그릴 수 없는 경로가 있습니다 (%s). PNG로 저장하세요", i18n.Quote(malformed)))
	}
	return outline
}

func (p *painter) drawShape(e *element, s *style, m rasterx.Matrix2D) {
	outline := p.outline(e)
	if len(outline) == 0 {
		return
	}
	if s.get("visibility") != "visible" || m.A*m.D == m.B*m.C {
		return
	}
	sampling := smooth
	if hint := s.get("shape-rendering"); hint == "crispedges" || hint == "optimizespeed" {
		sampling = crisp
	}
	if p.clipping {
		p.fill(outline, m, fillRules[s.get("clip-rule")], sampling, image.Opaque)
		return
	}
	if e.name == "path" || e.name == "line" || strings.HasPrefix(e.name, "poly") {
		for _, marker := range markers {
			if p.referenced(s.get(marker)) != nil {
				p.refuse("<marker>")
			}
		}
	}
	order := []string{"fill", "stroke"}
	if first := s.get("paint-order"); strings.Contains(first, "stroke") && strings.Index(first, "stroke") < strings.Index(first+" fill", "fill") {
		order = []string{"stroke", "fill"}
	}
	for _, part := range order {
		source := p.paint(s, part, outline, m)
		if source == nil {
			continue
		}
		p.hasShapes = true
		if p.flat != nil {
			p.addFlat(part, outline, m, s, source)
			continue
		} else if part == "fill" {
			p.fill(outline, m, fillRules[s.get("fill-rule")], sampling, source)
			continue
		}
		if e.get("pathLength") != "" && s.get("stroke-dasharray") != "none" {
			p.refuse("pathLength")
		}
		p.stroke(outline, m, s, sampling, source)
	}
}
