package refine

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/solve"
)

// Lock puts doors on the route, opens the loops that pass none of them, and then
// hides each key before its door. With keepLength no loop is a shortcut.
func (w Work) Lock(keys, braid int, keepLength bool) error {
	b := w.branches()
	doors := w.chooseDoors(b, keys)
	if len(doors) < keys {
		fits := keys - 1
		for ; fits > 0 && w.chooseDoors(b, fits) == nil; fits-- {
		}
		return TooFew(fits)
	}
	// A cell's zone is how many doors lie between it and the start.
	zone := func(cell int) int {
		passed, _ := slices.BinarySearch(doors, int(b.anchor[cell]))
		return passed
	}
	if err := w.Job.Braid(w.Context, w.Board, braid, func(cell, other int) bool {
		gap := b.anchor[cell] - b.anchor[other]
		return zone(cell) == zone(other) && (!keepLength || max(gap, -gap) <= 1)
	}); err != nil || keys == 0 {
		return err
	}
	worth, placed := w.hidingPlaces(), make([]grid.Key, keys)
	for i, door := range doors {
		best, bestZone := grid.None, 0
		for cell := range worth {
			if worth[cell] == 0 {
				continue
			}
			if z := zone(cell); z <= i && (best == grid.None || cmp.Or(z-bestZone, int(worth[cell]-worth[best])) > 0) {
				best, bestZone = cell, z
			}
		}
		if best == grid.None {
			return TooFew(i)
		}
		placed[i], worth[best] = grid.Key{Cell: best, Door: [2]int{b.route[door], b.route[door+1]}}, 0
	}
	w.Keys = placed
	return nil
}

// hidingPlaces says how good each cell is for a key: 0 on any shortest route,
// and else by its detour, with the middles of side rooms first.
func (w Work) hidingPlaces() []int32 {
	worth, toGoal := solve.Distances(w.Board, w.Start), solve.Distances(w.Board, w.Goals[0])
	direct := toGoal[w.Start]
	for cell := range worth {
		if worth[cell] += toGoal[cell] - direct; !w.On(cell) || w.IsJoint(cell) {
			worth[cell] = 0
		}
	}
	for _, room := range w.Rooms {
		if !slices.ContainsFunc(room, func(cell int) bool { return worth[cell] == 0 }) {
			worth[MiddleOf(w.Board, room)] += int32(w.Len())
		}
	}
	return worth
}

// chooseDoors returns the indexes in the route of the cells before the doors, or nil.
func (w Work) chooseDoors(b branches, keys int) []int {
	if keys == 0 {
		return nil
	}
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
