package refine

import (
	"cmp"
	"slices"

	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/solve"
)

// branches says of each cell where it hangs from the route, and how deep.
type branches struct {
	route []int
	// anchor is an index into route, and -1 for a masked cell.
	anchor, depth []int32
}

func (w *work) branches() branches {
	b := branches{solve.Shortest(w.Board), slices.Repeat([]int32{-1}, w.Len()), make([]int32, w.Len())}
	queue := make([]int32, 0, w.Len())
	for i, cell := range b.route {
		b.anchor[cell], queue = int32(i), append(queue, int32(cell))
	}
	for head := 0; head < len(queue); head++ {
		cell := int(queue[head])
		for _, next := range w.Links(cell) {
			if b.anchor[next] < 0 {
				b.anchor[next], b.depth[next], queue = b.anchor[cell], b.depth[cell]+1, append(queue, int32(next))
			}
		}
	}
	return b
}

// A swap opens a wall between two branches, and closes the route between their
// anchors. That leaves a tree, whose route goes through both branches.
type swap struct{ cell, side, from, to, gain int }

// eachSwap visits the swaps that lengthen the route.
func (w *work) eachSwap(b branches, exits []byte, visit func(swap)) {
	// loose counts the passages before each cell of the route that may be closed.
	loose := make([]int32, len(b.route))
	for i := range b.route[1:] {
		if loose[i+1] = loose[i]; !w.IsFixed(b.route[i], w.SideTo(b.route[i], b.route[i+1])) {
			loose[i+1]++
		}
	}
	for cell, from := range b.anchor {
		for side, next := range w.Around(cell, exits[cell]&^w.Open[cell]) {
			to := b.anchor[next]
			if gain := b.depth[cell] + b.depth[next] + 1 - (to - from); to > from && gain > 0 && loose[to] > loose[from] {
				visit(swap{cell, side, int(from), int(to), int(gain)})
			}
		}
	}
}

// lengthen swaps walls of a tree until its route has a share of the cells. Only
// the last swap depends on the share, so any share that an error names can be had.
func (w *work) lengthen() error {
	share := billionths(w.spec.Route)
	cells, random := int64(w.Count()), w.stream("route")
	wanted := int((cells*int64(share) + carve.Whole - 1) / carve.Whole)
	exits := make([]byte, w.Len())
	for cell := range exits {
		exits[cell] = w.Exits(cell)
	}
	for w.Context.Err() == nil {
		b := w.branches()
		lack := wanted - len(b.route)
		if lack <= 0 {
			break
		}
		best, last := make([]swap, len(b.route)), swap{}
		w.eachSwap(b, exits, func(s swap) {
			if s.gain > best[s.from].gain {
				best[s.from] = s
			}
			if s.gain >= lack && (last.gain == 0 || s.gain < last.gain) {
				last = s
			}
		})
		if last.gain > 0 {
			best = []swap{last}
		}
		slices.SortStableFunc(best, func(a, b swap) int { return cmp.Compare(b.gain, a.gain) })
		if best[0].gain == 0 {
			return w.needsRoute(i18n.Errorf("%[2]v: the most that it allows is %[1]v, so ask for no more, or try another seed",
				"%[2]v. %[1]v까지 되니, 그 이하로 정하거나 시드를 바꾸세요",
				recipe.Named("route").Option().With(float64(100*int64(len(b.route))/cells)/100), ErrOutOfReach))
		}
		// Swaps on separate stretches of the route do not touch, so one round takes all the good ones.
		taken := make([]bool, len(b.route))
		for _, s := range best {
			if lack <= 0 || 3*s.gain < best[0].gain {
				break
			}
			if stretch := taken[s.from : s.to+1]; !slices.Contains(stretch, true) {
				copy(stretch, slices.Repeat([]bool{true}, len(stretch)))
				cut := s.from + random.Below(s.to-s.from)
				for w.IsFixed(b.route[cut], w.SideTo(b.route[cut], b.route[cut+1])) {
					cut = s.from + (cut+1-s.from)%(s.to-s.from)
				}
				w.report(grid.StepReroute, b.route[s.from], b.route[s.to])
				w.open(s.cell, s.side)
				w.close(b.route[cut], w.SideTo(b.route[cut], b.route[cut+1]))
				lack -= s.gain
			}
		}
	}
	return w.Context.Err()
}

// braidBesideRoute opens the loops that pass none of the doors, which are indexes in the route.
// If the recipe sets the route's length, no loop is a shortcut either.
func (w *work) braidBesideRoute(b branches, doors []int) error {
	return w.Job.Braid(w.Context, w.Board, billionths(w.spec.Braid), func(cell, other int) bool {
		gap := b.anchor[cell] - b.anchor[other]
		return b.zone(doors, cell) == b.zone(doors, other) && (w.spec.Route == 0 || max(gap, -gap) <= 1)
	})
}

// zone is how many doors lie between a cell and the start.
func (b branches) zone(doors []int, cell int) int {
	passed, _ := slices.BinarySearch(doors, int(b.anchor[cell]))
	return passed
}
