package format

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"regexp"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/mazejson"
	"github.com/maze/maze/internal/tiled"
	"github.com/maze/maze/internal/tilemap"
	"github.com/maze/maze/internal/tiletext"
)

func init() {
	codec.Register(codec.Format{
		Name: string(JSON), Order: 30, Extensions: []string{".json"}, Traits: codec.KeepsEnds | codec.ShowsRoute | codec.TakesWall,
		Read: readJSON, Sniffers: []codec.Sniffer{{Rank: codec.BySignature, Match: isJSON}},
		Write: writeJSON(mazejson.Indented), Holds: grid.AllFeatures,
	})
	codec.Register(codec.Format{
		Name: string(JSONL), Order: 40, Extensions: []string{".jsonl", ".ndjson"}, Traits: codec.KeepsEnds | codec.ShowsRoute | codec.Streams | codec.Variant,
		Read: readJSON, Write: writeJSON(mazejson.OneLine), Holds: grid.AllFeatures,
	})
}

var (
	objectPattern  = regexp.MustCompile(`(?m)^[\s\[]*(\{)\s*(?:"[a-zA-Z$_]|\}|\z)`)
	stringsPattern = regexp.MustCompile(`^\s*\[\s*"`)
)

func isJSON(s codec.Sample) bool {
	return objectPattern.Match(s.Head) || stringsPattern.Match(s.Head) && json.Valid(s.Data)
}

func writeJSON(layout mazejson.Layout) codec.Writer {
	return func(w *bufio.Writer, m *grid.Sealed, options codec.WriteOptions) error {
		mazejson.Write(w, layout, m.Board(), options.Route)
		return nil
	}
}

// skipToObject blanks what stands before the first object: comment lines, or the
// bracket of an array of mazes. Lines and columns stay as they were.
func skipToObject(r *codec.Reader, text []byte) (inArray bool) {
	match := objectPattern.FindSubmatchIndex(text[:min(len(text), codec.HeadBytes)])
	if match == nil {
		return false
	}
	r.TrimTitles(slices.Collect(codec.EachLine(text[:match[0]])), func(codec.Line) bool { return true })
	inArray = bytes.Contains(text[match[0]:match[2]], []byte("["))
	for i, char := range text[:match[2]] {
		if char != '\n' {
			text[i] = ' '
		}
	}
	return inArray
}

func readJSON(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	if err := r.CheckParsedSize(text); err != nil {
		return nil, err
	}
	if rows := bytes.TrimSpace(text); tiletext.IsJSONGrid(rows) {
		return tiletext.ReadJSONGrid(r, text, rows, nil)
	}
	inArray := skipToObject(r, text)
	if m, err := readPrompt(r, text); m != nil || err != nil {
		return m, err
	}
	file, err := mazejson.Read(text, inArray)
	if errors.Is(err, mazejson.ErrLayers) {
		r.Report.Format = tiled.JSONName
		return tiled.Read(r, text)
	} else if err != nil {
		// Another program's JSON may have a grid of tiles.
		if rows, owner, err := tiletext.ParseJSONFields(text).Grid(); err != nil {
			return nil, err
		} else if rows != nil {
			if err := checkOneObject(r, text); err != nil {
				return nil, err
			}
			return tiletext.ReadJSONGrid(r, text, rows, owner)
		}
	}
	if fault, ok := errors.AsType[*mazejson.Fault](err); ok {
		return nil, codec.Position{Line: fault.Line, Column: fault.Column}.Wrap(fault.Err)
	}
	if r.Wall != "" {
		return nil, codec.ErrNoWallCharacter(string(JSON))
	}
	if file.More {
		if err := checkOneObject(r, text); err != nil {
			return nil, err
		}
	}
	m, board := file.Maze, file.Maze.Board()
	e := endsOf(board)
	if board.Tiles && r.Fold {
		width, height := board.Size()
		e.Locate = func(tile image.Point) codec.Position {
			line, column := file.Place(board.Cell(tile.X, tile.Y))
			return codec.Position{Line: line, Column: column}
		}
		e.Locks = codec.LocksOf(board, func(cell int) codec.Position { return e.Locate(image.Pt(board.XY(cell))) })
		return tilemap.Fold(r, &tilemap.Bitmap{Width: width, Height: height, Walls: board.Off, Ends: e, Gapless: true})
	}
	if _, err := r.PlaceEnds(m, e); err != nil {
		return nil, err
	}
	return keepCode(r, m, file.Code), nil
}

// endsOf returns ends that have been checked, and so need no place of their own in the file.
func endsOf(board *grid.Board) (e codec.Ends) {
	top := codec.Position{Line: 1, Column: 1}
	if board.Start != grid.None {
		e.Starts = []codec.Marker{{Point: image.Pt(board.XY(board.Start)), Position: top}}
	}
	for _, goal := range board.Goals {
		e.Goals = append(e.Goals, codec.Marker{Point: image.Pt(board.XY(goal)), Position: top})
	}
	return e
}

// checkOneObject refuses a text in which another object follows the first, unless that alone is wanted.
func checkOneObject(r *codec.Reader, text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	var first json.RawMessage
	_ = decoder.Decode(&first) // it has been read once
	rest := bytes.TrimLeft(text[decoder.InputOffset():], ",] \t\n")
	if !bytes.HasPrefix(rest, []byte("{")) {
		return nil
	}
	if r.Report.Format = string(JSONL); !r.First {
		return codec.ErrSecondMaze(codec.PositionAfter(text[:len(text)-len(rest)]))
	}
	r.Notef("The file holds several mazes, and only the first was read.", "파일에 미로가 여러 개 있어 첫 번째만 읽었습니다.")
	return nil
}

// keepCode returns the maze with its recipe if the code really makes it. A code
// is passed on in links and files, so one that makes another maze is dropped.
func keepCode(r *codec.Reader, m *grid.Sealed, code string) *grid.Sealed {
	if code == "" {
		return m
	}
	made, err := mazejson.WithCode(m, code)
	if err != nil {
		r.Notef("The cells were read, but the file's code was dropped: %v.", "칸은 읽었지만 파일에 적힌 코드는 버렸습니다: %v.", err)
		return m
	}
	return made
}
