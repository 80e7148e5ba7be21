package tui

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// shade picks a colour for terminals of 16, of 256 and of all colours. Left to
// rounding, the dark ones would all come out the same.
func (s *Screen) shade(basic ansi.BasicColor, indexed ansi.IndexedColor, rgb uint32) color.Color {
	full := color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	return lipgloss.Complete(s.profile)(basic, indexed, full)
}

// shaded reports whether there are colours enough to tell dark from darker.
func (s *Screen) shaded() bool { return s.profile >= colorprofile.ANSI256 }

func (s *Screen) backdrop() color.Color { return s.shade(ansi.Black, 233, 0x0c111e) }
func (s *Screen) panel() color.Color    { return s.shade(ansi.Black, 236, 0x232d47) }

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
		return s.shade(ansi.White, 247, 0x93a0bf)
	case accent:
		return s.shade(ansi.BrightYellow, 221, 0xffe14d)
	case good:
		return s.shade(ansi.BrightGreen, 115, 0x8fe3c8)
	}
	return s.shade(ansi.BrightWhite, 255, 0xdfe8f7)
}

// A theme is the paints of the game.
type theme struct {
	outside, fog, wall, floor, trail, abandoned, hint, start, goal, player paint
}

func (s *Screen) theme(classic bool) theme {
	dark, floor := s.shade(ansi.Black, 16, 0x0c111e), s.shade(ansi.Black, 235, 0x161e31)
	t := theme{
		outside:   paint{fill: s.backdrop()},
		fog:       paint{"/ ", !s.shaded(), s.shade(ansi.BrightBlack, 236, 0x232d47), s.backdrop()},
		wall:      paint{wallMark, false, s.ink(quiet), s.shade(ansi.White, 60, 0x56658f)},
		floor:     paint{fill: floor},
		trail:     paint{"..", false, dark, s.shade(ansi.Cyan, 30, 0x2a8f82)},
		abandoned: paint{"' ", !s.shaded(), s.ink(quiet), s.shade(ansi.Black, 237, 0x1b3a44)},
		hint:      paint{"**", true, dark, s.shade(ansi.BrightMagenta, 211, 0xff7eb6)},
		start:     paint{"SS", true, dark, s.shade(ansi.BrightCyan, 115, 0x8fe3c8)},
		goal:      paint{"GG", true, dark, s.shade(ansi.BrightRed, 209, 0xff9650)},
		player:    paint{"@@", true, dark, s.ink(accent)},
	}
	if classic {
		t.wall.ink, t.wall.fill, t.floor.fill = ansi.Black, ansi.Red, ansi.Green
		t.trail = paint{t.trail.mark, true, ansi.Black, ansi.Green}
		t.abandoned = paint{t.abandoned.mark, false, ansi.Black, ansi.Green}
		t.start.fill, t.player.fill = ansi.Green, ansi.BrightYellow
		t.goal.ink, t.goal.fill = ansi.BrightWhite, ansi.Blue
	}
	return t
}
