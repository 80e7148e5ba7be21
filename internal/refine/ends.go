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

// endSites confines the ends to some cells.
type endSites struct {
	starts, goals []int
	// areas, if set, holds the cells that go with each site. The ends lie in different areas where they can.
	areas [][]int
	// middle is what the rule Centre aims at.
	middle grid.Point
}

// apart returns the sites outside the area of the other end, or nil, for any cell, if none is left.
func (s endSites) apart(sites []int, other int) []int {
	switch area := s.areaOf(other); {
	case area < 0:
		return sites
	case len(sites) == 1:
		return nil
	default:
		return slices.Delete(slices.Clone(sites), area, area+1)
	}
}

func (s endSites) areaOf(cell int) int {
	return slices.IndexFunc(s.areas, func(area []int) bool { return slices.Contains(area, cell) })
}

// fixEnds places the ends that the recipe gives, and leaves the others at grid.None.
func (w *work) fixEnds() (err error) {
	w.Start, w.Goals = grid.None, []int{grid.None}
	if at := w.spec.Start; at != nil {
		if w.Start, err = w.End(grid.StartRole, at.X, at.Y); err != nil {
			return err
		}
	}
	if at := w.spec.Goal; at != nil {
		w.Goals[0], err = w.End(grid.GoalRole, at.X, at.Y)
	}
	return recipe.Blame("goal", err)
}

// CheckEndsApart refuses an end that a recipe gives alone, and that has fallen on the other one.
func CheckEndsApart(board *grid.Board, spec recipe.Spec) error {
	given := "start"
	if spec.Goal != nil {
		given = "goal"
	}
	return recipe.Blame(given, board.CheckEndsApart(spec.Start != nil, spec.Goal != nil))
}

// needsRoute explains a pass's failure by a route of no moves, which no seed would mend.
func (w *work) needsRoute(err error) error { return cmp.Or(CheckEndsApart(w.Board, w.spec), err) }

// placeEnds places the ends that the recipe left to its rule.
func (w *work) placeEnds() (err error) {
	start, goal, rule := &w.Start, &w.Goals[0], w.spec.Ends
	switch {
	case rule == recipe.RandomEnds:
		return w.drawEnds()
	case w.sites != nil:
		return w.placeEndsOn(w.sites())
	case rule == recipe.Corners:
		if *start == grid.None {
			*start = w.First()
		}
		if *goal == grid.None {
			*goal = w.Last()
		}
		return nil
	}
	var candidates []int
	if rule != recipe.Farthest {
		candidates = w.Rim().Cells(w.Context)
		if err := w.Context.Err(); err != nil {
			return err
		}
	}
	if rule == recipe.Centre && *goal == grid.None {
		*goal = w.Middle()
	}
	switch {
	case *start == grid.None && *goal == grid.None:
		*start, *goal, err = solve.FarthestPair(w.Context, w.Board, candidates, !w.assumeLoops && w.isTree())
	case *start == grid.None:
		*start = solve.Farthest(w.Board, *goal, candidates)
	case *goal == grid.None:
		*goal = solve.Farthest(w.Board, *start, candidates)
	}
	return err
}

// isTree needs a board in one piece.
func (w *work) isTree() bool {
	sides := 0
	for cell := range w.Open {
		sides += w.Degree(cell)
	}
	return sides/2 == w.Count()-1
}

// drawEnds takes one draw for the start, and then one for the goal.
func (w *work) drawEnds() error {
	random := rng.New(w.Job.Seed, "ends")
	var sites endSites
	if w.sites != nil {
		sites = w.sites()
	}
	ends := [...]*int{&w.Start, &w.Goals[0]}
	for i, places := range [...][]int{sites.starts, sites.goals} {
		if *ends[i] != grid.None {
			continue
		}
		other, count, nth := *ends[1-i], w.Len(), func(n int) int { return n }
		if places != nil {
			count, nth = len(places), func(n int) int { return places[n] }
		}
		taken := sites.areaOf(other)
		free := func(n int) bool { return n != taken && nth(n) != other && w.CanHoldMark(nth(n)) }
		choices := 0
		for n := range count {
			if free(n) {
				choices++
			}
		}
		if choices == 0 {
			return i18n.Errorf("random ends need two cells: choose a larger size", "출발과 도착을 무작위로 정하려면 칸이 두 개 이상 있어야 합니다. 크기를 키우세요")
		}
		for n, skip := 0, random.Below(choices); skip >= 0; n++ {
			if free(n) {
				*ends[i], skip = nth(n), skip-1
			}
		}
	}
	return nil
}

func (w *work) placeEndsOn(sites endSites) error {
	start, goal, rule := &w.Start, &w.Goals[0], w.spec.Ends
	if err := w.Context.Err(); err != nil {
		return err
	}
	if places := sites.apart(sites.goals, *start); *goal == grid.None && rule == recipe.Centre && places != nil {
		*goal = slices.MinFunc(places, func(a, b int) int {
			return cmp.Compare(grid.SquaredGap(w.Centre(a), sites.middle), grid.SquaredGap(w.Centre(b), sites.middle))
		})
	}
	if *start == grid.None {
		switch places := sites.apart(sites.starts, *goal); {
		case rule == recipe.Corners && places != nil:
			*start = places[0]
		case *goal == grid.None:
			*start = solve.Farthest(w.Board, sites.goals[len(sites.goals)-1], places)
		default:
			*start = solve.Farthest(w.Board, *goal, places)
		}
	}
	if places := sites.apart(sites.goals, *start); *goal == grid.None && rule == recipe.Corners && places != nil {
		*goal = places[len(places)-1]
	} else if *goal == grid.None {
		*goal = solve.Farthest(w.Board, *start, places)
	}
	return nil
}
