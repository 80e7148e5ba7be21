package carve

import (
	"math/bits"

	"github.com/maze/maze/internal/grid"
)

// A cellIndex is a set of cells with a second set that says which of its words
// are in use, so that a search skips 4,096 cells at a time.
type cellIndex struct{ cells, words grid.Bits }

func newCellIndex(cells int) cellIndex {
	return cellIndex{grid.NewBits(cells + 1), grid.NewBits(cells/64 + 2)}
}

func (c cellIndex) add(cell int) {
	c.cells.Add(cell)
	c.words.Add(cell / 64)
}

func (c cellIndex) remove(cell int) {
	c.cells.Remove(cell)
	if c.cells[cell/64] == 0 {
		c.words.Remove(cell / 64)
	}
}

// from returns the first member at or after cell, or None.
func (c cellIndex) from(cell int) int {
	if rest := c.cells[cell/64] >> (cell % 64); rest != 0 {
		return cell + bits.TrailingZeros64(rest)
	}
	for word := cell/64 + 1; word/64 < len(c.words); word += 64 - word%64 {
		if rest := c.words[word/64] >> (word % 64); rest != 0 {
			word += bits.TrailingZeros64(rest)
			return word*64 + bits.TrailingZeros64(c.cells[word])
		}
	}
	return grid.None
}

// backFrom returns the last member at or before cell, or None.
func (c cellIndex) backFrom(cell int) int {
	if rest := c.cells[cell/64] << (63 - cell%64); rest != 0 {
		return cell - bits.LeadingZeros64(rest)
	}
	for word := cell/64 - 1; word >= 0; word -= word%64 + 1 {
		if rest := c.words[word/64] << (63 - word%64); rest != 0 {
			word -= bits.LeadingZeros64(rest)
			return word*64 + 63 - bits.LeadingZeros64(c.cells[word])
		}
	}
	return grid.None
}
