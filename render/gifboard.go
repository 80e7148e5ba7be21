package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/replay"
)

const numberSize = 28 // of the figures under a board, in pixels

// A board is one maze of an animation. Each cell paints its own pixels and no
// others, so a frame costs only the cells that changed.
type board struct {
	view
	show      *show
	algorithm maze.Algorithm
	carving   *replay.Replay
	distances []int32
	solution  []int

	card         image.Rectangle
	gaps         map[int]byte
	marks        []figure.Mark
	signs        []figure.Sign
	looks, drawn []look
	numbers      [2]string
	outline      []grid.Edge
}

// A look is all that decides a cell's pixels.
type look struct {
	floor color.RGBA
	open  byte
	head  bool
	line  lineKind
	near  [5]int32 // the cells of the line with this one in the middle, or grid.None
}

type lineKind byte

const (
	noLine lineKind = iota
	walkLine
	routeLine
)

var titleColours = map[maze.Algorithm]color.RGBA{
	maze.DFS: palette.Head, maze.Kruskal: palette.Streak, maze.Wilson: palette.Walk,
}

// blend mixes in a few steps only: every colour costs a GIF bytes.
func blend(below, above color.RGBA, covered float64) color.RGBA {
	const steps = 6
	if covered == 0 {
		return below
	}
	return palette.Mix(below, above, math.Round(covered*steps)/steps)
}

// place centres the board on its card, and draws the card, the title and the labels.
func (b *board) place(card image.Rectangle, marked bool) {
	s := b.show
	b.origin.X += float64(card.Min.X + (card.Dx()-b.width)/2)
	b.origin.Y += float64(card.Min.Y + (card.Dy()-b.height)/2)
	b.card, b.width, b.height, b.gaps = card, card.Max.X, card.Max.Y, b.Board.Gaps()
	b.looks, b.drawn = make([]look, b.Board.Len()), make([]look, b.Board.Len())
	b.signs = b.Signs()
	if marked {
		b.marks = b.Marks(b.wall / b.cell)
	}
	const radius = 12
	core := card.Inset(radius)
	s.paint(card, func(x, y float64) color.RGBA {
		dx := max(float64(core.Min.X)-x, x-float64(core.Max.X), 0)
		dy := max(float64(core.Min.Y)-y, y-float64(core.Max.Y), 0)
		return blend(s.background, s.wall, coverage(math.Hypot(dx, dy)-radius))
	})
	b.drawSigns(func(sign figure.Sign) bool { return sign.Colour.A == 0 })
	title, ink := replay.Titles[string(b.algorithm)].Name.En, s.text
	if own, ok := titleColours[b.algorithm]; ok && s.text == white {
		ink = own
	}
	s.write(image.Rect(card.Min.X, card.Min.Y-titleHeight, card.Max.X, card.Min.Y), title, 19, ink, s.background)
	for i, label := range []string{replay.Captions.DeadEnds.En, replay.Captions.Length.En} {
		s.write(b.caption(i, numberHeight, labelHeight), label, 13, palette.Mix(s.background, s.text, 0.68), s.background)
	}
}

// caption returns a box under the card, left or right of the middle.
func (b *board) caption(column, top, height int) image.Rectangle {
	const width = leastPanelWidth / 2
	return image.Rect(0, 0, width, height).Add(image.Pt((b.card.Min.X+b.card.Max.X)/2+(column-1)*width, b.card.Max.Y+top))
}

func (b *board) drawNumbers(traced int) {
	numbers := [2]string{strconv.Itoa(b.carving.DeadEnds), "-"}
	if traced > 0 {
		numbers[1] = strconv.Itoa(min(traced, len(b.solution)))
	}
	for i, number := range numbers {
		if number != b.numbers[i] {
			b.show.write(b.caption(i, 8, numberHeight-8), number, numberSize, b.show.text, b.show.background)
		}
	}
	b.numbers = numbers
}

// draw brings the board up to date, with the distances below flooded in colour
// and the first traced cells of the solution drawn.
func (b *board) draw(flooded, traced int) {
	carving, uncarved := b.carving, palette.Mix(b.show.wall, palette.Floor, 0.07)
	for cell := range b.looks {
		floor := carving.Colour(cell)
		if carving.State(cell) == replay.Untouched {
			floor = uncarved
		} else if distance := int(b.distances[cell]); distance < flooded {
			floor = palette.Distance(distance, b.show.farthest)
		}
		b.looks[cell] = look{floor: floor, open: carving.Board.Open[cell], head: cell == carving.Head}
	}
	b.trace(carving.Walk, walkLine)
	b.trace(b.solution[:min(traced, len(b.solution))], routeLine)
	for cell, look := range b.looks {
		if look != b.drawn[cell] && b.Board.On(cell) {
			b.drawCell(cell, look)
		}
	}
	b.looks, b.drawn = b.drawn, b.looks
	if carving.Done() {
		b.drawSigns(func(sign figure.Sign) bool { return sign.Colour.A != 0 })
	}
}

// drawSigns leaves their edges hard, so that drawing them again changes no pixel.
func (b *board) drawSigns(wanted func(figure.Sign) bool) {
	colours := map[image.Point]color.RGBA{}
	var order []image.Point
	for _, sign := range b.signs {
		if wanted(sign) {
			b.eachSignPixel(sign, func(x, y int, covered float64) {
				if covered >= 0.5 {
					colours[image.Pt(x, y)], order = cmp.Or(sign.Colour, palette.Soft), append(order, image.Pt(x, y))
				}
			})
		}
	}
	for _, at := range order {
		b.show.set(at.X, at.Y, colours[at])
	}
}

