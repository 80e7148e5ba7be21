package maze

import "github.com/maze/maze/internal/grid"

// Blank returns a board with every wall closed, to carve with [Maze.Edit]. Its
// ends are its first cell and its last. The size is as in [Spec].
func Blank(shape Shape, width, height int) (*Maze, error) {
	cells, err := grid.NewShape(string(shape), width, height)
	if err != nil {
		return nil, err
	}
	m := (*Maze)(grid.NewClosed(cells))
	m.contents().Goals = []int{cells.Len() - 1}
	return m, nil
}

// An Editor changes the walls of its own copy of a maze, in constant time each.
// It is for one goroutine at a time.
//
// In a maze that was read as tiles the walls are cells: Open makes floor of both
// a and b, and Close makes a wall of b.
type Editor struct{ draft *grid.Sealed }

// Edit copies the maze into an Editor.
func (m *Maze) Edit() *Editor {
	if m.check() != nil {
		return &Editor{}
	}
	return &Editor{(*grid.Sealed)(m).Clone()}
}

// Open takes away the wall between two neighbours, if there is one.
func (e *Editor) Open(a, b int) error { return e.setWall(a, b, false) }

// Close puts a wall between two neighbours, if there is none.
func (e *Editor) Close(a, b int) error { return e.setWall(a, b, true) }

func (e *Editor) setWall(a, b int, closed bool) error {
	if err := e.draft.Check(); err != nil {
		return err
	}
	return e.draft.Board().SetWall(a, b, closed)
}

// Maze returns a copy of the maze as it now is, at a byte a cell. Once a wall
// has changed it has no recipe and no code: store it as JSON.
func (e *Editor) Maze() *Maze {
	if e.draft == nil {
		return nil
	}
	return (*Maze)(e.draft.Clone())
}
