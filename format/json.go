package format

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
	"github.com/maze/maze/internal/progress"
)

func writeJSON(layout mazejson.Layout) writer {
	return func(w *bufio.Writer, m *maze.Maze, options WriteOptions) error {
		var recipe mazejson.Recipe
		if spec, ok := m.Spec(); ok {
			recipe = mazejson.Recipe{Code: spec.Code(), Algorithm: string(spec.Algorithm), Seed: spec.Seed}
		}
		mazejson.Write(w, layout, boardOf(m), recipe, options.Route)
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
			if inArray {
				r.notef("Only the first object of the array was read.", "배열의 첫 번째 객체만 읽었습니다.")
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
		r.Report.Format = JSONL
		r.notef("The file holds several mazes, and only the first was read.", "파일에 미로가 여러 개 있어 첫 번째만 읽었습니다.")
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
		return r.fold(&picture{width, height, board.Off, e, true})
	}
	if _, err := r.settle(m, e); err != nil {
		return nil, err
	}
	return r.keepCode(m, file.Code), nil
}

// keepCode returns the maze with its recipe if the code really makes it. A code
// is passed on in links and files, so one that makes another maze is dropped.
func (r *reader) keepCode(m *maze.Maze, code string) *maze.Maze {
	if code == "" {
		return m
	}
	made, err := remake(m, code)
	if err == nil && (made.Start() != m.Start() || !slices.Equal(made.Goals(), m.Goals())) {
		var goals []maze.Point
		for _, goal := range m.Goals() {
			goals = append(goals, m.Point(goal))
		}
		made, err = made.WithEnds(m.Point(m.Start()), goals...)
	}
	if err != nil {
		r.notef("The cells were read, but the file's code was dropped: %v.", "칸은 읽었지만 파일에 적힌 코드는 버렸습니다: %v.", err)
		return m
	}
	return made
}

// remake generates a code's maze, with work in proportion to the file's size:
// the board must be the file's, and a random walk on a thin board is given up.
func remake(m *maze.Maze, code string) (*maze.Maze, error) {
	spec, err := maze.ParseCode(code)
	if err != nil {
		return nil, err
	}
	other := i18n.Errorf("it makes another maze", "다른 미로의 코드입니다")
	if width, height := m.Size(); spec.Shape != m.Shape() || spec.Width != width || spec.Height != height {
		return nil, other
	}
	// Carving reports about every 65,536 steps. Counting reports, and not time,
	// gives the same answer on every machine.
	var reports atomic.Int64
	allowed := int64(512 + m.Len()/128)
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	made, err := maze.GenerateContext(progress.With(ctx, func(_, _ int) {
		count := reports.Add(1)
		if count > allowed {
			giveUp()
		}
	}), spec)
	switch {
	case ctx.Err() != nil:
		return nil, i18n.Errorf("checking it would take too long", "확인하는 데 너무 오래 걸립니다")
	case err != nil:
		return nil, err
	}
	a, b := boardOf(m), boardOf(made)
	if a.Tiles || !bytes.Equal(a.Open, b.Open) || a.Count() != b.Count() || a.Off != nil && b.Off != nil && !slices.Equal(a.Off, b.Off) {
		return nil, other
	}
	return made, nil
}
