package maze_test

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// tally counts how often seeds 0 to samples-1 give each maze.
func tally(t *testing.T, spec maze.Spec, samples int) (counts []int) {
	index := map[string]int{}
	for spec.Seed = range uint64(samples) {
		open := string((*grid.Sealed)(generate(t, spec)).Board().Open)
		if _, seen := index[open]; !seen {
			index[open], counts = len(counts), append(counts, 0)
		}
		counts[index[open]]++
	}
	return counts
}

// spanningTrees is Kirchhoff's determinant.
func spanningTrees(board *grid.Board) int {
	var cells []int
	for cell := board.First() + 1; cell < board.Len(); cell++ {
		if board.On(cell) {
			cells = append(cells, cell)
		}
	}
	matrix := make([][]float64, len(cells))
	for i, cell := range cells {
		matrix[i] = make([]float64, len(cells))
		for _, next := range board.Around(cell, board.Exits(cell)) {
			matrix[i][i]++
			if j := slices.Index(cells, next); j >= 0 {
				matrix[i][j]--
			}
		}
	}
	determinant := 1.0
	for i, pivot := range matrix {
		determinant *= pivot[i]
		for _, row := range matrix[i+1:] {
			for j, factor := i, row[i]/pivot[i]; j < len(row); j++ {
				row[j] -= factor * pivot[j]
			}
		}
	}
	return int(math.Round(determinant))
}

// surprise is how many standard deviations chi-square lies above its mean.
func surprise(counts []int, trees, samples int) float64 {
	expected := float64(samples) / float64(trees)
	chi := float64(trees-len(counts)) * expected
	for _, count := range counts {
		chi += math.Pow(float64(count)-expected, 2) / expected
	}
	return (chi - float64(trees-1)) / math.Sqrt(2*float64(trees-1))
}

func TestWilsonIsUniformAndKruskalIsNot(t *testing.T) {
	t.Parallel()
	boards := []struct {
		spec  maze.Spec
		trees int
	}{
		{maze.Spec{Width: 3, Height: 3}, 192},
		{maze.Spec{Shape: maze.Hex, Width: 3, Height: 2}, 55},
		{maze.Spec{Shape: maze.Triangle, Width: 5, Height: 2}, 35},
		{maze.Spec{Shape: maze.Circle, Width: 2}, 320},
		{maze.Spec{Width: 3, Height: 3, Mask: drawn(t, "##.", "###", "###")}, 56},
	}
	for _, board := range boards {
		spec, samples := board.spec, max(board.trees*200, 40000)
		if got := spanningTrees((*grid.Sealed)(generate(t, spec)).Board()); got != board.trees {
			t.Fatalf("%s has %d spanning trees, want %d", spec.Code(), got, board.trees)
		}
		for _, spec.Algorithm = range []maze.Algorithm{maze.Wilson, maze.AldousBroder} {
			counts := tally(t, spec, samples)
			if s := surprise(counts, board.trees, samples); len(counts) != board.trees || math.Abs(s) > 3.5 {
				t.Errorf("%s made %d of %d mazes, chi-square off by %.1f deviations", spec.Code(), len(counts), board.trees, s)
			}
		}
	}
	kruskal := tally(t, maze.Spec{Algorithm: maze.Kruskal, Width: 3, Height: 3}, 192*200)
	if s := surprise(kruskal, 192, 192*200); s < 20 {
		t.Errorf("Kruskal passes for uniform: chi-square off by only %.1f deviations", s)
	}
}

func TestKruskalHasItsExactOdds(t *testing.T) {
	t.Parallel()
	const samples = 84 * 1000
	counts := tally(t, maze.Spec{Algorithm: maze.Kruskal, Width: 2, Height: 3}, samples)
	slices.Sort(counts)
	if len(counts) != 15 {
		t.Fatalf("%d different mazes, want 15", len(counts))
	}
	for i, count := range counts {
		want := samples / 14.0
		if i < 6 {
			want = samples * 5 / 84.0
		}
		if math.Abs(float64(count)-want) > 3.5*math.Sqrt(want) {
			t.Errorf("maze %d came %d times, want about %.0f", i, count, want)
		}
	}
}

