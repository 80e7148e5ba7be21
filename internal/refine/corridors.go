package refine

import (
	"cmp"
	"math"
	"slices"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

func isStraight(spec *recipe.Spec) bool { return spec.Corridors == recipe.StraightCorridors }

func hasExits(spec *recipe.Spec) bool { return isStraight(spec) && spec.Ends == recipe.Border }

// spacing is the usual distance from one room to the next.
func (w *work) spacing() int {
	return int(math.Sqrt(float64((w.Count() + w.Filled.Count()) / len(w.Rooms))))
}

// chooseLinks returns a spanning tree of the rooms. The algorithm carves a maze that is not kept, and two rooms are joined when
// it first passes from the cells nearest to one into those of the other. A board with about a cell for each room gives the
// tree the algorithm's nature, but a mask could cut that in pieces. The board itself then joins any rooms that are left.
func (d digger) chooseLinks() (pairs [][2]int, err error) {
	width, height := d.Size()
	joined, job := grid.NewSets(len(d.Rooms)), d.Job
	follow := func(board *grid.Board) error {
		roomAt := func(cell int) int {
			return int(d.nearest[d.Cell(board.Pixel(cell, width, height))])
		}
		job.Listen = func(kind grid.StepKind, cell, other int) bool {
			if kind == grid.StepCarve && joined.Join(roomAt(cell), roomAt(other)) {
				pairs = append(pairs, [2]int{roomAt(cell), roomAt(other)})
			}
			return len(pairs) < len(d.Rooms)-1
		}
		return cmp.Or(job.Carve(d.Context, board), d.Context.Err())
	}
	if spacing := d.spacing(); d.Off == nil {
		coarse, _ := grid.NewShape(grid.Square, (width+spacing-1)/spacing, (height+spacing-1)/spacing) // smaller than the board
		err = follow(grid.NewBoard(coarse).Board())
	}
	err = cmp.Or(err, follow(new(*d.Board)))
	return pairs, err
}

// digCorridors joins the rooms into a tree.
func (w *work) digCorridors(sets grid.Sets) error {
	d := w.newDigger()
	pairs, err := d.chooseLinks()
	if err != nil {
		return err
	}
	w.Filled = grid.NewBits(w.Len())
	for cell := range w.Len() {
		if w.On(cell) && !w.Halls.Has(cell) {
			w.Mask(cell)
			w.Filled.Add(cell)
		}
	}
	w.report(grid.StepJoin, w.Rooms[0][0], w.Rooms[0][0])
	for _, pair := range pairs {
		if err := w.Context.Err(); err != nil {
			return err
		}
		// A way may run through other rooms and corridors. Of its stretches from floor to floor, those that would make a loop are left.
		way := d.between(pair[0], pair[1], anywhere)
		for first, last := 0, 1; last < len(way); last++ {
			if !w.On(way[last]) {
				continue
			}
			if stretch := way[first : last+1]; sets.Join(way[first], way[last]) {
				d.dig(stretch)
				for _, cell := range stretch {
					sets.Join(way[last], cell)
				}
			}
			first = last
		}
	}
	return nil
}

// addLoops digs a corridor for each of a share of the rooms, between near rooms that are a long walk apart, the longest first.
// It leaves each to offer, with a cell of both rooms. That calls dig if it agrees, and reports whether there is now a loop.
func (w *work) addLoops(offer func(a, b int, dig func() bool) bool) {
	wanted := (int64(len(w.Rooms))*int64(billionths(w.spec.Braid)) + carve.Whole - 1) / carve.Whole
	if wanted == 0 {
		return
	}
	d, random := w.newDigger(), w.stream("loops")
	pairs := d.neighbouringRooms()
	rng.Shuffle(&random, pairs)
	spacing, seen := w.spacing(), grid.NewBits(w.Len())
	for spacings := 6; spacings >= 2; spacings-- {
		pairs = slices.DeleteFunc(pairs, func(pair [2]int) bool {
			a, b := w.middleOf(w.Rooms[pair[0]]), w.middleOf(w.Rooms[pair[1]])
			if wanted == 0 || w.Context.Err() != nil || w.isWithin(a, b, max(spacings*spacing, 3*w.FewestMoves(a, b)/2), seen) {
				return false
			}
			if offer(a, b, func() bool { return d.digApart(pair[0], pair[1]) }) {
				wanted--
			}
			return true
		})
	}
}

// neighbouringRooms lists the pairs whose nearest cells touch.
func (d digger) neighbouringRooms() (pairs [][2]int) {
	listed := make([][]int32, len(d.Rooms))
	for cell, room := range d.nearest {
		for side := 0; side <= grid.Up && room >= 0; side++ {
			if next := d.beyond(cell, side); next != grid.None && d.nearest[next] > room && !slices.Contains(listed[room], d.nearest[next]) {
				listed[room], pairs = append(listed[room], d.nearest[next]), append(pairs, [2]int{int(room), int(d.nearest[next])})
			}
		}
	}
	return pairs
}

// digApart digs a corridor between two rooms, if one can keep clear of all other floor.
func (d digger) digApart(a, b int) bool {
	way := d.between(a, b, func(cell int) bool {
		return !d.On(cell) || d.Halls.Has(cell) && (int(d.nearest[cell]) == a || int(d.nearest[cell]) == b)
	})
	for i := 1; i < len(way); i++ {
		for side := range grid.Up + 1 {
			if next := d.beyond(way[i], side); !d.On(way[i]) && next != grid.None && d.On(next) && next != way[i-1] && next != way[i+1] {
				return false
			}
		}
	}
	d.dig(way)
	return way != nil
}

// isWithin reports whether two cells are at most so many moves apart. It leaves seen as empty as it finds it.
func (w *work) isWithin(from, to, moves int, seen grid.Bits) bool {
	reached := []int{from}
	seen.Add(from)
	for head := 0; moves > 0 && head < len(reached); moves-- {
		for end := len(reached); head < end; head++ {
			for _, next := range w.Links(reached[head]) {
				if !seen.Has(next) {
					seen.Add(next)
					reached = append(reached, next)
				}
			}
		}
	}
	within := seen.Has(to)
	for _, cell := range reached {
		seen.Remove(cell)
	}
	return within
}

// digToGivenEnds joins an end that the recipe has put in the rock to the nearest floor.
func (w *work) digToGivenEnds() error {
	for _, end := range [...]int{w.Start, w.Goals[0]} {
		if end != grid.None && !w.On(end) {
			d := w.newDigger()
			d.dig(d.plan(end, grid.None, w.On, anywhere))
		}
	}
	return nil
}

// digExits moves each end that the rule has put in a room to the outline, by a corridor of its own if there is space for one.
func (w *work) digExits() error {
	d, rim := w.newDigger(), w.Unfilled().Rim()
	ends := [...]*int{&w.Start, &w.Goals[0]}
	for i, given := range [...]*recipe.Point{w.spec.Start, w.spec.Goal} {
		if given != nil {
			continue
		}
		room := d.nearest[*ends[i]]
		isExit := func(cell int) bool { return rim.Sides(cell) != 0 && cell != *ends[1-i] && !w.Halls.Has(cell) }
		way := d.plan(*ends[i], grid.None, isExit, func(cell int) bool { return !w.On(cell) || w.Halls.Has(cell) && d.nearest[cell] == room })
		if way == nil {
			way = d.plan(*ends[i], grid.None, isExit, anywhere)
		}
		// What lies before the last floor cell is joined already.
		first := len(way) - 1
		for !w.On(way[first]) {
			first--
		}
		d.dig(way[first:])
		*ends[i] = way[len(way)-1]
	}
	return nil
}

// reportRock tells of the cells that no corridor has taken.
func (w *work) reportRock() error {
	for cell := 0; w.Job.Listen != nil && cell < w.Len(); cell++ {
		if w.Filled.Has(cell) {
			w.report(grid.StepFill, cell, cell)
		}
	}
	return nil
}