func (b *board) trace(cells []int, kind lineKind) {
	for i, cell := range cells {
		look := &b.looks[cell]
		if look.line != noLine {
			continue // a walk that has just met itself, or a route on its way back from a key
		}
		look.line = kind
		for j := range look.near {
			look.near[j] = grid.None
			if at := i + j - len(look.near)/2; at >= 0 && at < len(cells) {
				look.near[j] = int32(cells[at])
			}
		}
	}
}

// A shape is something drawn over a cell's floor and walls.
type shape struct {
	outside  func(grid.Point) float64
	colour   color.RGBA
	outlined bool
}

func (b *board) drawCell(cell int, look look) {
	b.outline = b.Board.Outline(cell, b.outline[:0])
	walls := slices.Clone(b.outline)
	for i, edge := range walls {
		if b.gaps[cell]>>edge.Side&1 != 0 {
			b.drawGap(edge, look.floor)
		}
		if bridge := b.Board.Bridge(cell); (look.open|b.gaps[cell])>>edge.Side&1 != 0 || bridge != grid.None && bridge != edge.Side%2 {
			// An open side keeps its posts; the next side draws the second.
			walls[i] = grid.Edge{From: edge.From, To: edge.From}
		}
	}
	if b.Board.Halls.Has(cell) {
		// A post stands in a hall only where a wall ends.
		walls = slices.DeleteFunc(walls, func(wall grid.Edge) bool { return wall.From == wall.To && !b.wallEndsAt(cell, wall.From) })
	}
	shapes, rim := b.shapes(cell, look), min(b.cell/16, 2)
	b.eachPixel(b.outline, func(x, y int) {
		p := b.toCells(float64(x)+0.5, float64(y)+0.5)
		colour := blend(look.floor, b.show.wall, coverage(b.outsideStrokes(walls, b.wall, b.Cap, p)))
		for _, shape := range shapes {
			outside := shape.outside(p)
			if shape.outlined {
				colour = blend(colour, palette.Background, coverage(outside-rim))
			}
			colour = blend(colour, shape.colour, coverage(outside))
		}
		b.show.set(x, y, colour)
	})
}

// wallEndsAt reports whether a corner of a hall's cell has a wall or a post in the finished maze.
func (b *board) wallEndsAt(cell int, corner grid.Point) bool {
	for _, next := range b.Board.Links(cell) {
		for _, edge := range b.Board.Outline(next, nil) {
			if (edge.From == corner || edge.To == corner) && (b.Board.Open[next]>>edge.Side&1 == 0 || !b.Board.Halls.Has(next)) {
				return true
			}
		}
	}
	return false
}

// drawGap carries the floor out through a gap, since the card is all wall.
func (b *board) drawGap(gap grid.Edge, floor color.RGBA) {
	dx, dy := gap.To.X-gap.From.X, gap.To.Y-gap.From.Y
	depth := min((cardPadding+b.wall/2)/b.cell, 0.45) / math.Hypot(dx, dy)
	out := func(p grid.Point) grid.Point { return grid.Point{X: p.X + dy*depth, Y: p.Y - dx*depth} }
	jambs := []grid.Edge{{From: gap.From, To: out(gap.From)}, {From: out(gap.To), To: gap.To}}
	sill, step := grid.Edge{From: gap.To, To: gap.From}, grid.Edge{From: out(gap.From), To: out(gap.To)}
	b.eachPixel(append(jambs, sill, step), func(x, y int) {
		p := b.toCells(float64(x)+0.5, float64(y)+0.5)
		outside := min(b.outsideStrokes(jambs, b.wall, figure.RoundCap, p), b.Distance(step, p)*b.cell)
		b.show.set(x, y, blend(floor, b.show.wall, coverage(outside)))
	})
}

func (b *board) outsideStrokes(edges []grid.Edge, width float64, lineCap figure.Cap, p grid.Point) float64 {
	nearest := math.Inf(1)
	for _, edge := range edges {
		nearest = min(nearest, b.outsideStroke(edge, width, lineCap, p))
	}
	return nearest
}

func (b *board) shapes(cell int, look look) (shapes []shape) {
	if bridge, centre := b.Board.Bridge(cell), b.Board.Centre(cell); bridge != grid.None {
		rails := func(p grid.Point) float64 {
			aside := [...]float64{grid.Right: p.Y - centre.Y, grid.Down: p.X - centre.X}[bridge]
			return (math.Abs(math.Abs(aside)-0.33) - 0.04) * b.cell
		}
		shapes = append(shapes, shape{rails, b.show.wall, false})
	}
	if look.line != noLine {
		var cells []int
		for _, near := range look.near {
			if near != grid.None {
				cells = append(cells, int(near))
			}
		}
		line, width, colour := b.Centreline(cells), b.lineWidth(0.28), b.show.route
		if look.line == walkLine {
			colour = palette.WalkLine
		}
		outside := func(p grid.Point) float64 { return b.outsideStrokes(line, width, figure.RoundCap, p) }
		shapes = append(shapes, shape{outside, colour, look.line == routeLine})
	}
	add := func(mark figure.Mark, colour color.RGBA) {
		shapes = append(shapes, shape{func(p grid.Point) float64 { return b.outsideMark(mark, p) }, colour, true})
	}
	for _, mark := range b.marks {
		if mark.Cell == cell && mark.Corners == nil {
			add(mark, b.show.start)
		} else if mark.Cell == cell {
			add(mark, b.show.goal)
		}
	}
	if look.head {
		add(figure.Mark{Centre: b.Board.Centre(cell), Radius: 0.3}, b.carving.HeadColour())
	}
	return shapes
}
