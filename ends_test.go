package maze_test

import (
	"slices"
	"testing"

	"github.com/maze/maze"
)

func TestRandomEndsAreEvenAndLeaveThePassages(t *testing.T) {
	pairs := map[[2]int]int{}
	for seed := range uint64(6000) {
		spec := maze.Spec{Width: 3, Height: 2, Seed: seed, Mask: drawn(t, "###", "#.#")}
		plain := generate(t, spec)
		spec.Ends = maze.RandomEnds
		m := generate(t, spec)
		pairs[[2]int{m.Start(), m.Goals()[0]}]++
		for cell := range m.Len() {
			if m.Sides(cell) != plain.Sides(cell) {
				t.Fatal(m.Code())
			}
		}
	}
	// Four standard deviations round 300.
	for pair, count := range pairs {
		if len(pairs) != 20 || pair[0] == pair[1] || slices.Contains(pair[:], 4) || count < 232 || count > 368 {
			t.Fatal(pairs)
		}
	}
}

func TestRandomEndsGoWithEveryFeature(t *testing.T) {
	specs := []maze.Spec{
		{Shape: maze.Hex}, {Shape: maze.Triangle}, {Shape: maze.Circle}, {Rooms: 2}, {Rooms: 1}, {Rooms: 4, Trim: 1, Keys: 1}, {Cave: true},
		{Keys: 2}, {Route: 0.3}, {Weave: 1}, {Floors: 3}, {Trim: 0.5}, {Start: &maze.Point{X: 1, Y: 1}}, {Goal: &maze.Point{}},
	}
	for seed := range 20 * len(specs) {
		spec := specs[seed%len(specs)]
		spec.Width, spec.Height, spec.Seed, spec.Ends = 14, 14, uint64(seed), maze.RandomEnds
		m := generate(t, spec)
		checkLevel(t, m)
		sameRoom := slices.ContainsFunc(m.Rooms(), func(room []int) bool { return slices.Contains(room, m.Start()) && slices.Contains(room, m.Goals()[0]) })
		if spec.Rooms > 1 && sameRoom || m.Floor(m.Start()) != 0 || m.Floor(m.Goals()[0]) != m.Floors()-1 ||
			spec.Start != nil && m.Point(m.Start()) != *spec.Start || spec.Goal != nil && m.Goals()[0] != 0 || fingerprint(generate(t, parse(t, m.Code()))) != fingerprint(m) {
			t.Fatalf("%s goes from %d to %d", m.Code(), m.Start(), m.Goals()[0])
		}
	}
}

func TestDepthFirstCanBeginAnywhere(t *testing.T) {
	roots, deadCorners := map[int]bool{}, map[bool]int{}
	for seed := range uint64(400) {
		spec := maze.Spec{Algorithm: maze.DFS, Width: 5, Height: 5, Seed: seed / 2, Root: []maze.Root{maze.RandomRoot, maze.CornerRoot}[seed%2]}
		m := generate(t, spec)
		if slices.Contains(m.DeadEnds(), 0) {
			deadCorners[spec.Root == maze.RandomRoot]++
		}
		checkSteps(t, spec, m)
		steps, _ := maze.Steps(spec)
		for step := range steps {
			roots[step.Cell] = true
			break
		}
	}
	if len(roots) != 25 || deadCorners[false] != 200 || deadCorners[true] > 100 {
		t.Errorf("%d first cells; the corner is a dead end in %v", len(roots), deadCorners)
	}
}
