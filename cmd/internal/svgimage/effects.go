package svgimage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"
)

// clip returns what draws the clipping path of a style, or nil if it has none.
func (p *painter) clip(s *style, m rasterx.Matrix2D) func() {
	path := p.referenced(s.get("clip-path"))
	if path == nil || path.name != "clipPath" {
		return nil
	}
	return func() {
		if path.get("clipPathUnits") == "objectBoundingBox" {
			p.refuse("clipPathUnits=objectBoundingBox")
		}
		own, was := p.styleInPlace(path), p.clipping
		p.clipping = true
		p.isolate(1, p.clip(own, m), func() { p.drawChildren(path.children, own, p.ownTransform(own, m)) })
		p.clipping = was
	}
}

// checkEffects refuses an element's mask or filter, unless it changes nothing.
func (p *painter) checkEffects(s *style, painted bool) {
	if painted && p.referenced(s.get("mask")) != nil {
		p.refuse("<mask>")
	}
	filter := p.referenced(s.get("filter"))
	if filter == nil {
		return
	}
	changes := func(step *element) bool {
		if !p.spend(costOfElement+costOfByte*float64(step.size), 1) || step.name != "feGaussianBlur" && step.name != "feOffset" {
			return true
		}
		// Editors leave a blur or an offset of zero when an effect is turned down.
		amounts := step.get("stdDeviation") + step.get("dx") + step.get("dy")
		return painted && (strings.Trim(amounts, "0. ") != "" || cmp.Or(step.get("in"), "SourceGraphic") != "SourceGraphic")
	}
	if painted && len(filter.children) == 0 || slices.ContainsFunc(filter.children, changes) {
		p.refuse("<filter>")
	}
}
