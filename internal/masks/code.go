package masks

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/grid"
)

// CodeDigits is Crockford's base 32, which has no letters that look like digits.
const CodeDigits = "0123456789abcdefghjkmnpqrstvwxyz"

// Encode writes WxH, then the shorter of two forms. After "p" come the pixels,
// five a digit, lowest bit first. After "r" come the lengths of the runs in
// which pixels are by turns the same as the pixel above and different (above
// the top row all is off), four bits a digit, with 16 added where more follow.
func (b *Bitmap) Encode() string {
	pixels := make([]byte, (b.width*b.height+4)/5)
	var runs []byte
	length, different := 0, false
	endRun := func() {
		for ; length >= 16; length >>= 4 {
			runs = append(runs, byte(16|length&15))
		}
		runs = append(runs, byte(length))
		length, different = 0, !different
	}
	for i := range b.width * b.height {
		x, y := i%b.width, i/b.width
		if b.On(x, y) {
			pixels[i/5] |= 1 << (i % 5)
		}
		if (b.On(x, y) != b.On(x, y-1)) != different {
			endRun()
		}
		length++
	}
	endRun()
	form, digits := 'p', pixels
	if len(runs) < len(pixels) {
		form, digits = 'r', runs
	}
	for i, digit := range digits {
		digits[i] = CodeDigits[digit]
	}
	return fmt.Sprintf("%dx%d%c%s", b.width, b.height, form, digits)
}

// Decode returns nil, or another mask, for text that Encode did not write.
func Decode(text string) *Bitmap {
	split := strings.IndexAny(text, "pr")
	if split < 0 {
		return nil
	}
	across, down, _ := strings.Cut(text[:split], "x")
	// What is no number becomes 0, which is no size.
	width, _ := strconv.Atoi(across)
	height, _ := strconv.Atoi(down)
	digit := func(i int) int {
		i += split + 1
		if i < len(text) {
			return max(strings.IndexByte(CodeDigits, text[i]), 0)
		}
		return 1
	}
	var above [MaxSide]bool
	read, left, different := 0, 0, true
	mask, _ := New(width, height, func(x, y int) bool {
		if i := y*width + x; text[split] == 'p' {
			return digit(i/5)>>(i%5)&1 != 0
		}
		for ; left == 0; different = !different {
			for shift, more := 0, true; more && shift < 24; shift, read = shift+4, read+1 {
				left, more = left|digit(read)&15<<shift, digit(read) >= 16
			}
		}
		left--
		above[x] = above[x] != different
		return above[x]
	})
	return mask
}

// Shortest returns a mask that leaves the very same cells of a board. A mask can
// have far more pixels than the board has cells, so it is redrawn from the
// cells if that makes its code shorter.
func (b *Bitmap) Shortest(shape grid.Shape) (*Bitmap, error) {
	width, height := pixelsFor(shape)
	if max(width, height) > MaxSide {
		return b, nil
	}
	hasCell, on := make([]bool, width*height), make([]bool, width*height)
	for cell := range shape.Len() {
		x, y := shape.Pixel(cell, width, height)
		hasCell[y*width+x], on[y*width+x] = true, b.On(shape.Pixel(cell, b.width, b.height))
	}
	// A pixel with no cell copies the one above, which costs a code least.
	for pixel := width; pixel < len(on); pixel++ {
		if !hasCell[pixel] {
			on[pixel] = on[pixel-width]
		}
	}
	redrawn, err := New(width, height, func(x, y int) bool { return on[y*width+x] })
	if err != nil || len(redrawn.Encode()) >= len(b.Encode()) {
		return b, err
	}
	return redrawn, nil
}
