package format

import (
	"bufio"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

// writeEdges lists each passage once, lower cell first. Where there are doors, a
// third column has the cell of the key that a passage needs.
func writeEdges(w *bufio.Writer, m *maze.Maze, _ WriteOptions) error {
	board := boardOf(m)
	if w.WriteString("a,b"); board.Keys != nil {
		w.WriteString(",key")
	}
	w.WriteByte('\n')
	first := make([]byte, 0, 36)
	for cell := 0; cell < len(board.Open) && !failed(w); cell++ {
		first = append(strconv.AppendInt(first[:0], int64(cell), 10), ',')
		for _, next := range board.Links(cell) {
			if next < cell {
				continue
			}
			line := strconv.AppendInt(first, int64(next), 10)
			if board.Keys != nil {
				line = append(line, ',')
				if key := board.LockedDoor(0, cell, next); key != grid.None {
					line = strconv.AppendInt(line, int64(board.Keys[key].Cell), 10)
				}
			}
			w.Write(append(line, '\n'))
		}
	}
	return nil
}
