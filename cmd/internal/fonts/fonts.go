// Package fonts has the built-in Go fonts, reads a user's font, and finds a
// system font for the characters that the Go fonts lack, such as Hangul.
//
// Fonts are read with sfnt, whose rounding and kerning the masks of words, and so
// their mazes, depend on. It cannot choose a weight: that alone is left to
// go-text/typesetting, in variable.go.
package fonts

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"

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
	// Name is for messages: the path that the user gave, or else a name with no folder.
	Name string
	// face is the file's first font.
	face *sfnt.Font
	// atWeight is set for a variable font that is too light unless a weight is chosen.
	atWeight func(size int, weight float32) Outliner
	// Restricted marks a font whose flags forbid embedding its outlines, or a part of them.
	Restricted bool
	// Heavy marks a font that is bold as it stands.
	Heavy bool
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
	// Through an io.ReaderAt, sfnt misreads the kerning of many fonts, and refuses them.
	face, err := firstFace(sfnt.ParseCollection(data))
	if err != nil {
		return nil, i18n.Errorf("%s is not a font that can be read: give a .ttf, .otf or .ttc file",
			"%s: 읽을 수 있는 글꼴이 아닙니다. .ttf, .otf, .ttc 파일을 쓰세요", i18n.Quote(name))
	}
	f := &Font{Name: name, face: face, atWeight: lightVariable(data), Restricted: restricted(data)}
	// A display face often calls itself regular, so the hyphen's thickness counts beside the weight class.
	const em, boldStroke, semiBold = 1000, 100, 600
	table := rawTable(data, "OS/2")
	hyphen, _, _ := f.Outliner(em)('-')
	f.Heavy = (hyphen.Bounds().Max.Y-hyphen.Bounds().Min.Y).Round() >= boldStroke || len(table) >= 6 && binary.BigEndian.Uint16(table[4:]) >= semiBold
	return f, nil
}

// restricted reads fsType in the table OS/2. A font with no such table forbids nothing.
func restricted(data []byte) bool {
	const usage, forbidden, noSubsets, bitmapsOnly = 0xf, 0x2, 0x100, 0x200
	table := rawTable(data, "OS/2")
	if len(table) < 10 {
		return false
	}
	flags := binary.BigEndian.Uint16(table[8:])
	return flags&usage == forbidden || flags&(noSubsets|bitmapsOnly) != 0
}

// EmbeddingNote says so if a font, which may be nil, is Restricted.
func (f *Font) EmbeddingNote() []i18n.Text {
	if f == nil || !f.Restricted {
		return nil
	}
	return []i18n.Text{i18n.Textf("The flags of the font %s forbid embedding it, as this PDF does: check its licence, or choose another font.",
		"%s 글꼴은 문서에 넣는 것을 금하는데 이 PDF에는 들어갑니다. 사용 조건을 확인하거나 다른 글꼴을 고르세요.", i18n.Quote(f.Name))}
}

func firstFace(collection *sfnt.Collection, err error) (*sfnt.Font, error) {
	if err != nil {
		return nil, err
	}
	return collection.Font(0)
}

// Load reads a font file.
func Load(path string) (*Font, error) { return load(path, path) }

func load(path, name string) (*Font, error) {
	data, err := readFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, i18n.Errorf("cannot read the font %s: %v", "%s 글꼴을 읽을 수 없습니다: %v", i18n.Quote(name), err)
	}
	return Parse(name, data)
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
func (f *Font) Missing(text string) string { return missing(f.face, text) }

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

// PostScriptName is empty for a font that has none.
func (f *Font) PostScriptName() string {
	name, _ := f.face.Name(nil, sfnt.NameIDPostScript)
	return name
}

// Advance returns how far a character moves the pen at a size, if the font has it.
func (f *Font) Advance(r rune, size int) (advance fixed.Int26_6, ok bool) {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	glyph, indexErr := f.face.GlyphIndex(buffer, r)
	advance, err := f.face.GlyphAdvance(buffer, glyph, fixed.I(size), font.HintingNone)
	return advance, glyph != 0 && cmp.Or(indexErr, err) == nil
}

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// An Outliner returns a character's outline, with y growing downwards, and how
// far it moves the pen. The outline lasts until the next call.
type Outliner func(r rune) (outline sfnt.Segments, advance fixed.Int26_6, ok bool)

// Outliner draws at a size, and at a regular weight where there is a choice.
func (f *Font) Outliner(size int) Outliner {
	if f.atWeight != nil {
		return f.atWeight(size, regularWeight)
	}
	var buffer sfnt.Buffer
	return func(r rune) (sfnt.Segments, fixed.Int26_6, bool) {
		advance, ok := f.Advance(r, size)
		glyph, _ := f.face.GlyphIndex(&buffer, r) // Advance has checked it
		outline, err := f.face.LoadGlyph(&buffer, glyph, fixed.I(size), nil)
		return outline, advance, ok && err == nil
	}
}

// BoldFace draws on images at a size in pixels, and in bold where there is a choice.
func (f *Font) BoldFace(size int) (font.Face, error) {
	face, err := opentype.NewFace(f.face, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil || f.atWeight == nil {
		return face, err
	}
	return outlinedFace{face, f.atWeight(size, boldWeight)}, nil
}
