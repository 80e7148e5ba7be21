package scan

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// findBridge returns a place where one passage seems to run over another, or nil.
//
// Corridors that cross are drawn with space between them. That space and its two outlines are far thicker
// than one line, but at a bridge a single line, its rail, parts two corridors. Each bridge has two rails.
func (p *Plan) findBridge() *image.Point {
	const (
		// In corridors: the widest space between two of them, and the thinnest that it and its outlines can be.
		widestSpace, thinnestSolid = 0.7, 0.3
		// A rail has at most this share of that thickness, and is about a corridor long.
		railShare, shortestRail, longestRail = 0.6, 0.4, 1.5
		// A line with less than this share of the walls' contrast is ruling.
		faintestRail = 0.4
		// Where more than this share of the walls is thin, that is no exception.
		mostThin = 0.4
		// Below this many pixels, thick and thin cannot be told apart.
		leastSolid = 4
	)
	solid := p.Close(p.walls, widestSpace*p.corridor/2)
	thickness := p.UsualWidth(p.Distances(p.Not(solid)), p.body.Box)
	if thickness < max(thinnestSolid*p.corridor, leastSolid) {
		return nil
	}
	radius := railShare*thickness/2 + 0.5
	beyondThick := p.Beyond(p.Beyond(p.Not(solid), radius), radius+1)
	_, rails := p.Label(p.Where(func(pixel int) bool { return p.walls[pixel] && beyondThick[pixel] }), imaging.EightWay)
	thin := 0
	for _, rail := range rails {
		thin += rail.Perimeter
	}
	if float64(thin) > mostThin*float64(p.outline) {
		return nil
	}
	rails = slices.DeleteFunc(rails, func(rail imaging.Part) bool {
		return rail.Extent() < shortestRail*max(p.corridor, thickness) || rail.Extent() > longestRail*p.corridor || float64(rail.Area) > rail.Extent()*thickness*railShare
	})
	wall, ground := p.colours()
	contrast := wall.From(ground).Length()
	for i, a := range rails {
		for _, b := range rails[:i] {
			middle := a.Centre().Add(b.Centre()).Div(2)
			apart := imaging.Apart(a.Centre(), b.Centre())
			// They face each other if the point between them is no nearer to either, and each is a firm line with floor behind it.
			behind := func(rail imaging.Part) bool {
				at, across, firm := middle.Add(rail.Centre().Sub(middle).Mul(2)), 0.0, false
				if !at.In(p.Inner()) || !p.walkable[p.Pixel(at)] {
					return false
				}
				imaging.Line(middle, at, func(on image.Point) {
					if p.walls[p.Pixel(on)] {
						across++
						firm = firm || p.Colours[p.Pixel(on)].From(p.Colours[p.Pixel(at)]).Length() > faintestRail*contrast
					}
				})
				return firm && across <= railShare*thickness+2
			}
			way := a.Centre().Sub(b.Centre())
			parallel := (a.Box.Dx() > a.Box.Dy()) == (b.Box.Dx() > b.Box.Dy()) && (a.Box.Dx() > a.Box.Dy()) == (way.Y*way.Y > way.X*way.X)
			if parallel && apart < 2*p.corridor && imaging.Across(p.clearance[p.Pixel(middle)]) > widestSpace*max(p.corridor, apart-thickness) && behind(a) && behind(b) {
				return new(p.InPicture(p.Pixel(middle)))
			}
		}
	}
	return nil
}
