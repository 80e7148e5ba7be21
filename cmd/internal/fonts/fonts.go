// Package fonts has the built-in Go fonts, reads a user's font, and finds a
// system font for the characters that the Go fonts lack, such as Hangul.
package fonts

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"

	typeset "github.com/go-text/typesetting/font"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/maze/maze/internal/i18n"
)

// MaxBytes is the largest font file that is read.
const MaxBytes = 256 << 20

// A Font is a parsed font, safe to share.
type Font struct {
	// Name is for messages: the file's path, or a built-in font's name.
	Name string
	// Face is the file's first font.
	Face *sfnt.Font
	// variable is set for a font that is too light unless a weight is chosen.
	variable *typeset.Font
}

// The Go fonts, which have Latin, Greek and Cyrillic.
var (
	Regular = builtIn("Go Regular", goregular.TTF)
	Bold    = builtIn("Go Bold", gobold.TTF)
)

func builtIn(name string, data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		parsed, err := Parse(name, data)
		if err != nil {
			panic(err)
		}
		return parsed
	})
}

// Parse reads a .ttf, .otf or .ttc file's bytes.
func Parse(name string, data []byte) (*Font, error) {
	face, err := firstFace(bytes.NewReader(data))
	if err != nil {
		return nil, i18n.Errorf("%s is not a font that can be read: give a .ttf, .otf or .ttc file",
			"%s: 읽을 수 있는 글꼴이 아닙니다. .ttf, .otf, .ttc 파일을 쓰세요", i18n.Quote(name))
	}
	return &Font{name, face, lightVariable(data)}, nil
}

func firstFace(file io.ReaderAt) (*sfnt.Font, error) {
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil, err
	}
	return collection.Font(0)
}

// Load reads a font file.
func Load(path string) (*Font, error) {
	data, err := readFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, i18n.Errorf("cannot read the font %s: %v", "%s 글꼴을 읽을 수 없습니다: %v", i18n.Quote(path), err)
	}
	return Parse(path, data)
}

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxBytes {
		return nil, i18n.Errorf("give a font file of at most %d MiB", "%d MiB 이하의 글꼴 파일을 쓰세요", MaxBytes>>20)
	}
	return os.ReadFile(path)
}

// Missing returns the characters of text that the font lacks, each once.
func (f *Font) Missing(text string) string { return missing(f.Face, text) }

func missing(face *sfnt.Font, text string) string {
	var buffer sfnt.Buffer
	var lacking []rune
	for _, r := range text {
		if glyph, err := face.GlyphIndex(&buffer, r); (err != nil || glyph == 0) && !slices.Contains(lacking, r) {
			lacking = append(lacking, r)
		}
	}
	return string(lacking)
}

// An Outliner returns a character's outline, with y growing downwards, and how
// far it moves the pen. The outline lasts until the next call.
type Outliner func(r rune) (outline sfnt.Segments, advance fixed.Int26_6, ok bool)

// Outliner draws at a size, and at a regular weight where there is a choice.
func (f *Font) Outliner(size int) Outliner {
	if f.variable != nil {
		return variableOutliner(f.variable, size, regularWeight)
	}
	var buffer sfnt.Buffer
	return func(r rune) (sfnt.Segments, fixed.Int26_6, bool) {
		glyph, indexErr := f.Face.GlyphIndex(&buffer, r)
		advance, advanceErr := f.Face.GlyphAdvance(&buffer, glyph, fixed.I(size), font.HintingNone)
		outline, err := f.Face.LoadGlyph(&buffer, glyph, fixed.I(size), nil)
		return outline, advance, glyph != 0 && cmp.Or(indexErr, advanceErr, err) == nil
	}
}

// BoldFace draws on images at a size in pixels, and in bold where there is a choice.
func (f *Font) BoldFace(size int) (font.Face, error) {
	face, err := opentype.NewFace(f.Face, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil || f.variable == nil {
		return face, err
	}
	return outlinedFace{face, variableOutliner(f.variable, size, boldWeight)}, nil
}
