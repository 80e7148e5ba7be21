package choose

import (
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
)

// MixedMasks returns the outlines of a mixed book that has no stories. They are drawn once and shared.
var MixedMasks = sync.OnceValue(func() (list []*maze.Mask) {
	for _, name := range []string{"heart", "cat", "house", "star", "flower", "tree", "diamond", "moon", "ring"} {
		outline, _ := params.LinkedMask(name) // it is built in
		list = append(list, outline)
	}
	return list
})
