package refine

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
	"github.com/maze/maze/internal/solve"
)

func errNoLanding(spec *recipe.Spec, _ int) error {
	if spec.Cave {
		return errNoCave(spec, 0)
	}
	return i18n.Errorf("%v: no room lies over another, where a stair could stand, so choose more rooms or larger ones",
		"%v. 위아래로 겹쳐 계단을 놓을 방이 없으니, 방을 늘리거나 키우세요", ErrOutOfReach)
}

// stackHalls makes a dungeon or a cave on each floor, and joins each to the next by one stair.
func (w *work) stackHalls() error {
	l, floors := w.Shape.(*grid.Layers), w.spec.Floors
	each, seeds := w.Len()/floors, w.stream("floors")
	w.Open, w.Filled = make([]byte, w.Len()), grid.NewBits(w.Len())
	var below *work
	arrival := grid.None
	for floor := range floors {
		one, stair, err := w.drawFloor(floor, below, arrival, &seeds)
		if err != nil {
			return err
		}
		first := floor * each
		copy(w.Open[first:], one.Open)
		for cell := range each {
			if one.Filled.Has(cell) {
				w.Mask(first + cell)
				w.Filled.Add(first + cell)
			}
		}
		for _, room := range one.Rooms {
			room = slices.Clone(room)
			for i := range room {
				room[i] += first
			}
			w.Rooms = append(w.Rooms, room)
		}
		if below != nil {
			l.AddStair(first - each + stair)
			w.open(first-each+stair, grid.Upstairs)
		}
		below, arrival = one, stair
	}
	if w.assumeLoops, w.sites = true, w.floorSites; w.spec.Cave {
		w.SetCave()
	} else if w.SetRooms(w.Rooms); endsInRooms(&w.spec) {
		w.sites = w.floorRoomSites
	}
	return nil
}

// drawFloor tries seeds until a floor has a place for the stair from the one below, which was entered at arrival.
func (w *work) drawFloor(floor int, below *work, arrival int, seeds *rng.Stream) (one *work, stair int, err error) {
	const tries = 12
	field, carve := "rooms", (*work).dungeon
	if w.spec.Cave {
		field, carve = "cave", (*work).cave
	}
	for range tries {
		seed := seeds.Next()
		one, stair = w.onFloor(floor, seed), grid.None
		one.Job.Listen = nil
		if err := cmp.Or(recipe.Blame(field, carve(one)), w.Context.Err()); err != nil {
			return nil, stair, err
		}
		if below != nil {
			if stair = placeStair(below, one, arrival); stair == grid.None {
				continue
			}
		}
		// Only the floor that is kept is shown.
		if w.Job.Listen != nil {
			err = carve(w.onFloor(floor, seed))
		}
		return one, stair, err
	}
	return nil, grid.None, tooFew(0)
}

// placeStair returns a cell that is in a hall on both floors, or grid.None. It prefers
// one that is far from where the lower floor is entered, and clear of the walls.
func placeStair(below, above *work, arrival int) int {
	// These are kept for ends and keys.
	taken := grid.NewBits(below.Len())
	for _, one := range [...]*work{below, above} {
		for _, cell := range append(one.middlesOf(one.Rooms), one.Start, one.Goals[0], arrival) {
			if cell != grid.None {
				taken.Add(cell)
			}
		}
		if one.Rooms == nil {
			taken.Add(one.First())
			taken.Add(one.Last())
		}
	}
	switch {
	case arrival != grid.None:
	case below.Start != grid.None && below.On(below.Start):
		arrival = below.Start
	case below.Rooms != nil:
		arrival = below.middleOf(below.Rooms[0])
	default:
		arrival = below.First()
	}
	best, most := grid.None, 0
	for cell, distance := range solve.Distances(below.Board, arrival) {
		if worth := int(distance) * (2 + min(below.Degree(cell), above.Degree(cell))); worth > most && below.Halls.Has(cell) && above.Halls.Has(cell) && !taken.Has(cell) {
			best, most = cell, worth
		}
	}
	return best
}

// floorRoomSites puts the start in a room of the first floor, and the goal in one of the last.
func (w *work) floorRoomSites() endSites {
	middles := w.middlesOf(w.Rooms)
	sites := endSites{starts: middles[:w.spec.Rooms], goals: middles[len(middles)-w.spec.Rooms:], middle: w.middleOfLastFloor()}
	if w.spec.Ends == recipe.Corners {
		// The last room may be the one that the stair leads into.
		sites.goals = []int{solve.Farthest(w.Board, middles[0], sites.goals)}
	}
	return sites
}
