package maze

import (
	"cmp"
	"context"
	"slices"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/refine"
	"github.com/maze/maze/internal/rng"
	"github.com/maze/maze/internal/solve"
)

// fixedEnds finds the cells of Start and Goal; one that is not set is grid.None.
func (s Spec) fixedEnds(find func(role i18n.Text, x, y int) (int, error)) (start, goal int, err error) {
	start, goal = grid.None, grid.None
	if s.Start != nil {
		start, err = find(grid.StartRole, s.Start.X, s.Start.Y)
	}
	if s.Goal != nil && err == nil {
		goal, err = find(grid.GoalRole, s.Goal.X, s.Goal.Y)
	}
	return start, goal, err
}

// placeEnds places the ends that the recipe left to its rule.
func (p plan) placeEnds(ctx context.Context, board *grid.Board, tree bool) (err error) {
	start, goal := &board.Start, &board.Goals[0]
	if p.Ends == RandomEnds {
		return p.drawEnds(ctx, board)
	}
	if board.Rooms != nil || p.Floors != 0 {
		return p.placeEndsApart(ctx, board)
	}
	if p.Ends == Corners {
		if *start == grid.None {
			*start = board.First()
		}
		if *goal == grid.None {
			*goal = board.Last()
		}
		return nil
	}
	var candidates []int
	if p.Ends != Farthest {
		candidates = board.Rim().Cells(ctx)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if p.Ends == Centre && *goal == grid.None {
		*goal = board.Middle()
	}
	switch {
	case *start == grid.None && *goal == grid.None:
		*start, *goal, err = solve.FarthestPair(ctx, board, candidates, tree)
	case *start == grid.None:
		*start = solve.Farthest(board, *goal, candidates)
	case *goal == grid.None:
		*goal = solve.Farthest(board, *start, candidates)
	}
	return cmp.Or(err, ctx.Err())
}

// drawEnds takes one draw for the start, and then one for the goal.
func (p plan) drawEnds(ctx context.Context, board *grid.Board) error {
	random := rng.New(p.job.Seed, "ends")
	var places [2][]int
	if len(board.Rooms) > 1 || p.Floors != 0 {
		places[0], places[1] = p.endPlaces(ctx, board)
	}
	ends := [...]*int{&board.Start, &board.Goals[0]}
	for i, end := range ends {
		if *end != grid.None {
			continue
		}
		other, count, nth := *ends[1-i], board.Len(), func(n int) int { return n }
		if places[i] != nil {
			count, nth = len(places[i]), func(n int) int { return places[i][n] }
		}
		// Rooms are listed as their middles are.
		room := slices.IndexFunc(board.Rooms, func(room []int) bool { return places[i] != nil && slices.Contains(room, other) })
		free := func(n int) bool { return n != room && nth(n) != other && board.On(nth(n)) && !board.IsJoint(nth(n)) }
		choices := 0
		for n := range count {
			if free(n) {
				choices++
			}
		}
		if choices == 0 {
			return cmp.Or(ctx.Err(), i18n.Errorf("ends random needs two cells: choose a larger size", "ends random에는 칸이 두 개 이상 있어야 합니다. 크기를 키우세요"))
		}
		for n, skip := 0, random.Below(choices); skip >= 0; n++ {
			if free(n) {
				*end, skip = nth(n), skip-1
			}
		}
	}
	return ctx.Err()
}

// placeEndsApart puts the ends in different rooms, or on the first floor and the last.
func (p plan) placeEndsApart(ctx context.Context, board *grid.Board) error {
	start, goal := &board.Start, &board.Goals[0]
	starts, goals := p.endPlaces(ctx, board)
	if err := ctx.Err(); err != nil {
		return err
	}
	// apart leaves out the room of the other end, and gives any cell if no room is left.
	apart := func(places []int, other int) []int {
		for i, room := range board.Rooms {
			if slices.Contains(room, other) && len(places) == 1 {
				return nil
			} else if slices.Contains(room, other) {
				return slices.Delete(slices.Clone(places), i, i+1)
			}
		}
		return places
	}
	if *goal == grid.None && p.Ends == Centre {
		middle := grid.Hub(board.Shape)
		if l, ok := board.Shape.(*grid.Layers); ok {
			left, top := l.Corner(p.Floors - 1)
			middle = grid.Point{X: float64(left) + float64(p.Width)/2, Y: float64(top) + float64(p.Height)/2}
		}
		if places := apart(goals, *start); places != nil {
			*goal = slices.MinFunc(places, func(a, b int) int {
				return cmp.Compare(grid.SquaredGap(board.Centre(a), middle), grid.SquaredGap(board.Centre(b), middle))
			})
		}
	}
	if *start == grid.None {
		switch places := apart(starts, *goal); {
		case p.Ends == Corners && places != nil:
			*start = places[0]
		case *goal == grid.None:
			*start = solve.Farthest(board, goals[len(goals)-1], places)
		default:
			*start = solve.Farthest(board, *goal, places)
		}
	}
	if places := apart(goals, *start); *goal == grid.None && p.Ends == Corners && places != nil {
		*goal = places[len(places)-1]
	} else if *goal == grid.None {
		*goal = solve.Farthest(board, *start, places)
	}
	return nil
}

// endPlaces lists the middles of the rooms, or the cells of the first floor and of the last.
func (p plan) endPlaces(ctx context.Context, board *grid.Board) (starts, goals []int) {
	for _, room := range board.Rooms {
		starts = append(starts, refine.MiddleOf(board, room))
	}
	if starts != nil {
		return starts, starts
	}
	if p.Ends == Corners {
		return []int{board.First()}, []int{board.Last()}
	}
	rim, each := board.Rim(), board.Len()/p.Floors
	for cell := 0; cell < each && !grid.Cancelled(ctx, cell); cell++ {
		if board.On(cell) && !board.IsJoint(cell) && (p.Ends != Border && p.Ends != Centre || rim.Sides(cell) != 0) {
			starts = append(starts, cell)
		}
		if top := board.Len() - each + cell; board.On(top) && !board.IsJoint(top) && (p.Ends != Border || rim.Sides(top) != 0) {
			goals = append(goals, top)
		}
	}
	return starts, goals
}
