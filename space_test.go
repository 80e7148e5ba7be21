package maze_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/grid"
)

// eachLevel runs a test on every shape: plain, masked, and with so many walls opened that it has halls.
func eachLevel(t *testing.T, test func(t *testing.T, m *maze.Maze, random *rand.Rand)) {
	ring := drawn(t, ".####", "#####", "##.##", "#####", "####.")
	for _, shape := range maze.Shapes() {
		for kind, mask := range []*maze.Mask{nil, ring, nil, ring} {
			t.Run(fmt.Sprint(shape, kind), func(t *testing.T) {
				random, size := rand.New(rand.NewPCG(uint64(kind), 1)), 9
				if shape == maze.Circle {
					size = 6
				}
				m := generate(t, maze.Spec{Shape: shape, Width: size, Height: size, Mask: mask, Seed: random.Uint64(), Braid: 0.3})
				e := m.Edit()
				for cell := range m.Len() {
					for next := range m.Neighbours(cell) {
						if kind > 1 && random.IntN(2) == 0 && e.Open(cell, next) != nil {
							t.Fatal("cannot open", cell, next)
						}
					}
				}
				test(t, e.Maze(), random)
			})
		}
	}
}

func cellsOf(m *maze.Maze) (cells []int) {
	for cell := range m.Len() {
		if m.Contains(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// gapToWalls is the least distance from a line to any wall, by trying them all.
func gapToWalls(walls []maze.Wall, a, b [2]float64) float64 {
	turn := func(p, q, r [2]float64) float64 { return (q[0]-p[0])*(r[1]-p[1]) - (q[1]-p[1])*(r[0]-p[0]) }
	off := func(p, from, to [2]float64) float64 {
		dx, dy := to[0]-from[0], to[1]-from[1]
		share := min(max(((p[0]-from[0])*dx+(p[1]-from[1])*dy)/max(dx*dx+dy*dy, 1e-18), 0), 1)
		return math.Hypot(p[0]-from[0]-share*dx, p[1]-from[1]-share*dy)
	}
	least := math.Inf(1)
	for _, wall := range walls {
		for points := wall.Points(); len(points) > 1; points = points[1:] {
			p, q := points[0], points[1]
			if turn(a, b, p)*turn(a, b, q) < 0 && turn(p, q, a)*turn(p, q, b) < 0 {
				return 0
			}
			least = min(least, off(a, p, q), off(b, p, q), off(p, a, b), off(q, a, b))
		}
	}
	return least
}

func centre(m *maze.Maze, cell int) [2]float64 {
	x, y := m.Centre(cell)
	return [2]float64{x, y}
}

func TestPathsAreShortestFromManyGoroutines(t *testing.T) {
	eachLevel(t, func(t *testing.T, m *maze.Maze, _ *rand.Rand) {
		var group sync.WaitGroup
		for _, from := range cellsOf(m)[:20] {
			group.Go(func() {
				distances := m.DistancesFrom(from)
				for _, to := range cellsOf(m) {
					path := m.Path(from, to)
					if len(path) != int(distances[to])+1 || path[0] != from || path[len(path)-1] != to {
						t.Errorf("%d to %d, at %d moves: %v", from, to, distances[to], path)
					}
					for i := range path[1:] {
						if !m.Linked(path[i], path[i+1]) || i > 0 && m.Linked(path[i-1], path[i+1]) {
							t.Errorf("%v goes through a wall, or the long way", path)
						}
					}
				}
			})
		}
		group.Wait()
		if !slices.Equal(m.Path(m.Start(), m.Goals()[0]), m.Solve()) || len(m.DeadEnds()) != m.Stats().DeadEnds {
			t.Error("Path and DeadEnds disagree with Solve and Stats")
		}
	})
}

func TestQuestionsAboutNoCellHaveNoAnswer(t *testing.T) {
	m := generate(t, maze.Spec{Width: 2, Height: 2, Mask: drawn(t, "##", "#.")})
	for _, cell := range []int{-1, 3, 4} {
		if m.Path(0, cell) != nil || m.Path(cell, cell) != nil || m.Visible(cell, cell) || slices.Max(m.DistancesFrom(cell)) != -1 ||
			slices.Collect(m.Neighbours(cell)) != nil {
			t.Errorf("cell %d has an answer", cell)
		}
	}
	for _, x := range []float64{-0.01, 1.5, 2, 1e300, math.NaN(), math.Inf(-1)} {
		if cell, ok := m.CellAt(x, 1.5); ok || cell != -1 {
			t.Errorf("cell %d is at %v", cell, x)
		}
	}
}

func TestThePointsOfACellAreThoseThatItsWallsEnclose(t *testing.T) {
	for _, shape := range maze.Shapes() {
		m, _ := maze.Blank(shape, 5, 5)
		walls, random := m.Walls(), rand.New(rand.NewPCG(1, 2))
		width, height := m.Extent()
		for range 3000 {
			p := [2]float64{random.Float64()*(width+1) - 0.5, random.Float64()*(height+1) - 0.5}
			cell, ok := m.CellAt(p[0], p[1])
			if gapToWalls(walls, p, p) < 0.3 && shape == maze.Circle || cell == m.Start() || cell == m.Goals()[0] {
				continue
			}
			for _, other := range cellsOf(m)[1 : m.Len()-1] {
				if c := centre(m, other); math.Hypot(c[0]-p[0], c[1]-p[1]) < 1.1 && (gapToWalls(walls, c, p) > 0) != (ok && other == cell) {
					t.Fatalf("%s: %v is in cell %d, which the walls of %d deny", shape, p, cell, other)
				}
			}
		}
		for cell := range m.Len() {
			if found, _ := m.CellAt(m.Centre(cell)); found != cell {
				t.Errorf("%s: the centre of %d is in %d", shape, cell, found)
			}
		}
	}
}

func TestSightIsBlockedByWallsAndPostsAndNothingElse(t *testing.T) {
	eachLevel(t, func(t *testing.T, m *maze.Maze, _ *rand.Rand) {
		walls, cells, seen := m.Walls(), cellsOf(m), 0
		for _, cell := range cells {
			for _, edge := range (*grid.Sealed)(m).Board().Outline(cell, nil) {
				if post := [2]float64{edge.From.X, edge.From.Y}; gapToWalls(walls, post, post) > 1e-9 {
					walls = append(walls, maze.Wall{X1: post[0], Y1: post[1], X2: post[0], Y2: post[1]})
				}
			}
		}
		for i, a := range cells {
			for _, b := range cells[i:] {
				gap := gapToWalls(walls, centre(m, a), centre(m, b))
				// An arc's pieces stray from it.
				if unsure := m.Shape() == maze.Circle && gap > 0 && gap < 0.02; !unsure && m.Visible(b, a) != (gap > 1e-9) {
					t.Fatalf("%d sees %d: %v, with a gap of %v", a, b, m.Visible(b, a), gap)
				}
				if m.Visible(a, b) {
					seen++
				}
			}
		}
		if seen < 2*len(cells) {
			t.Errorf("only %d pairs see each other", seen)
		}
	})
}

func TestADiscKeepsClearOfWallsAndFitsEveryPassage(t *testing.T) {
	eachLevel(t, func(t *testing.T, m *maze.Maze, random *rand.Rand) {
		walls := m.Walls()
		for _, radius := range []float64{0.05, 0.25, 0.45} {
			x, y := m.Centre(m.Start())
			for range 300 {
				from, _ := m.CellAt(x, y)
				speed := []float64{0.1, 0.6, 40}[random.IntN(3)]
				x, y = m.Slide(x, y, speed*random.NormFloat64(), speed*random.NormFloat64(), radius)
				to, ok := m.CellAt(x, y)
				if gap := gapToWalls(walls, [2]float64{x, y}, [2]float64{x, y}); !ok || gap < radius-0.015 || speed < 0.2 && len(m.Path(from, to)) > 5 {
					t.Fatalf("a disc of %v went from cell %d to %d, and is %v from a wall", radius, from, to, gap)
				}
			}
		}
		x, y := m.Centre(m.Start())
		for _, cell := range m.Solve() {
			for range 4 {
				to := centre(m, cell)
				x, y = m.Slide(x, y, to[0]-x, to[1]-y, 0.28)
			}
			if at, _ := m.CellAt(x, y); at != cell {
				t.Fatalf("stuck in %d on the way to %d", at, cell)
			}
		}
	})
}

func TestWallsAreMergedAndLeaveTheEndsOpen(t *testing.T) {
	m, _, _ := format.Read(strings.NewReader("+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+"), format.ReadOptions{})
	var got []string
	for _, w := range m.Walls() {
		got = append(got, fmt.Sprint(w.X1, w.Y1, w.X2, w.Y2))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"0 0 0 2", "0 1 2 1", "1 0 3 0", "1 2 3 2", "3 0 3 2"}) {
		t.Errorf("%q", got)
	}
	if x, y := m.Slide(0.5, 0.5, 1, -3, 0.25); math.Abs(x-1.5) > 1e-9 || math.Abs(y-0.25) > 1e-9 {
		t.Errorf("a disc that runs into the wall slid to %v,%v", x, y)
	}
}
