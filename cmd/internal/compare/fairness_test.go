package compare

import (
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// The counts for squares are A007341 and A001353 in the OEIS.
func TestKirchhoffCountsTheKnownTrees(t *testing.T) {
	for size, want := range map[[2]int]float64{{1, 1}: 1, {5, 1}: 1, {2, 2}: 4, {2, 3}: 15, {2, 4}: 56, {3, 3}: 192, {4, 4}: 100352} {
		m, _ := maze.Blank(maze.Square, size[0], size[1])
		if got := spanningTrees((*grid.Sealed)(m).Board()); got != want {
			t.Errorf("%v: %v", size, got)
		}
	}
}

func judged(t *testing.T, spec maze.Spec, count int) string {
	var own Own
	for line := range count {
		spec.Seed++
		m, err := maze.Generate(spec)
		if err != nil || own.Add(m, line) != nil {
			t.Fatal(spec, err)
		}
	}
	if row, _ := own.Row(); row.Fair != nil {
		return map[bool]string{true: "fair", false: "unfair"}[*row.Fair]
	}
	return "unknown"
}

func TestTheLeastSampleThatIsCalledFairCatchesKruskal(t *testing.T) {
	const trials = 20
	for _, size := range [][2]int{{2, 3}, {3, 3}} {
		tally := map[maze.Algorithm]map[string]int{maze.Wilson: {}, maze.Kruskal: {}}
		for algorithm := range tally {
			for trial := range uint64(trials) {
				tally[algorithm][judged(t, maze.Spec{Algorithm: algorithm, Width: size[0], Height: size[1], Seed: trial * leastForFair}, leastForFair)]++
			}
		}
		if t.Log(size, tally); tally[maze.Wilson]["fair"] != trials || tally[maze.Kruskal]["unfair"] < trials*8/10 {
			t.Errorf("%v: %v", size, tally)
		}
	}
}

func TestASampleThatCannotTellSaysSo(t *testing.T) {
	for _, c := range []struct {
		spec  maze.Spec
		count int
		want  string
	}{
		{maze.Spec{Algorithm: maze.Kruskal, Width: 2, Height: 3}, 300, "unknown"},
		{maze.Spec{Algorithm: maze.Wilson, Width: 3, Height: 3}, 1000, "unknown"},
		{maze.Spec{Algorithm: maze.Wilson, Width: 10, Height: 10}, 9000, "unknown"},
		{maze.Spec{Algorithm: maze.DFS, Width: 3, Height: 3}, 1000, "unfair"},
		{maze.Spec{Algorithm: maze.Wilson, Shape: maze.Hex, Width: 2, Height: 3}, 8000, "fair"},
		{maze.Spec{Algorithm: maze.Wilson, Width: 3, Height: 3, Braid: 1}, 9000, "unknown"},
	} {
		if got := judged(t, c.spec, c.count); got != c.want {
			t.Errorf("%d of %v: %s", c.count, c.spec.Code(), got)
		}
	}
}
