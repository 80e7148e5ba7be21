package svgimage

import (
	"image"
	"image/draw"
)

// A layer is the canvas, or a transparent picture of its size that is then laid on it.
type layer struct {
	*image.RGBA
	limit image.Rectangle // nothing outside it can be seen
	dirty image.Rectangle // all that has been drawn on
}

// onLayer draws on a layer of its own, which the caller releases.
func (p *painter) onLayer(limit image.Rectangle, content func()) *layer {
	below := p.layer
	if last := len(p.spare) - 1; last >= 0 {
		p.layer, p.spare = p.spare[last], p.spare[:last]
	} else if p.spend(costOfNewLayerPixel, area(below.Rect)) {
		p.layer = &layer{RGBA: image.NewRGBA(below.Rect)}
	} else {
		return &layer{RGBA: &image.RGBA{}}
	}
	own := p.layer
	own.limit, own.dirty = limit, image.Rectangle{}
	content()
	p.layer = below
	return own
}

func (p *painter) release(l *layer) {
	draw.Draw(l.RGBA, l.dirty, image.Transparent, image.Point{}, draw.Src)
	p.spare = append(p.spare, l)
}

// isolate draws content as a whole with an opacity, and only where clip draws, unless that is nil.
func (p *painter) isolate(opacity float64, clip, content func()) {
	// Every recursion through the document passes here.
	if p.depth++; p.depth > deepest {
		p.fail(errIntricate)
	}
	defer func() { p.depth-- }()
	if opacity == 0 || p.err != nil {
		return
	} else if opacity == 1 && clip == nil {
		content()
		return
	} else if p.flat != nil {
		p.fail(errNotFlat)
		return
	}
	group := p.onLayer(p.layer.limit, content)
	defer p.release(group)
	seen := group.dirty
	var inside *layer
	if clip != nil && !seen.Empty() {
		inside = p.onLayer(seen, clip)
		defer p.release(inside)
	}
	if !p.spend(2*costOfPixel, area(seen)) {
		return
	}
	row := image.NewAlpha(image.Rect(0, 0, seen.Dx(), 1))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := range row.Pix {
			alpha := uint8(0xff)
			if inside != nil {
				alpha = inside.RGBAAt(seen.Min.X+x, y).A
			}
			row.Pix[x] = uint8(float64(alpha)*opacity + 0.5)
		}
		at := image.Pt(seen.Min.X, y)
		draw.DrawMask(p.layer.RGBA, row.Rect.Add(at), group.RGBA, at, row, image.Point{}, draw.Over)
	}
	p.layer.dirty = p.layer.dirty.Union(seen)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
