package refine

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/solve"
)

// guardsRoute reports whether loops must wait for the route, so as not to cut it short or pass a door.
func guardsRoute(spec *recipe.Spec) bool { return spec.Route != 0 || spec.Keys != 0 }

// guardsRouteWithoutDoors is guardsRoute where lock does not open the loops itself.
func guardsRouteWithoutDoors(spec *recipe.Spec) bool { return spec.Route != 0 && spec.Keys == 0 }

func errTooManyKeys(spec *recipe.Spec, most int) error {
	return i18n.Errorf("%[3]v: it has places for %[2]d of the %[1]d keys, so choose a larger size, or fewer keys",
		"%[3]v. 열쇠 %[1]d개 중 %[2]d개만 들어가니, 수를 줄이거나 크기를 키우세요", spec.Keys, most, ErrOutOfReach)
}

// lock puts doors on the route, opens the loops beside it, and then hides each key before its door.
func (w *work) lock() error {
	keys, b := w.spec.Keys, w.branches()
	doors := w.chooseDoors(b, keys)
	if len(doors) < keys {
		fits := keys - 1
		for ; fits > 0 && w.chooseDoors(b, fits) == nil; fits-- {
		}
		return w.needsRoute(tooFew(fits))
	}
	if err := w.braidBesideRoute(b, doors); err != nil {
		return err
	}
	worth, placed := w.hidingPlaces(), make([]grid.Key, keys)
	for i, door := range doors {
		best, bestZone := grid.None, 0
		for cell := range worth {
			if worth[cell] == 0 {
				continue
			}
			if z := b.zone(doors, cell); z <= i && (best == grid.None || cmp.Or(z-bestZone, int(worth[cell]-worth[best])) > 0) {
				best, bestZone = cell, z
			}
		}
		if best == grid.None {
			return tooFew(i)
		}
		placed[i], worth[best] = grid.Key{Cell: best, Door: [2]int{b.route[door], b.route[door+1]}}, 0
	}
	w.Keys = placed
	return nil
}

// hidingPlaces says how good each cell is for a key: 0 on any shortest route,
// and else by its detour, with the middles of side rooms first.
func (w *work) hidingPlaces() []int32 {
	worth, toGoal := solve.Distances(w.Board, w.Start), solve.Distances(w.Board, w.Goals[0])
	direct := toGoal[w.Start]
	for cell := range worth {
		if worth[cell] += toGoal[cell] - direct; !w.CanHoldMark(cell) {
			worth[cell] = 0
		}
	}
	for _, room := range w.Rooms {
		if !slices.ContainsFunc(room, func(cell int) bool { return worth[cell] == 0 }) {
			worth[w.middleOf(room)] += int32(w.Len())
		}
	}
	return worth
}

// chooseDoors returns the indexes in the route of the cells before the doors, or nil.
func (w *work) chooseDoors(b branches, keys int) []int {
	// hidden counts the places for a key up to each cell of the route.
	hidden := make([]int, len(b.route))
	for cell, worth := range w.hidingPlaces() {
		if worth > 0 {
			hidden[b.anchor[cell]]++
		}
	}
	var passages, doorways []int
	for i, cell := range b.route[:len(b.route)-1] {
		hidden[i+1] += hidden[i]
		next := b.route[i+1]
		if w.Halls.Has(cell) && w.Halls.Has(next) || w.IsFixed(cell, w.SideTo(cell, next)) {
			continue
		}
		if passages = append(passages, i); w.Halls.Has(next) {
			doorways = append(doorways, i)
		}
	}
	// At best each door has a place for its key since the door before it.
	for _, places := range [][]int{doorways, passages} {
		var spread []int
		for _, i := range places {
			if hidden[i] > 0 && (spread == nil || hidden[i] > hidden[spread[len(spread)-1]]) {
				spread = append(spread, i)
			}
		}
		if len(spread) >= keys {
			doors := make([]int, keys)
			for i := range doors {
				doors[i] = spread[(i+1)*len(spread)/keys-1]
			}
			return doors
		}
	}
	doors := passages[max(len(passages)-keys, 0):]
	for i, door := range doors {
		if hidden[door] <= i {
			return nil
		}
	}
	if len(doors) < keys {
		return nil
	}
	return doors
}
