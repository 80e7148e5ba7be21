package params

import (
	"math"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
)

// pictureColumns is the width in pixels at which a hidden picture can be recognised.
func pictureColumns(picture *masks.Bitmap) int {
	const pixelsAcrossALine, fewest, most = 2.6, 22 * 22, 90
	m := masks.Measure(picture)
	return int(math.Round(min(m.Width*max(min(pixelsAcrossALine/m.Thickness(), 1), math.Sqrt(fewest/m.Width/m.Height)), most)))
}

// RevealColumns gives a board that many columns, or if that is 0 enough, and the rows that its hidden picture needs.
func RevealColumns(spec maze.Spec, columns int) (maze.Spec, error) {
	picture := (*masks.Bitmap)(spec.Reveal)
	if columns == 0 {
		columns, _ = refine.BoardSize(pictureColumns(picture), 0)
	}
	across, _ := refine.PictureSize(columns, 0)
	_, rows := refine.BoardSize(0, int(math.Round(float64(across)*masks.Measure(picture).Tallness())))
	return Exactly(spec, columns, max(rows, recipe.Named("reveal").LeastSide))
}

// withScaledPicture centres the hidden picture in its proportions, a pixel to a pixel of the board.
func withScaledPicture(spec maze.Spec) (maze.Spec, error) {
	if err := spec.Validate(); err != nil {
		return spec, err
	}
	picture := masks.NewScaler((*masks.Bitmap)(spec.Reveal))
	across, down := refine.PictureSize(spec.Width, spec.Height)
	width := min(across, max(1, int(math.Round(float64(down)/picture.Tallness()))))
	height := min(down, max(1, int(math.Round(float64(across)*picture.Tallness()))))
	pixels, _ := grid.NewShape(grid.Square, width, height) // smaller than the board
	scaled, err := picture.Onto(pixels)
	if err != nil {
		return spec, recipe.Blame("reveal", err)
	}
	spec.Reveal, err = maze.NewMask(across, down, func(x, y int) bool { return scaled.On(x-(across-width)/2, y-(down-height)/2) })
	return spec, err
}
