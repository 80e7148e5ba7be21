package maze_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/maze/maze"
)

func generate(t testing.TB, spec maze.Spec) *maze.Maze {
	m, err := maze.Generate(spec)
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	return m
}

// drawn makes a mask in which '#' is on.
func drawn(t testing.TB, rows ...string) *maze.Mask {
	mask, err := maze.NewMask(len(rows[0]), len(rows), func(x, y int) bool { return rows[y][x] == '#' })
	if err != nil {
		t.Fatal(err)
	}
	return mask
}

// fingerprint sums up the passages and the ends.
func fingerprint(m *maze.Maze) string {
	sum := sha256.New()
	for cell := range m.Len() {
		sum.Write([]byte{byte(m.Sides(cell))})
	}
	fmt.Fprintf(sum, "%d %d", m.Start(), m.Goals()[0])
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
