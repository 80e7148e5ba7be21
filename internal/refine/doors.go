package refine

import (
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/solve"
)

// A door is given as the index in the route of the cell before it, and so is a place for one.

// A keyTally counts the places for a key up to each cell of the route.
type keyTally []int

// tally counts those of hidingPlaces that are worth at least so much.
func (b branches) tally(worth []int32, least int) keyTally {
	hidden := make(keyTally, len(b.route))
	for cell := range worth {
		if int(worth[cell]) >= least {
			hidden[b.anchor[cell]]++
		}
	}
	for i := 1; i < len(hidden); i++ {
		hidden[i] += hidden[i-1]
	}
	return hidden
}

// spread returns doors of which each has a place for its key since the door before it, or nil.
func (hidden keyTally) spread(places []int, keys int) []int {
	var useful []int
	for _, i := range places {
		if hidden[i] > 0 && (useful == nil || hidden[i] > hidden[useful[len(useful)-1]]) {
			useful = append(useful, i)
		}
	}
	if len(useful) < keys {
		return nil
	}
	doors := make([]int, keys)
	for i := range doors {
		doors[i] = useful[(i+1)*len(useful)/keys-1]
	}
	return doors
}

// anyDoors is spread, or else takes the last places, if there is room for all the keys before them.
func (hidden keyTally) anyDoors(places []int, keys int) []int {
	if doors := hidden.spread(places, keys); doors != nil || len(places) < keys {
		return doors
	}
	doors := places[len(places)-keys:]
	for i, door := range doors {
		if hidden[door] <= i {
			return nil
		}
	}
	return doors
}

// mostDoors returns how many doors would fit, if fewer than keys do.
func (hidden keyTally) mostDoors(places []int, keys int) tooFew {
	for keys--; keys > 0 && hidden.anyDoors(places, keys) == nil; keys-- {
	}
	return tooFew(keys)
}

// doorPlaces returns the passages of the route that can take a door, and those of them that lead into a room.
func (w *work) doorPlaces(route []int) (passages, entrances []int) {
	for i, cell := range route[:len(route)-1] {
		next := route[i+1]
		if w.Halls.Has(cell) && w.Halls.Has(next) || w.IsFixed(cell, w.SideTo(cell, next)) {
			continue
		}
		if passages = append(passages, i); w.Halls.Has(next) {
			entrances = append(entrances, i)
		}
	}
	return passages, entrances
}

// placeDoors chooses the doors of a maze, and opens the loops that pass none.
func (w *work) placeDoors() (branches, []int, error) {
	keys, b := w.spec.Keys, w.branches()
	hidden := b.tally(w.hidingPlaces(), 1)
	passages, entrances := w.doorPlaces(b.route)
	doors := hidden.spread(entrances, keys)
	if doors == nil {
		if doors = hidden.anyDoors(passages, keys); doors == nil {
			return b, nil, hidden.mostDoors(passages, keys)
		}
	}
	return b, doors, w.braidBesideRoute(b, doors)
}

// placeRoomDoors chooses among the doorways of a straight dungeon. Its loops come first, for as long as they leave enough of those.
func (w *work) placeRoomDoors() (branches, []int, error) {
	keys, b, worth := w.spec.Keys, w.branches(), w.hidingPlaces()
	passages, places := w.doorPlaces(b.route)
	choose := b.tally(worth, w.Len()).spread
	if choose(places, keys) == nil {
		if w.attempt < 3*w.strictAttempts()/4 && len(w.Rooms) > 2*keys {
			return b, nil, tooFew(0)
		}
		hidden := b.tally(worth, 1)
		places = slices.DeleteFunc(passages, func(i int) bool { return !w.Halls.Has(b.route[i]) && !w.Halls.Has(b.route[i+1]) })
		if choose = hidden.anyDoors; choose(places, keys) == nil {
			return b, nil, hidden.mostDoors(places, keys)
		}
	}
	looped := w.spec.Braid == 0
	w.addLoops(func(from, to int, dig func() bool) bool {
		first, end := int(min(b.anchor[from], b.anchor[to])), int(max(b.anchor[from], b.anchor[to]))
		left := slices.DeleteFunc(slices.Clone(places), func(i int) bool { return first <= i && i < end })
		if choose(left, keys) == nil || !dig() {
			return false
		}
		places, looped = left, true
		return true
	})
	if !looped && w.attempt < w.strictAttempts() && len(w.Rooms) > keys+3 {
		return b, nil, tooFew(0)
	}
	return b, choose(places, keys), nil
}

// placeCaveDoors walls the cave off where it is narrowest, near each of some points that are evenly spaced along the route.
func (w *work) placeCaveDoors() (b branches, doors []int, err error) {
	keys, route := w.spec.Keys, solve.Shortest(w.Board)
	stretch := (len(route) - 1) / (keys + 1)
	if stretch < 2 {
		return b, nil, tooFew(max((len(route)-1)/2-1, 0))
	}
	for key := range keys {
		distances := solve.Distances(w.Board, w.Start)
		cut := w.narrowestCut(distances, (key+1)*stretch-stretch/4, (key+1)*stretch+stretch/2)
		if cut == nil {
			return b, nil, tooFew(key)
		}
		door := int(distances[cut[0][0]]) - 1
		for _, passage := range cut {
			if passage != [2]int{route[door+1], route[door]} {
				w.close(passage[0], w.SideTo(passage[0], passage[1]))
			}
		}
		doors = append(doors, door)
	}
	return w.branches(), doors, nil
}

// narrowestCut returns the fewest passages that part the goal from the start, of those that lead back from one of the
// distances least to most. Both sides stay in one piece without them. A cut with a stair is passed over.
func (w *work) narrowestCut(distances []int32, least, most int) (narrowest [][2]int) {
	rings := make([][]int32, slices.Max(distances)+1)
	for cell, distance := range distances {
		if int(distance) >= least {
			rings[distance] = append(rings[distance], int32(cell))
		}
	}
	// Going inwards, the sets are the pieces of what lies at or beyond a distance.
	sets := grid.NewSets(w.Len())
	for distance := len(rings) - 1; distance >= least; distance-- {
		var back [][2]int
		for _, cell := range rings[distance] {
			for _, next := range w.Links(int(cell)) {
				if int(distances[next]) >= distance {
					sets.Join(int(cell), next)
				} else {
					back = append(back, [2]int{int(cell), next})
				}
			}
		}
		cut := slices.DeleteFunc(back, func(p [2]int) bool { return sets.Root(p[0]) != sets.Root(w.Goals[0]) })
		hasStair := slices.ContainsFunc(cut, func(p [2]int) bool { return w.IsFixed(p[0], w.SideTo(p[0], p[1])) })
		if distance <= most && !hasStair && (narrowest == nil || len(cut) < len(narrowest)) {
			narrowest = cut
		}
	}
	return narrowest
}
