package scan

import (
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// A shading is how dark each pixel is against the paper round it, from 0 to 255.
type shading struct {
	imaging.Field
	light    bool
	darkness []uint8
	// full is the darkness of a well drawn wall, and noise the most that bare paper has.
	full, noise int
	// strongest is the greatest darkness within a few pixels, and paint the most paint.
	strongest, paint []uint8
}

// showsWalls reports whether the strokes stand out from the noise, and are more than the fringes of paint.
func (s shading) showsWalls() bool {
	// Fringes are fainter than this level, and than this share of the strongest paint but for a small mark's.
	const fringeLevel, fringeShare, unmarked = 70, 0.6, 0.99
	const clearOfNoise = 2
	var counts [256]int
	for _, paint := range s.paint {
		counts[paint]++
	}
	return s.full >= max(faintest, clearOfNoise*s.noise, min(fringeLevel, int(fringeShare*float64(imaging.Quantile(counts[:], unmarked)))))
}

func (s *search) shade(with ink) shading {
	const (
		// A full wall is a quantile of the strokes, and noise some times a quantile of the paper.
		fullQuantile, noiseQuantile = 0.6, 0.15
		noiseGain, leastNoise       = 3, 4
		// JPEG spreads a colour by so many pixels.
		smear = 3
	)
	shades := shading{Field: s.Field, light: with.light, darkness: make([]uint8, len(s.Colours)), paint: make([]uint8, len(s.Colours))}
	for pixel, c := range s.Colours {
		brightness, paint := with.see(c)
		shades.darkness[pixel], shades.paint[pixel] = uint8(min(255, max(0, brightness))), uint8(min(255, paint))
	}
	paperAt, least := shades.paper()
	var counts [256]int
	darkness := make([]uint8, len(s.Colours))
	for y := 1; y < s.H-1; y++ {
		for x := 1; x < s.W-1; x++ {
			pixel, paper := y*s.W+x, paperAt(x, y)
			darkness[pixel] = uint8(255 * max(0, paper-float32(shades.darkness[pixel])-float32(shades.paint[pixel])) / paper)
			// A table round the page would water down the walls' darkness.
			if paper > least {
				counts[darkness[pixel]]++
			}
		}
	}
	split := otsu(counts[:])
	shades.full, shades.noise = split+imaging.Quantile(counts[split:], fullQuantile), noiseGain*imaging.Quantile(counts[:split], noiseQuantile)+leastNoise
	shades.darkness, shades.strongest, shades.paint = darkness, s.Dilate(darkness, imaging.Blur), s.Dilate(shades.paint, smear)
	return shades
}

// paper returns the brightness that bare paper has at each place: a closing of
// the brightness, on coarse blocks. It follows a shadow, and passes over walls.
// It is above dimmest wherever there is paper.
func (s shading) paper() (at func(x, y int) float32, dimmest float32) {
	const blocks, reach = 64, 4
	// A block's level is the mean of its pixels that have this share of the brightest, which is noise or a sharpened edge.
	const bright = 5.0 / 6
	// What has under this share of the brightest blocks' level is no shadow, but a wide wall.
	const deepestShadow = 0.45
	size := max(2, max(s.W, s.H)/blocks)
	coarse := imaging.Field{W: (s.W-3)/size + 1, H: (s.H-3)/size + 1}
	levels := make([]uint8, coarse.W*coarse.H)
	for block := range levels {
		corner := coarse.Point(block).Mul(size)
		left, right, top, bottom := corner.X+1, min(corner.X+1+size, s.W-1), corner.Y+1, min(corner.Y+1+size, s.H-1)
		var most uint8
		for y := top; y < bottom; y++ {
			most = max(most, slices.Max(s.darkness[y*s.W+left:y*s.W+right]))
		}
		sum, count, least := 0, 0, uint8(bright*float32(most))
		for y := top; y < bottom; y++ {
			for pixel := y*s.W + left; pixel < y*s.W+right; pixel++ {
				if s.darkness[pixel] >= least {
					sum, count = sum+min(255, int(s.darkness[pixel])+int(s.paint[pixel])), count+1
				}
			}
		}
		levels[block] = uint8(sum / count)
	}
	levels = negative(coarse.Dilate(negative(coarse.Dilate(levels, reach)), reach))
	least := max(1, uint8(deepestShadow*float32(slices.Sorted(slices.Values(levels))[int(nearlyAll*float64(len(levels)))])))
	between := func(at, count int) (first, second int, share float32) {
		place := min(max(float32(at)/float32(size)-0.5, 0), float32(count-1))
		return int(place), min(int(place)+1, count-1), place - float32(int(place))
	}
	row, rowY := make([]float32, coarse.W), -1
	return func(x, y int) float32 {
		if y != rowY {
			above, below, share := between(y, coarse.H)
			for i := range row {
				row[i] = float32(max(least, levels[above*coarse.W+i]))*(1-share) + float32(max(least, levels[below*coarse.W+i]))*share
			}
			rowY = y
		}
		left, right, share := between(x, coarse.W)
		return row[left]*(1-share) + row[right]*share
	}, float32(least) + 0.5
}

func negative(values []uint8) []uint8 {
	for i := range values {
		values[i] ^= 255
	}
	return values
}

// strokes returns the pixels that have at least a share of a full wall's darkness.
// Each stroke is cut at half of its own height, so that blur does not fatten the strong ones.
func (s shading) strokes(share float64) []bool {
	// In JPEG, paint this strong has a grey fringe with up to this share of a wall's darkness.
	const strongPaint, fringeShare = 110, 0.4
	least, fringe := uint8(min(255, max(int(share*float64(s.full)), s.noise))), uint8(fringeShare*float64(s.full))
	// The cut would part a faint wall from a dark one that it meets.
	const joint, darker = 3, 1.5 // pixels, and full walls
	darkest := int(darker * float64(s.full))
	faint := make([]uint8, len(s.darkness))
	for pixel, darkness := range s.darkness {
		if darkness >= least && int(s.strongest[pixel]) < s.full/2 {
			faint[pixel] = darkness
		}
	}
	faint = s.Dilate(faint, joint)
	return s.Where(func(pixel int) bool {
		darkness := s.darkness[pixel]
		return darkness >= least && (int(darkness) >= min(int(s.strongest[pixel]), darkest)/2 || faint[pixel] > 0 && darkness >= faint[pixel]/2) && (darkness >= fringe || s.paint[pixel] <= strongPaint)
	})
}

// otsu returns the first value of the upper class, of the two that differ most.
func otsu(counts []int) (split int) {
	var all, allSum, lower, lowerSum, best float64
	for value, count := range counts {
		all, allSum = all+float64(count), allSum+float64(value*count)
	}
	split = 1
	for value, count := range counts[:len(counts)-1] {
		lower, lowerSum = lower+float64(count), lowerSum+float64(value*count)
		apart := lowerSum/lower - (allSum-lowerSum)/(all-lower)
		if variance := lower * (all - lower) * apart * apart; variance > best {
			best, split = variance, value+1
		}
	}
	return split
}
