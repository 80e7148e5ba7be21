package print

import (
	"image/color"
	"io"
	"strings"

	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/pdf"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// FallbackText returns the characters of a drawing that the Go fonts lack, such
// as Hangul. Unless it is empty, PDF needs a fallback font that has them.
func FallbackText(draw func(Canvas)) string {
	var collected textCollector
	draw(&collected)
	return fonts.Regular().Missing(collected.String())
}

// A textCollector is a canvas that keeps only the words.
type textCollector struct{ strings.Builder }

func (*textCollector) Stroke(Path, color.RGBA, float64, figure.Cap) {}
func (*textCollector) Fill(Path, color.RGBA)                        {}
func (*textCollector) Image(*Image, Box)                            {}
func (t *textCollector) Text(label Label)                           { t.WriteString(label.Text) }
func (t *textCollector) TextDown(label Label)                       { t.Text(label) }

// CheckFont names the characters of a FallbackText that a font, which may be nil, cannot print.
func CheckFont(font *fonts.Font, text string) error {
	if text == "" {
		return nil
	}
	if font == nil {
		return i18n.Errorf("the built-in fonts do not have %s: give a font file that does, or use English labels and a title without them",
			"기본 글꼴에는 %s 글자가 없습니다. 그 글자가 있는 글꼴 파일을 지정하거나, 언어와 제목을 영어로 바꾸세요", i18n.Quote(text))
	}
	trial := pdf.New(io.Discard, 0, 0).AddFont(font)
	lacking := strings.Map(func(r rune) rune {
		if _, ok := trial.Glyph(r); ok {
			return -1
		}
		return r
	}, text)
	if lacking != "" {
		return i18n.Errorf("the font %s cannot print %s: give a font that can, or leave that out",
			"%s 글꼴로는 %s 글자를 인쇄할 수 없습니다. 다른 글꼴을 지정하거나 그 글자를 빼세요", i18n.Quote(font.Name), i18n.Quote(lacking))
	}
	return nil
}
