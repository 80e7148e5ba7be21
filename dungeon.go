package maze

import (
	"slices"

	"github.com/maze/maze/internal/grid"
)

// Rooms returns the cells of each room, row by row.
func (m *Maze) Rooms() [][]int {
	rooms := slices.Clone(m.contents().Rooms)
	for i, room := range rooms {
		rooms[i] = slices.Clone(room)
	}
	return rooms
}

// Doorways returns the passages that leave the rooms: the cell inside, and the one outside.
func (m *Maze) Doorways() [][2]int { return m.contents().Doorways() }

// A Key lies on a cell, and opens the door between two others for good. In a
// generated maze the start is on the side of Door[0]. In a maze that is counted
// in tiles, Door[1] is a tile of the door, and Span is its first tile and its last,
// which differ in a wide corridor. Digging beside a door does not widen it.
type Key struct {
	Cell int    `json:"cell"`
	Door [2]int `json:"door"`
	Span [2]int `json:"span,omitzero"`
}

// Keys returns the keys, in the order in which a generated maze's doors come.
func (m *Maze) Keys() []Key {
	var keys []Key
	for _, key := range m.contents().Keys {
		keys = append(keys, Key(key))
	}
	return keys
}

// KeyAt returns the index in [Maze.Keys] of the key that lies on a cell, or -1.
func (m *Maze) KeyAt(cell int) int {
	return slices.IndexFunc(m.contents().Keys, func(key grid.Key) bool { return key.Cell == cell })
}

// Locked returns the maze as it is for someone who holds the given [Maze.Keys], by
// their indexes: the other doors are walls, and there are no keys. Its paths, sight and
// collision then respect the doors. It is a copy, so keep it until another key is taken.
func (m *Maze) Locked(held ...int) *Maze {
	var set grid.Held
	for _, key := range held {
		if uint(key) < grid.MaxKeys {
			set |= 1 << key
		}
	}
	return (*Maze)(m.contents().Locked(set))
}
