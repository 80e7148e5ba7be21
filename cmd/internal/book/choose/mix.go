package choose

import (
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
)

// Mix lists the shapes of a mixed book. A seeded book is frozen, so a new shape must not join it.
func Mix() []maze.Shape { return []maze.Shape{maze.Square, maze.Hex, maze.Triangle, maze.Circle} }

// MixedOutlines names the outlines of a mixed book, and is as frozen as Mix.
var MixedOutlines = []string{"heart", "cat", "house", "star", "flower", "tree", "diamond", "moon", "ring"}

// MixedMasks returns the MixedOutlines, which are drawn once and shared.
var MixedMasks = sync.OnceValue(func() (list []*maze.Mask) {
	for _, name := range MixedOutlines {
		outline, _ := params.LinkedMask(name) // it is built in
		list = append(list, outline)
	}
	return list
})
