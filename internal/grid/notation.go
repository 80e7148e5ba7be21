package grid

// A Notation is one way in which people name a cell by numbers: by its own number, or if Paired by its place.
type Notation struct {
	Paired, RowFirst bool
	// First is the number that counting begins with.
	First int
}

// Numbers returns how many name one cell.
func (n Notation) Numbers() int {
	if n.Paired {
		return 2
	}
	return 1
}

// Cell returns the cell that is named, or None. Only a pair has a second number.
func (n Notation) Cell(shape Shape, first, second int) int {
	switch first, second = first-n.First, second-n.First; {
	case n.RowFirst:
		return shape.Cell(second, first)
	case n.Paired:
		return shape.Cell(first, second)
	case uint(first) < uint(shape.Len()):
		return first
	}
	return None
}
