// Package pdf writes the small part of PDF that puzzles need: stroked and filled
// paths, images, and text in embedded fonts. The same calls give the same bytes. It
// writes no metadata, annotations or transparency, which printers refuse.
package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
)

// These objects are written last, but pages refer to them.
const (
	catalogObject = 1 + iota
	pagesObject
	resourcesObject
)

// A Document streams pages to a writer.
type Document struct {
	w             io.Writer
	width, height float64
	written       int64
	err           error
	offsets       []int64 // of each object, from object 1
	pages         []string
	fonts         []*Font
	images        []string
	compressed    bytes.Buffer
	compressor    *zlib.Writer
}

// New begins a document. Sizes are in points, of which an inch has 72.
func New(w io.Writer, width, height float64) *Document {
	d := &Document{w: w, width: width, height: height, offsets: make([]int64, resourcesObject), compressor: zlib.NewWriter(nil)}
	// The second line tells programs that the file is binary.
	d.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	return d
}

// Resize sets the size of the pages that follow.
func (d *Document) Resize(width, height float64) { d.width, d.height = width, height }

// AddPage writes one page, and returns the first error so far.
func (d *Document) AddPage(draw func(*Page)) error {
	page := &Page{height: d.height}
	draw(page)
	d.pages = append(d.pages, d.add("<</Type/Page/Parent %d 0 R/MediaBox[0 0 %g %g]/Resources %d 0 R/Contents %s>>",
		pagesObject, d.width, d.height, resourcesObject, d.addStream("", page.content)))
	return d.err
}

// An Image is embedded once, however often it is drawn.
type Image int

// AddImage embeds opaque pixels, and greys as greys.
func (d *Document) AddImage(pixels *image.RGBA) Image {
	space, channels := "Gray", 1
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			space, channels = "RGB", 3
		}
	}
	var samples []byte
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		samples = append(samples, pixel[:channels]...)
	}
	keys := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/Device%s/BitsPerComponent 8", pixels.Rect.Dx(), pixels.Rect.Dy(), space)
	d.images = append(d.images, d.addStream(keys, samples))
	return Image(len(d.images) - 1)
}

// Close embeds the fonts that were used and ends the file.
func (d *Document) Close() error {
	var fonts strings.Builder
	for _, font := range d.fonts {
		if font.used {
			fmt.Fprintf(&fonts, "/F%d %s", font.number, font.embed(d))
		}
	}
	var images string
	for number, reference := range d.images {
		images += fmt.Sprintf("/I%d %s", number, reference)
	}
	if images != "" {
		images = "/XObject<<" + images + ">>"
	}
	d.set(resourcesObject, "<</Font<<%s>>%s>>", &fonts, images)
	d.set(pagesObject, "<</Type/Pages/Count %d/Kids[%s]>>", len(d.pages), strings.Join(d.pages, "\n"))
	d.set(catalogObject, "<</Type/Catalog/Pages %d 0 R>>", pagesObject)
	table, size := d.written, len(d.offsets)+1
	d.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range d.offsets {
		d.printf("%010d 00000 n \n", offset)
	}
	d.printf("trailer\n<</Size %d/Root %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", size, catalogObject, table)
	return d.err
}

func (d *Document) printf(layout string, args ...any) {
	if d.err == nil {
		var n int
		n, d.err = fmt.Fprintf(d.w, layout, args...)
		d.written += int64(n)
	}
}

func (d *Document) set(object int, layout string, args ...any) {
	d.offsets[object-1] = d.written
	d.printf("%d 0 obj\n%s\nendobj\n", object, fmt.Sprintf(layout, args...))
}

// add writes a new object and returns a reference to it.
func (d *Document) add(layout string, args ...any) string {
	d.offsets = append(d.offsets, 0)
	d.set(len(d.offsets), layout, args...)
	return fmt.Sprintf("%d 0 R", len(d.offsets))
}

func (d *Document) addStream(keys string, data []byte) string {
	d.compressed.Reset()
	d.compressor.Reset(&d.compressed)
	// Writing to a bytes.Buffer cannot fail.
	_, _ = d.compressor.Write(data)
	_ = d.compressor.Close()
	return d.add("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", keys, d.compressed.Len(), d.compressed.Bytes())
}
