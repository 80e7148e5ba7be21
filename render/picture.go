package render

import (
	"cmp"
	"image/color"
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/raster"
	"github.com/maze/maze/internal/record"
)

var (
	black = color.RGBA{0, 0, 0, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	red   = color.RGBA{0xe6, 0x39, 0x46, 0xff}
)

// A picture is laid out, and keeps what it was made from.
type picture struct {
	*raster.Picture
	style raster.Style
	route []int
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
	if at := style.Mistake; at != nil && !(math.Abs(at[0]-f.Board.Extent().X/2) <= f.Board.Extent().X && math.Abs(at[1]-f.Board.Extent().Y/2) <= f.Board.Extent().Y) {
		return nil, i18n.Errorf("the cross at %v,%v is off the board", "%v,%v의 가위표는 판 밖에 있습니다", at[0], at[1])
	}
	wall := orColour(style.WallColor, black)
	chosen := raster.Style{
		Cell: scale.Cell, Wall: scale.Wall, Margin: scale.Margin, Distances: style.Distances, NoMarks: style.NoMarks, Mistake: style.Mistake,
		Background: orColour(style.Background, white), WallColour: wall, MarkColour: orColour(style.MarkColor, wall), LineColour: orColour(style.RouteColor, red),
	}
	if style.Distances {
		chosen.LineColour = orColour(style.RouteColor, white)
	}
	return &picture{raster.New(f, chosen, line, 1), chosen, style.Route}, nil
}

// record returns the text by which the picture is read back.
func (p *picture) record(vector bool) []byte {
	r := record.OfDrawing(p.Board, p.Width, p.Height, p.style, p.route)
	r.Vector = vector
	return r.Text()
}
