package print

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/maze/maze/cmd/internal/fonts"
	"github.com/maze/maze/cmd/internal/pdf"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/i18n"
)

// Needs is a canvas that draws nothing, and notes what the drawing asks of fonts and images.
type Needs struct {
	// FallbackText has the characters that a label's own fonts lack, such as Hangul.
	// Unless it is empty, PDF needs a fallback font that has them.
	FallbackText string
	images       []*Image
	widest       map[*Image]float64
}

func (*Needs) Stroke(Path, color.RGBA, float64, figure.Cap) {}
func (*Needs) Fill(Path, color.RGBA)                        {}
func (n *Needs) TextDown(label Label)                       { n.Text(label) }

func (n *Needs) Text(label Label) {
	for _, r := range label.Text {
		if label.fontFor(r) == nil && !strings.ContainsRune(n.FallbackText, r) {
			n.FallbackText += string(r)
		}
	}
}

func (n *Needs) Image(picture *Image, over Box) {
	if n.widest == nil {
		n.widest = map[*Image]float64{}
	}
	if !slices.Contains(n.images, picture) {
		n.images = append(n.images, picture)
	}
	n.widest[picture] = max(n.widest[picture], over.Width())
}

// CoarseImages yields each image that is drawn too large for its pixels, with a notice.
func (n *Needs) CoarseImages(yield func(*Image, i18n.Text) bool) {
	for _, picture := range n.images {
		width, _ := picture.Size()
		if inches := n.widest[picture] / Inch; width/inches < LeastResolution {
			notice := i18n.Textf("The picture %s will look coarse: it is printed at %d dpi, and printers ask for %d. Give one that is %d pixels wide, or an SVG.",
				"%s 그림은 %d dpi로 인쇄되어 거칠게 보입니다. 인쇄에는 %d dpi가 필요하니, 가로 %d픽셀 이상의 그림이나 SVG를 쓰세요.",
				i18n.Quote(picture.Name), int(width/inches), LeastResolution, int(math.Ceil(inches*LeastResolution)))
			if !yield(picture, notice) {
				return
			}
		}
	}
}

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
