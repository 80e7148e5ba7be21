package refine

import (
	"cmp"
	"math/bits"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

func errNoCave(spec *recipe.Spec, _ int) error {
	return i18n.Errorf("%[3]v: size %[1]dx%[2]d has no room for a cave, so choose a larger size",
		"%[3]v. 크기 %[1]dx%[2]d: 동굴을 만들기에 너무 좁습니다. 크기를 키우세요", spec.Width, spec.Height, ErrOutOfReach)
}

// cave grows pockets by a cellular automaton, and keeps of a maze only the tunnels that join them.
func (w *work) cave() error {
	const leastPocket = 6
	floor, sets := w.pockets(), grid.NewSets(w.Len())
	for cell := range w.Len() {
		for _, next := range w.Around(cell, w.Exits(cell)) {
			if floor.Has(cell) && floor.Has(next) {
				sets.Join(cell, next)
			}
		}
	}
	w.Halls = grid.NewBits(w.Len())
	var sources []int32
	for cell := range w.Len() {
		// The ends that the recipe fixes are pockets too, however small.
		if floor.Has(cell) && -sets[sets.Root(cell)] >= leastPocket || cell == w.Start || cell == w.Goals[0] {
			w.Halls.Add(cell)
			sources = append(sources, int32(cell))
		}
	}
	if len(sources) < leastPocket {
		return tooFew(0)
	}
	sets = grid.NewSets(w.Len())
	for _, cell := range sources {
		for _, next := range w.Around(int(cell), w.Exits(int(cell))) {
			if w.Halls.Has(next) {
				sets.Join(int(cell), next)
			}
		}
	}
	if err := cmp.Or(w.Job.Carve(w.Context, w.Board), w.Context.Err()); err != nil {
		return err
	}
	w.report(grid.StepJoin, int(sources[0]), int(sources[0]))
	w.keepShortLinks(sets, sources)
	w.fillDeadEnds(carve.Whole)
	for cell := range w.Len() {
		for side := range w.Around(cell, w.Exits(cell)) {
			w.open(cell, side)
		}
	}
	w.SetCave()
	w.assumeLoops = true
	return nil
}

// pockets starts from noise. In each round a cell becomes what most of the cells
// within two moves are, the nearer ones counting more. The outline stays rock.
func (w *work) pockets() grid.Bits {
	const rounds, floorInThousand = 4, 515
	random, exits, inner := w.stream("cave"), make([]byte, w.Len()), grid.NewBits(w.Len())
	votes, spread := make([]int8, w.Len()), make([]int8, w.Len())
	var outline []grid.Edge
	for cell := range votes {
		exits[cell], outline = w.Exits(cell), w.Outline(cell, outline[:0])
		if votes[cell] = -1; bits.OnesCount8(exits[cell]) == len(outline) {
			inner.Add(cell)
		}
		if random.Below(1000) < floorInThousand {
			votes[cell] = 1
		}
	}
	blur := func(into, from []int8) {
		for cell, sum := range from {
			for _, next := range w.Around(cell, exits[cell]) {
				sum += from[next]
			}
			into[cell] = sum
		}
	}
	floor := grid.NewBits(w.Len())
	for round := 0; round < rounds && w.Context.Err() == nil; round++ {
		blur(spread, votes)
		blur(votes, spread)
		clear(floor)
		for cell, sum := range votes {
			if votes[cell] = -1; sum > 0 && inner.Has(cell) {
				votes[cell] = 1
				floor.Add(cell)
			}
		}
	}
	return floor
}
