package maze_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/maze/maze"
)

func checkLayered(t *testing.T, spec maze.Spec) *maze.Maze {
	t.Helper()
	m := generate(t, spec)
	checkLevel(t, m)
	passages := 0
	for cell := range m.Len() {
		passages += len(slices.Collect(m.Links(cell)))
	}
	if stats := m.Stats(); stats.Passages != passages/2 || spec.Braid == 0 && (passages/2 != stats.Cells-1 || !stats.Perfect) {
		t.Fatalf("%s has %d passages: %+v", m.Code(), passages/2, stats)
	}
	for _, method := range maze.Methods() {
		found, err := m.Search(method)
		if spec.Keys > 0 && errors.Is(err, maze.ErrKeys) || spec.Braid > 0 && errors.Is(err, maze.ErrCircled) {
			continue
		}
		mayStray := spec.Braid > 0 && (method == maze.MethodDFS || method == maze.MethodWallFollower)
		if checkWalk(t, m, found.Path); err != nil || !mayStray && len(found.Path) != len(m.Solve()) {
			t.Fatalf("%s by %s: %d cells for %d, %v", m.Code(), method, len(found.Path), len(m.Solve()), err)
		}
	}
	if spec.Seed%11 == 0 {
		checkStored(t, spec, m, 2)
	}
	return m
}

func TestAWeaveHasRealCrossings(t *testing.T) {
	for seed := range 350 {
		spec := varied(seed, maze.Spec{Width: 20, Height: 20, Weave: 0.6, Ends: []maze.Ends{maze.Corners, maze.Farthest, maze.Border, maze.Centre}[seed%4]})
		switch seed % 9 {
		case 0:
			spec.Width, spec.Height, spec.Mask = 30, 30, outline(t, "heart")
		case 1:
			spec.Route = 0.3
		case 2:
			spec.Keys = 2
		}
		m := checkLayered(t, spec)
		if len(m.Crossings()) < 20 || float64(len(m.Solve())) < spec.Route*400 {
			t.Fatalf("%s has %d crossings and a route of %d", m.Code(), len(m.Crossings()), len(m.Solve()))
		}
		for _, c := range m.Crossings() {
			if !slices.Equal(slices.Sorted(m.Links(c.Cell)), c.Over[:]) || !slices.Equal(m.Path(c.Under[0], c.Under[1]), c.Under[:]) {
				t.Fatalf("%s: %+v is no crossing", m.Code(), c)
			}
		}
	}
}

func TestABridgeHasRailsAndLetsSightPassBothWays(t *testing.T) {
	m := generate(t, maze.Spec{Width: 12, Height: 12, Weave: 1, Seed: 7})
	for _, c := range m.Crossings() {
		if !m.Visible(c.Over[0], c.Over[1]) || !m.Visible(c.Under[0], c.Under[1]) || m.Visible(c.Cell, c.Under[0]) || m.Visible(c.Under[1], c.Cell) {
			t.Errorf("sight at %+v", c)
		}
		x, y := m.Centre(c.Cell)
		toX, toY := m.Centre(c.Under[0])
		if newX, newY := m.Slide(x, y, toX-x, toY-y, 0.2); math.Hypot(newX-x, newY-y) > 0.31 {
			t.Errorf("fell off %+v", c)
		}
	}
	if rails := slices.DeleteFunc(m.Walls(), func(w maze.Wall) bool { return !w.Rail }); len(rails) == 0 || len(rails) != 2*len(m.Crossings()) {
		t.Errorf("%d rails for %d crossings", len(rails), len(m.Crossings()))
	}
}

func TestFloorsAreJoinedByAFewStairs(t *testing.T) {
	for seed := range 500 {
		floors := 2 + seed/7%7
		spec := varied(seed, maze.Spec{Width: 6 + seed%3, Height: 7, Floors: floors, Weave: float64(seed%2) / 2, Ends: []maze.Ends{maze.Corners, maze.Farthest, maze.Border, maze.Centre}[seed/2%4]})
		switch seed % 13 {
		case 0:
			spec.Width, spec.Height, spec.Mask = 14, 14, outline(t, "heart")
		case 1:
			spec.Keys = 2
		}
		m, stairs := checkLayered(t, spec), make([]int, floors-1)
		for _, stair := range m.Stairs() {
			if stairs[m.Floor(stair[0])]++; !m.Linked(stair[0], stair[1]) || stair[1]-stair[0] != spec.Width*spec.Height || m.Visible(stair[0], stair[1]) {
				t.Fatalf("%s: %v is no stair", m.Code(), stair)
			}
		}
		if m.Floors() != floors || m.Floor(m.Start()) != 0 || m.Floor(m.Goals()[0]) != floors-1 || slices.Min(stairs) < 1 || slices.Max(stairs) > 3 {
			t.Fatalf("%s: %d floors, with stairs %v, from %d to %d", m.Code(), m.Floors(), stairs, m.Start(), m.Goals()[0])
		}
		for _, cell := range m.Solve() {
			if at, _ := m.CellAt(m.Centre(cell)); at != cell {
				t.Fatalf("%s: the middle of %d is in %d", m.Code(), cell, at)
			}
		}
	}
}

func TestStairsAndCrossingsMakeNoLoopAmongThemselves(t *testing.T) {
	for seed := range uint64(2000) {
		if m := generate(t, maze.Spec{Width: 6, Height: 6, Floors: 8, Weave: 1, Seed: seed}); !m.Stats().Perfect {
			t.Fatal(m.Code())
		}
	}
}

func TestLevelsAreFoundWithEveryFeature(t *testing.T) {
	for _, base := range []maze.Spec{{Weave: 0.6}, {Floors: 3}, {Keys: 2}} {
		for _, level := range []int{4, 7} {
			base.Seed = uint64(level)
			spec, err := maze.FindLevel(t.Context(), base, level, maze.LevelOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if m := generate(t, spec); maze.LevelOf(m.Stats().Effort) != level || len(m.Keys()) != base.Keys || m.Floors() != max(base.Floors, 1) || (m.Crossings() != nil) != (base.Weave > 0) {
				t.Errorf("level %d: %s", level, m.Code())
			}
		}
	}
}

// BenchmarkLayers gives the time for a cell that exists.
func BenchmarkLayers(b *testing.B) {
	for name, spec := range map[string]maze.Spec{
		"masked": {Width: 400, Height: 400, Mask: outline(b, "heart")},
		"weave":  {Width: 400, Height: 400, Weave: 0.6},
		"floors": {Width: 200, Height: 200, Floors: 4},
	} {
		for _, spec.Algorithm = range []maze.Algorithm{maze.DFS, maze.Kruskal, maze.Wilson} {
			b.Run(name+"/"+string(spec.Algorithm), func(b *testing.B) {
				cells := generate(b, spec).Stats().Cells
				for ; b.Loop(); spec.Seed++ {
					generate(b, spec)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*cells), "ns/cell")
			})
		}
	}
}
