//go:build external

package pdf

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/maze/maze/cmd/internal/fonts"
)

// otf returns the small font with cubic outlines that x/image tests itself on.
func otf(t *testing.T) *fonts.Font {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "golang.org/x/image").Output()
	if err != nil {
		t.Fatal(err)
	}
	face, err := fonts.Load(filepath.Join(strings.TrimSpace(string(folder)), "font", "testdata", "CFFTest.otf"))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

// Poppler draws the embedded font, and x/image the file that it was made from.
func TestEmbeddedGlyphsLookLikeTheOriginals(t *testing.T) {
	const width, height, size, baseline = 900, 260, 200, 200
	korean, err := fonts.Find(fonts.Want{Text: "미로 책"})
	if err != nil {
		t.Fatal(err)
	}
	for text, source := range map[string]*fonts.Font{"Qgé &Ж": fonts.Bold(), "미로 책": korean, "01Q中": otf(t)} {
		var file bytes.Buffer
		d := New(&file, width, height)
		embedded := d.AddFont(source)
		var glyphs []Glyph
		for _, r := range text {
			glyph, _ := embedded.Glyph(r)
			glyphs = append(glyphs, glyph)
		}
		if err := errors.Join(d.AddPage(func(p *Page) { p.Text(embedded, glyphs, 0, baseline, size, false) }), d.Close()); err != nil {
			t.Fatal(err)
		}
		command := exec.Command("pdftoppm", "-png", "-r", "72", "-")
		command.Stdin = &file
		out, err := command.CombinedOutput()
		got, decoding := png.Decode(bytes.NewReader(out))
		face, opening := source.BoldFace(size)
		if err := errors.Join(err, decoding, opening); err != nil {
			t.Fatal(err)
		}
		want := image.NewAlpha(got.Bounds())
		(&font.Drawer{Dst: want, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline)}).DrawString(text)
		inked, wrong := 0, 0
		for i, cover := range want.Pix {
			paper, _, _, _ := got.At(i%width, i/width).RGBA()
			inked += int(cover) / 128
			if cover == 255 && paper == 0xffff || cover == 0 && paper == 0 {
				wrong++
			}
		}
		if inked < 5000 || wrong > inked/100 {
			t.Errorf("%q: %d of %d pixels differ", text, wrong, inked)
		}
	}
}
