package format

import (
	"bufio"
	"cmp"
	"image"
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
// the format cannot hold the maze, it fails before writing anything. CSV, Edges,
// TilePNG, MovingAI and Maz are walls alone, and leave out the ends.
func Write(w io.Writer, m *maze.Maze, format Format, options WriteOptions) error {
	if err := Check(m, format); err != nil {
		return err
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
	if err := writers[format](buffer, m, options); err != nil {
		return err
	}
	return buffer.Flush()
}

// Check returns the error that [Write] gives for floors, keys, doors or ends that
// would read back from a format as another puzzle.
func Check(m *maze.Maze, format Format) error {
	if _, ok := writers[format]; !ok {
		return i18n.Errorf("cannot write the format %s: choose one of %s", "%s 형식으로는 쓸 수 없습니다. %s 중에서 고르세요",
			i18n.Quote(string(format)), i18n.List(slices.Sorted(maps.Keys(writers))))
	}
	if err := (*grid.Sealed)(m).Check(); err != nil {
		return err
	}
	switch board := boardOf(m); {
	case format == JSON || format == JSONL:
	case format == Text || format == Tiles:
		return cmp.Or(checkDoors(board), checkLetters(board, format == Text && !board.Tiles))
	case format == TMJ || format == TMX || format == Edges:
		return checkDoors(board)
	case m.Floors() > 1:
		return errStairs
	case board.Keys != nil:
		return i18n.Errorf("the format %s cannot hold keys and doors: choose text, tiles, tmj, tmx, json or edges",
			"%s 형식에는 열쇠와 문을 담을 수 없습니다. text, tiles, tmj, tmx, json, edges 중에서 고르세요", format)
	}
	return nil
}

// checkDoors refuses a door that a reader would not find again: each must stand alone, across an open passage.
func checkDoors(board *grid.Board) error {
	var doors []image.Rectangle
	for i, key := range board.Keys {
		door := doorTiles(board, key)
		fits := board.Open[key.Door[0]]>>board.SideTo(key.Door[0], key.Door[1])&1 != 0 && !slices.ContainsFunc(doors, door.Overlaps)
		if board.Tiles {
			onDoor := func(cell int) bool { return image.Pt(board.XY(cell)).In(door) }
			fits = fits && doorEntries(board, door) != nil && !onDoor(board.Start) && !slices.ContainsFunc(board.Goals, onDoor) &&
				!slices.ContainsFunc(board.Keys, func(key grid.Key) bool { return onDoor(key.Cell) })
		}
		if doors = append(doors, door); !fits {
			return i18n.Errorf("door %d is walled up, or does not stand alone across its passage, which this format cannot show: choose json or a picture",
				"%d번 문이 벽으로 막혔거나 통로를 홀로 가로막고 있지 않아 이 형식으로는 나타낼 수 없습니다. json이나 그림을 고르세요", i+1)
		}
	}
	return nil
}

// checkLetters refuses a cell that would need two letters. Line art has room for a start that is also a goal.
func checkLetters(board *grid.Board, lineArt bool) error {
	shared := grid.None
	if !lineArt && slices.Contains(board.Goals, board.Start) && board.Count() > 1 {
		shared = board.Start
	}
	for i, key := range board.Keys {
		if key.Cell == board.Start || slices.Contains(board.Goals, key.Cell) || board.IsJoint(key.Cell) || board.Take(0, key.Cell) != 1<<i {
			shared = key.Cell
		}
	}
	if shared == grid.None {
		return nil
	}
	x, y := board.XY(shared)
	return i18n.Errorf("cell %d,%d would need two letters, since ends or keys share it: move an end, or choose json, tmj or a picture",
		"%d,%d 칸에 출발, 도착, 열쇠가 겹쳐 글자 하나로 나타낼 수 없습니다. 출발이나 도착을 옮기거나 json, tmj, 그림을 고르세요", x, y)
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
