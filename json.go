package maze

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
	"github.com/maze/maze/internal/progress"
)

func init() {
	mazejson.RecipeOf = func(m *grid.Sealed) mazejson.Recipe { return (*Maze)(m).recipeInJSON() }
	mazejson.WithCode = func(m *grid.Sealed, code string) (*grid.Sealed, error) {
		made, err := (*Maze)(m).withCode(code)
		return (*grid.Sealed)(made), err
	}
}

// MarshalJSON writes the maze in the JSON format of package format.
func (m Maze) MarshalJSON() ([]byte, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	w := bufio.NewWriter(&text)
	mazejson.Write(w, mazejson.OneLine, m.contents(), m.recipeInJSON(), nil)
	err := w.Flush()
	return bytes.TrimSpace(text.Bytes()), err
}

// UnmarshalJSON reads what MarshalJSON writes. The cells decide: a code that
// does not make them is dropped. This is the one method that changes a Maze, so
// do not decode into one that is shared.
func (m *Maze) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	file, err := mazejson.Read(text, false)
	if fault, ok := errors.AsType[*mazejson.Fault](err); ok {
		return fault.Err
	} else if err != nil {
		return err
	}
	read, board := (*Maze)(file.Maze), file.Maze.Board()
	switch {
	case file.More:
		return i18n.Errorf("the JSON holds several mazes: give one", "JSON에 미로가 여러 개 있습니다. 하나만 주세요")
	case board.Count() == 0:
		return i18n.Errorf("every cell is masked: a maze needs at least one", "모든 칸이 가려져 있습니다. 칸이 하나는 있어야 합니다")
	}
	if board.Start == grid.None {
		board.Start = board.First()
	}
	if len(board.Goals) == 0 {
		board.Goals = []int{board.Last()}
	}
	if made, err := read.withCode(file.Code); err == nil {
		read = made
	}
	*m = *read
	return nil
}

func (m *Maze) recipeInJSON() mazejson.Recipe {
	spec, ok := m.Spec()
	if !ok {
		return mazejson.Recipe{}
	}
	return mazejson.Recipe{Code: spec.Code(), Algorithm: string(spec.Algorithm), Seed: spec.Seed}
}

// withCode returns the maze with its recipe, if the code makes its passages.
func (m *Maze) withCode(code string) (*Maze, error) {
	made, err := remake(m, code)
	if err != nil || made.Start() == m.Start() && slices.Equal(made.Goals(), m.Goals()) {
		return made, err
	}
	var goals []Point
	for _, goal := range m.Goals() {
		goals = append(goals, m.Point(goal))
	}
	return made.WithEnds(m.Point(m.Start()), goals...)
}

// remake generates a code's maze, with work in proportion to the file's size:
// the board must be the file's, and a random walk on a thin board is given up.
func remake(m *Maze, code string) (*Maze, error) {
	spec, err := ParseCode(code)
	if err != nil {
		return nil, err
	}
	other := i18n.Errorf("it makes another maze", "다른 미로의 코드입니다")
	if width, height := m.Size(); spec.Shape != m.Shape() || spec.Width != width || spec.Height != height || max(spec.Floors, 1) != m.Floors() {
		return nil, other
	}
	// Carving reports about every 65,536 steps. Counting reports, and not time,
	// gives the same answer on every machine.
	var reports atomic.Int64
	allowed := int64(512 + m.Len()/128)
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	made, err := GenerateContext(progress.With(ctx, func(_, _ int) {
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
	a, b := m.contents(), made.contents()
	if a.Tiles || !bytes.Equal(a.Open, b.Open) || a.Count() != b.Count() || a.Off != nil && b.Off != nil && !slices.Equal(a.Off, b.Off) ||
		!slices.Equal(a.Keys, b.Keys) || !slices.Equal(a.Halls, b.Halls) || !slices.EqualFunc(a.Rooms, b.Rooms, slices.Equal) || !slices.Equal(m.Crossings(), made.Crossings()) {
		return nil, other
	}
	return made, nil
}
