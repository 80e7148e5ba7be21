package format

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/mazejson"
)

func writeJSON(layout mazejson.Layout) writer {
	return func(w *bufio.Writer, m *maze.Maze, options WriteOptions) error {
		mazejson.Write(w, layout, boardOf(m), mazejson.RecipeOf((*grid.Sealed)(m)), options.Route)
		return nil
	}
}

// skipToObject blanks what stands before the first object: comment lines, or the
// bracket of an array of mazes. Lines and columns stay as they were.
func (r *reader) skipToObject(text []byte) (inArray bool) {
	match := jsonPattern.FindSubmatchIndex(text[:min(len(text), headBytes)])
	if match == nil {
		return false
	}
	r.body(slices.Collect(eachLine(text[:match[0]])), func(line) bool { return true })
	inArray = bytes.Contains(text[match[0]:match[2]], []byte("["))
	for i, char := range text[:match[2]] {
		if char != '\n' {
			text[i] = ' '
		}
	}
	return inArray
}

func (r *reader) json(text []byte) (*maze.Maze, error) {
	if rows := bytes.TrimSpace(text); rowsPattern.Match(rows) {
		return r.jsonGrid(text, rows, nil)
	}
	inArray := r.skipToObject(text)
	file, err := mazejson.Read(text, inArray)
	if errors.Is(err, mazejson.ErrLayers) {
		r.Report.Format = TMJ
		return r.tiled(text)
	} else if err != nil {
		// Another program's JSON may have a grid of tiles.
		if rows, owner, err := parseFields(text).grid(1); err != nil {
			return nil, err
		} else if rows != nil {
			if err := r.checkOneObject(text); err != nil {
				return nil, err
			}
			return r.jsonGrid(text, rows, owner)
		}
	}
	if fault, ok := errors.AsType[*mazejson.Fault](err); ok {
		return nil, place{fault.Line, fault.Column}.wrap(fault.Err)
	}
	if r.Wall != "" {
		return nil, errNoWallCharacter(JSON)
	}
	if file.More {
		if err := r.checkOneObject(text); err != nil {
			return nil, err
		}
	}
	m, board := (*maze.Maze)(file.Maze), file.Maze.Board()
	// The reader has checked these ends, so they need no place of their own.
	var e ends
	if board.Start != grid.None {
		e.starts = []mark{{m.Point(board.Start), place{1, 1}}}
	}
	for _, goal := range board.Goals {
		e.goals = append(e.goals, mark{m.Point(goal), place{1, 1}})
	}
	if board.Tiles && r.Fold {
		width, height := board.Size()
		e.locate = func(tile maze.Point) place {
			line, column := file.Place(board.Cell(tile.X, tile.Y))
			return place{line, column}
		}
		e.locks = locksOf(board, func(cell int) place { return e.locate(m.Point(cell)) })
		return r.fold(&picture{width, height, board.Off, e, true})
	}
	if _, err := r.settle(m, e); err != nil {
		return nil, err
	}
	return r.keepCode(m, file.Code), nil
}

func placeAfter(before []byte) (at place) {
	at.line, at.column = mazejson.PlaceAfter(before)
	return at
}

// checkOneObject refuses a text in which another object follows the first, unless that alone is wanted.
func (r *reader) checkOneObject(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	var first json.RawMessage
	_ = decoder.Decode(&first) // it has been read once
	rest := bytes.TrimLeft(text[decoder.InputOffset():], ",] \t\n")
	if !bytes.HasPrefix(rest, []byte("{")) {
		return nil
	}
	if r.Report.Format = JSONL; !r.First {
		return errSecondMaze(placeAfter(text[:len(text)-len(rest)]))
	}
	r.notef("The file holds several mazes, and only the first was read.", "파일에 미로가 여러 개 있어 첫 번째만 읽었습니다.")
	return nil
}

// keepCode returns the maze with its recipe if the code really makes it. A code
// is passed on in links and files, so one that makes another maze is dropped.
func (r *reader) keepCode(m *maze.Maze, code string) *maze.Maze {
	if code == "" {
		return m
	}
	made, err := mazejson.WithCode((*grid.Sealed)(m), code)
	if err != nil {
		r.notef("The cells were read, but the file's code was dropped: %v.", "칸은 읽었지만 파일에 적힌 코드는 버렸습니다: %v.", err)
		return m
	}
	return (*maze.Maze)(made)
}
