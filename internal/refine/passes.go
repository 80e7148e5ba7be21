package refine

import (
	"iter"
	"math/bits"

	"github.com/maze/maze/internal/recipe"
)

// A pass is one stage in the making of a maze.
type pass struct {
	// field is the recipe's field that its errors are put down to. The pass runs if that is set, unless it has a when.
	field *recipe.Field
	when  func(*recipe.Spec) bool
	run   func(*work) error
	// carves marks the passes that make the first passages. Of those that apply, only the first runs.
	carves bool
	// usesEnds marks a pass whose passages, cells or keys would differ with other ends.
	usesEnds bool
	// closes marks a pass that closes walls which it has shown open.
	closes bool
	// shortfall is set for a pass that can fail with tooFew. It words the error once every attempt has.
	shortfall func(spec *recipe.Spec, most int) error
}

// passes is all that a recipe runs, in order. What needs the route comes before the loops, which then must not spoil it.
var passes = [...]pass{
	{field: recipe.Named("mask"), run: (*work).applyMask},
	{field: recipe.Named("floors"), when: isLayered, run: (*work).stack},
	{field: recipe.Named("start"), when: always, run: (*work).fixEnds},
	{field: recipe.Named("weave"), run: (*work).addCrossings, usesEnds: true},
	{field: recipe.Named("floors"), when: hasPlainFloors, run: (*work).addStairs, usesEnds: true},

	{field: recipe.Named("reveal"), run: (*work).reveal, carves: true, usesEnds: true},
	{field: recipe.Named("floors"), when: hasHallFloors, run: (*work).stackHalls, carves: true, closes: true, usesEnds: true, shortfall: errNoLanding},
	{field: recipe.Named("rooms"), run: (*work).dungeon, carves: true, closes: true},
	{field: recipe.Named("cave"), run: (*work).cave, carves: true, closes: true, usesEnds: true, shortfall: errNoCave},
	{field: recipe.Named("floors"), when: isLayered, run: (*work).carveLayers, carves: true, closes: true},
	{field: recipe.Named("algo"), when: always, run: (*work).carve, carves: true},

	{field: recipe.Named("corridors"), run: (*work).digToGivenEnds, usesEnds: true},
	{field: recipe.Named("braid"), when: not(guardsRoute), run: (*work).braid},
	{field: recipe.Named("ends"), when: not(placesEnds), run: (*work).placeEnds},
	{field: recipe.Named("ends"), when: hasExits, run: (*work).digExits},
	{field: recipe.Named("route"), run: (*work).lengthen, closes: true, usesEnds: true},
	{field: recipe.Named("braid"), when: guardsRouteWithoutDoors, run: func(w *work) error { return w.braidBesideRoute(w.branches(), nil) }},
	{field: recipe.Named("keys"), run: (*work).lock, closes: true, usesEnds: true, shortfall: errTooManyKeys},
	{field: recipe.Named("corridors"), run: (*work).reportRock},
	{field: recipe.Named("trim"), run: (*work).trim, closes: true, usesEnds: true},
}

func always(*recipe.Spec) bool { return true }

func not(test func(*recipe.Spec) bool) func(*recipe.Spec) bool {
	return func(spec *recipe.Spec) bool { return !test(spec) }
}

// A passSet has a bit for each of passes.
type passSet uint32

const _ = passSet(1 << (len(passes) - 1)) // fails to compile once the passes outgrow it

// passesOf returns those that a recipe runs.
func passesOf(spec *recipe.Spec) (set passSet) {
	carved := false
	for i := range passes {
		if p := &passes[i]; !(p.carves && carved) && p.applies(spec) {
			set, carved = set|1<<i, carved || p.carves
		}
	}
	return set
}

var plainPasses = passesOf(&recipe.Spec{})

func (p *pass) applies(spec *recipe.Spec) bool {
	if p.when != nil {
		return p.when(spec)
	}
	return p.field.IsSet(spec)
}

func (s passSet) all() iter.Seq[*pass] {
	return func(yield func(*pass) bool) {
		for rest := s; rest != 0 && yield(&passes[bits.TrailingZeros32(uint32(rest))]); rest &= rest - 1 {
		}
	}
}

// where returns the passes of the set that meet a test.
func (s passSet) where(test func(*pass) bool) passSet {
	for i := range passes {
		if !test(&passes[i]) {
			s &^= 1 << i
		}
	}
	return s
}

func (w *work) carve() error { return w.Job.Carve(w.Context, w.Board) }

func (w *work) braid() error {
	share := billionths(w.spec.Braid)
	w.assumeLoops = w.assumeLoops || share != 0
	if isStraight(&w.spec) {
		w.addLoops(func(_, _ int, dig func() bool) bool { return dig() })
		return nil
	}
	return w.Job.Braid(w.Context, w.Board, share, nil)
}
