package book

import (
	"image/color"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/maze/maze/cmd/internal/fonts"
)

const (
	// smallestText is the least that print-on-demand services take.
	smallestText = 7.0
	// capHeight is how tall digits and capitals are, at a size of 1.
	capHeight = 0.73
)

// An anchor is the share of a label's width that lies left of its point.
type anchor float64

const (
	flushLeft  anchor = 0
	centred    anchor = 0.5
	flushRight anchor = 1
)

type style struct {
	size float64
	bold bool
	ink  color.RGBA
}

// A label is one line of text, placed by its baseline.
type label struct {
	text   string
	at     point
	anchor anchor
	style
}

func (s style) goFont() *fonts.Font {
	if s.bold {
		return fonts.Bold()
	}
	return fonts.Regular()
}

// advance allows a full square for each character that the Go fonts lack. So
// the layout needs no other font, and is the same in the preview and the PDF.
func (s style) advance(buffer *sfnt.Buffer, r rune) float64 {
	const em = 1000
	face := s.goFont().Face
	glyph, err := face.GlyphIndex(buffer, r)
	if err != nil || glyph == 0 {
		return s.size
	}
	// The built-in fonts are sound, so this cannot fail.
	advance, _ := face.GlyphAdvance(buffer, glyph, fixed.I(em), font.HintingNone)
	return float64(advance.Round()) * s.size / em
}

func (s style) measure(text string) (width float64) {
	var buffer sfnt.Buffer
	for _, r := range text {
		width += s.advance(&buffer, r)
	}
	return width
}

// level returns the baseline that centres digits and capitals on y.
func (s style) level(y float64) float64 { return y + s.size*capHeight/2 }

// wrap breaks text into lines at spaces, and within a word only if it must.
func (s style) wrap(text string, width float64) (lines []string) {
	var buffer sfnt.Buffer
	for text != "" {
		end, used := len(text), 0.0
		for i, r := range text {
			used += s.advance(&buffer, r)
			if used > width && i > 0 {
				end = i
				break
			}
		}
		if end < len(text) {
			if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
				end = space
			} else if end > 1 && text[end-1] == '-' {
				// Readers drop a hyphen at the end of a line when a code is copied.
				end--
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimPrefix(text[end:], " ")
	}
	return lines
}

// shrink returns the largest style, down to a least size, that sets text in a
// few lines with no word broken, and the lines, made as even as they can be.
func (s style) shrink(text string, width, least float64, most int) (style, []string) {
	whole := func(lines []string) bool { return strings.Join(lines, " ") == text }
	lines := s.wrap(text, width)
	for s.size > least && (len(lines) > most || !whole(lines)) {
		s.size = max(s.size-1, least)
		lines = s.wrap(text, width)
	}
	for len(lines) > 1 {
		width -= s.size
		narrower := s.wrap(text, width)
		if len(narrower) > len(lines) || !whole(narrower) {
			break
		}
		lines = narrower
	}
	return s, lines
}
