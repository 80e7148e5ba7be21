package maze_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/maze/maze"
)

// roughGround has costs under 1, many ties, one-way moves and forbidden ones. The npm package's tests have it too.
func roughGround(seed int) func(a, b int) float64 {
	prices := []float64{1, 1, 1, 0.25, 2, 5, 1.5, 1, 1, 1, 3, 1, math.Inf(1)}
	return func(a, b int) float64 { return prices[(7*a+3*b+seed)%len(prices)] }
}

// leastCosts is Bellman and Ford's method.
func leastCosts(m *maze.Maze, from int, cost func(a, b int) float64) []float64 {
	least := slices.Repeat([]float64{math.Inf(1)}, m.Len())
	least[from] = 0
	for range least {
		for a := range least {
			for b := range m.Links(a) {
				least[b] = min(least[b], least[a]+cost(a, b))
			}
		}
	}
	return least
}

func TestCheapestPathCostsTheLeastOnEveryBoardFromManyGoroutines(t *testing.T) {
	var group sync.WaitGroup
	for seed, spec := range []maze.Spec{
		{}, {Shape: maze.Hex}, {Shape: maze.Triangle}, {Shape: maze.Circle, Width: 4, Height: 4},
		{Weave: 1}, {Floors: 2}, {Keys: 2}, {Rooms: 2, Trim: 0.5, Width: 12, Height: 12},
	} {
		if spec.Width == 0 {
			spec.Width, spec.Height = 8, 7
		}
		spec.Seed, spec.Braid = uint64(seed), 0.7
		m, cost := generate(t, spec), roughGround(seed)
		// The inner search must not disturb the outer.
		nested := func(a, b int) float64 {
			return float64(len(m.CheapestPath(b, a, func(_, _ int) float64 { return 1 }))-1) * cost(a, b)
		}
		group.Go(func() {
			for to, want := range leastCosts(m, m.Start(), cost) {
				route, got := m.CheapestPath(m.Start(), to, nested), 0.0
				if route == nil {
					got = math.Inf(1)
				} else if route[0] != m.Start() || route[len(route)-1] != to {
					got = math.NaN()
				}
				for i := 1; i < len(route); i++ {
					if got += cost(route[i-1], route[i]); !m.Linked(route[i-1], route[i]) {
						got = math.NaN()
					}
				}
				if got != want {
					t.Errorf("%s: the route %v to %d costs %v, and the least is %v", m.Code(), route, to, got, want)
				}
			}
		})
	}
	group.Wait()
}

func TestCheapestPathAsksOnlyAboutWhatItReaches(t *testing.T) {
	m := generate(t, maze.Spec{Width: 500, Height: 500, Braid: 1})
	from, asked := m.Cell(250, 250), map[[2]int]int{}
	to := m.Path(from, 0)[6]
	m.CheapestPath(from, to, func(a, b int) float64 {
		asked[[2]int{a, b}]++
		return 1
	})
	distances := m.DistancesFrom(from)
	for move, times := range asked {
		if times > 1 || distances[move[0]] > 6 || !m.Linked(move[0], move[1]) {
			t.Errorf("the move %v, %d from the start, was asked about %d times", move, distances[move[0]], times)
		}
	}
	if len(asked) < 6 {
		t.Errorf("only %d moves were asked about", len(asked))
	}
}

func TestCheapestPathWithOddCostsAndCells(t *testing.T) {
	m := generate(t, maze.Spec{Width: 6, Height: 6})
	always := func(price float64) func(a, b int) float64 { return func(_, _ int) float64 { return price } }
	for price, want := range map[float64][]int{-1: nil, math.NaN(): nil, math.Inf(1): nil, 0: m.Solve(), math.MaxFloat64: m.Solve()} {
		if got := m.CheapestPath(0, 35, always(price)); !slices.Equal(got, want) {
			t.Errorf("at %v a move the route is %v, want %v", price, got, want)
		}
	}
	if !slices.Equal(m.CheapestPath(0, 35, nil), m.Solve()) || !slices.Equal(m.CheapestPath(4, 4, always(1)), []int{4}) {
		t.Error("a nil cost, or a route of one cell, went wrong")
	}
	if m.CheapestPath(-1, 3, always(1)) != nil || m.CheapestPath(3, 36, always(1)) != nil || new(maze.Maze).CheapestPath(0, 0, always(1)) != nil {
		t.Error("a cell that does not exist has a route")
	}
}
