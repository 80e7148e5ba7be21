package maze_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/maze/maze"
)

// eachKind runs a test on every kind of maze, on each shape that has it.
func eachKind(t *testing.T, test func(t *testing.T, m *maze.Maze, random *rand.Rand)) {
	ring := drawn(t, ".####", "#####", "##.##", "#####", "####.")
	for name, spec := range map[string]maze.Spec{
		"plain": {}, "loops": {Braid: 0.5}, "masked": {Mask: ring}, "trimmed": {Trim: 0.5}, "cave": {Cave: true}, "keys": {Keys: 2},
		"rooms": {Rooms: 3, Keys: 1}, "floors": {Floors: 2}, "woven": {Weave: 0.6}, "woven and locked": {Weave: 1, Keys: 2},
		"woven and masked": {Weave: 1, Mask: ring, Braid: 0.5}, "woven floors": {Weave: 1, Floors: 3, Keys: 1},
	} {
		for _, spec.Shape = range maze.Shapes() {
			if spec.Width, spec.Height = 10, 10; spec.Validate() != nil {
				continue
			}
			t.Run(fmt.Sprint(name, "/", spec.Shape), func(t *testing.T) {
				for spec.Seed = range 2 {
					test(t, generate(t, spec), rand.New(rand.NewPCG(spec.Seed, 1)))
				}
			})
		}
	}
}

// anyPlace is a point of a cell, however near to its walls.
func anyPlace(m *maze.Maze, random *rand.Rand) (x, y float64) {
	for width, height := m.Extent(); ; {
		x, y = random.Float64()*width, random.Float64()*height
		if _, ok := m.CellAt(x, y); ok {
			return x, y
		}
	}
}

func TestADiscMovesOnlyAlongPassages(t *testing.T) {
	eachKind(t, func(t *testing.T, m *maze.Maze, random *rand.Rand) {
		m = m.Locked()
		for range 25 {
			radius := []float64{0.01, 0.05, 0.25, 0.45}[random.IntN(4)]
			x, y := anyPlace(m, random)
			var dx, dy float64
			for step := range 60 {
				if step%15 == 0 {
					dy, dx = math.Sincos(2 * math.Pi * random.Float64())
				}
				// A short step can pass a corner of open floor, at which up to six cells meet.
				speed, most := 0.1, 3
				if step%30 == 29 {
					speed, most = 2, m.Len()
				}
				from, _ := m.CellAt(x, y)
				newX, newY := m.Slide(x, y, speed*dx, speed*dy, radius)
				to, _ := m.CellAt(newX, newY)
				if path := m.Path(from, to); path == nil || len(path)-1 > most || m.Floor(from) != m.Floor(to) {
					t.Fatalf("%s: Slide(%v, %v, %v, %v, %v) went from cell %d to %d, by %v", m.Code(), x, y, speed*dx, speed*dy, radius, from, to, path)
				}
				x, y = newX, newY
			}
		}
	})
}

func TestADiscPassesOverAndUnderEveryBridge(t *testing.T) {
	m := generate(t, maze.Spec{Width: 12, Height: 12, Weave: 1})
	for _, crossing := range m.Crossings() {
		for _, way := range [][2]int{crossing.Over, crossing.Under, {crossing.Under[1], crossing.Under[0]}} {
			from, to := centre(m, way[0]), centre(m, way[1])
			// It is off the middle, and so must slide round the corner.
			dx, dy := (to[0]-from[0])/20, (to[1]-from[1])/20
			x, y := from[0]+2*dy, from[1]+2*dx
			for step := 0; step < 20 && math.Hypot(x-to[0], y-to[1]) > 0.3; step++ {
				x, y = m.Slide(x, y, dx, dy, 0.35)
			}
			if at, _ := m.CellAt(x, y); at != way[1] {
				t.Errorf("from cell %d to %d, the disc ended in %d", way[0], way[1], at)
			}
		}
	}
}

func TestADiscCannotCutTheCornerOfABridge(t *testing.T) {
	m := generate(t, maze.Spec{Width: 8, Height: 8, Weave: 0.6})
	from, _ := m.CellAt(5.5, 3.5)
	to, _ := m.CellAt(m.Slide(5.5, 3.5, -0.7, 0.63, 0.25))
	if path := m.Path(from, to); path == nil || len(path) > 3 {
		t.Errorf("the disc went from cell %d to %d, by %v", from, to, path)
	}
}
