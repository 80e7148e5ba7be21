package svgimage

import (
	"cmp"
	"image"
	"image/color"
	"strings"

	"github.com/mazznoer/csscolorparser"
	"github.com/srwiley/rasterx"

	"github.com/maze/maze/internal/i18n"
)

// paint returns the colours of a shape's "fill" or "stroke" over the canvas, or nil for none.
func (p *painter) paint(s *style, part string, outline path, m rasterx.Matrix2D) image.Image {
	value, opacity := s.get(part), p.fraction(s.get(part+"-opacity"))
	if reference, fallback, _ := strings.Cut(value, ")"); strings.HasPrefix(value, "url(") && opacity > 0 {
		if server := p.referenced(reference); server != nil && strings.HasSuffix(server.name, "Gradient") {
			return p.gradient(server, opacity, outline, m)
		} else if server != nil {
			p.refuse("<" + server.name + ">")
		}
		value = cmp.Or(strings.TrimSpace(fallback), "none")
	}
	if value == "none" || opacity == 0 {
		return nil
	} else if colour := p.colour(value, s, opacity); colour.A > 0 {
		return image.NewUniform(colour)
	}
	return nil
}

func (p *painter) colour(value string, s *style, opacity float64) color.NRGBA {
	if strings.EqualFold(value, "currentColor") {
		value = s.get("color")
	}
	// The parser's time grows faster than the text, and it takes hexadecimal with no "#", which a browser does not.
	const longest = 100
	c, err := csscolorparser.Parse(value[:min(len(value), longest)])
	if err != nil || len(value) > longest || strings.Trim(value, "0123456789abcdefABCDEF") == "" {
		p.fail(i18n.Errorf("the SVG has a colour that cannot be drawn, %s: save it as PNG", "SVG에 그릴 수 없는 색 %s이(가) 있습니다. PNG로 저장하세요", i18n.Quote(value)))
	}
	c = c.Clamp()
	c.A *= opacity
	r, g, b, a := c.RGBA255()
	return color.NRGBA{r, g, b, a}
}
