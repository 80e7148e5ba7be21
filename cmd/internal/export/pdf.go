package export

import (
	"context"
	"errors"
	"io"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/print"
)

func writePDF(_ context.Context, w io.Writer, m *maze.Maze, options Options) error {
	return options.Sheet.PDF(w, m, options.Route)
}

// A pageStream is a PDF with a page for each maze. Its pages share their fonts, so it takes mazes and not bytes.
type pageStream struct {
	document *print.Document
	pages    int
}

func (*pageStream) Write(data []byte) (int, error) {
	if len(data) > 0 {
		return 0, errors.ErrUnsupported
	}
	return 0, nil
}

func (s *pageStream) add(m *maze.Maze, options Options) error {
	page, err := options.Sheet.Page(s.pages, m, options.Route)
	if s.pages++; err != nil {
		return err
	}
	return s.document.Add(page)
}
