package tui

import (
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/maze/maze/internal/i18n"
)

// Words on the screen keep to ASCII and Hangul, whose widths every terminal
// agrees on. Arrows, dots and box lines are double width in some.

// say formats the wording of the screen's language.
func (s *Screen) say(en, ko string, args ...any) string {
	return i18n.Textf(en, ko, args...).In(s.lang)
}

// A span is text in one tone.
type span struct {
	text string
	tone tone
}

// A phrase is the spans of a line.
type phrase []span

func (p phrase) width() (columns int) {
	for _, part := range p {
		columns += lipgloss.Width(part.text)
	}
	return columns
}

func spaces(count int) span { return span{text: strings.Repeat(" ", max(count, 0))} }

// centred puts a phrase in the middle of a width.
func centred(p phrase, width int) phrase {
	return append(phrase{spaces((width - p.width()) / 2)}, p...)
}

// apart puts two phrases at the ends of a line. If they meet, the left one goes.
func apart(left, right phrase, width int) phrase {
	gap := width - left.width() - right.width() - 2
	if gap < 2 {
		return centred(right, width)
	}
	return slices.Concat(phrase{spaces(1)}, left, phrase{spaces(gap)}, right)
}

// firstFitting returns the first choice that fits in a width, or else the last.
func firstFitting(width int, choices ...phrase) phrase {
	for _, choice := range choices {
		if choice.width() <= width {
			return choice
		}
	}
	return choices[len(choices)-1]
}

// line draws a phrase on a fill, cut or padded to a width.
func (s *Screen) line(p phrase, width int, fill color.Color) string {
	var row pen
	for _, part := range append(slices.Clip(p), spaces(width)) {
		text := ansi.Truncate(part.text, width, "")
		width -= lipgloss.Width(text)
		s.write(&row, text, s.ink(part.tone), fill)
	}
	return row.end()
}

// middleLine draws a phrase in the middle of a line of the screen.
func (s *Screen) middleLine(p phrase) string {
	return s.line(centred(p, s.width), s.width, s.backdrop())
}

// page is the whole screen: a top line, a body and a help line.
func (s *Screen) page(top phrase, body []string, help phrase) []string {
	return slices.Concat([]string{s.line(top, s.width, s.backdrop())}, body, []string{s.middleLine(help)})
}

// A legend is a key with what it does.
type legend struct{ key, meaning string }

func (s *Screen) legend(key, en, ko string) legend { return legend{key, s.lang.Pick(en, ko)} }

// helpLine lists keys. Where they do not fit, those before the last two go first.
func (s *Screen) helpLine(keys ...legend) phrase {
	var p phrase
	for _, k := range keys {
		p = append(p, spaces(2), span{k.key, accent}, span{" " + k.meaning, quiet})
	}
	p = p[1:]
	if p.width() > s.width && len(keys) > 1 {
		dropped := max(len(keys)-3, 0)
		return s.helpLine(slices.Concat(keys[:dropped], keys[dropped+1:])...)
	}
	return p
}

// table lists keys one to a line, all lines of one width, in two columns if one
// would be higher than the screen.
func (s *Screen) table(keys ...legend) []phrase {
	var keyWidth, meaningWidth int
	for _, k := range keys {
		keyWidth, meaningWidth = max(keyWidth, lipgloss.Width(k.key)), max(meaningWidth, lipgloss.Width(k.meaning))
	}
	height := len(keys)
	if height > s.height-2 {
		height = (height + 1) / 2
	}
	rows := make([]phrase, height)
	for i := range (len(keys) + height - 1) / height * height {
		var k legend
		if i < len(keys) {
			k = keys[i]
		}
		rows[i%height] = append(rows[i%height], spaces(keyWidth-lipgloss.Width(k.key)), span{k.key, accent},
			spaces(2), span{k.meaning, plain}, spaces(meaningWidth-lipgloss.Width(k.meaning)+1))
	}
	return rows
}

// Where a card lies on the screen, in quarters of the room that it leaves.
const (
	high   = 1
	midway = 2
	low    = 3
)

// card lays rows of text over the screen's lines, as a band from side to side.
func (s *Screen) card(lines []string, place int, rows ...phrase) {
	if len(rows)+2 <= len(lines) {
		var edge phrase
		if !s.shaded() {
			edge = phrase{{strings.Repeat("-", s.width), quiet}}
		}
		rows = slices.Concat([]phrase{edge}, rows, []phrase{edge})
	}
	rows = rows[:min(len(rows), len(lines))]
	for i, row := range rows {
		lines[(len(lines)-len(rows))*place/4+i] = s.line(centred(row, s.width), s.width, s.panel())
	}
}
