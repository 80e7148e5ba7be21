package params

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/mask"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withCells(spec maze.Spec, cells int) (maze.Spec, error) {
	return fitted(spec, func(fit masks.Fit) (int, int) { return fit.Cells(cells) })
}

func TestOutlinesKeepTheirProportionsInOnePieceWithAShortCode(t *testing.T) {
	for _, name := range []string{"star", "tree", "moon"} {
		outline := must(mask.Outline(name, mask.Options{}))
		for _, shape := range maze.Shapes() {
			m := must(maze.Generate(must(withCells(maze.Spec{Shape: shape, Mask: outline}, 1500))))
			width, height := figure.New((*grid.Sealed)(m).Board()).Size()
			if want := masks.Measure((*masks.Bitmap)(outline)).Tallness(); math.Abs(height/width/want-1) > 0.08 {
				t.Errorf("%s %s is %.2f times as tall as wide, want %.2f", shape, name, height/width, want)
			}
			if cells := m.Stats().Cells; cells < 1350 || cells > 1650 || m.Islands() != 1 || len(m.Code()) > 1200 {
				t.Errorf("%s %s: %d cells, %d islands, a code of %d", shape, name, cells, m.Islands(), len(m.Code()))
			}
		}
	}
}

func TestSizes(t *testing.T) {
	wide := must(mask.FromText("..X...\n......", mask.Options{}))
	square, triangle := maze.Spec{Mask: wide}, maze.Spec{Mask: wide, Shape: maze.Triangle}
	for name, c := range map[string]struct {
		spec          maze.Spec
		width, height int
	}{
		"own":              {must(Own(square)), 6, 2},
		"columns":          {must(Columns(square, 30)), 30, 10},
		"triangle columns": {must(Columns(triangle, 52)), 52, 10},
		"exactly":          {must(Exactly(square, 7, 9)), 7, 9},
		"within, wide":     {must(Within(square, 60, 5)), 15, 5},
		"within, tall":     {must(Within(square, 12, 50)), 12, 4},
	} {
		width, height := c.spec.Mask.Size()
		if c.spec.Width != c.width || c.spec.Height != c.height || width != c.width || height != c.height {
			t.Errorf("%s: board %dx%d and mask %dx%d, want %dx%d", name, c.spec.Width, c.spec.Height, width, height, c.width, c.height)
		}
	}
	if spec := must(Columns(square, 3000)); spec.Height != 1000 || spec.Mask != wide {
		t.Errorf("a board too large for a mask of its size has %d rows, or lost its mask", spec.Height)
	}
	if spec := must(withCells(maze.Spec{}, 400)); spec.Width != 20 || spec.Height != 20 {
		t.Errorf("400 cells without a mask are %dx%d", spec.Width, spec.Height)
	}
}

func TestTrueIslandsAreLeftToTheRecipe(t *testing.T) {
	two := must(mask.FromText("..XX..\n..XX..", mask.Options{}))
	for _, shape := range maze.Shapes() {
		if m := must(maze.Generate(must(Columns(maze.Spec{Shape: shape, Mask: two}, 24)))); m.Islands() < 2 {
			t.Errorf("%s: the islands were joined", shape)
		}
	}
}

func TestThinLinesGetMoreCells(t *testing.T) {
	frame := must(maze.NewMask(400, 400, func(x, y int) bool { return min(x, y, 399-x, 399-y) < 16 }))
	if spec := must(Legible(maze.Spec{Mask: frame}, 200)); spec.Width != 100 {
		t.Errorf("%d columns, want 100 for lines of 4 cells", spec.Width)
	}
	if _, err := Columns(maze.Spec{Mask: frame}, 3); err == nil || !strings.Contains(err.Error(), "larger size") {
		t.Errorf("error %v for a size that leaves nothing", err)
	}
}

func TestASquareCellIsOnIfMostOfItIsCovered(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		ownWidth, ownHeight, width, height := 3+random.IntN(9), 1+random.IntN(9), 1+random.IntN(12), 1+random.IntN(12)
		// An empty second column parts the mask, so that nothing is mended.
		source := must(maze.NewMask(ownWidth, ownHeight, func(x, y int) bool { return x != 1 && (y == 0 || random.IntN(4) > 0) }))
		spec, err := Exactly(maze.Spec{Mask: source}, width, height)
		for cell := range width * height {
			x, y, covered := cell%width, cell/width, 0
			for i := range ownWidth * ownHeight {
				if source.On((x*ownWidth+i%ownWidth)/width, (y*ownHeight+i/ownWidth)/height) {
					covered++
				}
			}
			if got := err == nil && spec.Mask.On(x, y); got != (2*covered > ownWidth*ownHeight) {
				t.Fatalf("%dx%d at %dx%d: cell %d,%d is %v with %d parts covered", ownWidth, ownHeight, width, height, x, y, got, covered)
			}
		}
	}
}

func TestALevelHasTheOutlineOfItsSize(t *testing.T) {
	for _, name := range []string{"star", "moon", "cat"} {
		for _, shape := range maze.Shapes() {
			base := maze.Spec{Shape: shape, Mask: must(mask.Outline(name, mask.Options{}))}
			for _, level := range []int{1, 2, 5} {
				found := must(maze.FindLevel(t.Context(), base, level, maze.LevelOptions{}))
				m := must(maze.Generate(found))
				found.Mask = base.Mask
				want := must(maze.Generate(must(Exactly(found, found.Width, found.Height))))
				if same := slices.Equal((*grid.Sealed)(m).Board().Open, (*grid.Sealed)(want).Board().Open); !same || m.Islands() != 1 {
					t.Errorf("%s %s, level %d: %d pieces; the same maze as at that size: %v", shape, name, level, m.Islands(), same)
				}
			}
		}
	}
}
