package refine

import (
	"slices"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

func (w *work) trim() error {
	w.fillDeadEnds(billionths(w.spec.Trim))
	return nil
}

// fillDeadEnds fills in a share of the dead ends, each back to the next fork. It leaves halls, ends, keys and stairs.
func (w *work) fillDeadEnds(share int) {
	kept := append([]int{w.Start}, w.Goals...)
	for _, key := range w.Keys {
		kept = append(kept, key.Cell)
	}
	isDeadEnd := func(cell int) bool {
		return w.Degree(cell) == 1 && !w.Halls.Has(cell) && !w.IsJoint(cell) && !slices.Contains(kept, cell)
	}
	var deadEnds []int32
	for cell := range w.Open {
		if isDeadEnd(cell) {
			deadEnds = append(deadEnds, int32(cell))
		}
	}
	random := w.stream("trim")
	rng.Shuffle(&random, deadEnds)
	if w.Filled == nil {
		w.Filled = grid.NewBits(w.Len())
	}
	for _, tip := range deadEnds[:(int64(len(deadEnds))*int64(share)+carve.Whole/2)/carve.Whole] {
		for cell := int(tip); isDeadEnd(cell); {
			filled := cell
			for side, next := range w.Links(filled) {
				w.close(filled, side)
				cell = next
			}
			w.fill(filled)
		}
	}
}

func (w *work) fill(cell int) {
	w.Mask(cell)
	w.Filled.Add(cell)
	w.report(grid.StepFill, cell, cell)
}
