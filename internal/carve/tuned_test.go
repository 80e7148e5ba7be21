package carve

import (
	"bytes"
	"context"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/progress"
)

func carved(t testing.TB, job Job, width, height int) []byte {
	shape, err := grid.NewShape(grid.Square, width, height)
	if err != nil {
		t.Fatal(err)
	}
	board := grid.NewBoard(shape).Board()
	if err := job.Carve(context.Background(), board); err != nil {
		t.Fatal(err)
	}
	return board.Open
}

func TestTunedLoopsMakeThePlainLoopsMaze(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sizes := [][2]int{{1, 700}, {700, 1}, {2, 300}, {300, 3}, {385, 258}, {1030, 260}}
	edges := []int{1, 2, 3, 7, 8, 9, 63, 64, 65, tileSide - 1, tileSide, tileSide + 1, tileSide + 2}
	for _, width := range edges {
		for _, height := range edges {
			sizes = append(sizes, [2]int{width, height})
		}
	}
	for range 100 {
		sizes = append(sizes, [2]int{1 + random.IntN(40), 1 + random.IntN(40)})
	}
	tuned := 0
	for i := range algorithms {
		if algorithms[i].tuned == nil {
			continue
		}
		tuned++
		for _, size := range sizes {
			job := Job{Algorithm: &algorithms[i], Seed: random.Uint64(), Bias: []int{0, 0, -Whole, Whole, random.IntN(2*Whole) - Whole}[random.IntN(5)]}
			got := carved(t, job, size[0], size[1])
			job.Untuned = true
			if !bytes.Equal(got, carved(t, job, size[0], size[1])) {
				t.Errorf("%s %v seed %d: the loops differ", job.Algorithm.Name, size, job.Seed)
			}
		}
	}
	if tuned != 6 {
		t.Errorf("checked %d tuned loops, want 6", tuned)
	}
}

func TestCoresDoNotChangeTheMaze(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, name := range []string{"kruskal", "binary-tree"} {
		algorithm, _ := Named(name)
		var want []byte
		for _, cores := range []int{1, 2, 7} {
			runtime.GOMAXPROCS(cores)
			got := carved(t, Job{Algorithm: algorithm, Seed: 3}, 901, 899)
			if want == nil {
				want = got
			} else if !bytes.Equal(got, want) {
				t.Errorf("%s differs on %d cores", name, cores)
			}
		}
	}
}

func TestABoardWithNoCycleIsOpenedWithoutAWalk(t *testing.T) {
	// A walk would report its progress thousands of times.
	const length, mostReports = 4000, 3
	for _, name := range []string{"wilson", "aldous-broder"} {
		for _, family := range []string{grid.Square, "hex", "triangle"} {
			algorithm, _ := Named(name)
			shape, _ := grid.NewShape(family, length, 1)
			board, reports := grid.NewBoard(shape).Board(), 0
			err := Job{Algorithm: algorithm}.Carve(progress.With(t.Context(), func(_, _ int) { reports++ }), board)
			if err != nil || reports > mostReports {
				t.Errorf("%s on %s: %d reports, %v", name, family, reports, err)
			}
			for cell := range length {
				if want := 2 - 1/min(cell+1, length-cell); board.Degree(cell) != want {
					t.Fatalf("%s on %s: cell %d has %d passages, want %d", name, family, cell, board.Degree(cell), want)
				}
			}
		}
	}
}
