package pdf

import (
	"encoding/binary"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Operators of a Type 2 glyph program.
const (
	opLine    = 5
	opCurve   = 8
	opEndChar = 14
	opMove    = 21
	opInt16   = 28
)

// Keys of a Compact Font Format dictionary. Those above 255 take two bytes.
const (
	keyBounds      = 5
	keyCharset     = 15
	keyCharStrings = 17
	keyPrivate     = 18
	keyWidthBase   = 21
	keyInt32       = 29
	keyRegistry    = 12<<8 | 30
	keyGlyphCount  = 12<<8 | 34
	keyFontDicts   = 12<<8 | 36
	keyFontSelect  = 12<<8 | 37
)

// glyphProgram draws an outline, whose y grows downwards, in relative steps.
func glyphProgram(advance int, outline sfnt.Segments) (program []byte) {
	number := func(n int) { program = binary.BigEndian.AppendUint16(append(program, opInt16), uint16(n)) }
	var pen fixed.Point26_6
	step := func(operator byte, points ...fixed.Point26_6) {
		for _, point := range points {
			number(point.X.Round() - pen.X.Round())
			number(pen.Y.Round() - point.Y.Round())
			pen = point
		}
		program = append(program, operator)
	}
	number(advance)
	for _, segment := range outline {
		switch args := segment.Args; segment.Op {
		case sfnt.SegmentOpMoveTo:
			step(opMove, args[0])
		case sfnt.SegmentOpLineTo:
			step(opLine, args[0])
		case sfnt.SegmentOpQuadTo:
			// The same curve as a cubic has its controls two thirds of the way to the one control.
			twice, three := args[0].Add(args[0]), fixed.I(3)
			step(opCurve, pen.Add(twice).Div(three), args[1].Add(twice).Div(three), args[1])
		case sfnt.SegmentOpCubeTo:
			step(opCurve, args[:]...)
		}
	}
	return append(program, opEndChar)
}

// compactFont builds a CID-keyed font in which glyph n has CID n. It needs a
// glyph besides glyph 0.
func compactFont(name string, box [4]int, programs [][]byte) []byte {
	const firstOwnString = 391
	count := uint16(len(programs))
	charset := binary.BigEndian.AppendUint16([]byte{2, 0, 1}, count-2)         // one range, from CID 1
	selector := binary.BigEndian.AppendUint16([]byte{3, 0, 1, 0, 0, 0}, count) // one range, all in dictionary 0
	outlines, private := index(programs...), entry(keyWidthBase, 0)

	// Offsets have a fixed width, so a head with wrong ones has the right length.
	head := func(charsetAt int) (_ []byte, privateAt int) {
		selectorAt := charsetAt + len(charset)
		outlinesAt := selectorAt + len(selector)
		privateAt = outlinesAt + len(outlines)
		top := slices.Concat(
			entry(keyRegistry, firstOwnString, firstOwnString+1, 0), entry(keyBounds, box[:]...),
			entry(keyGlyphCount, len(programs)), entry(keyCharset, charsetAt), entry(keyFontSelect, selectorAt),
			entry(keyCharStrings, outlinesAt), entry(keyFontDicts, privateAt+len(private)))
		version, noSubroutines := []byte{1, 0, 4, 4}, []byte{0, 0}
		return slices.Concat(version, index([]byte(name)), index(top), index([]byte("Adobe"), []byte("Identity")), noSubroutines), privateAt
	}
	draft, _ := head(0)
	final, privateAt := head(len(draft))
	return slices.Concat(final, charset, selector, outlines, private, index(entry(keyPrivate, len(private), privateAt)))
}

func entry(key int, operands ...int) (data []byte) {
	for _, operand := range operands {
		data = binary.BigEndian.AppendUint32(append(data, keyInt32), uint32(operand))
	}
	if key > 255 {
		data = append(data, byte(key>>8))
	}
	return append(data, byte(key))
}

// index is the format's array: a count, offsets of four bytes from 1, and the items.
func index(items ...[]byte) []byte {
	data, offset := append(binary.BigEndian.AppendUint16(nil, uint16(len(items))), 4, 0, 0, 0, 1), 1
	for _, item := range items {
		offset += len(item)
		data = binary.BigEndian.AppendUint32(data, uint32(offset))
	}
	return append(data, slices.Concat(items...)...)
}
