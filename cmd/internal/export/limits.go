package export

import (
	"cmp"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/replay"
)

// CheckRecipe says why the format cannot hold a recipe's maze, without carving it.
// What depends on exactly which cells a mask leaves is left to Write.
func (f Format) CheckRecipe(spec maze.Spec, options Options) error {
	shape, err := params.Shape(spec)
	if err := cmp.Or(spec.Validate(), err, f.CheckShape(spec.Shape), f.CheckFeatures(spec.Weave > 0, spec.Floors, spec.Keys)); err != nil {
		return err
	}
	board := grid.NewBoard(shape).Board()
	outline, scale := leastFigure(board, spec), figure.Scale{Cell: options.Style.CellSize, Wall: options.Style.WallWidth}
	switch {
	case f.Name == "svg":
		return outline.CheckSVG(scale)
	case f.Name == "png":
		return outline.CheckPNG(scale)
	case f.Name == "pdf":
		return options.Sheet.Check(outline)
	case f.Name == "maz":
		return board.CheckMouseSize()
	case f.Has(NeedsRecipe):
		return replay.CheckSize(shape.Len())
	case f.Has(Widens):
		tiles, err := board.TileMap()
		if err == nil {
			_, _, err = tiles.Widened(cmp.Or(options.WallWidth, 1), cmp.Or(options.CorridorWidth, 1))
		}
		return err
	}
	return nil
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
