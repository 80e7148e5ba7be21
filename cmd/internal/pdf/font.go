package pdf

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/image/math/fixed"

	"github.com/maze/maze/cmd/internal/fonts"
)

// em is the size of a glyph's square, in the units that PDF fonts use.
const em = 1000

// A Font collects the glyphs that a document takes from a face. They are
// embedded as a new font built from their outlines, so that it does not matter
// whether the face came from a .ttf, .otf or .ttc file.
type Font struct {
	name     string
	outliner fonts.Outliner
	number   int
	used     bool

	glyphs   map[rune]Glyph
	runes    []rune   // runes[i] is glyph i+1
	programs [][]byte // programs[i] draws glyph i
	bounds   fixed.Rectangle26_6
}

// A Glyph is one character of a Font.
type Glyph struct {
	id, advance int
}

// Width returns how far the glyph moves the pen, at a size of 1.
func (g Glyph) Width() float64 { return float64(g.advance) / em }

// AddFont makes a font available to pages.
func (d *Document) AddFont(source *fonts.Font) *Font {
	f := &Font{name: source.PostScriptName(), outliner: source.Outliner(em), number: len(d.fonts), glyphs: map[rune]Glyph{}, programs: [][]byte{glyphProgram(0, nil)}}
	d.fonts = append(d.fonts, f)
	return f
}

// Glyph reports false if the face has no outline for a character: it lacks it,
// or has it only as a blank or a coloured picture.
func (f *Font) Glyph(r rune) (Glyph, bool) {
	if glyph, ok := f.glyphs[r]; ok {
		return glyph, true
	}
	outline, advance, ok := f.outliner(r)
	if !ok || len(outline) == 0 && !unicode.IsSpace(r) {
		return Glyph{}, false
	}
	glyph := Glyph{len(f.programs), advance.Round()}
	f.glyphs[r], f.runes = glyph, append(f.runes, r)
	f.programs, f.bounds = append(f.programs, glyphProgram(glyph.advance, outline)), f.bounds.Union(outline.Bounds())
	return glyph, true
}

func (f *Font) embed(d *Document) string {
	name := f.subsetName()
	box := [4]int{f.bounds.Min.X.Floor(), -f.bounds.Max.Y.Ceil(), f.bounds.Max.X.Ceil(), -f.bounds.Min.Y.Floor()}
	descriptor := d.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox%d/ItalicAngle 0"+
		"/Ascent %d/Descent %d/CapHeight 720/StemV 80/FontFile3 %s>>",
		name, box, box[3], box[1], d.addStream("/Subtype/CIDFontType0C", compactFont(name, box, f.programs)))
	widths := make([]int, len(f.runes))
	for i, r := range f.runes {
		widths[i] = f.glyphs[r].advance
	}
	glyphs := d.add("<</Type/Font/Subtype/CIDFontType0/BaseFont/%s/FontDescriptor %s/W[1%d]"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>", name, descriptor, widths)
	return d.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>",
		name, glyphs, d.addStream("", f.unicodeMap()))
}

// subsetName is the face's name after six capitals that differ between subsets.
func (f *Font) subsetName() string {
	tag, sum := make([]byte, 6), crc32.ChecksumIEEE([]byte(string(f.runes)))
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	// A face with no name gets the tag and "Font" alone.
	name := strings.Map(func(r rune) rune {
		if r == '-' || r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return -1
	}, f.name)
	if name == "" {
		name = "Font"
	}
	return fmt.Sprintf("%s+%.56s", tag, name)
}

// unicodeMap lets readers search and copy the text.
func (f *Font) unicodeMap() []byte {
	const mostInBlock = 100
	text := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	for block := range slices.Chunk(f.runes, mostInBlock) {
		text = fmt.Appendf(text, "%d beginbfchar\n", len(block))
		for _, r := range block {
			text = fmt.Appendf(text, "<%04X> <", f.glyphs[r].id)
			for _, unit := range utf16.AppendRune(nil, r) {
				text = fmt.Appendf(text, "%04X", unit)
			}
			text = append(text, ">\n"...)
		}
		text = append(text, "endbfchar\n"...)
	}
	return append(text, "endcmap CMapName currentdict /CMap defineresource pop end end\n"...)
}
