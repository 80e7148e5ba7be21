package maze_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// everyRecipe yields each allowed pair of algorithm and shape, with and without
// masks, from the smallest sizes up.
func everyRecipe(t *testing.T, check func(*testing.T, maze.Spec)) {
	masks := []*maze.Mask{
		nil,
		drawn(t, ".####.", "##..##", "##..##", "######", ".####.", "..##.."),
		drawn(t, "##..#", "##...", "..#..", "#..##", "#..##"),
	}
	sizes := [][2]int{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {1, 9}, {9, 1}, {3, 3}, {2, 7}, {6, 6}, {10, 14}, {13, 13}, {31, 17}}
	random := rand.New(rand.NewPCG(7, 7))
	for _, shape := range maze.Shapes() {
		for maskIndex, mask := range masks {
			base := maze.Spec{Shape: shape, Mask: mask}
			for _, algorithm := range base.Algorithms() {
				t.Run(fmt.Sprintf("%s/%s/mask%d", shape, algorithm, maskIndex), func(t *testing.T) {
					for _, size := range sizes {
						if shape == maze.Circle && size[0] != size[1] || shape == maze.Triangle && size[0] == 1 && size[1] > 1 ||
							mask != nil && size[0]*size[1] < 14 {
							continue
						}
						spec := base
						spec.Algorithm, spec.Width, spec.Height, spec.Seed = algorithm, size[0], size[1], random.Uint64()
						spec.Islands = []maze.Islands{maze.JoinIslands, maze.LargestIsland}[random.IntN(2)]
						check(t, spec)
					}
				})
			}
		}
	}
}

func passages(m *maze.Maze) (pairs [][2]int) {
	for cell := range m.Len() {
		for next := range m.Links(cell) {
			if next > cell {
				pairs = append(pairs, [2]int{cell, next})
			}
		}
	}
	return sortedPairs(pairs)
}

func sortedPairs(pairs [][2]int) [][2]int {
	slices.SortFunc(pairs, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return pairs
}

// reach is a breadth-first search that shares nothing with the library's.
func reach(m *maze.Maze, from int) map[int]int {
	distances := map[int]int{from: 0}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for next := range m.Links(queue[0]) {
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func TestEveryMazeIsASpanningTreeWithAClosedBorder(t *testing.T) {
	everyRecipe(t, func(t *testing.T, spec maze.Spec) {
		m, cells := generate(t, spec), 0
		for cell := range m.Len() {
			if m.Contains(cell) {
				cells++
			}
			for side := range grid.MaxSides {
				if m.Sides(cell)>>side&1 == 0 {
					continue
				}
				next, back := (*grid.Sealed)(m).Board().Across(cell, side)
				if !m.Contains(cell) || !m.Contains(next) || m.Sides(next)>>back&1 == 0 {
					t.Fatalf("%s: side %d of cell %d is open on one side only", m.Code(), side, cell)
				}
			}
		}
		if reached, open := len(reach(m, m.Start())), len(passages(m)); reached != cells || open != cells-1 {
			t.Fatalf("%s: %d cells, %d reached, %d passages", m.Code(), cells, reached, open)
		}
	})
}

func TestStepsReplayToTheSameMaze(t *testing.T) {
	everyRecipe(t, func(t *testing.T, spec maze.Spec) {
		spec.Braid = float64(spec.Seed % 2)
		steps, err := maze.Steps(spec)
		if err != nil {
			t.Fatal(err)
		}
		m, all := generate(t, spec), slices.Collect(steps)
		var carved [][2]int
		for _, step := range all {
			if !m.Contains(step.Cell) || !m.Contains(step.Other) {
				t.Fatalf("%s: %+v is off the board", m.Code(), step)
			}
			if step.Kind == maze.StepCarve {
				carved = append(carved, [2]int{min(step.Cell, step.Other), max(step.Cell, step.Other)})
			}
		}
		if !slices.Equal(sortedPairs(carved), passages(m)) {
			t.Fatalf("%s: the steps carve another maze", m.Code())
		}
		// A second loop starts afresh, and may stop anywhere.
		var half []maze.Step
		for step := range steps {
			if len(half) == len(all)/2 {
				break
			}
			half = append(half, step)
		}
		if !slices.Equal(half, all[:len(all)/2]) {
			t.Fatalf("%s: a second loop gives other steps", m.Code())
		}
	})
}

func TestEveryCodeOpensToItsMaze(t *testing.T) {
	everyRecipe(t, func(t *testing.T, spec maze.Spec) {
		spec.Braid, spec.Ends = float64(spec.Seed%7)/7, []maze.Ends{maze.Corners, maze.Farthest, maze.Border, maze.Centre}[spec.Seed>>8%4]
		m := generate(t, spec)
		parsed, err := maze.ParseCode(m.Code())
		if err != nil {
			t.Fatal(err)
		}
		if fingerprint(generate(t, parsed)) != fingerprint(m) {
			t.Fatalf("%s opens to another maze", m.Code())
		}
	})
}

func TestEverySolverArrives(t *testing.T) {
	everyRecipe(t, func(t *testing.T, spec maze.Spec) {
		spec.Braid, spec.Ends = float64(spec.Seed%3)/2, []maze.Ends{maze.Corners, maze.Centre}[spec.Seed>>8%2]
		m := generate(t, spec)
		want := reach(m, m.Start())
		for cell, distance := range m.Distances() {
			if moves, reached := want[cell]; reached && int(distance) != moves || !reached && distance != -1 {
				t.Fatalf("%s: cell %d is at %d, want %d", m.Code(), cell, distance, moves)
			}
		}
		shortest := want[m.Goals()[0]] + 1
		checkRoute(t, m, m.Solve(), shortest)
		for _, method := range maze.Methods() {
			solution, err := m.Search(method)
			loose := spec.Braid > 0 && (method == maze.MethodDFS || method == maze.MethodWallFollower)
			switch {
			case err == maze.ErrCircled && loose && spec.Ends == maze.Centre:
			case err == maze.ErrCircled && loose && (spec.Shape == maze.Circle || spec.Mask != nil):
			case err != nil:
				t.Fatalf("%s by %s: %v", m.Code(), method, err)
			case loose:
				checkRoute(t, m, solution.Path, max(len(solution.Path), shortest))
			default:
				checkRoute(t, m, solution.Path, shortest)
			}
			if method == maze.MethodDeadEndFilling && m.Stats().Perfect && solution.Visited != len(want) {
				t.Fatalf("%s: filled and walked %d of %d cells", m.Code(), solution.Visited, len(want))
			}
			if solution.Visited < len(solution.Path) || solution.Visited > len(want) {
				t.Fatalf("%s by %s: visited %d of %d cells", m.Code(), method, solution.Visited, len(want))
			}
		}
	})
}

func checkRoute(t *testing.T, m *maze.Maze, route []int, length int) {
	t.Helper()
	if len(route) != length || route[0] != m.Start() || route[length-1] != m.Goals()[0] {
		t.Fatalf("%s: route %v, want %d cells from start to goal", m.Code(), route, length)
	}
	for i, cell := range route[1:] {
		if !slices.Contains(slices.Collect(m.Links(route[i])), cell) || slices.Contains(route[:i+1], cell) {
			t.Fatalf("%s: the route jumps or loops at cell %d", m.Code(), cell)
		}
	}
}
