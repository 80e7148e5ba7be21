package refine

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

func isLayered(spec *recipe.Spec) bool { return spec.Weave != 0 || spec.Floors != 0 }

func hasHallFloors(spec *recipe.Spec) bool { return spec.Floors != 0 && (spec.Rooms != 0 || spec.Cave) }

func hasPlainFloors(spec *recipe.Spec) bool { return spec.Floors != 0 && !hasHallFloors(spec) }

// stack replaces the board by one that can take crossings and stairs, with its mask on every floor.
func (w *work) stack() error {
	floor := w.Board
	layers, err := grid.Stack(floor.Shape, max(w.spec.Floors, 1))
	if err != nil {
		return err
	}
	w.setBoard(grid.NewBoard(layers.Furnished()))
	w.Islands = floor.Islands
	for cell := 0; floor.Off != nil && cell < w.Len(); cell++ {
		if !floor.On(cell % floor.Len()) {
			w.Mask(cell)
		}
	}
	return nil
}

// likelyEnds are the cells that crossings and stairs keep clear of.
func (w *work) likelyEnds() []int {
	ends := []int{w.Start, w.Goals[0], w.First(), w.Last()}
	if w.spec.Floors == 0 {
		ends = append(ends, w.middleOfFloor())
	}
	return ends
}

func (w *work) middleOfLastFloor() grid.Point {
	left, top := w.Shape.(*grid.Layers).Corner(w.spec.Floors - 1)
	return grid.Point{X: float64(left) + float64(w.spec.Width)/2, Y: float64(top) + float64(w.spec.Height)/2}
}

// floorSites puts the start on the first floor, and the goal on the last.
func (w *work) floorSites() (sites endSites) {
	rule, floors := w.spec.Ends, w.spec.Floors
	sites.middle = w.middleOfLastFloor()
	if rule == recipe.Corners {
		sites.starts, sites.goals = []int{w.First()}, []int{w.Last()}
		return sites
	}
	rim, each := w.Rim(), w.Len()/floors
	for cell := 0; cell < each && !grid.Cancelled(w.Context, cell); cell++ {
		if w.CanHoldMark(cell) && (rule != recipe.Border && rule != recipe.Centre || rim.Sides(cell) != 0) {
			sites.starts = append(sites.starts, cell)
		}
		if top := w.Len() - each + cell; w.CanHoldMark(top) && (rule != recipe.Border || rim.Sides(top) != 0) {
			sites.goals = append(sites.goals, top)
		}
	}
	return sites
}

// addStairs joins each floor to the next.
func (w *work) addStairs() error {
	l, floors, ends := w.Shape.(*grid.Layers), w.spec.Floors, w.likelyEnds()
	w.sites = w.floorSites
	each, random := w.Len()/floors, w.stream("stairs")
	wanted := min(1+w.Count()/floors/16, 3)
	// Crossings and stairs are never closed again, so they must make no loop among themselves.
	var joined grid.Sets
	if grid.Woven(l) {
		joined = grid.NewSets(w.Len())
		w.eachCrossingPassage(func(cell, side int) {
			next, _ := w.Beyond(cell, side)
			joined.Join(cell, next)
		})
	}
	for floor := range floors - 1 {
		placed := 0
		for range wanted {
			first := random.Below(each)
			for i := range each {
				cell := floor*each + (first+i)%each
				if !w.On(cell) || slices.Contains(ends, cell) || slices.Contains(ends, cell+each) || joined != nil && joined.Root(cell) == joined.Root(cell+each) {
					continue
				}
				if l.AddStair(cell) {
					if joined != nil {
						joined.Join(cell, cell+each)
					}
					placed++
					break
				}
			}
		}
		if placed == 0 {
			width, height := grid.FloorSize(l)
			return i18n.Errorf("%[3]v: size %[1]dx%[2]d has no room for stairs, so choose a larger size, or a single floor",
				"%[3]v. 크기 %[1]dx%[2]d: 계단을 놓을 자리가 없습니다. 크기를 키우거나 한 층으로 만드세요", width, height, ErrOutOfReach)
		}
	}
	return w.Context.Err()
}

// middleOfFloor is Middle without a search, where there is no mask.
func (w *work) middleOfFloor() int {
	if width, height := w.Size(); w.Off == nil {
		return w.Cell(width/2, height/2)
	}
	return w.Middle()
}

