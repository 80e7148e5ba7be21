package format

import (
	"bufio"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
)

// WriteOptions adjust [Write]. The zero value is fine, and a format ignores
// the options that it has no use for.
type WriteOptions struct {
	// Route is linked cells to mark, such as those of [maze.Maze.Solve]. Text,
	// Tiles, JSON, JSONL, TilePNG, TMJ and TMX show it.
	Route []int
	// CorridorWidth and WallWidth count tiles, from 1 to 64; 0 means 1. They
	// are for Tiles, CSV, TilePNG, TMJ, TMX and MovingAI.
	CorridorWidth, WallWidth int
	// ASCII draws Text with + - and | in place of box-drawing characters.
	ASCII bool
	// OpenBorder leaves a gap in the outer wall at the start and at a goal, where
	// they lie by it. It is for Text and the formats that CorridorWidth is for.
	OpenBorder bool
}

// A writer leaves write errors to the buffer, which keeps the first.
type writer func(w *bufio.Writer, m *maze.Maze, options WriteOptions) error

var writers = map[Format]writer{
	Text: writeText, Tiles: tiled(writeTiles), JSON: writeJSON(mazejson.Indented), JSONL: writeJSON(mazejson.OneLine),
	Edges: writeEdges,
	CSV:   tiled(writeCSV), TilePNG: tiled(writeTilePNG), TMJ: tiled(writeTMJ), TMX: tiled(writeTMX),
	MovingAI: tiled(writeMovingAI), Micromouse: writeMicromouse, Maz: writeMaz,
}

var buffers = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 32<<10) }}

// Write writes a maze a row at a time, with no second copy of it in memory. If
// the format cannot hold the maze, it fails before writing anything. Only JSON, JSONL,
// TMJ and TMX record keys and doors; the others write a door as open.
func Write(w io.Writer, m *maze.Maze, format Format, options WriteOptions) error {
	write, ok := writers[format]
	if !ok {
		return i18n.Errorf("cannot write the format %s: choose one of %s", "%s 형식으로는 쓸 수 없습니다. %s 중에서 고르세요",
			i18n.Quote(string(format)), i18n.List(slices.Sorted(maps.Keys(writers))))
	}
	if err := (*grid.Sealed)(m).Check(); err != nil {
		return err
	}
	if m.Floors() > 1 && !slices.Contains([]Format{Text, Tiles, JSON, JSONL, Edges, TMJ, TMX}, format) {
		return errStairs
	}
	if err := checkRoute(boardOf(m), options.Route); err != nil {
		return err
	}
	buffer := buffers.Get().(*bufio.Writer)
	buffer.Reset(w)
	defer func() {
		buffer.Reset(nil)
		buffers.Put(buffer)
	}()
	if err := write(buffer, m, options); err != nil {
		return err
	}
	return buffer.Flush()
}

func checkRoute(board *grid.Board, route []int) error {
	for i, cell := range route {
		linked := i == 0 && uint(cell) < uint(board.Len()) && board.On(cell)
		if i > 0 {
			for _, next := range board.Links(route[i-1]) {
				linked = linked || next == cell
			}
		}
		if !linked {
			return i18n.Errorf("the route is not of this maze: no passage leads to its cell %d",
				"이 미로의 길이 아닙니다. %d번 칸으로 이어지는 통로가 없습니다", cell)
		}
	}
	return nil
}

// failed lets a long loop stop once the destination has gone.
func failed(w *bufio.Writer) bool {
	_, err := w.Write(nil)
	return err != nil
}
