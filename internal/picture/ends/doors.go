package ends

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// Door returns a place where there seems to be one: a ring of colour in an opening, or one of two in one colour, of odd shape or touching a wall.
func (c Clues) Door(ends [2]End) *image.Point {
	const largest, mostPieces, beside, upon = 2, 4, 0.6, 0.3 // pitches, but for the count
	marks := withoutFringes(where(c.Marks, func(m Mark) bool { return m.coloured && m.Extent() < largest*c.Pitch }))
	isAt := func(m Mark, pitches float64, test func(Reason) bool) bool {
		return slices.ContainsFunc(ends[:], func(e End) bool { return test(e.Why) && imaging.Apart(e.At, m.At) < pitches*c.Pitch })
	}
	isOpening := func(why Reason) bool { return why == AtOpening }
	// A door that was taken for the outer wall lies mostly beyond it.
	for _, m := range where(marks, func(m Mark) bool { return !m.Outside || m.inWalls > 0 }) {
		group := where(marks, m.alike)
		// An arrow or a word may stand at an opening, and may have the colour of the disc or the star.
		explained := isAt(m, beside, isOpening) || isAt(m, upon, func(Reason) bool { return true }) ||
			slices.ContainsFunc(group, func(m Mark) bool { return isAt(m, upon, func(why Reason) bool { return why < AtColour }) })
		isKey := !explained && len(group) <= mostPieces && len(c.beyond(beside, asEnds(group, AtColour), End{At: m.At})) > 0 &&
			slices.ContainsFunc(group, func(m Mark) bool { return m.shape <= irregular || m.touches && len(group) == 2 })
		if isKey || m.shape == hollow && m.touches && len(group) <= mostPieces {
			return &m.At
		}
	}
	return nil
}
