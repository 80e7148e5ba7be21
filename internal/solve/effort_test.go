package solve_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// linked makes a square maze from corridors, each a run of cell numbers.
func linked(t *testing.T, width, height, start int, goals []int, corridors ...[]int) *maze.Maze {
	shape, err := grid.NewShape(grid.Square, width, height)
	if err != nil {
		t.Fatal(err)
	}
	sealed := grid.NewClosed(shape)
	m, board := (*maze.Maze)(sealed), sealed.Board()
	board.Start, board.Goals = start, goals
	for _, cells := range corridors {
		for i, cell := range cells[1:] {
			board.Link(cell, board.SideTo(cell, cells[i]))
		}
	}
	return m
}

func carved(t testing.TB, spec maze.Spec) *maze.Maze {
	m, err := maze.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDifficultyOfSmallCases(t *testing.T) {
	tests := []struct {
		name           string
		m              *maze.Maze
		effort, slack  float64
		forks, deepest int
		meanDepth      float64
	}{
		{"a corridor", linked(t, 4, 1, 0, []int{3}, []int{0, 1, 2, 3}), 3, 0, 0, 0, 0},
		{"cells behind the goal cost nothing", linked(t, 4, 1, 0, []int{1}, []int{0, 1, 2, 3}), 1, 0, 0, 0, 0},
		// One move, and one time in nine 2 cells there and back: 1 + 4/9.
		{"a branch away from the goal", linked(t, 4, 1, 2, []int{3}, []int{0, 1, 2, 3}), 1.44, 0, 1, 2, 2},
		// Two moves, and half the time 1 cell there and back.
		{"two ways towards the goal", linked(t, 2, 2, 0, []int{3}, []int{2, 0, 1, 3}), 3, 0, 1, 1, 1},
		// The route 0 3 4 5 2 sets off away from the goal: 4 + 2 × 8/9.
		{"a lure", linked(t, 3, 2, 0, []int{2}, []int{1, 0, 3, 4, 5, 2}), 5.78, 0, 1, 1, 1},
		// From the middle of a cross, each of 3 stubs comes first one time in nine: 1 + 3 × 2/9.
		{"a crossroads", linked(t, 3, 3, 4, []int{5}, []int{3, 4, 5}, []int{1, 4, 7}), 1.67, 0, 1, 1, 1},
		{"a ring of equal halves", linked(t, 2, 2, 0, []int{3}, []int{0, 1, 3, 2, 0}), 2, 0, 1, 1, 0},
		// 1 move eight times in nine, else 3. The slack is three standard errors of 64 walks.
		{"a ring with a long way round", linked(t, 2, 2, 0, []int{1}, []int{0, 1, 3, 2, 0}), 11.0 / 9, 0.24, 1, 2, 0},
		{"a goal at either end", linked(t, 3, 1, 1, []int{0, 2}, []int{0, 1, 2}), 1, 0, 1, 1, 1},
		{"no route", linked(t, 3, 1, 0, []int{2}, []int{0, 1}), 0, 0, 0, 0, 0},
		{"the start is the goal", linked(t, 1, 1, 0, []int{0}), 0, 0, 0, 0, 0},
	}
	for _, test := range tests {
		got := test.m.Stats()
		if math.Abs(got.Effort-test.effort) > test.slack || got.Forks != test.forks ||
			got.DeepestBranch != test.deepest || got.MeanBranchDepth != test.meanDepth {
			t.Errorf("%s: got %+v, want effort %v, %d forks, depths %d and %v",
				test.name, got, test.effort, test.forks, test.deepest, test.meanDepth)
		}
	}
}

// simulate plays the model solver as the manual words it, with nothing of the
// package's own, and returns the mean and the standard deviation of its moves.
func simulate(m *maze.Maze, walks int) (mean, deviation float64) {
	random, board, goal := rand.New(rand.NewPCG(1, 2)), (*grid.Sealed)(m).Board(), m.Goals()[0]
	tickets := make([][]int, m.Len()) // a neighbour appears once for each chance it has
	gap := func(cell int) float64 {
		dx, dy := board.Centre(cell).X-board.Centre(goal).X, board.Centre(cell).Y-board.Centre(goal).Y
		return dx*dx + dy*dy
	}
	for cell := range tickets {
		for next := range m.Links(cell) {
			tickets[cell] = append(tickets[cell], next)
			for i := 0; i < 7 && gap(next) < gap(cell); i++ {
				tickets[cell] = append(tickets[cell], next)
			}
		}
	}
	var sum, squares float64
	for range walks {
		moves, seen := 0.0, make([]bool, m.Len())
		var explore func(cell int) bool
		explore = func(cell int) bool {
			seen[cell] = true
			if cell == goal {
				return true
			}
			for _, ticket := range random.Perm(len(tickets[cell])) {
				if next := tickets[cell][ticket]; !seen[next] {
					moves++
					if explore(next) {
						return true
					}
					moves++
				}
			}
			return false
		}
		explore(m.Start())
		sum, squares = sum+moves, squares+moves*moves
	}
	mean = sum / float64(walks)
	return mean, math.Sqrt(max(squares/float64(walks)-mean*mean, 0))
}

func TestEffortAgreesWithASimulation(t *testing.T) {
	const walks = 3000
	notched, err := maze.NewMask(4, 4, func(x, y int) bool { return x != 1 || y > 1 })
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range maze.Shapes() {
		for seed, spec := range []maze.Spec{
			{}, {Algorithm: maze.DFS, Ends: maze.Centre}, {Mask: notched, Ends: maze.Farthest}, {Braid: 0.4}, {Braid: 1},
		} {
			spec.Shape, spec.Width, spec.Height, spec.Seed = shape, 6, 6, uint64(seed)
			m := carved(t, spec)
			mean, deviation := simulate(m, walks)
			variance := 1.0 / walks
			if spec.Braid > 0 {
				variance += 1.0 / 64
			}
			got, slack := m.Stats().Effort, 4*deviation*math.Sqrt(variance)+0.005
			if math.Abs(got-mean) > slack {
				t.Errorf("%s: effort %v, simulated %.2f ± %.2f", spec.Code(), got, mean, slack)
			}
			if again := m.Stats().Effort; again != got {
				t.Errorf("%s: effort %v, then %v", spec.Code(), got, again)
			}
		}
	}
}

func TestBinaryTreeIsEasiest(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {10, 14}, {30, 30}, {40, 10}} {
		total := func(algorithm maze.Algorithm) (sum float64) {
			for seed := range uint64(30) {
				sum += carved(t, maze.Spec{Algorithm: algorithm, Width: size[0], Height: size[1], Seed: seed}).Stats().Effort
			}
			return sum
		}
		easiest := total(maze.BinaryTree)
		for _, algorithm := range (maze.Spec{}).Algorithms() {
			if other := total(algorithm); algorithm != maze.BinaryTree && other <= easiest {
				t.Errorf("%v: %s takes %.0f moves in all, and binary tree %.0f", size, algorithm, other, easiest)
			}
		}
	}
}

// BenchmarkEffort shows that the cost of a cell stays level as boards grow.
func BenchmarkEffort(b *testing.B) {
	for _, braid := range []float64{0, 0.5} {
		for _, side := range []int{32, 100, 316, 1000} {
			b.Run(fmt.Sprintf("braid=%v/side=%d", braid, side), func(b *testing.B) {
				m := carved(b, maze.Spec{Width: side, Height: side, Braid: braid})
				for b.Loop() {
					m.Stats()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(m.Len()), "ns/cell")
			})
		}
	}
}
