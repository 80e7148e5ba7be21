package export

import (
	"cmp"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/tilemap"
)

// CheckFeatures says why the format cannot hold a recipe's shape or features, whatever its size.
func (f Format) CheckFeatures(spec maze.Spec) error {
	return all.CheckHolds(f.Format, string(spec.Shape), params.Features(spec))
}

// CheckRecipe says why the format cannot hold a recipe's maze, without carving it.
// What depends on exactly which cells a mask leaves is left to Write.
func (f Format) CheckRecipe(spec maze.Spec, options Options) error {
	shape, err := params.Shape(spec)
	if err := cmp.Or(spec.Validate(), err, f.CheckFeatures(spec)); err != nil {
		return err
	}
	board := grid.NewBoard(shape).Board()
	if f.checkSize != nil {
		return f.checkSize(leastFigure(board, spec), options)
	}
	if err = all.CheckBoard(f.Format, board); err == nil && f.Has(codec.Widens) {
		_, err = tilemap.NewRaster(board, codec.WriteOptions{WallWidth: options.WallWidth, CorridorWidth: options.CorridorWidth})
	}
	return err
}

// CheckMaze says why the format cannot hold a maze.
func (f Format) CheckMaze(m *maze.Maze) error {
	if f.Has(NeedsRecipe) && m.Code() == "" {
		return i18n.Errorf("a GIF shows a maze being carved, and this one came from a file with no code: choose png or svg",
			"GIF는 미로가 만들어지는 과정을 보여 주는데, 이 미로는 코드가 없는 파일에서 왔습니다. png나 svg를 고르세요")
	}
	return all.CheckBoard(f.Format, (*grid.Sealed)(m).Board())
}

// leastFigure is no larger than the maze's own, which a mask crops.
func leastFigure(board *grid.Board, spec maze.Spec) *figure.Figure {
	// A mask's tips may fall between cells.
	const certain = 0.8
	outline := figure.New(board)
	if spec.Trim > 0 {
		// Any part of the board may be filled in.
		outline.Max = grid.Point{X: 1, Y: 1}
	} else if spec.Mask != nil {
		across, down := (*masks.Bitmap)(spec.Mask).Span(board.Traits().Round, spec.Islands == maze.LargestIsland)
		outline.Max = grid.Point{X: certain * across * outline.Max.X, Y: certain * down * outline.Max.Y}
	}
	return outline
}
