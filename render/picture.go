package render

import (
	"cmp"
	"image/color"
	"iter"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

var (
	black = color.RGBA{0, 0, 0, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	red   = color.RGBA{0xe6, 0x39, 0x46, 0xff}
)

// A picture is a display list, and its place on the pixels.
type picture struct {
	view
	background color.RGBA
	items      iter.Seq[figure.Item]
}

// newPicture checks a style and fills in its defaults. It takes the check of the format's limits.
func newPicture(m *maze.Maze, style Style, check func(*figure.Figure, figure.Scale) error) (*picture, error) {
	sealed := (*grid.Sealed)(m)
	if err := sealed.Check(); err != nil {
		return nil, err
	}
	f := figure.New(sealed.Board())
	scale, err := f.Scale(style.scale())
	if err := cmp.Or(check(f, style.scale()), err); err != nil {
		return nil, err
	}
	line, err := f.Route(style.Route)
	if err != nil {
		return nil, err
	}
	p := &picture{view: newView(f, scale), background: orColour(style.Background, white)}
	wall := orColour(style.WallColor, black)
	chosen := figure.Style{
		Scale: p.cell, Wall: wall, WallWidth: p.wall, Rock: over(p.background, wall, 0x48), Caption: wall,
		Line: line, Route: orColour(style.RouteColor, red), RouteWidth: p.lineWidth(0.24), LaneWidth: 0.14 * p.cell,
		Start: orColour(style.MarkColor, wall), Goal: orColour(style.MarkColor, wall), Unmarked: style.unmarked,
	}
	if style.Distances {
		// No one colour stands out from all the distance colours.
		chosen.Route, chosen.Casing = orColour(style.RouteColor, white), p.lineWidth(0.38)-p.lineWidth(0.24)
		chosen.Distances = m.Distances()
	}
	p.items = f.List(chosen)
	return p, nil
}
