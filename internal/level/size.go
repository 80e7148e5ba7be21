package level

import (
	"math"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/rng"
)

const (
	leastArea = 9
	// mostArea lets even BinaryTree, or a thin mask, reach Max.
	mostArea = 60_000
	// mostElongation keeps odd proportions from making a corridor of the board.
	mostElongation = 8
	// farthestEnd keeps a fixed end from forcing a huge board on the search.
	farthestEnd = 250
)

// A sizer proposes sizes for a target effort. Effort grows in step with
// area, at a rate that depends on algorithm, mask, loops and ends, so it learns
// the rate from the mazes made so far.
type sizer struct {
	base         recipe.Spec
	family       grid.Family
	options      Options
	across, down int64 // the proportions
	target       int64

	area               int64 // of the last size proposed
	areaSum, effortSum int64
}

func newSizer(base recipe.Spec, options Options, target int64) (*sizer, error) {
	sample := base
	sample.Width, sample.Height, sample.Start, sample.Goal = 2, 2, nil, nil
	if err := sample.Validate(); err != nil {
		return nil, err
	}
	for i, end := range []*recipe.Point{base.Start, base.Goal} {
		if end != nil && max(end.X, end.Y) > farthestEnd {
			return nil, recipe.Blame([]string{"start", "goal"}[i], i18n.Errorf("%d,%d lies beyond the sizes that levels choose: give the size too",
				"%d,%d: 난이도로 정해지는 크기를 벗어납니다. 크기도 함께 정하세요", end.X, end.Y))
		}
	}
	family, err := grid.FamilyNamed(string(base.Shape))
	across, down := options.Across, options.Down
	if across < 1 || down < 1 {
		across, down, options.Within = 1, 1, false
	}
	if base.Mask != nil {
		across, down = base.Mask.Size()
	}
	z := &sizer{base: base, family: family, options: options, target: target}
	z.across, z.down = int64(min(across, math.MaxInt32)), int64(min(down, math.MaxInt32))
	if base.Mask == nil {
		z.across, z.down = min(z.across, mostElongation*z.down), min(z.down, mostElongation*z.across)
	}
	// The first guess is four moves for five cells.
	z.areaSum, z.effortSum = target*5/4, target
	return z, err
}

// draw proposes a size. It strays further from its estimate as the tries go
// by, since with a fixed seed only another size gives another maze.
func (z *sizer) draw(random *rng.Stream, try int) (width, height int) {
	stray := min(4+try, 50)
	vary := func(n int64) int64 { return n * int64(100-stray+random.Below(2*stray+1)) }
	z.area = min(max(vary(z.target*z.areaSum/z.effortSum)/100, leastArea), mostArea)
	across, down := z.across, z.down
	if try >= choosyTries && z.base.Mask == nil && !z.options.Within {
		across, down = vary(across), 100*down
	}
	for width, height = z.size(across, down); z.area > 1 && !z.fits(width, height); {
		z.area -= z.area/64 + 1
		width, height = z.size(across, down)
	}
	return z.holdEnds(width, height)
}

func (z *sizer) size(across, down int64) (width, height int) {
	// A square root is correctly rounded on every processor.
	side := func(long, short int64) int {
		return max(int(math.Round(math.Sqrt(float64(z.area*long)/float64(short)))), 2)
	}
	return z.family.Fit(side(across, down), side(down, across))
}

func (z *sizer) fits(width, height int) bool {
	if !z.options.Within {
		return true
	}
	sized := z.base
	sized.Width, sized.Height = width, height
	shape, err := sized.Layout()
	return err == nil && shape.Extent().X <= float64(z.options.Across) && shape.Extent().Y <= float64(z.options.Down)
}

// holdEnds enlarges a size until the fixed ends are on the board.
func (z *sizer) holdEnds(width, height int) (int, int) {
	for _, end := range []*recipe.Point{z.base.Start, z.base.Goal} {
		switch {
		case end == nil:
		case z.family.Round:
			// A ring has more than four cells for each ring inside it.
			width = max(width, end.Y+(end.X+3)/4+1)
			height = width
		default:
			width, height = max(width, end.X+1), max(height, end.Y+1)
		}
	}
	return width, height
}

// learn takes the effort of the last size proposed, and reports whether it is
// within a seventh of the target.
func (z *sizer) learn(effort int64) (onTarget bool) {
	z.areaSum, z.effortSum = z.areaSum+z.area, z.effortSum+effort
	return 7*max(effort-z.target, z.target-effort) <= z.target
}

// grow moves on from a size that gave no maze.
func (z *sizer) grow() { z.areaSum += z.area / 4 }
