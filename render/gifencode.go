package render

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"math/bits"
	"slices"

	"github.com/maze/maze/internal/raster"
)

// A gifEncoder is a canvas that writes itself as a GIF, a frame at a time, where
// image/gif would need every frame at once. A frame holds only the rectangle
// that changed, with a colour table of its own, so there is no dithering.
type gifEncoder struct {
	out           *bufio.Writer
	width         int
	pixels, shown []color.RGBA
	changes       []int32 // the pixels that were set to something new since the last frame
	changed       image.Rectangle

	// The last frame is held back, since its delay grows while nothing changes.
	pending      bytes.Buffer
	pendingDelay int
	indexes      []byte
	codes        bytes.Buffer
}

func newGIFEncoder(w io.Writer, width, height int) *gifEncoder {
	f := &gifEncoder{out: bufio.NewWriter(w), width: width, pixels: make([]color.RGBA, width*height), shown: make([]color.RGBA, width*height)}
	const noGlobalTable, loopForEver = "\x70\x00\x00", "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	f.out.Write(appendWords([]byte("GIF89a"), width, height))
	f.out.WriteString(noGlobalTable + loopForEver)
	return f
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint16(data, uint16(word))
	}
	return data
}

func (f *gifEncoder) set(x, y int, colour color.RGBA) {
	i := y*f.width + x
	if f.pixels[i] == f.shown[i] && colour != f.shown[i] {
		f.changes = append(f.changes, int32(i))
		f.changed = f.changed.Union(image.Rect(x, y, x+1, y+1))
	}
	f.pixels[i] = colour
}

type pixel struct {
	x, y   int
	colour color.RGBA
}

func (f *gifEncoder) setAll(pixels []pixel) {
	for _, p := range pixels {
		f.set(p.x, p.y, p.colour)
	}
}

// paint gives each pixel of a box the colour at its centre.
func (f *gifEncoder) paint(box image.Rectangle, colour func(x, y float64) color.RGBA) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			f.set(x, y, colour(float64(x)+0.5, float64(y)+0.5))
		}
	}
}

// endFrame ends a frame, which stays for delay hundredths of a second.
func (f *gifEncoder) endFrame(delay int) (err error) {
	if !f.changed.Empty() {
		err = f.flushPending()
		if err == nil {
			err = f.encode()
		}
	}
	f.pendingDelay += delay
	return err
}

func (f *gifEncoder) flushPending() error {
	if f.pending.Len() == 0 {
		return nil
	}
	const keepBelowWithTransparency = "\x21\xf9\x04\x05"
	f.out.Write(append(appendWords([]byte(keepBelowWithTransparency), f.pendingDelay), unchanged, 0))
	f.pendingDelay = 0
	_, err := f.pending.WriteTo(f.out)
	return err
}

func (f *gifEncoder) close() error {
	return cmp.Or(f.flushPending(), f.out.WriteByte(';'), f.out.Flush())
}

// unchanged is the index of the transparent colour.
const unchanged = 0

func (f *gifEncoder) encode() error {
	box := f.changed
	table, indexOf := f.colourTable()
	f.indexes = slices.Grow(f.indexes[:0], box.Dx()*box.Dy())[:box.Dx()*box.Dy()]
	clear(f.indexes)
	for _, i := range f.changes {
		x, y := int(i)%f.width-box.Min.X, int(i)/f.width-box.Min.Y
		f.indexes[y*box.Dx()+x], f.shown[i] = indexOf[f.pixels[i]], f.pixels[i]
	}
	f.changes, f.changed = f.changes[:0], image.Rectangle{}
	const localTable = 0x80
	depth := max(bits.Len(uint(len(table))), 2)
	f.pending.Write(append(appendWords([]byte{','}, box.Min.X, box.Min.Y, box.Dx(), box.Dy()), localTable|byte(depth-1)))
	entries := make([]byte, 3<<depth)
	for i, c := range table {
		copy(entries[3*(i+1):], []byte{c.R, c.G, c.B})
	}
	f.pending.Write(append(entries, byte(depth)))
	compressor := lzw.NewWriter(&f.codes, lzw.LSB, depth)
	_, err := compressor.Write(f.indexes)
	err = cmp.Or(err, compressor.Close())
	for f.codes.Len() > 0 {
		block := f.codes.Next(255)
		f.pending.WriteByte(byte(len(block)))
		f.pending.Write(block)
	}
	f.pending.WriteByte(0)
	return err
}

// colourTable returns the colours of the changed pixels, from index 1. Past 255
// of them the rarest, which are edge pixels, take the nearest that is left.
func (f *gifEncoder) colourTable() (table []color.RGBA, indexOf map[color.RGBA]byte) {
	counts := map[color.RGBA]int{}
	for _, i := range f.changes {
		colour := f.pixels[i]
		counts[colour]++
		if counts[colour] == 1 {
			table = append(table, colour)
		}
	}
	slices.SortStableFunc(table, func(a, b color.RGBA) int { return counts[b] - counts[a] })
	kept := min(len(table), 255)
	palette, indexOf := make(color.Palette, kept), make(map[color.RGBA]byte, len(table))
	for i, colour := range table {
		if i < kept {
			palette[i], indexOf[colour] = colour, byte(i+1)
		} else {
			indexOf[colour] = byte(palette.Index(colour) + 1)
		}
	}
	return table[:kept], indexOf
}

// write fills a box with centred text.
func (f *gifEncoder) write(box image.Rectangle, text string, size float64, ink, paper color.RGBA) {
	covered := raster.TextMask(box, text, size)
	f.paint(box, func(x, y float64) color.RGBA {
		return blend(paper, ink, float64(covered.AlphaAt(int(x), int(y)).A)/0xff)
	})
}
