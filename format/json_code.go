package format

import (
	"bytes"
	"context"
	"slices"
	"sync/atomic"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/inside"
	"github.com/maze/maze/internal/progress"
)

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
		if reports.Add(1) > allowed {
			giveUp()
		}
	}), spec)
	switch {
	case ctx.Err() != nil:
		return nil, i18n.Errorf("checking it would take too long", "확인하는 데 너무 오래 걸립니다")
	case err != nil:
		return nil, err
	}
	a, b := inside.Board(m), inside.Board(made)
	if a.Tiles || !bytes.Equal(a.Open, b.Open) || a.Count() != b.Count() || a.Off != nil && b.Off != nil && !slices.Equal(a.Off, b.Off) {
		return nil, other
	}
	return made, nil
}
