package params

import (
	"math"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/recipe"
)

// ParseSize reads WxH, or N for NxN.
func ParseSize(text string) (width, height int, err error) {
	width, height, ok := parseDimensions(text)
	if !ok || min(width, height) < 1 || max(width, height) > grid.MaxSide {
		return 0, 0, recipe.Blame("size", i18n.Errorf("size %s is not allowed: give N or WxH, in whole cells from 1 to %d",
			"크기 %s: N 또는 WxH 꼴로, 1부터 %d까지의 정수를 쓰세요", i18n.Quote(text), grid.MaxSide))
	}
	return width, height, nil
}

// ParseTiles reads a size in tiles and returns it in cells.
func ParseTiles(text string) (width, height int, err error) {
	const most = 2*grid.MaxSide + 1
	width, height, ok := parseDimensions(text)
	if !ok || min(width, height) < 3 || max(width, height) > most {
		return 0, 0, i18n.Errorf("%s tiles are not allowed: give N or WxH, in odd numbers from 3 to %d",
			"타일 수 %s: N 또는 WxH 꼴로, 3부터 %d까지의 홀수를 쓰세요", i18n.Quote(text), most)
	}
	for _, tiles := range []int{width, height} {
		if tiles%2 == 0 {
			return 0, 0, i18n.Errorf("%d tiles cannot have a wall on both sides: use an odd number, %d or %d",
				"타일 %d개로는 양쪽에 벽을 둘 수 없습니다. 홀수인 %d 또는 %d 중에서 고르세요", tiles, tiles-1, tiles+1)
		}
	}
	return width / 2, height / 2, nil
}

// HasBothSides tells WxH from N.
func HasBothSides(size string) bool { return strings.ContainsAny(size, "xX×") }

func parseDimensions(text string) (width, height int, ok bool) {
	if !HasBothSides(text) {
		text += "x" + text
	}
	return recipe.ParsePair(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
}

// Exactly gives the board that size, and scales the mask to it, which keeps the
// maze's code short. This and the functions below take a mask at its best
// resolution: fit again from the original, not from a result.
func Exactly(spec maze.Spec, width, height int) (maze.Spec, error) {
	spec.Width, spec.Height = width, height
	if spec.Reveal != nil {
		return withScaledPicture(spec)
	}
	shape, err := Floor(spec)
	if err != nil || spec.Mask == nil {
		return spec, err
	}
	scaled, err := masks.NewScaler((*masks.Bitmap)(spec.Mask)).Onto(shape)
	if err == nil {
		spec.Mask = (*maze.Mask)(scaled)
	}
	return spec, recipe.Blame("mask", err)
}

func fitted(spec maze.Spec, choose func(masks.Fit) (width, height int)) (maze.Spec, error) {
	family, err := grid.FamilyNamed(string(spec.Shape))
	if err != nil {
		return spec, recipe.Blame("shape", err)
	}
	width, height := choose(masks.NewFit(family, (*masks.Bitmap)(spec.Mask)))
	return Exactly(spec, width, height)
}

// Roomy enlarges a usual size for a cave or for rooms, which need more cells than a maze.
func Roomy(spec maze.Spec, across, down int) (int, int) {
	wanted := recipe.Spec(spec).CellsWanted()
	if spec.Mask != nil {
		wanted *= 2
	}
	scale := max(math.Sqrt(float64(wanted)/float64(across*down)), 1)
	return int(scale * float64(across)), int(scale * float64(down))
}

// Columns is Exactly at the size of [masks.Fit.Columns].
func Columns(spec maze.Spec, columns int) (maze.Spec, error) {
	return fitted(spec, func(fit masks.Fit) (int, int) { return fit.Columns(columns) })
}

// Within is Exactly at the size of [masks.Fit.Within].
func Within(spec maze.Spec, across, down int) (maze.Spec, error) {
	return fitted(spec, func(fit masks.Fit) (int, int) { return fit.Within(across, down) })
}

// Legible is Exactly at the size of [masks.Fit.Legible].
func Legible(spec maze.Spec, cells int) (maze.Spec, error) {
	return fitted(spec, func(fit masks.Fit) (int, int) { return fit.Legible(cells) })
}

// Own is Exactly at the size of [masks.Fit.Own].
func Own(spec maze.Spec) (maze.Spec, error) { return fitted(spec, masks.Fit.Own) }
