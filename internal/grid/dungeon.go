package grid

import "slices"

// MaxKeys is how many pairs of a colour and a symbol there are.
const MaxKeys = 6

// A Key lies on a cell, and opens the door between two others.
type Key struct {
	Cell int
	Door [2]int
}

// Held is a set of keys, a bit each.
type Held byte

// Take returns what is held after standing on a cell.
func (b *Board) Take(held Held, cell int) Held {
	for i, key := range b.Keys {
		if key.Cell == cell {
			held |= 1 << i
		}
	}
	return held
}

// LockedDoor returns the key that is missing for a move, or None.
func (b *Board) LockedDoor(held Held, cell, next int) int {
	for i, key := range b.Keys {
		if held>>i&1 == 0 && (key.Door == [2]int{cell, next} || key.Door == [2]int{next, cell}) {
			return i
		}
	}
	return None
}

// Locked returns a copy with no keys, in which the doors of those not held are walls.
func (b *Board) Locked(held Held) *Sealed {
	locked := (&Sealed{*b}).Clone()
	locked.board.Keys = nil
	for i, key := range b.Keys {
		locked.board.Recipe = nil
		if held>>i&1 == 0 {
			locked.board.Unlink(key.Door[0], b.SideTo(key.Door[0], key.Door[1]))
		}
	}
	return locked
}

// SetRooms also makes halls of their cells.
func (b *Board) SetRooms(rooms [][]int) {
	b.Rooms, b.Halls = rooms, NewBits(b.Len())
	for _, room := range rooms {
		for _, cell := range room {
			b.Halls.Add(cell)
		}
	}
}

// SetCave makes one hall of the whole maze.
func (b *Board) SetCave() {
	b.Halls = NewBits(b.Len())
	for cell := range b.Len() {
		if b.On(cell) {
			b.Halls.Add(cell)
		}
	}
}

// IsCave reports whether the whole maze is a hall.
func (b *Board) IsCave() bool { return b.Halls != nil && b.Rooms == nil }

// Doorways returns the passages that leave each room, the room's cell first.
func (b *Board) Doorways() (doorways [][2]int) {
	inRoom := NewBits(b.Len())
	for _, room := range b.Rooms {
		for _, cell := range room {
			inRoom.Add(cell)
		}
		for _, cell := range room {
			for _, next := range b.Links(cell) {
				if !inRoom.Has(next) {
					doorways = append(doorways, [2]int{cell, next})
				}
			}
		}
		for _, cell := range room {
			inRoom.Remove(cell)
		}
	}
	return doorways
}

// NoPost reports whether the lower right corner of a square cell stands in open floor.
func (b *Board) NoPost(cell int) bool {
	const rightAndDown, leftAndUp = 1<<Right | 1<<Down, 1<<Left | 1<<Up
	if !b.Halls.Has(cell) || b.Open[cell]&rightAndDown != rightAndDown {
		return false
	}
	width, _ := b.Size()
	return b.Halls.Has(cell+1) && b.Halls.Has(cell+width) && b.Halls.Has(cell+width+1) && b.Open[cell+width+1]&leftAndUp == leftAndUp
}

// Unfilled returns the board with the cells that were filled in, for showing its steps.
func (b *Board) Unfilled() *Board {
	whole := *b
	if b.Filled != nil {
		whole.Off = slices.Clone(b.Off)
		for i, word := range b.Filled {
			whole.Off[i] &^= word
		}
	}
	return &whole
}
