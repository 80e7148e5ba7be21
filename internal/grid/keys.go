package grid

// MaxKeys is how many pairs of a colour and a symbol there are.
const MaxKeys = 6

// A Key lies on a cell, and opens the door between two others. Among tiles the door is the
// tiles from Span[0] to Span[1], which lie across the passage and include Door[1].
type Key struct {
	Cell       int
	Door, Span [2]int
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

// DoorPassages lists the passages into a door from the side of key.Door[0].
func (b *Board) DoorPassages(key Key) (passages [][2]int) {
	if !b.Tiles {
		return [][2]int{key.Door}
	}
	for tile := key.Span[0]; tile <= key.Span[1]; tile += b.doorStep(key) {
		passages = append(passages, [2]int{tile + key.Door[0] - key.Door[1], tile})
	}
	return passages
}

// doorStep is the difference between the numbers of two tiles of a door that touch.
func (b *Board) doorStep(key Key) int {
	width, _ := b.Size()
	if key.Door[0]/width == key.Door[1]/width {
		return width
	}
	return 1
}

// SpanCorridor returns a key whose door, among tiles, reaches from wall to wall. Later digging leaves it so.
func (b *Board) SpanCorridor(key Key) Key {
	if !b.Tiles {
		return key
	}
	sides := [2]int{Up, Down}
	if b.SideTo(key.Door[0], key.Door[1])%2 == Down {
		sides = [2]int{Left, Right}
	}
	for end, side := range sides {
		at := key.Door
		for (b.Open[at[0]]&b.Open[at[1]])>>side&1 != 0 {
			at = [2]int{b.Neighbour(at[0], side), b.Neighbour(at[1], side)}
		}
		key.Span[end] = at[1]
	}
	return key
}

// IsDoorTile reports whether a tile is part of a key's door.
func (b *Board) IsDoorTile(key Key, tile int) bool {
	return b.Tiles && key.Span[0] <= tile && tile <= key.Span[1] && (tile-key.Door[1])%b.doorStep(key) == 0
}

// LockedDoor returns the key that is missing for a move, or None.
func (b *Board) LockedDoor(held Held, cell, next int) int {
	for i, key := range b.Keys {
		if held>>i&1 == 0 && (key.Door == [2]int{cell, next} || key.Door == [2]int{next, cell} || b.IsDoorTile(key, cell) || b.IsDoorTile(key, next)) {
			return i
		}
	}
	return None
}

// Locked returns a copy with no keys, in which the doors of those not held are walls.
func (b *Board) Locked(held Held) *Sealed {
	locked := (&Sealed{*b}).Clone()
	board := &locked.board
	board.Keys = nil
	for i, key := range b.Keys {
		if board.Recipe = nil; held>>i&1 != 0 {
			continue
		}
		for _, passage := range b.DoorPassages(key) {
			if !b.Tiles {
				board.Unlink(passage[0], b.SideTo(passage[0], passage[1]))
			} else if board.fillTile(passage[1]) != nil {
				// A tile that is an end or a stair cannot become a wall.
				board.seal(passage[1])
			}
		}
	}
	return locked
}
