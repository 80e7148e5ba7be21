package maze_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
)

func ExampleFindLevel() {
	base := maze.Spec{Shape: maze.Hex, Seed: maze.ParseSeed("2030-01-01")}
	spec, err := maze.FindLevel(context.Background(), base, 4, maze.LevelOptions{Across: 9, Down: 16})
	if err != nil {
		panic(err)
	}
	m, err := maze.Generate(spec)
	if err != nil {
		panic(err)
	}
	fmt.Println(m.Shape(), maze.LevelOf(m.Stats().Effort))
	// Output: hex 4
}

func TestLevelOf(t *testing.T) {
	for below, bound := range []float64{25, 50, 100, 175, 300, 500, 800, 1250, 2000} {
		if under, at := maze.LevelOf(bound-0.01), maze.LevelOf(bound); under != below+1 || at != below+2 {
			t.Errorf("levels %d and %d meet at %v, want %d and %d", under, at, bound, below+1, below+2)
		}
	}
	for effort, want := range map[float64]int{-1: 0, 0: 0, math.NaN(): 0, 1: 1, 1e9: 10} {
		if got := maze.LevelOf(effort); got != want {
			t.Errorf("LevelOf(%v) = %d, want %d", effort, got, want)
		}
	}
}

// atLevel finds a maze and checks its level.
func atLevel(t *testing.T, base maze.Spec, level int, options maze.LevelOptions) (maze.Spec, *maze.Maze) {
	t.Helper()
	spec, err := maze.FindLevel(t.Context(), base, level, options)
	if err != nil {
		t.Fatalf("level %d from %+v: %v", level, base, err)
	}
	m := generate(t, spec)
	if got := maze.LevelOf(m.Stats().Effort); got != level {
		t.Fatalf("%s has level %d, want %d", spec.Code(), got, level)
	}
	return spec, m
}

func TestFindLevelReachesEveryLevelAndKeepsWhatIsFixed(t *testing.T) {
	ring := drawn(t, ".####.", "######", "##..##", "######", ".####.")
	for i, base := range []maze.Spec{
		{}, {Shape: maze.Hex}, {Shape: maze.Triangle}, {Shape: maze.Circle},
		{Mask: ring}, {Mask: ring, Shape: maze.Circle}, {Braid: 0.5},
		{Algorithm: maze.BinaryTree}, {Algorithm: maze.GrowingTree, Bias: 0.5},
		{Ends: maze.Farthest}, {Ends: maze.Centre, Shape: maze.Hex}, {Start: &maze.Point{X: 2, Y: 1}},
	} {
		for level := 1; level <= maze.MaxLevel; level++ {
			base.Seed = uint64(100*i + level)
			keep := (i+level)%2 == 0
			got, m := atLevel(t, base, level, maze.LevelOptions{KeepSeed: keep})
			want := base
			want.Width, want.Height = got.Width, got.Height
			if !keep {
				want.Seed = got.Seed
			}
			if want.Algorithm == "" {
				want.Algorithm, want.Bias = got.Algorithm, got.Bias
			}
			if base.Mask != nil {
				shape, err := grid.NewShape(string(got.Shape), got.Width, got.Height)
				if err != nil {
					t.Fatal(err)
				}
				scaled, err := masks.NewScaler((*masks.Bitmap)(base.Mask)).Onto(shape)
				if err != nil {
					t.Fatal(err)
				}
				want.Mask = (*maze.Mask)(scaled)
			}
			if !slices.Equal((*grid.Sealed)(m).Board().Open, (*grid.Sealed)(generate(t, want)).Board().Open) {
				t.Errorf("level %d: %s is another maze than %s", level, got.Code(), want.Code())
			}
			want.Mask = got.Mask
			if got.Code() != want.Code() {
				t.Errorf("level %d: got %s, want %s", level, got.Code(), want.Code())
			}
		}
	}
}

func TestFindLevelRepeatsItselfAndSeedsDiffer(t *testing.T) {
	codes := map[string]bool{}
	for seed := range uint64(30) {
		first, m := atLevel(t, maze.Spec{Seed: seed}, 3, maze.LevelOptions{})
		if second, _ := atLevel(t, maze.Spec{Seed: seed}, 3, maze.LevelOptions{}); first != second {
			t.Errorf("seed %d gave %s, then %s", seed, first.Code(), second.Code())
		}
		if forks := m.Stats().Forks; forks < 3 {
			t.Errorf("%s has %d forks, which is no puzzle", first.Code(), forks)
		}
		codes[first.Code()] = true
	}
	if len(codes) != 30 {
		t.Errorf("30 seeds gave %d mazes", len(codes))
	}
}

