package refine

import (
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

// applyMask takes cells off the board, and makes one piece of the rest.
func (w *work) applyMask() error {
	if err := (*masks.Bitmap)(w.spec.Mask).Apply(w.Context, w.Board); err != nil {
		return err
	}
	if w.Count() == 0 {
		return masks.ErrNoCells(w.Size())
	}
	if w.spec.Islands == recipe.LargestIsland {
		w.KeepLargestIsland(w.Context)
	} else {
		w.JoinIslands(w.Context)
	}
	return nil
}
