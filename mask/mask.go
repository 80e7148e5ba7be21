// Package mask makes the masks that give a maze its outline: from text, from
// images, and from built-in outlines. Put one in [maze.Spec], with a size.
package mask

import (
	"errors"
	"image"
	"io"
	"iter"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

const maxFileBytes = 256 << 20

// Options say how a picture becomes a mask. The zero value takes it as it is.
type Options struct {
	// Width and Height are the size to scale to, by averaging areas. If one is 0
	// it follows from the picture's proportions. If both are, the picture keeps
	// its size, or an image shrinks to fit [maze.MaxMaskSide].
	Width, Height int
	// Threshold, from 0 to 1, is the brightness or opacity that an image's pixel
	// must exceed to be on. It is 0.5 if nil; at 0, only pure black is off.
	Threshold *float64
	// Invert swaps on and off.
	Invert bool
}

// Read makes a mask from a file of at most 256 MiB, which is a PNG, JPEG or GIF
// image as for [FromImage], or else text as for [FromText].
func Read(r io.Reader, options Options) (*maze.Mask, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileBytes {
		return nil, i18n.Errorf("the file is too large: a mask is read from at most %d MiB",
			"파일이 너무 큽니다. 마스크 파일은 최대 %d MiB입니다", maxFileBytes>>20)
	}
	picture, err := decodeImage(data)
	if errors.Is(err, image.ErrFormat) {
		return FromText(string(data), options)
	} else if err != nil {
		return nil, err
	}
	return FromImage(picture, options)
}

// Scale returns a mask at another size, with the pixels on that were more than
// half covered. A width or height of 0 follows from the mask's proportions.
func Scale(m *maze.Mask, width, height int) (*maze.Mask, error) {
	ownWidth, ownHeight := m.Size()
	return twoTone(ownWidth, ownHeight, m.On, Options{Width: width, Height: height})
}

// full is the level of a pixel that is wholly on.
const full = 0xffff

func twoTone(width, height int, on func(x, y int) bool, options Options) (*maze.Mask, error) {
	if _, err := options.threshold(); err != nil {
		return nil, err
	}
	options.Threshold = nil
	return resample(width, height, options, func(x, y int) uint32 {
		if on(x, y) {
			return full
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
			width = min(ownWidth, maze.MaxMaskSide)
		} else {
			height = min(ownHeight, maze.MaxMaskSide)
		}
	}
	if width == 0 {
		width = follow(height, ownHeight, ownWidth)
	} else if height == 0 {
		height = follow(width, ownWidth, ownHeight)
	}
	if min(width, height) < 1 || max(width, height) > maze.MaxMaskSide {
		_, err = maze.NewMask(width, height, nil) // for its account of the limit
	}
	return width, height, err
}

// resample averages a picture's levels over each pixel of the mask, exactly: in
// a grid of ownWidth*width by ownHeight*height, both kinds of pixel are whole.
func resample(ownWidth, ownHeight int, options Options, level func(x, y int) uint32) (*maze.Mask, error) {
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
	limit := int64(threshold * float64(full*int64(ownWidth)*int64(ownHeight)))
	return maze.NewMask(width, height, func(x, y int) bool {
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
