package maze

import (
	"fmt"
	"strings"
)

// codeDigits is Crockford's base 32, which has no letters that look like digits.
const codeDigits = "0123456789abcdefghjkmnpqrstvwxyz"

// encode writes WxH, then the shorter of two forms. After "p" come the pixels,
// five a digit, lowest bit first. After "r" come the lengths of the runs in
// which pixels are by turns the same as the pixel above and different (above
// the top row all is off), four bits a digit, with 16 added where more follow.
func (m *Mask) encode() string {
	pixels := make([]byte, (m.width*m.height+4)/5)
	var runs []byte
	length, different := 0, false
	endRun := func() {
		for ; length >= 16; length >>= 4 {
			runs = append(runs, byte(16|length&15))
		}
		runs = append(runs, byte(length))
		length, different = 0, !different
	}
	for i := range m.width * m.height {
		x, y := i%m.width, i/m.width
		if m.On(x, y) {
			pixels[i/5] |= 1 << (i % 5)
		}
		if (m.On(x, y) != m.On(x, y-1)) != different {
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
		digits[i] = codeDigits[digit]
	}
	return fmt.Sprintf("%dx%d%c%s", m.width, m.height, form, digits)
}

// decodeMask returns nil, or another mask, for text that encode did not write.
func decodeMask(text string) *Mask {
	split := strings.IndexAny(text, "pr")
	if split < 0 {
		return nil
	}
	width, height := parsePair(text[:split])
	digit := func(i int) int {
		if i += split + 1; i < len(text) {
			return max(strings.IndexByte(codeDigits, text[i]), 0)
		}
		return 1
	}
	var above [MaxMaskSide]bool
	read, left, different := 0, 0, true
	mask, _ := NewMask(width, height, func(x, y int) bool {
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