func TestFindLevelFollowsTheRoom(t *testing.T) {
	for _, shape := range []maze.Shape{maze.Square, maze.Hex, maze.Triangle} {
		_, m := atLevel(t, maze.Spec{Shape: shape}, 7, maze.LevelOptions{Across: 300, Down: 100})
		if extent := (*grid.Sealed)(m).Board().Extent(); math.Abs(extent.X/extent.Y-3) > 0.4 {
			t.Errorf("%s: a picture of %v for a room of 3 by 1", shape, extent)
		}
	}
	tall := maze.Spec{Mask: drawn(t, "#", "#")}
	if spec, _ := atLevel(t, tall, 7, maze.LevelOptions{Across: 3, Down: 1}); math.Abs(float64(spec.Height-2*spec.Width)) > 2 {
		t.Errorf("%dx%d for a mask of 1 by 2", spec.Width, spec.Height)
	}
	room := maze.LevelOptions{Across: 16, Down: 18, Within: true}
	for _, shape := range maze.Shapes() {
		for seed := range uint64(5) {
			_, m := atLevel(t, maze.Spec{Shape: shape, Seed: seed}, 5, room)
			if extent := (*grid.Sealed)(m).Board().Extent(); extent.X > 16 || extent.Y > 18 {
				t.Errorf("%s: a picture of %v in a room of 16 by 18", shape, extent)
			}
		}
	}
	if _, err := maze.FindLevel(t.Context(), maze.Spec{}, 9, room); !errors.Is(err, maze.ErrOutOfReach) {
		t.Errorf("level 9 in a room of 16 by 18: %v", err)
	}
}

func TestFindLevelAtAFixedSizeRedrawsAFineMaskToTheSameCells(t *testing.T) {
	// Two discs, which have to be joined by a bridge.
	fine, err := maze.NewMask(900, 400, func(x, y int) bool {
		x, y = x%500-200, y-200
		return x*x+y*y < 200*200
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range maze.Shapes() {
		sized, _ := atLevel(t, maze.Spec{Shape: shape, Mask: fine}, 5, maze.LevelOptions{})
		spec, m := atLevel(t, maze.Spec{Shape: shape, Mask: fine, Width: sized.Width, Height: sized.Height}, 5, maze.LevelOptions{})
		spec.Mask = fine
		want := generate(t, spec)
		if !slices.Equal((*grid.Sealed)(m).Board().Open, (*grid.Sealed)(want).Board().Open) || m.Islands() != want.Islands() {
			t.Errorf("%s: the redrawn mask gives another maze", shape)
		}
		if len(m.Code()) > len(want.Code())/4 {
			t.Errorf("%s: a code of %d characters, from %d", shape, len(m.Code()), len(want.Code()))
		}
	}
}

func TestOutOfReachNamesExactlyTheLevelsInReach(t *testing.T) {
	for _, keep := range []bool{false, true} {
		base, options := maze.Spec{Width: 7, Height: 7, Seed: 3}, maze.LevelOptions{KeepSeed: keep}
		_, err := maze.FindLevel(t.Context(), base, 9, options)
		list := regexp.MustCompile(`size 7x7.* reaches levels? ([\d, ]+), not 9`).FindStringSubmatch(fmt.Sprint(err))
		if list == nil || !errors.Is(err, maze.ErrOutOfReach) {
			t.Fatalf("got %v", err)
		}
		for level := 1; level <= 4; level++ {
			spec, err := maze.FindLevel(t.Context(), base, level, options)
			if named := slices.Contains(strings.Split(list[1], ", "), strconv.Itoa(level)); named != (err == nil) {
				t.Errorf("the error named %s, and level %d gave %v", list[1], level, err)
			}
			if err == nil && (spec.Width != 7 || spec.Height != 7) {
				t.Errorf("the size became %dx%d", spec.Width, spec.Height)
			}
		}
	}
}

func TestFindLevelRefuses(t *testing.T) {
	for _, test := range []struct {
		base  maze.Spec
		level int
		want  string
	}{
		{maze.Spec{}, 0, "from 1 to 10"},
		{maze.Spec{}, 11, "from 1 to 10"},
		{maze.Spec{Shape: "star"}, 1, "unknown shape"},
		{maze.Spec{Shape: maze.Hex, Algorithm: maze.Eller}, 1, `Spec.Shape = "hex" does not go with Spec.Algorithm = "eller"`},
		{maze.Spec{Height: 5}, 1, "size 0x5"},
		{maze.Spec{Width: 1, Height: 1}, 1, "the start is the goal"},
		{maze.Spec{Start: &maze.Point{X: -1}}, 1, "outside the board"},
		{maze.Spec{Start: &maze.Point{X: 30_000, Y: 5_000}}, 1, "give the size too"},
		{maze.Spec{Goal: &maze.Point{X: math.MaxInt}}, 1, "give the size too"},
		{maze.Spec{Goal: &maze.Point{X: 40, Y: 40}}, 1, "the nearest to level 1"},
	} {
		_, err := maze.FindLevel(t.Context(), test.base, test.level, maze.LevelOptions{})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("level %d from %+v: got %v, want %q", test.level, test.base, err, test.want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := maze.FindLevel(ctx, maze.Spec{}, 5, maze.LevelOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func BenchmarkFindLevel(b *testing.B) {
	for _, shape := range maze.Shapes() {
		for _, test := range []struct {
			level int
			braid float64
		}{{1, 0}, {5, 0}, {10, 0}, {10, 0.5}} {
			b.Run(fmt.Sprintf("%s/level=%d/braid=%v", shape, test.level, test.braid), func(b *testing.B) {
				for base := (maze.Spec{Shape: shape, Braid: test.braid}); b.Loop(); base.Seed++ {
					if _, err := maze.FindLevel(b.Context(), base, test.level, maze.LevelOptions{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
