package refine

import (
	"slices"
	"testing"

	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/solve"
)

// A new pass may open loops without knowing how the ends are placed.
func TestTheFarthestEndsAreFoundWhateverOpenedTheLoops(t *testing.T) {
	for seed := range uint64(40) {
		w, err := newWork(t.Context(), recipe.Spec{Width: 10, Height: 10, Seed: seed, Ends: recipe.Farthest})
		if err != nil || w.generate() != nil {
			t.Fatal(err)
		}
		random := w.stream("test")
		for range 10 {
			cell := random.Below(w.Len())
			for side := range w.Around(cell, w.Exits(cell)) {
				w.open(cell, side)
			}
		}
		if w.fixEnds() != nil || w.placeEnds() != nil {
			t.Fatal("the ends were not placed")
		}
		var diameter int32
		for cell := range w.Len() {
			diameter = max(diameter, slices.Max(solve.Distances(w.Board, cell)))
		}
		if got := solve.Distances(w.Board, w.Start)[w.Goals[0]]; got != diameter {
			t.Errorf("seed %d: the ends are %d moves apart, and the farthest cells %d", seed, got, diameter)
		}
	}
}
