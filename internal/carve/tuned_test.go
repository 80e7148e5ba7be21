package carve

import (
	"bytes"
	"context"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/maze/maze/internal/grid"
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

func TestTunedLoopsMakeThePlainLoopsBits(t *testing.T) {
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
			job := Job{Algorithm: &algorithms[i], Seed: random.Uint64()}
			got := carved(t, job, size[0], size[1])
			job.Untuned = true
			if !bytes.Equal(got, carved(t, job, size[0], size[1])) {
				t.Errorf("%s %v seed %d: the loops differ", job.Algorithm.Name, size, job.Seed)
			}
		}
	}
	if tuned != 4 {
		t.Errorf("checked %d tuned loops, want 4", tuned)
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
