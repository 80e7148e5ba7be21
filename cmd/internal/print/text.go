package print

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/maze/maze/cmd/internal/fonts"
)

// CapHeight is how tall digits and capitals are, at a size of 1.
const CapHeight = 0.73

// An Anchor is the share of a label's width that lies left of its point.
type Anchor float64

const (
	FlushLeft  Anchor = 0
	Centred    Anchor = 0.5
	FlushRight Anchor = 1
)

// A Style is how text is set.
type Style struct {
	Size float64
	Bold bool
	Ink  color.RGBA
	Typeface
}

// A Typeface is the Go fonts, and before them a Font if it has one.
type Typeface struct{ Font *fonts.Font }

// GoFonts is the Typeface with no other font.
var GoFonts Typeface

// Regular is shorthand for a Style.
func (t Typeface) Regular(size float64, ink color.RGBA) Style { return Style{size, false, ink, t} }

// Bold is shorthand for a Style.
func (t Typeface) Bold(size float64, ink color.RGBA) Style { return Style{size, true, ink, t} }

// A Label is one line of text, placed by its baseline.
type Label struct {
	Text   string
	At     Point
	Anchor Anchor
	Style
}

// Write sets one line.
func (s Style) Write(c Canvas, text string, at Point, anchor Anchor) {
	c.Text(Label{text, at, anchor, s})
}

// em is the size at which glyphs are measured.
const em = 1000

// fontFor returns the first of the style's fonts that has a character, or nil.
func (s Style) fontFor(r rune) *fonts.Font {
	builtIn := fonts.Regular()
	if s.Bold {
		builtIn = fonts.Bold()
	}
	for _, font := range [...]*fonts.Font{s.Font, builtIn} {
		if font != nil {
			// A very narrow space would run the words of a fallback font together.
			if advance, ok := font.Advance(r, em); ok && (r != ' ' || advance.Round() > em/5) {
				return font
			}
		}
	}
	return nil
}

// advance allows a full square for each character that the style's fonts lack. So
// the layout needs no fallback font, and is the same in the preview and the PDF.
func (s Style) advance(r rune) float64 {
	font := s.fontFor(r)
	if font == nil {
		return s.Size
	}
	advance, _ := font.Advance(r, em)
	return float64(advance.Round()) * s.Size / em
}

// thickening is the width of the stroke that makes a font bold, or 0 if it needs none.
func (s Style) thickening(font *fonts.Font) float64 {
	if (s.Bold || s.Font != nil && s.Font.Heavy) && !font.Heavy && font != fonts.Regular() {
		return s.Size / 28
	}
	return 0
}

// Extent returns how far the ink of a line reaches above and below its baseline. The fallback font may be nil.
func (s Style) Extent(text string, fallback *fonts.Font) (above, below float64) {
	for _, r := range text {
		// With no font to measure, a character has the height of Hangul.
		top, bottom, spread := 0.85*s.Size, 0.15*s.Size, 0.0
		if font := cmp.Or(s.fontFor(r), fallback); font != nil {
			outline, _, _ := font.Outliner(em)(r)
			bounds := outline.Bounds()
			top, bottom, spread = float64(-bounds.Min.Y.Floor())*s.Size/em, float64(bounds.Max.Y.Ceil())*s.Size/em, s.thickening(font)/2
		}
		above, below = max(above, top+spread), max(below, bottom+spread)
	}
	return above, below
}

// Measure returns the width of one line.
func (s Style) Measure(text string) (width float64) {
	for _, r := range text {
		width += s.advance(r)
	}
	return width
}

// Baseline returns the baseline that centres digits and capitals on y.
func (s Style) Baseline(y float64) float64 { return y + s.Size*CapHeight/2 }

// Wrap breaks text into lines at spaces, and within a word only if it must.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for text != "" {
		end, used := len(text), 0.0
		for i, r := range text {
			used += s.advance(r)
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

// Fit returns the largest style, down to a least size, that sets text in a
// few lines with no word broken, and the lines, made as even as they can be.
func (s Style) Fit(text string, width, least float64, most int) (Style, []string) {
	whole := func(lines []string) bool { return strings.Join(lines, " ") == text }
	lines := s.Wrap(text, width)
	for s.Size > least && (len(lines) > most || !whole(lines)) {
		s.Size = max(s.Size-1, least)
		lines = s.Wrap(text, width)
	}
	for len(lines) > 1 {
		width -= s.Size
		narrower := s.Wrap(text, width)
		if len(narrower) > len(lines) || !whole(narrower) {
			break
		}
		lines = narrower
	}
	return s, lines
}
