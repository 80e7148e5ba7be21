package format

import (
	"bufio"
	"strconv"

	"github.com/maze/maze"
)

// writeEdges lists each passage once, lower cell first.
func writeEdges(w *bufio.Writer, m *maze.Maze, _ WriteOptions) error {
	board := boardOf(m)
	w.WriteString("a,b\n")
	line := make([]byte, 0, 24)
	for cell := 0; cell < len(board.Open) && !failed(w); cell++ {
		line = append(strconv.AppendInt(line[:0], int64(cell), 10), ',')
		for _, next := range board.Links(cell) {
			if next > cell {
				w.Write(append(strconv.AppendInt(line, int64(next), 10), '\n'))
			}
		}
	}
	return nil
}
