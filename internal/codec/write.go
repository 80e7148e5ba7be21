package codec

import (
	"bufio"
	"io"
	"sync"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// WriteOptions are format.WriteOptions, which documents them.
type WriteOptions struct {
	Route                    []int
	CorridorWidth, WallWidth int
	ASCII, OpenBorder        bool
	ShowEnds, Korean         bool
	TileSize                 int
}

// A Writer leaves write errors to the buffer, which keeps the first.
type Writer func(w *bufio.Writer, m *grid.Sealed, options WriteOptions) error

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 32<<10) }}

// Encode writes a maze that has passed [List.CheckBoard].
func (f *Format) Encode(w io.Writer, m *grid.Sealed, options WriteOptions) error {
	if err := CheckRoute(m.Board(), options.Route); err != nil {
		return err
	}
	buffer := buffers.Get().(*bufio.Writer)
	buffer.Reset(w)
	defer func() {
		buffer.Reset(nil)
		buffers.Put(buffer)
	}()
	if err := f.Write(buffer, m, options); err != nil {
		return err
	}
	return buffer.Flush()
}

// CheckRoute refuses cells that are not linked one to the next.
func CheckRoute(board *grid.Board, route []int) error {
	for i, cell := range route {
		linked := i == 0 && uint(cell) < uint(board.Len()) && board.On(cell)
		if !linked && (i == 0 || !board.Linked(route[i-1], cell)) {
			return i18n.Errorf("the route is not of this maze: no passage leads to its cell %d",
				"이 미로의 길이 아닙니다. %d번 칸으로 이어지는 통로가 없습니다", cell)
		}
	}
	return nil
}

// WriteFailed lets a long loop stop once the destination has gone.
func WriteFailed(w *bufio.Writer) bool {
	_, err := w.Write(nil)
	return err != nil
}
