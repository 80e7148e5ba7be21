package grid

import "slices"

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

// InOpenFloor reports whether a cell has no posts at its corners, as in a hall or among tiles.
func (b *Board) InOpenFloor(cell int) bool { return b.Tiles || b.Halls.Has(cell) }

// Doorways returns the passages that leave the rooms, the room's cell first. A stair is none.
func (b *Board) Doorways() [][2]int { return slices.Concat(b.DoorwaysByRoom()...) }

// DoorwaysByRoom returns a list for each room.
func (b *Board) DoorwaysByRoom() [][][2]int {
	if b.Rooms == nil {
		return nil
	}
	doorways := make([][][2]int, len(b.Rooms))
	for i, inRoom := range b.roomSets {
		for _, cell := range b.Rooms[i] {
			for side, next := range b.Links(cell) {
				if !inRoom.Has(next) && side < Upstairs {
					doorways[i] = append(doorways[i], [2]int{cell, next})
				}
			}
		}
	}
	return doorways
}

// roomSets yields each room's index with its cells, in one set that is used again for the next.
func (b *Board) roomSets(yield func(int, Bits) bool) {
	inRoom := NewBits(b.Len())
	for i, room := range b.Rooms {
		for _, cell := range room {
			inRoom.Add(cell)
		}
		if !yield(i, inRoom) {
			return
		}
		for _, cell := range room {
			inRoom.Remove(cell)
		}
	}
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
	// Where nothing needed filling, no cell may be off.
	if b.Filled.Count() > 0 {
		whole.Off = slices.Clone(b.Off)
		for i, word := range b.Filled {
			whole.Off[i] &^= word
		}
	}
	return &whole
}
