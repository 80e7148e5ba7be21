package tui

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/maze/maze/cmd/internal/game"
	"github.com/maze/maze/internal/grid"
)

// drawBoard draws the part of the board around the player, and returns the
// line that the player is on.
func (p *play) drawBoard() (lines []string, playerLine int) {
	player, ahead := p.plan.tile(p.At()), p.glide.ahead()
	if ahead != nil {
		player = ahead[0]
	}
	z := p.zoom()
	view := p.follow(z, player)
	foggy := p.Fog && !p.Won()
	var lit map[image.Point]bool
	if foggy {
		lit = p.plan.fieldOfView(player, p.Held())
		maps.Copy(p.seen, lit)
	}
	coming, hinted := places(ahead), places(p.plan.along(p.Hint()))
	signAt, sign := p.signpost(z, view, player)
	lines = p.picture(view, z, func(tile image.Point) paint {
		kind, a, b := p.plan.at(tile)
		_, isComing := coming[tile]
		key, isDoor := p.plan.keyAt(kind, a, b, p.Held())
		hidden := foggy && !p.seen[tile] && tile.In(image.Rectangle{Max: p.plan.size()})
		switch {
		case tile == player:
			return p.theme.player
		case tile == signAt && sign.mark != "":
			return sign
		case kind == outside && !hidden:
			return p.theme.outside
		case kind == room && p.IsGoal(a):
			return p.theme.goal
		case key != grid.None && !hidden:
			return p.keyPaint(key, isDoor)
		case hinted[tile] > 0 && !isComing:
			return p.theme.hint
		case hidden:
			return p.theme.fog
		case p.plan.isWall(tile, kind, a) && foggy && !lit[tile]:
			return p.theme.rememberedWall
		case p.plan.isWall(tile, kind, a):
			return p.theme.wall
		case kind == room && a == p.Maze.Start():
			return p.theme.start
		}
		return p.floorPaint(p.Mark(a, b), isComing)
	})
	return lines, (z.pixel(player.Y) - view.Min.Y) / 2
}

// floorPaint shows a mark. On tiles that the glide has yet to cross, the trail
// is held back, whether it is being laid or taken up.
func (p *play) floorPaint(mark game.Mark, coming bool) paint {
	switch {
	case !p.trail, mark == game.Untrodden, mark == game.OnTrail && coming:
		return p.theme.floor
	case mark == game.OnTrail, coming:
		return p.theme.trail
	}
	return p.theme.abandoned
}

func (p *play) zoom() zoom {
	switch {
	case p.overview && p.fine():
		return halfTiles
	case p.Classic || !p.coloured() || p.ascii:
		return wholeTiles
	}
	return largestZoom(p.plan.size(), p.playArea(), zoom{6, 6}, zoom{4, 4}, wholeTiles)
}

// follow moves the camera only when the player leaves the middle third of the
// view, so that the board mostly stands still.
func (p *play) follow(z zoom, player image.Point) image.Rectangle {
	area, board, at := p.playArea(), z.pixels(p.plan.size()), z.pixels(player)
	axis := func(camera, at, view, board int) int {
		return settle(min(max(camera, at+z.room-view+view/3), at-view/3), view, board)
	}
	p.camera = image.Pt(axis(p.camera.X, at.X, area.X, board.X), axis(p.camera.Y, at.Y, area.Y, board.Y))
	return image.Rectangle{p.camera, p.camera.Add(area)}
}

// signpost points from the edge of the view to the nearest goal, if that is
// out of sight.
func (p *play) signpost(z zoom, view image.Rectangle, player image.Point) (image.Point, paint) {
	goal := slices.MinFunc(p.goals, func(a, b image.Point) int {
		return cmp.Compare(squaredGap(a, player), squaredGap(b, player))
	})
	inView := func(tile, low, high int) int {
		first, _ := z.tile(low)
		last, _ := z.tile(high - z.room)
		return min(max(tile, first), last)
	}
	at := image.Pt(inView(goal.X, view.Min.X, view.Max.X), inView(goal.Y, view.Min.Y, view.Max.Y))
	sign := p.theme.goal
	switch off := goal.Sub(at); {
	case at == goal || !z.holdsMarks():
		sign.mark = ""
	case off.X > max(off.Y, -off.Y):
		sign.mark = ">>"
	case -off.X > max(off.Y, -off.Y):
		sign.mark = "<<"
	case off.Y > 0:
		sign.mark = "vv"
	default:
		sign.mark = "^^"
	}
	return at, sign
}

func squaredGap(a, b image.Point) int64 {
	across, down := int64(a.X-b.X), int64(a.Y-b.Y)
	return across*across + down*down
}
