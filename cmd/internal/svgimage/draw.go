package svgimage

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"

	"github.com/maze/maze/internal/i18n"
)

// A painter walks the document, and draws it.
type painter struct {
	Options
	*budget
	document
	rules    ruleIndex
	viewport point // the size that percentages are of

	layer      *layer
	spare      []*layer
	rasteriser rasteriser

	depth    int
	clipping bool // while the shapes of a clipping path are drawn
	painted  int  // how many fills and strokes have reached the canvas

	hasShapes, hasText bool
}

// These elements draw nothing where they stand. A picture runs no script.
var unseen = []string{
	"", "defs", "title", "desc", "metadata", "style", "script", "view", "symbol", "linearGradient", "radialGradient", "stop",
	"clipPath", "mask", "filter", "pattern", "marker", "font", "font-face", "color-profile", "cursor", "namedview",
}

func (p *painter) styleOf(e *element, parent *style, scope *element) *style {
	p.spend(costOfElement+costOfByte*float64(e.size), 1)
	if e.declared == nil || e.declared.scope != scope {
		e.declared = p.rules.cascade(e, scope, p.budget)
	}
	return &style{e.declared, parent, p.budget}
}

// styleInPlace is for a definition, which inherits from its own ancestors and not from its user.
func (p *painter) styleInPlace(e *element) *style {
	if e == nil {
		return nil
	}
	return p.styleOf(e, p.styleInPlace(e.parent), nil)
}

func (p *painter) drawChildren(children []*element, parent *style, m rasterx.Matrix2D) {
	for _, child := range children {
		if p.spend(costOfLookUp, len(unseen)) && !slices.Contains(unseen, child.name) {
			p.draw(child, p.styleOf(child, parent, parent.scope), m)
		} else if p.err != nil {
			return
		}
	}
}

func (p *painter) draw(e *element, s *style, m rasterx.Matrix2D) {
	// A clipping path takes no groups.
	if !p.applies(e) || p.clipping && slices.Contains([]string{"g", "a", "svg", "switch"}, e.name) {
		return
	}
	m = p.ownTransform(s, m)
	if e.name == "use" {
		at := p.point(e, "x", "y")
		m = m.Translate(real(at), imag(at))
	}
	p.drawElement(s, m, func(m rasterx.Matrix2D) { p.drawContent(e, s, m) })
}

// applies tests an element's conditions. Illustrator puts its own data under an extension that no browser has.
func (p *painter) applies(e *element) bool {
	if e.get("systemLanguage") != "" {
		p.refuse("systemLanguage")
	}
	return e.get("requiredExtensions") == "" || strings.HasPrefix(e.get("requiredExtensions"), "http://www.w3.org/")
}

func (p *painter) ownTransform(s *style, m rasterx.Matrix2D) rasterx.Matrix2D {
	list := s.get("transform")
	if list != "none" && strings.Trim(s.get("transform-origin"), "0px% ") != "" {
		p.refuse("transform-origin")
	} else if list != "none" && s.get("transform-box") != "view-box" {
		p.refuse("transform-box")
	}
	return p.transformed(m, list)
}

// drawElement draws an element's content with its opacity and its clipping path. m includes its transform.
func (p *painter) drawElement(s *style, m rasterx.Matrix2D, content func(rasterx.Matrix2D)) {
	if s.get("display") == "none" {
		return
	}
	opacity, before := 1.0, p.painted
	if !p.clipping {
		opacity = p.fraction(s.get("opacity"))
	}
	p.isolate(opacity, p.clip(s, m), func() { content(m) })
	p.checkEffects(s, p.painted > before)
}

func (p *painter) drawContent(e *element, s *style, m rasterx.Matrix2D) {
	switch e.name {
	case "g", "a":
	case "svg":
		p.drawViewport(e, e, s, m)
		return
	case "switch":
		if i := slices.IndexFunc(e.children, func(child *element) bool {
			return p.spend(costOfElement, 1+len(child.attrs)) && !slices.Contains(unseen, child.name) && p.applies(child)
		}); i >= 0 {
			p.drawChildren(e.children[i:i+1], s, m)
		}
		return
	case "use":
		p.drawUse(e, s, m)
	case "text", "flowRoot":
		if p.clipping {
			p.refuse("<text>")
		}
		p.hasText = p.hasText || s.get("visibility") == "visible" && p.holdsText(e)
		return
	case "image":
		p.fail(i18n.Errorf("the SVG holds another picture, in <image>: open that one, or save the whole as PNG",
			"SVG 안에 다른 그림(<image>)이 들어 있습니다. 그 그림을 열거나 전체를 PNG로 저장하세요"))
	default:
		p.drawShape(e, s, m)
	}
	// A shape's children can be animations, which are refused here like any unknown element.
	p.drawChildren(e.children, s, m)
}

func (p *painter) holdsText(e *element) bool {
	return p.spend(costOfLookUp, 1) && (e.text != nil || slices.ContainsFunc(e.children, p.holdsText))
}

func (p *painter) drawUse(e *element, s *style, m rasterx.Matrix2D) {
	switch target := p.referenced(e.get("href")); {
	case target == nil:
	case target.name == "symbol" || target.name == "svg":
		own := p.styleOf(target, s, target)
		p.drawElement(own, p.ownTransform(own, m), func(m rasterx.Matrix2D) { p.drawViewport(target, e, own, m) })
	case !slices.Contains(unseen, target.name):
		p.draw(target, p.styleOf(target, s, target), m)
	}
}

// referenced returns nil for an element that is missing, as a browser does, and refuses one in another file.
func (p *painter) referenced(reference string) *element {
	if reference == "" || reference == "none" {
		return nil
	} else if !strings.HasPrefix(strings.TrimLeft(strings.TrimPrefix(reference, "url("), `"' `), "#") {
		p.refuse(reference)
	}
	return p.find(reference)
}

// drawViewport draws a nested <svg> or a <symbol>, whose user may give its size.
func (p *painter) drawViewport(e, user *element, s *style, m rasterx.Matrix2D) {
	if e.get("viewBox") != "" {
		p.fail(i18n.Errorf("the SVG has a nested viewBox, in <%s>, which cannot be drawn: save it as PNG",
			"SVG의 <%s> 안에 중첩된 viewBox는 그릴 수 없습니다. PNG로 저장하세요", e.name))
	}
	outer, at := p.viewport, p.point(e, "x", "y")
	m = m.Translate(real(at), imag(at))
	size := complex(p.length(cmp.Or(user.get("width"), e.get("width"), "100%"), real(outer)), p.length(cmp.Or(user.get("height"), e.get("height"), "100%"), imag(outer)))
	var clip func()
	if overflow := s.get("overflow"); overflow != "visible" && overflow != "auto" {
		clip = func() { p.fill(rectangle(0, size, 0), m, nonZero, smooth, image.Opaque) }
	}
	p.viewport = size
	p.isolate(1, clip, func() { p.drawChildren(e.children, s, m) })
	p.viewport = outer
}
