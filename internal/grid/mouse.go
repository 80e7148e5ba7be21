package grid

import (
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// MouseSides are the sides of the two micromouse contests, classic and half-size.
var MouseSides = []int{16, 32}

// CheckMouseSize refuses a board that a binary micromouse file, which records no size, cannot hold.
func (b *Board) CheckMouseSize() error {
	if _, err := b.TileMap(); err != nil {
		return err
	}
	width, height := b.Size()
	if width == height && slices.Contains(MouseSides, width) {
		return nil
	}
	return i18n.Errorf("the format maz holds 16x16 or 32x32 cells, not %dx%d: choose one of those sizes, or the format micromouse",
		"maz 형식에는 16x16칸이나 32x32칸만 담을 수 있습니다 (지금은 %dx%d). 크기를 맞추거나 micromouse 형식을 고르세요", width, height)
}
