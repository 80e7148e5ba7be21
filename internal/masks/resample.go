package masks

import (
	"iter"

	"github.com/maze/maze/internal/i18n"
)

// Options has the fields of the public mask.Options, which documents them.
type Options struct {
	Width, Height int
	Threshold     *float64
	Invert        bool
}

// Full is the level of a pixel that is wholly on.
const Full = 0xffff

// TwoTone is Resample for a picture whose pixels are on or off.
func TwoTone(width, height int, on func(x, y int) bool, options Options) (*Bitmap, error) {
	if _, err := options.threshold(); err != nil {
		return nil, err
	}
	options.Threshold = nil
	return Resample(width, height, options, func(x, y int) uint32 {
		if on(x, y) {
			return Full
		}
		return 0
	})
}

func (o Options) threshold() (float64, error) {
	if o.Threshold == nil {
		return 0.5, nil
	}
	if share := *o.Threshold; !(share >= 0 && share <= 1) {
		return 0, i18n.Errorf("threshold %v is not allowed: give a share from 0 to 1, such as 0.5",
			"문턱값 %v: 0부터 1까지의 값이어야 합니다 (예: 0.5)", share)
	}
	return *o.Threshold, nil
}

// size fills in the sides that were left at 0, for a picture of the given size.
func (o Options) size(ownWidth, ownHeight int) (width, height int, err error) {
	width, height = o.Width, o.Height
	follow := func(side, own, other int) int {
		return int(min(max((int64(side)*int64(other)+int64(own)/2)/int64(own), 1), 1<<30))
	}
	if width == 0 && height == 0 {
		if ownWidth >= ownHeight {
			width = min(ownWidth, MaxSide)
		} else {
			height = min(ownHeight, MaxSide)
		}
	}
	if width == 0 {
		width = follow(height, ownHeight, ownWidth)
	} else if height == 0 {
		height = follow(width, ownWidth, ownHeight)
	}
	return width, height, checkSize(width, height)
}

// Resample averages a picture's levels over each pixel of the mask, exactly: in
// a grid of ownWidth*width by ownHeight*height, both kinds of pixel are whole.
func Resample(ownWidth, ownHeight int, options Options, level func(x, y int) uint32) (*Bitmap, error) {
	if ownWidth < 1 || ownHeight < 1 {
		return nil, i18n.Errorf("the mask has no pixels: give a picture with something in it", "마스크에 픽셀이 없습니다. 내용이 있는 그림을 쓰세요")
	}
	threshold, err := options.threshold()
	if err != nil {
		return nil, err
	}
	width, height, err := options.size(ownWidth, ownHeight)
	if err != nil {
		return nil, err
	}
	limit := int64(threshold * float64(Full*int64(ownWidth)*int64(ownHeight)))
	return New(width, height, func(x, y int) bool {
		var sum int64
		for ownY, down := range overlaps(y, height, ownHeight) {
			for ownX, across := range overlaps(x, width, ownWidth) {
				sum += int64(level(ownX, ownY)) * across * down
			}
		}
		return sum > limit != options.Invert
	})
}

// overlaps yields the picture's pixels that lie under pixel i of the mask, along
// one side, each with how much of it does.
func overlaps(i, side, ownSide int) iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		from, to, stride := int64(i)*int64(ownSide), int64(i+1)*int64(ownSide), int64(side)
		for own := from / stride; own*stride < to; own++ {
			if !yield(int(own), min(to, (own+1)*stride)-max(from, own*stride)) {
				return
			}
		}
	}
}
