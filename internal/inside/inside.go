// Package inside lets this module's packages reach the board within a maze,
// without making any of it public.
package inside

import (
	"cmp"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// Board returns the contents of a maze. Mazes are shared: only the code that is
// still making one may write to it.
func Board(m *maze.Maze) *grid.Board { return (*grid.Sealed)(m).Board() }

// New returns a maze of closed cells for a reader to fill in. It needs at least
// one cell on, a start and a goal before anyone else sees it.
func New(shape grid.Shape) (*maze.Maze, *grid.Board) {
	sealed := grid.NewBoard(shape)
	sealed.Board().Open = make([]byte, shape.Len())
	return (*maze.Maze)(sealed), sealed.Board()
}

// Cells checks a spec and returns how many cell numbers its board has, without
// making it.
func Cells(spec maze.Spec) (int, error) {
	if err := spec.Validate(); err != nil {
		return 0, err
	}
	shape, err := grid.NewShape(string(cmp.Or(spec.Shape, maze.Square)), spec.Width, cmp.Or(spec.Height, spec.Width))
	if err != nil {
		return 0, err
	}
	return shape.Len(), nil
}
