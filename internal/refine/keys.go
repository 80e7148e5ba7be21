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
	more := i18n.Text{En: "a larger size", Ko: "크기를 키우세요"}
	if isStraight(spec) {
		more = i18n.Text{En: "more rooms", Ko: "방을 늘리세요"}
	}
	return i18n.Errorf("%[3]v: it has places for %[2]d keys, not %[1]d, so choose %[4]v, or fewer keys",
		"%[3]v. 열쇠 %[1]d개 중 %[2]d개만 들어가니, 수를 줄이거나 %[4]v", spec.Keys, most, ErrOutOfReach, more)
}

// leastCaveDetour is the moves that a key in a cave should add.
const leastCaveDetour = 6

// strictAttempts is how many come before the usual ones, and take only a good level: each key behind the door before its
// own, and well off the route; in a straight dungeon, in a side room, and with a loop if the recipe asks for any.
func (w *work) strictAttempts() int {
	const most, cellsInAll = 64, 1 << 18
	if w.spec.Keys == 0 || !w.spec.Cave && !isStraight(&w.spec) {
		return 0
	}
	return min(cellsInAll/w.Len(), most)
}

// lock puts doors on the route, opens the loops beside it, and then hides each key before its door.
func (w *work) lock() error {
	place := (*work).placeDoors
	if w.spec.Cave {
		place = (*work).placeCaveDoors
	} else if isStraight(&w.spec) {
		place = (*work).placeRoomDoors
	}
	b, doors, err := place(w)
	if err != nil {
		return w.needsRoute(err)
	}
	worth, placed := w.hidingPlaces(), make([]grid.Key, len(doors))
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
		if best == grid.None || w.attempt < w.strictAttempts() && (bestZone < i || w.spec.Cave && worth[best] < leastCaveDetour) {
			return tooFew(i)
		}
		placed[i], worth[best] = grid.Key{Cell: best, Door: [2]int{b.route[door], b.route[door+1]}}, 0
	}
	w.Keys = placed
	return nil
}

// hidingPlaces says how good each cell is for a key: 0 on any shortest route and in a
// straight corridor, and else by its detour, with the middles of side rooms first.
func (w *work) hidingPlaces() []int32 {
	worth, toGoal := solve.Distances(w.Board, w.Start), solve.Distances(w.Board, w.Goals[0])
	direct := toGoal[w.Start]
	for cell := range worth {
		if worth[cell] += toGoal[cell] - direct; !w.CanHoldMark(cell) || isStraight(&w.spec) && !w.Halls.Has(cell) {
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
