package render

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/raster"
	"github.com/maze/maze/internal/replay"
)

const numberSize = 28 // of the figures under a board, in pixels

// A panel is one maze of an animation. Each cell paints its own pixels and no
// others, so a frame costs only the cells that changed.
type panel struct {
	raster.View
	animation *animation
	algorithm maze.Algorithm
	carving   *replay.Replay
	distances []int32
	solution  []int

	card          image.Rectangle
	gaps          map[int]byte
	style         figure.Style
	ends          map[int][]figure.Item // by their cells
	signs         []pixel               // shown once the carving is done
	states, drawn []cellState
	numbers       [2]string
	outline       []grid.Edge
	shapes        []shape
}

// A cellState is all that decides a cell's pixels.
type cellState struct {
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
func (b *panel) place(card image.Rectangle, style Style) {
	a := b.animation
	b.Origin.X += float64(card.Min.X + (card.Dx()-b.Width)/2)
	b.Origin.Y += float64(card.Min.Y + (card.Dy()-b.Height)/2)
	b.card, b.Width, b.Height, b.gaps = card, card.Max.X, card.Max.Y, b.Board.Gaps()
	b.states, b.drawn = make([]cellState, b.Board.Len()), make([]cellState, b.Board.Len())
	b.style = figure.Style{
		Scale: b.Cell, Wall: a.wall, WallWidth: b.Wall, Caption: palette.Soft, Start: a.start, Goal: a.goal, Unmarked: style.unmarked,
	}
	const radius = 12
	core := card.Inset(radius)
	a.paint(card, func(x, y float64) color.RGBA {
		dx := max(float64(core.Min.X)-x, x-float64(core.Max.X), 0)
		dy := max(float64(core.Min.Y)-y, y-float64(core.Max.Y), 0)
		return blend(a.background, a.wall, raster.Coverage(math.Hypot(dx, dy)-radius))
	})
	b.sortItems()
	title, ink := replay.Titles[string(b.algorithm)].Name.En, a.text
	if own, ok := titleColours[b.algorithm]; ok && a.text == white {
		ink = own
	}
	a.write(image.Rect(card.Min.X, card.Min.Y-titleHeight, card.Max.X, card.Min.Y), title, 19, ink, a.background)
	for i, label := range []string{replay.Captions.DeadEnds.En, replay.Captions.Length.En} {
		a.write(b.caption(i, numberHeight, labelHeight), label, 13, palette.Mix(a.background, a.text, 0.68), a.background)
	}
}

// sortItems sorts the display list by when each item is drawn.
func (b *panel) sortItems() {
	var captions, signs []figure.Item
	b.ends = map[int][]figure.Item{}
	for item := range b.List(b.style) {
		label, isLabel := item.Form.(figure.Label)
		switch {
		case item.Part == figure.Rock || item.Part == figure.Walls:
			// Each cell draws its own, as far as they are carved.
		case item.Part == figure.Start || item.Part == figure.Goal:
			cell := b.Board.CellAt(item.Form.(figure.Mark).Centre)
			b.ends[cell] = append(b.ends[cell], item)
		case isLabel && grid.Under(b.Board.Shape, label.At) == grid.None:
			captions = append(captions, item)
		default:
			signs = append(signs, item)
		}
	}
	b.animation.setAll(b.aliased(captions))
	b.signs = b.aliased(signs)
}

// aliased returns the pixels of some items with hard edges, so that drawing them again changes none.
func (b *panel) aliased(items []figure.Item) (pixels []pixel) {
	index := map[image.Point]int{}
	for _, item := range items {
		covered := raster.NewPlane(b.Width, b.Height)
		b.ScanConvert(covered, item.Form)
		for y, row := range covered.Rows {
			for x, share := range row {
				if share < 0x80 {
					continue
				}
				if i, seen := index[image.Pt(x, y)]; seen {
					pixels[i].colour = item.Colour
				} else {
					index[image.Pt(x, y)], pixels = len(pixels), append(pixels, pixel{x, y, item.Colour})
				}
			}
		}
	}
	return pixels
}

// caption returns a box under the card, left or right of the middle.
func (b *panel) caption(column, top, height int) image.Rectangle {
	const width = leastPanelWidth / 2
	return image.Rect(0, 0, width, height).Add(image.Pt((b.card.Min.X+b.card.Max.X)/2+(column-1)*width, b.card.Max.Y+top))
}

func (b *panel) drawNumbers(traced int) {
	numbers := [2]string{strconv.Itoa(b.carving.DeadEnds), "-"}
	if traced > 0 {
		numbers[1] = strconv.Itoa(min(traced, len(b.solution)))
	}
	for i, number := range numbers {
		if number != b.numbers[i] {
			b.animation.write(b.caption(i, 8, numberHeight-8), number, numberSize, b.animation.text, b.animation.background)
		}
	}
	b.numbers = numbers
}

// draw brings the board up to date, with the distances below flooded in colour
// and the first traced cells of the solution drawn.
func (b *panel) draw(flooded, traced int) {
	carving, uncarved := b.carving, palette.Mix(b.animation.wall, palette.Floor, 0.07)
	for cell := range b.states {
		floor := carving.Colour(cell)
		if carving.State(cell) == replay.Untouched {
			floor = uncarved
		} else if distance := int(b.distances[cell]); distance < flooded {
			floor = palette.Distance(distance, b.animation.farthest)
		}
		b.states[cell] = cellState{floor: floor, open: carving.Board.Open[cell], head: cell == carving.Head}
	}
	b.trace(carving.Walk, walkLine)
	b.trace(b.solution[:min(traced, len(b.solution))], routeLine)
	for cell, state := range b.states {
		if state != b.drawn[cell] && b.Board.On(cell) {
			b.drawCell(cell, state)
		}
	}
	b.states, b.drawn = b.drawn, b.states
	if carving.Done() {
		b.animation.setAll(b.signs)
	}
}

func (b *panel) trace(cells []int, kind lineKind) {
	for i, cell := range cells {
		state := &b.states[cell]
		if state.line != noLine {
			continue // a walk that has just met itself, or a route on its way back from a key
		}
		state.line = kind
		for j := range state.near {
			state.near[j] = grid.None
			if at := i + j - len(state.near)/2; at >= 0 && at < len(cells) {
				state.near[j] = int32(cells[at])
			}
		}
	}
}
