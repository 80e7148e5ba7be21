package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

// small is 3×2 cells, and its route is 0 1 4 5.
const small = `#######
#S    #
# # ###
# #  G#
#######
`

func generate(t testing.TB, spec maze.Spec) *maze.Maze {
	t.Helper()
	m, err := maze.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func write(t testing.TB, m *maze.Maze, f format.Format, options format.WriteOptions) string {
	t.Helper()
	var out bytes.Buffer
	if err := format.Write(&out, m, f, options); err != nil {
		t.Fatalf("writing %s: %v", f, err)
	}
	return out.String()
}

func read(t testing.TB, text string, options format.ReadOptions) (*maze.Maze, format.Report) {
	t.Helper()
	m, report, err := format.Read(strings.NewReader(text), options)
	if doubt, found := errors.AsType[*format.DoubtError](err); found && doubt.OnlyEnds {
		return doubt.Guess, report
	} else if err != nil {
		t.Fatalf("%v, reading\n%.2000s", err, text)
	}
	return m, report
}

func smallMaze(t testing.TB) *maze.Maze {
	m, _ := read(t, small, format.ReadOptions{Fold: true})
	return m
}

// walls describes all of a maze but its ends, for comparing.
func walls(m *maze.Maze) string {
	width, height := m.Size()
	sides := make([]int, m.Len())
	for cell := range sides {
		sides[cell] = int(m.Sides(cell))
		if !m.Contains(cell) {
			sides[cell] = -1
		}
	}
	return fmt.Sprint(m.Shape(), width, height, sides)
}

func ends(m *maze.Maze) string {
	text := fmt.Sprint(m.Point(m.Start()))
	for _, goal := range m.Goals() {
		text += fmt.Sprint(m.Point(goal))
	}
	return text
}

func describe(m *maze.Maze) string { return walls(m) + ends(m) }

// randomMaze has any algorithm, loops and ends, and a mask one time in three.
func randomMaze(t testing.TB, random *rand.Rand, shape maze.Shape) *maze.Maze {
	spec := maze.Spec{
		Shape: shape, Width: 2 + random.IntN(9), Height: 1 + random.IntN(8), Seed: random.Uint64(),
		Braid: []float64{0, 0, 0.5, 1}[random.IntN(4)], Ends: []maze.Ends{maze.Corners, maze.Farthest}[random.IntN(2)],
	}
	switch {
	case shape == maze.Circle:
		spec.Height = spec.Width
	case shape == maze.Square && random.IntN(2) == 0:
		spec.Width, spec.Height = spec.Height, spec.Width
	}
	if width, height := spec.Width, spec.Height; shape != maze.Circle && random.IntN(3) == 0 {
		kept := random.IntN(width*height - 1)
		spec.Mask, _ = maze.NewMask(width, height, func(x, y int) bool {
			return y*width+x == kept || y*width+x == kept+1 || random.IntN(3) > 0
		})
	}
	algorithms := spec.Algorithms()
	spec.Algorithm = algorithms[random.IntN(len(algorithms))]
	return generate(t, spec)
}
