package maze_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
)

func TestBraidRemovesItsShareAndKeepsTheTree(t *testing.T) {
	for _, shape := range []maze.Shape{maze.Square, maze.Hex, maze.Circle} {
		spec := maze.Spec{Shape: shape, Width: 14, Height: 14, Seed: 5}
		tree := generate(t, spec)
		for _, spec.Braid = range []float64{0.1, 0.5, 1.0 / 3, 1} {
			m, before := generate(t, spec), float64(tree.Stats().DeadEnds)
			if got, want := m.Stats().DeadEnds, before-math.Round(before*spec.Braid); math.Abs(float64(got)-want) > 1 || spec.Braid == 1 && got != 0 {
				t.Errorf("%s: %d dead ends, want %v", m.Code(), got, want)
			}
			for cell := range m.Len() {
				if tree.Sides(cell)&^m.Sides(cell) != 0 {
					t.Fatalf("%s closed a passage of cell %d", m.Code(), cell)
				}
			}
		}
	}
}

func TestFarthestEndsBeatEveryPair(t *testing.T) {
	ring := drawn(t, "#######", "#######", "##...##", "##...##", "#######", ".#####.")
	for seed := range uint64(48) {
		spec := maze.Spec{Shape: maze.Shapes()[seed%4], Width: 7, Height: 7, Seed: seed, Braid: float64(seed/4%3) / 2}
		if seed >= 24 {
			spec.Mask = ring
		}
		for _, spec.Ends = range []maze.Ends{maze.Farthest, maze.Border} {
			m := generate(t, spec)
			allowed := func(cell int) bool {
				return m.Contains(cell) && (spec.Ends == maze.Farthest || (*grid.Sealed)(m).Board().Rim().Sides(cell) != 0)
			}
			longest := 0
			for from := range m.Len() {
				if allowed(from) {
					for to, moves := range reach(m, from) {
						if moves > longest && allowed(to) {
							longest = moves
						}
					}
				}
			}
			if got := len(m.Solve()) - 1; got != longest || !allowed(m.Start()) || !allowed(m.Goals()[0]) {
				t.Errorf("%s: ends %d moves apart, want %d", m.Code(), got, longest)
			}
		}
	}
}

func TestEndsFallWhereTheyAreAsked(t *testing.T) {
	place := func(m *maze.Maze) [2]maze.Point { return [2]maze.Point{m.Point(m.Start()), m.Point(m.Goals()[0])} }
	spec := maze.Spec{Width: 7, Height: 5}
	if got := place(generate(t, spec)); got != [2]maze.Point{{X: 0, Y: 0}, {X: 6, Y: 4}} {
		t.Errorf("corners: %v", got)
	}
	spec.Ends = maze.Centre
	if got := place(generate(t, spec)); got[1] != (maze.Point{X: 3, Y: 2}) || got[0].X%6 != 0 && got[0].Y%4 != 0 {
		t.Errorf("centre: %v", got)
	}
	spec.Ends, spec.Start = maze.Farthest, &maze.Point{X: 2, Y: 2}
	m := generate(t, spec)
	if place(m)[0] != *spec.Start || len(m.Solve())-1 != int(slices.Max(m.Distances())) {
		t.Errorf("farthest from a fixed start: %v", place(m))
	}
	moved, err := m.WithEnds(maze.Point{X: 1}, maze.Point{Y: 3})
	if err != nil {
		t.Fatal(err)
	}
	parsed, _ := maze.ParseCode(moved.Code())
	if place(moved) != [2]maze.Point{{X: 1, Y: 0}, {X: 0, Y: 3}} || fingerprint(generate(t, parsed)) != fingerprint(moved) || place(m)[0] != *spec.Start {
		t.Errorf("WithEnds: %v, code %s", place(moved), moved.Code())
	}
}

func TestIslandsAreJoinedOrDropped(t *testing.T) {
	spec := maze.Spec{Width: 8, Height: 2, Mask: drawn(t, "#..###.#", "...###..")}
	for rule, cells := range map[maze.Islands]int{"": 11, maze.LargestIsland: 6} {
		spec.Islands = rule
		if m := generate(t, spec); m.Islands() != 3 || m.Stats().Cells != cells || !m.Stats().Perfect {
			t.Errorf("%q: %d islands, %+v", rule, m.Islands(), m.Stats())
		}
	}
}

func TestAWallFollowerThatCirclesSaysSo(t *testing.T) {
	circled := 0
	for seed := range uint64(20) {
		m := generate(t, maze.Spec{Width: 15, Height: 15, Seed: seed, Braid: 1, Ends: maze.Centre})
		if solution, err := m.Search(maze.MethodWallFollower); errors.Is(err, maze.ErrCircled) && solution.Path == nil && solution.Visited > 0 {
			circled++
		}
	}
	if circled < 10 {
		t.Errorf("it circled in %d of 20 mazes whose goal is among loops", circled)
	}
}

