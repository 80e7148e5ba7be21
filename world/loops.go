package world

import (
	"math/bits"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/rng"
)

// loops decides for each dead end by itself, so that no order matters.
type loops struct {
	chance rng.Stream
	share  int // of carve.Whole
}

// opening returns the bit of the side that a cell opens besides those of the tree, or 0.
func (l loops) opening(x, y int64, treeSides byte) byte {
	if treeSides&(treeSides-1) != 0 {
		return 0
	}
	dice := diceAt(l.chance, address{x, y})
	if dice.Below(carve.Whole) >= l.share {
		return 0
	}
	return 1 << ((bits.TrailingZeros8(treeSides) + 1 + dice.Below(3)) & 3)
}
