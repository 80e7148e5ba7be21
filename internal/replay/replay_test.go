package replay

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(t *testing.T, spec maze.Spec) (*Replay, *maze.Maze) {
	m := must(maze.Generate(spec))
	r := must(NewScript(t.Context(), must(maze.Steps(spec)), m.Len())).Play((*grid.Sealed)(m).Board(), string(spec.Algorithm))
	t.Cleanup(r.Close)
	return r, m
}

func TestEveryReplayAgreesWithItsBoardAndEndsOnTheMaze(t *testing.T) {
	for _, shape := range maze.Shapes() {
		for _, algorithm := range (maze.Spec{Shape: shape}).Algorithms() {
			for seed, size := range []int{1, 2, 5, 6} {
				t.Run(fmt.Sprint(shape, algorithm, size), func(t *testing.T) {
					r, m := start(t, maze.Spec{Shape: shape, Algorithm: algorithm, Width: size, Height: size, Seed: uint64(seed), Braid: float64(seed % 2)})
					for r.Step() {
						checkCells(t, r)
					}
					if !r.Done() || r.Head != grid.None || !bytes.Equal(r.Board.Open, (*grid.Sealed)(m).Board().Open) {
						t.Error("the replay did not end on the maze")
					}
					if want := m.Stats().DeadEnds; r.DeadEnds != want {
						t.Errorf("%d dead ends, want %d", r.DeadEnds, want)
					}
				})
			}
		}
	}
}

func checkCells(t *testing.T, r *Replay) {
	onWalk := map[int]bool{}
	for i, cell := range r.Walk {
		onWalk[cell] = true
		if i > 0 && r.Board.SideTo(r.Walk[i-1], cell) == grid.None {
			t.Fatalf("step %d: the walk %v jumps", r.Taken, r.Walk)
		}
	}
	for cell := range r.Board.Len() {
		state := r.State(cell)
		if state == Walked && !onWalk[cell] || state == Untouched && onWalk[cell] {
			t.Fatalf("step %d: cell %d has state %d, and the walk is %v", r.Taken, cell, state, r.Walk)
		}
		for _, next := range r.Board.Links(cell) {
			if state != Carved && state != Active && state != InSet || state == InSet && r.Colour(cell) != r.Colour(next) {
				t.Fatalf("step %d: cell %d has state %d, and a passage to %d", r.Taken, cell, state, next)
			}
		}
	}
}

func TestTheStackIsTheWayBackToTheFirstCell(t *testing.T) {
	r, m := start(t, maze.Spec{Algorithm: maze.DFS, Width: 6, Height: 5})
	distances := m.Distances()
	for r.Step() && !r.Done() {
		active := 0
		for cell := range r.Board.Len() {
			if r.State(cell) == Active {
				active++
			}
		}
		if want := int(distances[r.Head]) + 1; active != want {
			t.Fatalf("step %d: %d cells on the stack, want %d", r.Taken, active, want)
		}
	}
}

func TestWilsonsFirstWalkIsHurried(t *testing.T) {
	hurried := false
	for seed := range uint64(20) {
		r, _ := start(t, maze.Spec{Algorithm: maze.Wilson, Width: 30, Height: 42, Seed: seed})
		for r.Step() && r.DeadEnds == 0 {
			hurried = hurried || r.Hurried()
		}
		if r.Progress() > 0.1 {
			t.Errorf("seed %d: nothing is carved for %.2f of the time", seed, r.Progress())
		}
		r.Seek(0.5)
		if math.Abs(r.Progress()-0.5) > 0.01 {
			t.Errorf("seed %d: sought 0.5, and reached %v", seed, r.Progress())
		}
		r.Seek(1)
		if !r.Done() {
			t.Errorf("seed %d: not done at 1", seed)
		}
	}
	if !hurried {
		t.Error("no first walk was called hurried")
	}
}

func TestLimits(t *testing.T) {
	if err := CheckSize(200 * 280); err != nil {
		t.Error(err)
	}
	if err := CheckSize(201 * 280); err == nil || !strings.Contains(err.Error(), "56000") {
		t.Errorf("error %v does not name the limit", err)
	}
	endless := func(yield func(step) bool) {
		for yield(step{}) {
		}
	}
	if _, err := newScript(t.Context(), endless, 9, 1000); err == nil || !strings.Contains(err.Error(), "over 1000 steps") {
		t.Errorf("error %v does not name the limit", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewScript(ctx, must(maze.Steps(maze.Spec{Width: 30000, Height: 1})), 30000); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v after cancelling", err)
	}
}
