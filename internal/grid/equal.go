package grid

import (
	"bytes"
	"maps"
	"slices"
)

// SameLayout reports whether two shapes have the same cells, numbered alike.
func SameLayout(a, b Shape) bool {
	widthA, heightA := FloorSize(a)
	widthB, heightB := FloorSize(b)
	return a.Name() == b.Name() && widthA == widthB && heightA == heightB && a.Len() == b.Len()
}

// EqualButForEnds reports whether two boards hold the same maze, wherever their ends lie.
func (b *Board) EqualButForEnds(other *Board) bool {
	return SameLayout(b.Shape, other.Shape) && b.Tiles == other.Tiles && bytes.Equal(b.Open, other.Open) &&
		b.Count() == other.Count() && (b.Off == nil || other.Off == nil || slices.Equal(b.Off, other.Off)) &&
		slices.Equal(b.Keys, other.Keys) && slices.Equal(b.Halls, other.Halls) && slices.EqualFunc(b.Rooms, other.Rooms, slices.Equal) &&
		maps.Equal(maps.Collect(b.Crossings()), maps.Collect(other.Crossings()))
}
