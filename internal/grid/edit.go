package grid

import (
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// Clone returns a copy whose passages and mask can be changed.
func (s *Sealed) Clone() *Sealed {
	clone := *s
	clone.board.Open, clone.board.Off = slices.Clone(s.board.Open), slices.Clone(s.board.Off)
	return &clone
}

// SetWall opens or closes the wall between two cells, and drops the recipe if
// that changes anything. Among tiles, opening makes floor of both, and closing
// makes a wall of other.
func (b *Board) SetWall(cell, other int, closed bool) error {
	side, err := b.wallBetween(cell, other)
	switch {
	case err != nil:
		return err
	case b.Tiles && closed:
		return b.fillTile(other)
	case b.Tiles:
		b.clearTile(cell)
		b.clearTile(other)
	case closed == (b.Open[cell]>>side&1 == 0):
		return nil
	case closed:
		b.Unlink(cell, side)
	default:
		b.Link(cell, side)
	}
	b.Recipe = nil
	return nil
}

// ToggleTile makes floor of a wall tile, and a wall of a floor tile.
func (b *Board) ToggleTile(tile int) error {
	if err := b.CheckCell(tile); err != nil {
		return err
	}
	if b.Recipe = nil; b.On(tile) {
		return b.fillTile(tile)
	}
	b.clearTile(tile)
	return nil
}

// Unlink closes a wall, on both its cells.
func (b *Board) Unlink(cell, side int) {
	next, back := b.Beyond(cell, side)
	b.Open[cell] &^= 1 << side
	b.Open[next] &^= 1 << back
}

// CheckCell refuses a number that is no cell of the maze. A wall tile passes.
func (b *Board) CheckCell(cell int) error {
	switch {
	case uint(cell) >= uint(b.Len()):
		return i18n.Errorf("there is no cell %d: cells are 0 to %d", "%d번 칸은 없습니다. 칸 번호는 0부터 %d까지입니다", cell, b.Len()-1)
	case !b.On(cell) && !b.Tiles:
		return i18n.Errorf("cell %d is masked: choose a cell of the maze", "%d번 칸은 마스크로 가려져 있습니다. 미로 안의 칸을 고르세요", cell)
	}
	return nil
}

func (b *Board) wallBetween(cell, other int) (side int, err error) {
	for _, end := range [...]int{cell, other} {
		if err := b.CheckCell(end); err != nil {
			return None, err
		}
	}
	for side := range b.Sides() {
		if next, _ := b.Across(cell, side); next == other {
			return side, nil
		}
	}
	return None, i18n.Errorf("cells %d and %d share no wall: choose two neighbours",
		"%d번 칸과 %d번 칸 사이에는 벽이 없습니다. 이웃한 두 칸을 고르세요", cell, other)
}

func (b *Board) clearTile(tile int) {
	if !b.On(tile) {
		b.Off.Remove(tile)
	}
	for side := range b.Around(tile, b.Exits(tile)) {
		b.Link(tile, side)
	}
}

func (b *Board) fillTile(tile int) error {
	if tile == b.Start || slices.Contains(b.Goals, tile) {
		return i18n.Errorf("tile %d is an end, and cannot be a wall: move the end first",
			"%d번 타일은 출발이나 도착이라서 벽이 될 수 없습니다. 먼저 옮기세요", tile)
	}
	if slices.ContainsFunc(b.Keys, func(key Key) bool { return key.Cell == tile || key.Door[0] == tile || b.IsDoorTile(key, tile) }) {
		return i18n.Errorf("tile %d holds a key, or a door or the way into it, and cannot be a wall: choose another",
			"%d번 타일은 열쇠나 문, 또는 문 바로 앞의 자리라서 벽이 될 수 없습니다. 다른 타일을 고르세요", tile)
	}
	if b.IsJoint(tile) {
		return i18n.Errorf("tile %d holds a stair, and cannot be a wall: choose another", "%d번 타일에는 계단이 있어 벽이 될 수 없습니다. 다른 타일을 고르세요", tile)
	}
	b.seal(tile)
	b.Mask(tile)
	return nil
}

func (b *Board) seal(cell int) {
	for side := range b.Links(cell) {
		b.Unlink(cell, side)
	}
}
