package figure_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// eachMaze runs a test on every shape, with and without a mask that has a hole.
func eachMaze(t *testing.T, test func(t *testing.T, m *maze.Maze, f *figure.Figure)) {
	ring, err := maze.NewMask(7, 7, func(x, y int) bool { return x > 0 && y > 0 && (x != 3 || y != 3) })
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range maze.Shapes() {
		for seed, size := range []int{1, 2, 3, 8, 9, 12} {
			spec := maze.Spec{Shape: shape, Width: size, Height: size, Seed: uint64(seed), Braid: float64(seed%2) / 2}
			if size > 8 {
				spec.Mask, spec.Ends = ring, maze.Border
			}
			t.Run(fmt.Sprint(shape, size), func(t *testing.T) {
				m, err := maze.Generate(spec)
				if err != nil {
					t.Fatal(err)
				}
				test(t, m, figure.New((*grid.Sealed)(m).Board()))
			})
		}
	}
}

// along returns the point a share of the way along an edge, by trigonometry.
func along(f *figure.Figure, edge grid.Edge, share float64) grid.Point {
	if edge.Radius == 0 {
		return grid.Point{X: edge.From.X + share*(edge.To.X-edge.From.X), Y: edge.From.Y + share*(edge.To.Y-edge.From.Y)}
	}
	radius := math.Abs(edge.Radius)
	turn := 2 * math.Asin(figure.Length(figure.Minus(edge.To, edge.From))/2/edge.Radius)
	sin, cos := math.Sincos(math.Atan2(edge.From.Y-f.Hub.Y, edge.From.X-f.Hub.X) + share*turn)
	return grid.Point{X: f.Hub.X + radius*cos, Y: f.Hub.Y + radius*sin}
}

func TestWallsAreTheClosedSidesEachOnce(t *testing.T) {
	eachMaze(t, func(t *testing.T, m *maze.Maze, f *figure.Figure) {
		walls, gaps := slices.Collect(f.Walls()), f.Board.Gaps()
		for cell := range m.Len() {
			for _, edge := range f.Board.Outline(cell, nil) {
				next, _ := f.Board.Across(cell, edge.Side)
				if !m.Contains(cell) && m.Contains(next) {
					continue
				}
				want, got, middle := 0, 0, along(f, edge, 0.5)
				if m.Contains(cell) && (f.Board.Open[cell]|gaps[cell])>>edge.Side&1 == 0 {
					want = 1
				}
				for _, wall := range walls {
					if f.Distance(wall, middle) < 0.01 {
						got++
					}
				}
				if got != want {
					t.Fatalf("cell %d side %d has %d walls, want %d", cell, edge.Side, got, want)
				}
			}
		}
	})
}

func TestWallsAreMergedAndInBounds(t *testing.T) {
	eachMaze(t, func(t *testing.T, _ *maze.Maze, f *figure.Figure) {
		walls := slices.Collect(f.Walls())
		for _, wall := range walls {
			if p := along(f, wall, 0.5); min(p.X-f.Min.X, p.Y-f.Min.Y, f.Max.X-p.X, f.Max.Y-p.Y) < -figure.Tolerance {
				t.Fatalf("wall %v is outside %v to %v", wall, f.Min, f.Max)
			}
			for _, other := range walls {
				straight := math.Abs(figure.Cross(figure.Minus(wall.To, wall.From), figure.Minus(other.To, other.From))) < 0.1
				if wall.Radius == 0 && other.Radius == 0 && wall.To == other.From && straight {
					t.Fatalf("%v and %v are one line", wall, other)
				}
			}
		}
	})
}

func TestRouteIsUnbrokenAndKeepsClearOfWalls(t *testing.T) {
	eachMaze(t, func(t *testing.T, m *maze.Maze, f *figure.Figure) {
		route, err := f.Route(m.Solve())
		if err != nil {
			t.Fatal(err)
		}
		at, walls := f.Board.Centre(m.Start()), slices.Collect(f.Walls())
		for _, edge := range route {
			if edge.From != at {
				t.Fatalf("the route jumps from %v to %v", at, edge.From)
			}
			at = edge.To
			for i := range 20 {
				for _, wall := range walls {
					if gap := f.Distance(wall, along(f, edge, float64(i)/20)); gap < 0.25 {
						t.Fatalf("%v passes %.2f from wall %v", edge, gap, wall)
					}
				}
			}
		}
		if at != f.Board.Centre(m.Goals()[0]) {
			t.Errorf("the route ends at %v", at)
		}
	})
}

func TestRouteRefusesWhatCannotBeWalked(t *testing.T) {
	m, err := maze.Generate(maze.Spec{Width: 2, Height: 2})
	if err != nil {
		t.Fatal(err)
	}
	for _, cells := range [][]int{{-1}, {4}, {0, 3}, {0, 0}, {0, 1, 3, 2, 0}} {
		if _, err := figure.New((*grid.Sealed)(m).Board()).Route(cells); err == nil {
			t.Errorf("route %v was accepted", cells)
		}
	}
}

func TestControlsFollowTheArc(t *testing.T) {
	eachMaze(t, func(t *testing.T, _ *maze.Maze, f *figure.Figure) {
		for _, arc := range f.Board.Outline(0, nil) {
			if arc.Radius != 0 {
				a, b := f.Controls(arc)
				middle := grid.Point{X: (arc.From.X + 3*a.X + 3*b.X + arc.To.X) / 8, Y: (arc.From.Y + 3*a.Y + 3*b.Y + arc.To.Y) / 8}
				if gap := figure.Length(figure.Minus(middle, along(f, arc, 0.5))); gap > figure.Tolerance {
					t.Errorf("the curve is %v off the arc", gap)
				}
			}
		}
	})
}
