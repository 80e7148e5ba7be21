package grid

import "slices"

// MaxKeys is how many pairs of a colour and a symbol there are.
const MaxKeys = 6

// A Key lies on a cell, and opens the door between two others. Among tiles the
// door stands on Door[1], and spans the corridor.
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

// DoorPassages lists the passages that a key's door closes, each in the direction of key.Door.
func (b *Board) DoorPassages(key Key) [][2]int {
	passages := [][2]int{key.Door}
	for _, side := range b.doorSides(key) {
		for at := key.Door; (b.Open[at[0]]&b.Open[at[1]])>>side&1 != 0; {
			at = [2]int{b.Neighbour(at[0], side), b.Neighbour(at[1], side)}
			passages = append(passages, at)
		}
	}
	return passages
}

// doorSides returns the two sides to which a door can extend, which it does only among tiles.
func (b *Board) doorSides(key Key) []int {
	switch {
	case !b.Tiles:
		return nil
	case b.SideTo(key.Door[0], key.Door[1])%2 == Down:
		return []int{Right, Left}
	}
	return []int{Down, Up}
}

// LockedDoor returns the key that is missing for a move, or None.
func (b *Board) LockedDoor(held Held, cell, next int) int {
	for i, key := range b.Keys {
		passage := [2]int{cell, next}
		if cell < next != (key.Door[0] < key.Door[1]) {
			passage = [2]int{next, cell}
		}
		if held>>i&1 == 0 && (passage == key.Door || b.Tiles && b.inLine(passage, key.Door) && slices.Contains(b.DoorPassages(key), passage)) {
			return i
		}
	}
	return None
}

// inLine reports whether two passages among tiles join the same two rows, or the same two columns.
func (b *Board) inLine(p, q [2]int) bool {
	width, _ := b.Size()
	return p[0]/width == q[0]/width && p[1]/width == q[1]/width && p[0]/width != p[1]/width ||
		p[0]%width == q[0]%width && p[1]%width == q[1]%width && p[0]%width != p[1]%width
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
			// A tile that is an end cannot become a wall.
			if !b.Tiles || board.fillTile(passage[1]) != nil {
				board.Unlink(passage[0], b.SideTo(passage[0], passage[1]))
			}
		}
	}
	return locked
}
