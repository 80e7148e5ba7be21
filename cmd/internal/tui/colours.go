package tui

import (
	"image/color"
	"strconv"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/palette"
)

// shade picks a colour for terminals of 16, of 256 and of all colours. Left to
// rounding, the dark ones would all come out the same.
func (s *Screen) shade(basic ansi.BasicColor, indexed ansi.IndexedColor, full color.RGBA) color.Color {
	return lipgloss.Complete(s.profile)(basic, indexed, full)
}

// shaded reports whether there are colours enough to tell dark from darker.
func (s *Screen) shaded() bool { return s.profile >= colorprofile.ANSI256 }

func (s *Screen) backdrop() color.Color { return s.shade(ansi.Black, 233, palette.Background) }
func (s *Screen) panel() color.Color    { return s.shade(ansi.Black, 236, palette.Rock) }

// A tone is the part that some text plays.
type tone int

const (
	plain tone = iota
	quiet
	accent
	good
)

func (s *Screen) ink(t tone) color.Color {
	switch t {
	case quiet:
		return s.shade(ansi.White, 247, palette.Soft)
	case accent:
		return s.shade(ansi.BrightYellow, 221, palette.Head)
	case good:
		return s.shade(ansi.BrightGreen, 115, palette.Stack)
	}
	return s.shade(ansi.BrightWhite, 255, palette.Floor)
}

// keyPaint shows a key as its symbol in its colour, and a door as the symbol on that colour.
func (s *Screen) keyPaint(key int, isDoor bool) paint {
	basic := [...]ansi.BasicColor{ansi.Blue, ansi.Green, ansi.Yellow, ansi.Magenta, ansi.Cyan, ansi.Red}[key]
	colour := s.shade(basic, [...]ansi.IndexedColor{26, 28, 130, 92, 30, 94}[key], palette.Keys[key])
	light, mark := s.shade(ansi.BrightWhite, 231, palette.White), figure.KeyMarks[key]
	switch {
	case isDoor && !s.coloured():
		return paint{"D" + strconv.Itoa(key+1), true, light, colour}
	case isDoor:
		return paint{mark, true, light, colour}
	case !s.coloured():
		mark = "k" + strconv.Itoa(key+1)
	}
	return paint{mark, true, colour, light}
}

// A theme is the paints of the game.
type theme struct {
	outside, fog, wall, rememberedWall, floor, trail, abandoned, hint, start, goal, player paint
}

func (s *Screen) theme(classic bool) theme {
	dark, floor := s.shade(ansi.Black, 16, palette.Background), s.shade(ansi.Black, 235, palette.Wall)
	t := theme{
		outside:   paint{fill: s.backdrop()},
		fog:       paint{"/ ", !s.shaded(), s.shade(ansi.BrightBlack, 236, palette.Rock), s.backdrop()},
		wall:      paint{wallMark, false, s.ink(quiet), s.shade(ansi.White, 60, palette.Solid)},
		floor:     paint{fill: floor},
		trail:     paint{"..", false, dark, s.shade(ansi.Cyan, 30, palette.Trail)},
		abandoned: paint{"' ", !s.shaded(), s.ink(quiet), s.shade(ansi.Black, 237, palette.Abandoned)},
		hint:      paint{"**", true, dark, s.shade(ansi.BrightMagenta, 211, palette.Walk)},
		start:     paint{"SS", true, dark, s.shade(ansi.BrightCyan, 115, palette.Stack)},
		goal:      paint{"GG", true, dark, s.shade(ansi.BrightRed, 209, palette.Distance(1, 1))},
		player:    paint{"@@", true, dark, s.ink(accent)},
	}
	if classic {
		t.wall.ink, t.wall.fill, t.floor.fill = ansi.Black, ansi.Red, ansi.Green
		t.trail = paint{t.trail.mark, true, ansi.Black, ansi.Green}
		t.abandoned = paint{t.abandoned.mark, false, ansi.Black, ansi.Green}
		t.start.fill, t.player.fill = ansi.Green, ansi.BrightYellow
		t.goal.ink, t.goal.fill = ansi.BrightWhite, ansi.Blue
	}
	if t.rememberedWall = t.wall; !classic {
		t.rememberedWall.fill = s.shade(ansi.BrightBlack, 238, palette.Abandoned)
	}
	return t
}
