package tui

import (
	"image"
	"image/color"

	"github.com/charmbracelet/x/ansi"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/replay"
)

const (
	narrowestPane = 24 // columns that a board's numbers need
	watchChrome   = 7  // lines of words above and below a board
)

func (s *Screen) panesInView(panes int) int { return min(max((s.width+1)/(narrowestPane+1), 1), panes) }

// paneArea is the pixels that each board has, with a column between boards.
func (s *Screen) paneArea(panes int) image.Point {
	return image.Pt((s.width+1)/s.panesInView(panes)-1, 2*max(s.height-watchChrome, 1))
}

// watchZooms has walls thinner than rooms where it can, as the page does.
func (s *Screen) watchZooms() []zoom {
	if s.fine() {
		return []zoom{{6, 2}, {5, 1}, {4, 1}, {3, 1}, {2, 1}, halfTiles}
	}
	return []zoom{wholeTiles}
}

// view returns the pixels of each board that are shown, and whether some are not.
func (w *watch) view() (_ image.Rectangle, _ zoom, cropped bool) {
	area, tiles := w.paneArea(len(w.panes)), w.panes[0].plan.size()
	z := largestZoom(tiles, area, w.watchZooms()...)
	board := z.pixels(tiles)
	area.Y = min(area.Y, board.Y+board.Y%2)
	w.camera = image.Pt(settle(w.camera.X, area.X, board.X), settle(w.camera.Y, area.Y, board.Y))
	return image.Rectangle{w.camera, w.camera.Add(area)}, z, board.X > area.X || board.Y > area.Y
}

// painter returns the paint of each of a board's tiles at this moment.
func (w *watch) painter(p pane) func(image.Point) paint {
	beyond := paint{fill: w.backdrop()}
	wall := paint{mark: wallMark, ink: w.shade(ansi.BrightBlack, 239, palette.Line), fill: w.shade(ansi.Black, 235, palette.Wall)}
	walk := places(p.plan.along(p.Walk))
	traced := int(w.share(carveTime+floodTime, routeTime) * float64(w.longest))
	return func(tile image.Point) paint {
		kind, a, b := p.plan.at(tile)
		key, isDoor := p.plan.keyAt(kind, a, b, 0)
		_, walked := walk[tile]
		place, onRoute := p.route[tile]
		switch {
		case kind == outside:
			return beyond
		case kind == room && a == p.Head:
			return w.floor("@@", p.HeadColour())
		case walked:
			return w.floor("oo", p.Colour(p.Walk[0]))
		case kind == solid, kind == passage && p.Board.Open[a]>>sideAt(tile)&1 == 0, p.State(a) == replay.Untouched:
			return wall
		case !p.Done():
			return w.carvingPaint(p, a, b)
		case kind == room && a == p.Maze.Start():
			return paint{"SS", true, palette.Background, w.ink(good)}
		case kind == room && a == p.Board.Goals[0]:
			return paint{"GG", true, palette.Background, w.ink(accent)}
		case key != grid.None:
			return w.keyPaint(key, isDoor)
		case w.solved && onRoute && place < traced:
			return w.floor("**", palette.White)
		}
		return w.finishedPaint(kind, int(max(p.distances[a], p.distances[b])))
	}
}

// basicColours stand in on 16-colour terminals, where rounding would make the
// floor blue and hide the heads.
var basicColours = map[color.RGBA]color.Color{palette.Floor: ansi.White, palette.Head: ansi.BrightYellow, palette.WalkLine: ansi.BrightYellow}

func (w *watch) floor(mark string, fill color.RGBA) paint {
	if basic, ok := basicColours[fill]; ok && !w.shaded() {
		return paint{mark: mark, ink: ansi.Black, fill: basic}
	}
	return paint{mark: mark, ink: palette.Background, fill: fill}
}

var stateMarks = map[replay.State]string{replay.Active: "..", replay.Walked: "oo", replay.Frontier: "++", replay.Room: "::"}

func (w *watch) carvingPaint(p pane, a, b int) paint {
	state, colour := p.State(a), p.Colour(a)
	switch {
	case state != p.State(b):
		return w.floor("", palette.Floor)
	case state == replay.InSet:
		// A set's letter goes with its colour, and so lasts as long.
		letter := 'a' + (rune(colour.R)+3*rune(colour.G)+5*rune(colour.B))%26
		return w.floor(string([]rune{letter, letter}), colour)
	}
	return w.floor(stateMarks[state], colour)
}

// finishedPaint is the floor of a carved board, off the solution.
func (w *watch) finishedPaint(kind tileKind, distance int) paint {
	switch reached := w.share(carveTime, floodTime) * float64(w.farthest); {
	case w.flooded && float64(distance) <= reached && kind == room && !w.coloured():
		return w.floor(string([]rune{'0' + rune(min(distance*10/w.farthest, 9)), ' '}), palette.Floor)
	case w.flooded && float64(distance) <= reached:
		return w.floor("", palette.Distance(distance, w.farthest))
	case w.solved && w.at > carveTime+floodTime:
		// White would not show on the floor's own colour.
		return paint{fill: w.shade(ansi.BrightBlack, 103, palette.Dimmed)}
	}
	return w.floor("", palette.Floor)
}
