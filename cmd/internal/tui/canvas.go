package tui

import (
	"image"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A paint is how a tile looks.
type paint struct {
	// mark is two ASCII characters, or none. It carries the meaning where there
	// is no colour.
	mark string
	// marked shows the mark in colour too.
	marked    bool
	ink, fill color.Color
}

const wallMark = "##"

// A zoom is the size of tiles in pixels. A pixel is a column wide and half a
// row high, which is about square; odd sizes need Screen.fine.
type zoom struct{ room, wall int }

var (
	halfTiles  = zoom{1, 1}
	wholeTiles = zoom{2, 2}
)

// pixel returns where a tile begins. Tiles are walls and rooms by turns.
func (z zoom) pixel(tile int) int { return tile/2*(z.room+z.wall) + tile%2*z.wall }

func (z zoom) pixels(tile image.Point) image.Point { return image.Pt(z.pixel(tile.X), z.pixel(tile.Y)) }

// tile returns the tile under a pixel, and how far into it the pixel is.
func (z zoom) tile(pixel int) (tile, offset int) {
	if pixel < 0 {
		return -1, 0
	}
	tile, offset = pixel/(z.room+z.wall)*2, pixel%(z.room+z.wall)
	if offset >= z.wall {
		return tile + 1, offset - z.wall
	}
	return tile, offset
}

// holdsMarks reports whether tiles are made of whole characters.
func (z zoom) holdsMarks() bool { return z.room%2 == 0 && z.wall%2 == 0 }

// largestZoom returns the first choice at which the tiles fit in the pixels, or
// else the last.
func largestZoom(tiles, pixels image.Point, choices ...zoom) zoom {
	for _, z := range choices {
		if size := z.pixels(tiles); size.X <= pixels.X && size.Y <= pixels.Y {
			return z
		}
	}
	return choices[len(choices)-1]
}

// settle returns where a view begins along one axis, in pixels: at wish, as far
// as the board allows, or so that a board that fits is in the middle. It is
// even, to keep tiles on whole characters.
func settle(wish, view, board int) int {
	if board <= view {
		return -((view - board) / 2 &^ 1)
	}
	return min(max(wish, 0)&^1, (board-view+1)&^1)
}

// picture draws the pixels in view as lines of characters.
func (s *Screen) picture(view image.Rectangle, z zoom, paintAt func(tile image.Point) paint) (lines []string) {
	for y := view.Min.Y; y+1 < view.Max.Y; y += 2 {
		upperY, down := z.tile(y)
		lowerY, _ := z.tile(y + 1)
		var row pen
		var upper, lower paint
		for x := view.Min.X; x < view.Max.X; x++ {
			tileX, across := z.tile(x)
			if across == 0 || x == view.Min.X {
				upper = paintAt(image.Pt(tileX, upperY))
				lower = upper
				if lowerY != upperY {
					lower = paintAt(image.Pt(tileX, lowerY))
				}
			}
			if upper.fill != lower.fill {
				s.write(&row, "▄", lower.fill, upper.fill)
			} else {
				s.write(&row, s.character(upper, z, across, down), upper.ink, upper.fill)
			}
		}
		lines = append(lines, row.end())
	}
	return lines
}

// character returns what a tile shows at a pixel within it.
func (s *Screen) character(p paint, z zoom, across, down int) string {
	switch middle := z.room/2 - 1; {
	case p.mark == "" || !z.holdsMarks():
		return " "
	case p.mark == wallMark && s.blocks && !s.coloured():
		return "█"
	case s.ascii || !s.coloured():
		return p.mark[across%2:][:1]
	case p.marked && down == middle&^1 && (across == middle || across == middle+1):
		return p.mark[across-middle:][:1]
	}
	return " "
}

// A pen writes one line, and changes colour only where it has to.
type pen struct {
	line      strings.Builder
	ink, fill color.Color
}

func (s *Screen) write(p *pen, text string, ink, fill color.Color) {
	if s.coloured() && (fill != p.fill || ink != p.ink && text != " ") {
		p.ink, p.fill = ink, fill
		var style ansi.Style
		if s.reversed {
			style, ink, fill = style.Reverse(true), fill, ink
		}
		p.line.WriteString(style.ForegroundColor(ink).BackgroundColor(fill).String())
	}
	p.line.WriteString(text)
}

func (p *pen) end() string { return p.line.String() + ansi.ResetStyle }
