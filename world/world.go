// Package world makes an endless maze: one seed gives one perfect maze of square
// cells over the whole plane, with no loop, no sealed pocket and no seam.
//
// A cell is any pair of int64, with x to the right and y down. Ask for one with
// [World.Sides], or for many with [World.Window], in any order: the answers
// agree, on every machine and in every release.
package world

import (
	"iter"
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

// A Spec is all that decides a world. Name its fields when you write one, since
// more may be added.
type Spec struct {
	// Seed chooses the world. 0 is a seed like any other.
	Seed uint64
	// Braid, from 0 to 1, is the chance that a dead end is opened into a loop.
	// Without loops, the way between two neighbours can be of any length.
	Braid float64
}

// A World is an endless maze. It never changes, and is safe to share between
// goroutines. It remembers the parts last asked for, in under 2 MB. The zero
// World is that of the zero Spec.
type World struct {
	spec  Spec
	cache cache
}

// New returns the world of a recipe.
func New(spec Spec) (*World, error) {
	if err := recipe.Named("braid").Check(&recipe.Spec{Braid: spec.Braid}); err != nil {
		return nil, err
	}
	return &World{spec: spec}, nil
}

// Spec returns the world's recipe.
func (w *World) Spec() Spec { return w.spec }

// Code returns the code of the world's recipe.
func (w *World) Code() string { return w.spec.Code() }

// Sides returns the open sides of the cell at x,y.
func (w *World) Sides(x, y int64) maze.Sides {
	sides := w.treeSides(x, y)
	if w.spec.Braid == 0 {
		return maze.Sides(sides)
	}
	loops := w.loops()
	open := sides | loops.opening(x, y, sides)
	for side, step := range steps {
		x, y := x+int64(step.x), y+int64(step.y)
		if open>>side&1 == 0 && loops.opening(x, y, w.treeSides(x, y)) == 1<<(side^2) {
			open |= 1 << side
		}
	}
	return maze.Sides(open)
}

// Links yields the x and y of the cells that are one move from the cell at x,y.
func (w *World) Links(x, y int64) iter.Seq2[int64, int64] {
	return func(yield func(x, y int64) bool) {
		sides := w.Sides(x, y)
		for side, step := range steps {
			if sides>>side&1 != 0 && !yield(x+int64(step.x), y+int64(step.y)) {
				return
			}
		}
	}
}

// treeSides is Sides before any loops.
func (w *World) treeSides(x, y int64) byte {
	i, j := x>>chunkShift, y>>chunkShift
	// A cell that its own square's chunk lacks belongs to one of the three nearest.
	nearI, nearJ := i+x>>(chunkShift-1)&1*2-1, j+y>>(chunkShift-1)&1*2-1
	for _, at := range [...]address{{i, j}, {nearI, j}, {i, nearJ}} {
		if sides := w.chunk(at).sides(at, x, y); sides != 0 {
			return sides
		}
	}
	return w.chunk(address{nearI, nearJ}).sides(address{nearI, nearJ}, x, y)
}

func (w *World) chunk(at address) *chunk {
	found := w.cache.get(at)
	if found == nil {
		found = carveChunk(w.spec.Seed, at)
		w.cache.put(at, found)
	}
	return found
}

func (w *World) loops() loops {
	return loops{rng.New(w.spec.Seed, "world braid"), int(math.Round(w.spec.Braid * carve.Whole))}
}