func TestBadRecipesNameTheValueAndTheWayOut(t *testing.T) {
	corner := drawn(t, ".#", "##")
	for want, spec := range map[string]maze.Spec{
		"0x5|1 to 32768":             {Height: 5},
		"-1x5|1 to 32768":            {Width: -1, Height: 5},
		"32769x1|1 to 32768":         {Width: 32769, Height: 1},
		"32768x32768|268435456":      {Width: 32768, Height: 32768},
		"30000|268435456":            {Shape: maze.Circle, Width: 30000},
		"11000x11000|268435456":      {Shape: maze.Circle, Width: 11000},
		"3x4|rings":                  {Shape: maze.Circle, Width: 3, Height: 4},
		"1x4|2 columns":              {Shape: maze.Triangle, Width: 1, Height: 4},
		`"nope"|dfs, kruskal`:        {Algorithm: "nope", Width: 2, Height: 2},
		`"star"|square, hex`:         {Shape: "star", Width: 2, Height: 2},
		"eller|wilson, prim":         {Algorithm: maze.Eller, Shape: maze.Hex, Width: 2, Height: 2},
		"division|wilson, prim":      {Algorithm: maze.Division, Mask: corner, Width: 2, Height: 2},
		"NaN|0 to 1":                 {Braid: math.NaN(), Width: 2, Height: 2},
		"1.5|0 to 1":                 {Braid: 1.5, Width: 2, Height: 2},
		"Spec.Bias|growing-tree":     {Bias: 1, Width: 2, Height: 2},
		`"far"|corners, farthest`:    {Ends: "far", Width: 2, Height: 2},
		"start 3,0|0 to 2":           {Start: &maze.Point{X: 3}, Width: 3, Height: 2},
		"goal 6,1|0 to 5":            {Goal: &maze.Point{X: 6, Y: 1}, Shape: maze.Circle, Width: 3},
		"start 0,0|masked|such as 1": {Start: &maze.Point{}, Mask: corner, Width: 2, Height: 2},
		"empty":                      {Mask: &maze.Mask{}, Width: 2, Height: 2},
		"no cell|larger":             {Mask: drawn(t, "#..", "...", "..."), Width: 1, Height: 1},
	} {
		_, err := maze.Generate(spec)
		if _, stepsErr := maze.Steps(spec); err == nil || stepsErr == nil {
			t.Errorf("%+v is accepted", spec)
			continue
		}
		for part := range strings.SplitSeq(want, "|") {
			if !strings.Contains(err.Error(), part) {
				t.Errorf("%q lacks %q", err, part)
			}
		}
		if korean := i18n.Message(err, i18n.Korean); korean == err.Error() || strings.Contains(korean, "%!") {
			t.Errorf("%q in Korean is %q", err, korean)
		}
	}
}

// Each of these would run for many seconds. Cancelling from the progress
// listener shows that the work is under way, and counts how often it goes on.
func TestLongWorkStopsWhenCancelled(t *testing.T) {
	specs := []maze.Spec{{Width: 2, Height: 30000}, {Shape: maze.Hex, Width: 2, Height: 30000}}
	for _, algorithm := range specs[0].Algorithms() {
		specs = append(specs, maze.Spec{Algorithm: algorithm, Width: 2000, Height: 2000})
	}
	for _, spec := range specs {
		ctx, cancel := context.WithCancel(t.Context())
		var reports atomic.Int32
		ctx = progress.With(ctx, func(int, int) {
			if reports.Add(1) == 3 {
				cancel()
			}
		})
		if m, err := maze.GenerateContext(ctx, spec); m != nil || !errors.Is(err, context.Canceled) || int(reports.Load()) > 3+runtime.GOMAXPROCS(0) {
			t.Errorf("%s: error %v after %d reports", spec.Code(), err, reports.Load())
		}
		cancel()
	}
}

// lateContext ends after it has been asked a number of times.
type lateContext struct {
	context.Context
	left int
}

func (c *lateContext) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyStageGivesNoHalfMadeMaze(t *testing.T) {
	spec := maze.Spec{Algorithm: maze.DFS, Width: 400, Height: 340, Mask: drawn(t, "#.##", "#.##"), Ends: maze.Border}
	want := fingerprint(generate(t, spec))
	for looks := 0; ; looks++ {
		m, err := maze.GenerateContext(&lateContext{t.Context(), looks}, spec)
		if err == nil && fingerprint(m) == want && looks > 5 {
			break
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks at the context: %v", looks, err)
		}
	}
}

func TestSmallMazesTakeAHandfulOfAllocations(t *testing.T) {
	for _, algorithm := range []maze.Algorithm{maze.DFS, maze.Kruskal, maze.Wilson, maze.BinaryTree} {
		spec := maze.Spec{Algorithm: algorithm, Width: 10, Height: 14}
		if count := testing.AllocsPerRun(50, func() { generate(t, spec) }); count > 7 {
			t.Errorf("%s allocates %v times", algorithm, count)
		}
	}
}

func TestCellsThatDoNotExistAreSealed(t *testing.T) {
	m := generate(t, maze.Spec{Width: 3, Height: 3})
	for _, cell := range []int{-1, 9, math.MaxInt} {
		if m.Contains(cell) || m.Sides(cell) != 0 || len(slices.Collect(m.Links(cell))) != 0 || m.Point(cell) != (maze.Point{X: -1, Y: -1}) {
			t.Errorf("cell %d exists", cell)
		}
	}
	if m.IsOpen(3, 0, maze.Left) || m.IsOpen(-1, 1, maze.Right) || m.Cell(3, 0) != -1 {
		t.Error("a place outside the board is open")
	}
}
