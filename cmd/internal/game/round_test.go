package game

import (
	"context"
	"errors"
	"testing"

	"github.com/maze/maze"
)

func TestNextGetsHarderUpToTheTop(t *testing.T) {
	round := must(NewRound(tileMaze("S.G")))
	for _, want := range []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 10} {
		last := round
		round = must(Course{Across: 19, Down: 10}.After(t.Context(), last, 1))
		if got := maze.LevelOf(round.Maze.Stats().Effort); got != want || round.Level != want || round.Maze.Code() == last.Maze.Code() {
			t.Fatalf("%s has level %d and says %d, want %d", round.Maze.Code(), got, round.Level, want)
		}
	}
}

func TestAnotherIsAsHardAndTheSameForEveryone(t *testing.T) {
	first := must(NewRound(must(maze.Generate(maze.Spec{Width: 10, Height: 10, Seed: 3}))))
	mine, yours := must(Course{}.After(t.Context(), first, 0)), must(Course{}.After(t.Context(), first, 0))
	if code := mine.Maze.Code(); mine.Level != first.Level || code == first.Maze.Code() || code != yours.Maze.Code() {
		t.Errorf("after level %d came %s of level %d, and %s", first.Level, code, mine.Level, yours.Maze.Code())
	}
}

func TestNextKeepsWhatWasChosenEvenIfNoHarder(t *testing.T) {
	for _, side := range []int{1, 2, 12} {
		base := maze.Spec{Algorithm: maze.BinaryTree, Width: side, Height: side}
		round, seen := must(NewRound(must(maze.Generate(base)))), map[string]bool{}
		for range 4 {
			seen[round.Maze.Code()] = true
			round = must(Course{Base: base}.After(t.Context(), round, 1))
			if spec, _ := round.Maze.Spec(); spec.Algorithm != base.Algorithm || spec.Width != side || seen[spec.Code()] {
				t.Fatalf("after %v came %s", seen, spec.Code())
			}
		}
	}
}

func TestNextCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	first := must(NewRound(must(maze.Generate(maze.Spec{Width: 5, Height: 5}))))
	if _, err := (Course{}).After(ctx, first, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