// addCrossings offers the cells in a scrambled order, a band of rows at a time,
// which stays in the cache. A share of the sites that fit become crossings.
func (w *work) addCrossings() error {
	const bandRows = 32
	l, share, ends := w.Shape.(*grid.Layers), billionths(w.spec.Weave), w.likelyEnds()
	if share == 0 {
		return nil
	}
	var on func(int) bool
	if w.Off != nil {
		on = w.On
	}
	width, _ := w.Size()
	random, sites := w.stream("weave"), l.Furnished()
	order, owed := make([]int32, min(bandRows*width, w.Len())), int64(carve.Whole-1)
	for i := range order {
		order[i] = int32(i)
	}
	rng.Shuffle(&random, order)
	for first := 0; first < w.Len() && w.Context.Err() == nil; first += len(order) {
		// Turning the order keeps one band from repeating the last.
		turn := random.Below(len(order))
		for _, offset := range order {
			cell := int(offset) + turn
			if cell >= len(order) {
				cell -= len(order)
			}
			if cell += first; cell >= w.Len() || !sites.CanCross(cell, on) || slices.Contains(ends, cell) {
				continue
			}
			sites.AddCrossing(cell, grid.Right)
			if owed += int64(share); owed >= carve.Whole {
				owed -= carve.Whole
				l.AddCrossing(cell, random.Below(2))
			}
		}
	}
	if !grid.Woven(l) {
		return i18n.Errorf("size %dx%d has no room for a crossing: choose a larger size, or no crossings",
			"크기 %dx%d: 교차로를 넣을 자리가 없습니다. 크기를 키우거나 교차로를 빼세요", w.spec.Width, w.spec.Height)
	}
	return nil
}

// onFloor returns the work on one floor alone, with a seed of its own. Its steps are told in the cells of the whole.
func (w *work) onFloor(floor int, seed uint64) *work {
	one := &work{spec: w.spec, Context: w.Context, Job: w.Job, roomSeed: seed}
	one.setBoard(grid.NewBoard(w.Shape.(*grid.Layers).Floor(floor)))
	first := floor * one.Len()
	for cell := 0; w.Off != nil && cell < one.Len(); cell++ {
		if !w.On(first + cell) {
			one.Mask(cell)
		}
	}
	own := func(cell int) int {
		if cell < first || cell >= first+one.Len() {
			return grid.None
		}
		return cell - first
	}
	one.Start, one.Goals, one.Job.Seed = own(w.Start), []int{own(w.Goals[0])}, seed
	if w.Job.Listen != nil {
		one.Job.Listen = func(kind grid.StepKind, cell, other int) bool { return w.Job.Listen(kind, first+cell, first+other) }
	}
	return one
}

// carveLayers carves each floor, opens every crossing and stair, and closes a passage of each loop that this makes.
func (w *work) carveLayers() error {
	seeds := w.stream("floors")
	w.Open = make([]byte, 0, w.Len())
	for floor := range grid.Floors(w.Shape) {
		one := w.onFloor(floor, seeds.Next())
		if err := cmp.Or(one.carve(), w.Context.Err()); err != nil {
			return err
		}
		w.Open = append(w.Open, one.Open...)
	}
	w.report(grid.StepJoin, w.First(), w.First())
	w.respan(w.openJoints())
	return w.Context.Err()
}

// openJoints returns the sets that those passages join, and the passages as the sides of their lower cells.
func (w *work) openJoints() (grid.Sets, []byte) {
	sets, fixed := grid.NewSets(w.Len()), make([]byte, w.Len())
	force := func(cell, side int) {
		w.open(cell, side)
		next, _ := w.Beyond(cell, side)
		sets.Join(cell, next)
		fixed[cell] |= 1 << side
	}
	w.eachCrossingPassage(force)
	for _, stair := range w.Stairs() {
		force(stair[0], grid.Upstairs)
	}
	return sets, fixed
}

func (w *work) eachCrossingPassage(visit func(cell, side int)) {
	width, _ := w.Size()
	for cell, bridge := range w.Crossings() {
		steps := [...]int{grid.Right: 1, grid.Down: width}
		visit(cell-steps[bridge], bridge)
		visit(cell, bridge)
		visit(cell-steps[1-bridge], 1-bridge)
	}
}

// respan closes the passages that would make a loop. Some, and on a small board
// all, wait and are then taken at random, so that a loop can be cut anywhere.
func (w *work) respan(sets grid.Sets, fixed []byte) {
	random, every := w.stream("respan"), min(1+w.Len()/4096, 61)
	var waiting []int32
	keep := func(cell, side int) {
		if next, _ := w.Beyond(cell, side); !sets.Join(cell, next) {
			w.close(cell, side)
		}
	}
	for cell, until := 0, every; cell < len(fixed) && !grid.Cancelled(w.Context, cell); cell++ {
		for side := range grid.Down + 1 {
			if (w.Open[cell]&^fixed[cell])>>side&1 == 0 {
				continue
			}
			if until--; until == 0 {
				waiting, until = append(waiting, int32(2*cell+side)), every
			} else {
				keep(cell, side)
			}
		}
	}
	rng.Shuffle(&random, waiting)
	for _, passage := range waiting {
		keep(int(passage/2), int(passage%2))
	}
}
