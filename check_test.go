package maze_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/maze/maze"
)

// walkThrough judges a route by other parts of the API: a door is a wall in the Locked copy, and stairs and bridges are in Links.
func walkThrough(m *maze.Maze, route []int) (maze.Verdict, int) {
	var held []int
	for i, cell := range route {
		switch {
		case i == 0 && cell != m.Start():
			return maze.VerdictWrongStart, 0
		case i > 0 && !slices.Contains(slices.Collect(m.Links(route[i-1])), cell):
			return maze.VerdictWall, i - 1
		case i > 0 && !m.Locked(held...).Linked(route[i-1], cell):
			return maze.VerdictLocked, i - 1
		}
		if key := slices.IndexFunc(m.Keys(), func(key maze.Key) bool { return key.Cell == cell }); key >= 0 {
			held = append(held, key)
		}
	}
	if route[len(route)-1] != m.Goals()[0] {
		return maze.VerdictUnfinished, len(route) - 1
	} else if len(route) > len(m.Solve()) {
		return maze.VerdictLonger, len(route) - 1
	}
	return maze.VerdictShortest, len(route) - 1
}

func TestCheckAgreesWithAWalkOnEveryKindOfBoard(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[maze.Verdict]int{}
	for seed, spec := range []maze.Spec{{Braid: 1}, {Keys: 2}, {Weave: 1}, {Floors: 2, Keys: 1}, {Shape: maze.Hex, Keys: 1}, {Shape: maze.Triangle}, {Shape: maze.Circle}} {
		spec.Width, spec.Height, spec.Seed = 6, 6, uint64(seed)
		m := generate(t, spec)
		for range 200 {
			via := random.IntN(m.Len())
			route := [][]int{m.Solve(), m.Path(m.Start(), via), append(m.Path(m.Start(), via), m.Path(via, m.Goals()[0])[1:]...)}[random.IntN(3)]
			if random.IntN(3) == 0 {
				route[random.IntN(len(route))] = random.IntN(m.Len()+2) - 1
			}
			route = slices.Compact(route)
			verdict, moves := walkThrough(m, route)
			want := maze.CheckResult{Verdict: verdict, Moves: moves, FewestMoves: len(m.Solve()) - 1}
			at := random.IntN(len(route))
			if got, again := m.Check(route), m.Check(slices.Insert(slices.Clone(route), at, route[at])); got != want || again != want {
				t.Fatalf("%s, %v: %v, and with a repeat %v; want %v", m.Code(), route, got, again, want)
			}
			seen[verdict]++
		}
		if got := m.Check(nil); got.Verdict != maze.VerdictUnreadable {
			t.Errorf("no route at all is %v", got)
		}
	}
	if len(seen) != 6 {
		t.Errorf("the routes gave only %v", seen)
	}
}
