// Package lettering makes a mask of a word.
package lettering

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/mask"
)

// The limits of a text, which keep its strokes several pixels wide in a mask.
const (
	MaxLines      = 8
	MaxLineLength = 24
)

// em is the size in pixels that letters are drawn at.
const em = 160

// Mask draws text with its lines centred, cropped to the ink. Inverted, the
// letters are holes in a rectangle. With no font it uses Go Bold, or else a
// system font that has every character.
func Mask(text string, chosen *fonts.Font, invert bool) (*maze.Mask, error) {
	lines, face, err := prepare(text, chosen)
	if err != nil {
		return nil, err
	}
	defer face.Close()

	starts, ink := setLines(face, lines)
	if ink.Empty() || max(ink.Dx(), ink.Dy()) > 4*em*MaxLineLength {
		return nil, errNoInk(text)
	}
	if invert {
		ink = ink.Inset(-em / 5)
	}
	canvas := image.NewGray(ink)
	for i, line := range lines {
		(&font.Drawer{Dst: canvas, Src: image.White, Face: face, Dot: starts[i]}).DrawString(line)
	}
	return mask.FromImage(canvas, mask.Options{Invert: invert})
}

// prepare checks a text, and returns its lines and what draws them.
func prepare(text string, chosen *fonts.Font) (lines []string, face font.Face, err error) {
	// macOS hands Hangul over as separate letters, which fonts do not put together.
	lines = strings.Split(strings.TrimSpace(norm.NFC.String(text)), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
		if i >= MaxLines || utf8.RuneCountInString(lines[i]) > MaxLineLength {
			return nil, nil, i18n.Errorf("the text is too long for a mask: the most is %d lines of %d characters",
				"마스크로 쓰기에는 글이 너무 깁니다. 최대 %d줄, 한 줄에 %d자입니다", MaxLines, MaxLineLength)
		}
	}
	if err := fonts.CheckScript(text); err != nil {
		return nil, nil, err
	}
	if chosen, err = fontFor(strings.Join(lines, ""), chosen); err == nil {
		face, err = chosen.BoldFace(em)
	}
	return lines, face, err
}

func errNoInk(text string) error {
	return i18n.Errorf("the text %s draws nothing that a mask can use: give a word, or another font",
		"글 %s: 마스크로 그릴 것이 없습니다. 낱말을 쓰거나 다른 글꼴을 고르세요", i18n.Quote(text))
}

// Wrap breaks a text at its spaces, into lines about as long as its longest word.
func Wrap(text string) string {
	words, longest := strings.Fields(text), 0
	for _, word := range words {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	longest = max(longest, int(math.Sqrt(2*float64(utf8.RuneCountInString(text)))))
	var lines []string
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < longest {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

func fontFor(text string, chosen *fonts.Font) (*fonts.Font, error) {
	if chosen == nil {
		if fonts.Bold().Missing(text) == "" {
			return fonts.Bold(), nil
		}
		return fonts.Find(fonts.Want{Text: text, Bold: true})
	}
	if lacking := chosen.Missing(text); lacking != "" {
		return nil, i18n.Errorf("the font %s has no %s: choose a font that does",
			"%s 글꼴에는 %s 글자가 없습니다. 그 글자가 있는 글꼴을 고르세요", i18n.Quote(chosen.Name), i18n.Quote(lacking))
	}
	return chosen, nil
}

// setLines returns where each line begins, and the box round them all. Lines
// are set close, so that the bridges between them are short.
func setLines(face font.Face, lines []string) (starts []fixed.Point26_6, ink image.Rectangle) {
	top := 0
	for _, line := range lines {
		bounds, _ := font.BoundString(face, line)
		box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
		start := image.Pt(-(box.Min.X+box.Max.X)/2, top-box.Min.Y)
		starts, ink = append(starts, fixed.P(start.X, start.Y)), ink.Union(box.Add(start))
		top += box.Dy() + em/8
	}
	return starts, ink
}