// means returns the mean count of cells by number of passages, and the mean
// and standard error of the solution's length.
func means(t *testing.T, spec maze.Spec, runs int) (degrees [7]float64, length, lengthError float64) {
	for spec.Seed = range uint64(runs) {
		m := generate(t, spec)
		for cell := range m.Len() {
			degrees[bits.OnesCount(uint(m.Sides(cell)))] += 1 / float64(runs)
		}
		cells := float64(len(m.Solve()))
		length, lengthError = length+cells/float64(runs), lengthError+cells*cells/float64(runs)
	}
	return degrees, length, math.Sqrt(max(lengthError-length*length, 0) / float64(runs))
}

// The figures were measured on other implementations: the 100×100 ones, as
// percentages to one decimal place, on Walter Pullen's Daedalus 3.5.
func TestDeadEndsAndSolutionsMatchOtherImplementations(t *testing.T) {
	for _, c := range []struct {
		algorithm                  maze.Algorithm
		bias                       float64
		width, height, runs        int
		deadEnds, slack, routeSize float64
	}{
		{maze.DFS, 0, 10, 14, 4000, 15.9, 0.2, 63.0},
		{maze.Kruskal, 0, 10, 14, 4000, 42.4, 0.2, 31.1},
		{maze.Wilson, 0, 10, 14, 4000, 40.7, 0.2, 32.1},
		{maze.BinaryTree, 0, 12, 12, 4000, 37.0, 0.2, 23},
		// Daedalus digs from a random cell, as growing tree does below. DFS digs
		// from the start, as in the 10×14 figure, and its route is the longer for it.
		{maze.DFS, 0, 100, 100, 60, 1000, 20, 0},
		{maze.HuntAndKill, 0, 100, 100, 60, 1020, 20, 930},
		{maze.Division, 0, 100, 100, 60, 2320, 20, 730},
		{maze.BinaryTree, 0, 100, 100, 60, 2500, 20, 199},
		{maze.Sidewinder, 0, 100, 100, 60, 2770, 20, 260},
		{maze.GrowingTree, 1, 100, 100, 60, 2760, 20, 220},
		{maze.GrowingTree, -1, 100, 100, 60, 1000, 20, 1930},
		{maze.Wilson, 0, 100, 100, 60, 2932.61, 15, 460},
		{maze.AldousBroder, 0, 100, 100, 30, 2932.61, 20, 460},
		{maze.Eller, 0, 100, 100, 60, 3000, 20, 420},
		{maze.Kruskal, 0, 100, 100, 60, 3050, 20, 420},
		{maze.Prim, 0, 100, 100, 60, 3540, 20, 230},
	} {
		t.Run(fmt.Sprint(c.algorithm, c.bias, c.width), func(t *testing.T) {
			t.Parallel()
			spec := maze.Spec{Algorithm: c.algorithm, Bias: c.bias, Width: c.width, Height: c.height}
			degrees, length, lengthError := means(t, spec, c.runs)
			t.Logf("%.1f dead ends, solutions of %.1f cells", degrees[1], length)
			if math.Abs(degrees[1]-c.deadEnds) > c.slack {
				t.Errorf("%.1f dead ends, want %.1f", degrees[1], c.deadEnds)
			}
			// Half of the figure's last digit, beside the error of sampling.
			rounding := float64(c.width*c.height) / 2000
			if c.routeSize != 0 && math.Abs(length-c.routeSize) > 4*lengthError+rounding {
				t.Errorf("solutions of %.1f ± %.1f cells, want %.1f", length, lengthError, c.routeSize)
			}
		})
	}
}

// The shares are those of a uniform spanning tree of the unbounded lattice.
func TestWilsonHasTheLatticesSharesOfPassages(t *testing.T) {
	t.Parallel()
	for shape, want := range map[maze.Shape][7]float64{
		maze.Square:   {0, 0.294545, 0.446990, 0.222385, 0.036080},
		maze.Hex:      {0, 0.321740, 0.417096, 0.206596, 0.048800, 0.005526, 0.000241},
		maze.Triangle: {0, 0.25, 0.5, 0.25},
	} {
		degrees, _, _ := means(t, maze.Spec{Shape: shape, Width: 400, Height: 400}, 2)
		for passages, count := range degrees {
			if share := count / (400 * 400); math.Abs(share-want[passages]) > 0.003 {
				t.Errorf("%s: %.4f of the cells have %d passages, want %.4f", shape, share, passages, want[passages])
			}
		}
	}
}
