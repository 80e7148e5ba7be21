package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
)

var (
	black = color.RGBA{0, 0, 0, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	red   = color.RGBA{0xe6, 0x39, 0x46, 0xff}
)

// A view places a figure on pixels. The outer edge of the outer wall falls on
// whole pixels, and so on square cells every wall does.
type view struct {
	*figure.Figure
	cell, wall    float64 // in pixels; wall is 0 where walls are whole cells
	origin        grid.Point
	width, height int
}

func newView(f *figure.Figure, scale figure.Scale) view {
	v := view{Figure: f, cell: float64(scale.Cell), wall: float64(scale.Wall)}
	inset := float64(scale.Margin) + v.wall/2
	v.origin = grid.Point{X: inset - f.Min.X*v.cell, Y: inset - f.Min.Y*v.cell}
	v.width, v.height = f.Pixels(scale)
	return v
}

func (v *view) toPixels(p grid.Point) (x, y float64) {
	return v.origin.X + p.X*v.cell, v.origin.Y + p.Y*v.cell
}

func (v *view) toCells(x, y float64) grid.Point {
	return grid.Point{X: (x - v.origin.X) / v.cell, Y: (y - v.origin.Y) / v.cell}
}

// lineWidth returns about a share of a corridor's width, such that a line down
// the middle of a square cell covers whole pixels.
func (v *view) lineWidth(share float64) float64 {
	room := v.cell - v.wall
	return room - 2*min(math.Round(room*(1-share)/2), math.Floor((room-1)/2))
}

// A picture is a maze and a style, checked and with the defaults filled in.
type picture struct {
	view
	maze                               *maze.Maze
	background, wallColour, markColour color.RGBA
	route                              []grid.Edge
	strokes                            []stroke // of the route, widest first
	marks                              []figure.Mark
	signs                              []figure.Sign
	distances                          bool
}

type stroke struct {
	colour color.RGBA
	width  float64
}

// newPicture takes the check of the format's limits.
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
	p := &picture{view: newView(f, scale), maze: m, distances: style.Distances}
	p.background, p.wallColour = orColour(style.Background, white), orColour(style.WallColor, black)
	p.markColour = orColour(style.MarkColor, p.wallColour)
	if !style.NoMarks {
		p.marks = f.Marks(p.wall / p.cell)
	}
	p.signs = f.Signs()
	for i := range p.signs {
		p.signs[i].Colour = cmp.Or(p.signs[i].Colour, p.wallColour)
	}
	width := p.lineWidth(0.24)
	if f.Board.Keys != nil {
		// Two lanes share the corridor.
		width = 0.14 * p.cell
	}
	p.strokes = []stroke{{orColour(style.RouteColor, red), width}}
	if style.Distances {
		// No one colour stands out from all the distance colours.
		p.strokes = []stroke{{p.wallColour, width + p.lineWidth(0.38) - p.lineWidth(0.24)}, {orColour(style.RouteColor, white), width}}
	}
	p.route, err = f.Route(style.Route)
	return p, err
}

// rockColour is the walls' colour, seen through.
func (p *picture) rockColour() color.RGBA { return over(p.background, p.wallColour, 0x48) }

// shades is how many distance colours a picture has. Shade 0 is no colour.
const shades = 255

func shadeColour(shade byte) color.RGBA { return palette.Distance(int(shade)-1, shades-1) }

// cellShades returns each cell's shade: 0 if it cannot be reached.
func (p *picture) cellShades() []byte {
	distances := p.maze.Distances()
	farthest, all := int64(max(slices.Max(distances), 1)), make([]byte, len(distances))
	for cell, distance := range distances {
		if distance >= 0 {
			all[cell] = byte(1 + (int64(distance)*(shades-1)+farthest/2)/farthest)
		}
	}
	return all
}
