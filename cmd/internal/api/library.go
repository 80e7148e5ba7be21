package api

import (
	"context"
	"encoding/binary"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// maxLibraryCells leaves room to solve a maze in WebAssembly's 4 GB.
const maxLibraryCells = 1 << 24

// WithLibrary adds the operations of the npm package. They spend the caller's
// own processor, so they take mazes far larger than the page's, and no server
// offers them.
func (s *Service) WithLibrary() *Service {
	s.Operations["generate"] = onLargeMaze(func(m *maze.Maze, reply *Reply) {
		width, height := m.Size()
		reply.Value = map[string]any{
			"code": m.Code(), "shape": m.Shape(), "width": width, "height": height, "start": m.Start(), "goals": m.Goals(),
		}
		reply.Attach("open", (*grid.Sealed)(m).Board().Open)
	})
	s.Operations["solve"] = onLargeMaze(func(m *maze.Maze, reply *Reply) {
		var route []byte
		for _, cell := range m.Solve() {
			for _, number := range [...]int{cell, m.Point(cell).X, m.Point(cell).Y} {
				route = binary.LittleEndian.AppendUint32(route, uint32(number))
			}
		}
		reply.Attach("route", route)
	})
	return s
}

func onLargeMaze(answer func(*maze.Maze, *Reply)) Operation {
	return func(ctx context.Context, request Request) (*Reply, error) {
		spec, err := request.Spec()
		if err != nil {
			return nil, err
		}
		if cells, _ := params.CountCells(spec); cells > maxLibraryCells {
			return nil, i18n.Errorf("size %dx%d is too large for JavaScript, which takes up to %d cells: the Go library takes more",
				"크기 %dx%d: 자바스크립트에서는 %d칸까지 됩니다. 더 큰 미로는 Go 라이브러리를 쓰세요", spec.Width, spec.Height, maxLibraryCells)
		}
		m, err := maze.GenerateContext(ctx, spec)
		if err != nil {
			return nil, err
		}
		reply := &Reply{}
		answer(m, reply)
		return reply, nil
	}
}
