package scan

import (
	"math"
	"slices"
)

// An ink is one guess at what the walls are drawn in.
type ink struct {
	light bool // the walls are lighter than the floor
	// see gives a colour's brightness as if the picture were black ink on white
	// paper, and how surely it is paint: a mark or a route, which is floor.
	see func(rgb) (brightness, paint int)
}

// The two plain inks take all colour for paint. The other two take none, and are for walls of many colours.
var (
	darkInk     = ink{false, func(c rgb) (int, int) { return c.luma(), c.brightest() - c.luma() + c.chroma()*3/5 }}
	lightInk    = ink{true, func(c rgb) (int, int) { return 255 - c.luma(), c.luma() - c.dimmest() + c.chroma()*3/5 }}
	anyInk      = ink{false, func(c rgb) (int, int) { return (c.luma() + c.dimmest()) / 2, 0 }}
	anyLightInk = ink{true, func(c rgb) (int, int) { return 255 - (c.luma()+c.brightest())/2, 0 }}
)

// inkOf is for walls of one colour on a floor of another. Paint is of a third hue.
func inkOf(wall, floor rgb) ink {
	const clearLuma, faintHue = 30, 22
	way := wall.from(floor)
	hue, lighter := way.colourOnly(), wall.luma()-floor.luma()
	return ink{lighter > 0, func(c rgb) (int, int) {
		t := c.from(floor)
		along := t.dot(way) / way.dot(way)
		// JPEG keeps the brightness of a thin line, and loses its colour.
		if max(lighter, -lighter) >= clearLuma {
			along = float32(c.luma()-floor.luma()) / float32(lighter)
		}
		own := t.colourOnly()
		shared := max(0, own.dot(hue))
		aside := math.Sqrt(float64(max(0, own.dot(own)-shared*shared/max(1, hue.dot(hue)))))
		return int(200 - 130*along), int(4 * max(0, aside-faintHue))
	}}
}

// colouredInks are the picture's two commonest colours, each as the walls, unless both are grey.
func (r *raster) colouredInks() []ink {
	const unlike, grey = 45, 25
	first, _ := r.commonest(func(int) bool { return true })
	// The cores of the strokes have their true colour, and their fringes do not.
	apart, counts := make([]uint8, len(r.colours)), make([]int, 256)
	for pixel, c := range r.colours {
		t := c.from(first)
		apart[pixel] = uint8(math.Sqrt(float64(t.dot(t))) / 2)
		counts[apart[pixel]]++
	}
	split := max(otsu(counts), unlike/2)
	second, count := r.commonest(func(pixel int) bool { return int(apart[pixel]) >= split })
	if count == 0 || max(first.chroma(), second.chroma()) < grey {
		return nil
	}
	return []ink{inkOf(second, first), inkOf(first, second)}
}

// A shading is how dark each pixel is against the paper round it, from 0 to 255.
type shading struct {
	field
	darkness []uint8
	// full is the darkness of a well drawn wall, and noise the most that bare paper has.
	full, noise int
	// strongest is the greatest darkness within a few pixels, and paint the most paint.
	strongest, paint []uint8
}

func (r *raster) shade(with ink) shading {
	s := shading{field: r.field, darkness: make([]uint8, len(r.colours)), paint: make([]uint8, len(r.colours))}
	for pixel, c := range r.colours {
		brightness, paint := with.see(c)
		s.darkness[pixel], s.paint[pixel] = uint8(min(255, max(0, brightness))), uint8(min(255, paint))
	}
	paperAt, least := s.paper()
	var counts [256]int
	for y := range s.h {
		for x := range s.w {
			pixel, paper := y*s.w+x, paperAt(x, y)
			if x == 0 || y == 0 || x == s.w-1 || y == s.h-1 {
				s.darkness[pixel] = 0
				continue
			}
			s.darkness[pixel] = uint8(255 * max(0, paper-float32(s.darkness[pixel])-float32(s.paint[pixel])) / paper)
			// A table round the page would water down the walls' darkness.
			if paper > least {
				counts[s.darkness[pixel]]++
			}
		}
	}
	split := otsu(counts[:])
	s.full, s.noise = split+quantile(counts[split:], 0.6), 3*quantile(counts[:split], 0.15)+4
	s.strongest, s.paint = dilate(s.field, s.darkness, 2*r.up), dilate(s.field, s.paint, 3*r.up)
	return s
}

// paper returns the brightness that bare paper has at each place: a closing of
// the brightness, on coarse blocks. It follows a shadow, and passes over walls.
// It is above dimmest wherever there is paper.
func (s shading) paper() (at func(x, y int) float32, dimmest float32) {
	const blocks, reach = 64, 4
	size := max(2, max(s.w, s.h)/blocks)
	coarse := field{(s.w-3)/size + 1, (s.h-3)/size + 1}
	eachPixel := func(visit func(block, pixel int)) {
		for y := 1; y < s.h-1; y++ {
			for x := 1; x < s.w-1; x++ {
				visit((y-1)/size*coarse.w+(x-1)/size, y*s.w+x)
			}
		}
	}
	// A block's level is the mean of its brightest pixels: the very brightest are noise, or a sharpened edge.
	levels, sums := make([]uint8, coarse.w*coarse.h), make([][2]int, coarse.w*coarse.h)
	eachPixel(func(block, pixel int) { levels[block] = max(levels[block], s.darkness[pixel]) })
	eachPixel(func(block, pixel int) {
		if brightness := int(s.darkness[pixel]); 6*brightness >= 5*int(levels[block]) {
			sums[block][0], sums[block][1] = sums[block][0]+min(255, brightness+int(s.paint[pixel])), sums[block][1]+1
		}
	})
	for block, sum := range sums {
		levels[block] = uint8(sum[0] / sum[1])
	}
	levels = negative(dilate(coarse, negative(dilate(coarse, levels, reach)), reach))
	// What is far darker than the rest is no shadow, but a wide wall.
	least := max(1, uint8(0.45*float32(slices.Sorted(slices.Values(levels))[len(levels)*9/10])))
	between := func(at, count int) (first, second int, share float32) {
		place := min(max(float32(at)/float32(size)-0.5, 0), float32(count-1))
		return int(place), min(int(place)+1, count-1), place - float32(int(place))
	}
	row, rowY := make([]float32, coarse.w), -1
	return func(x, y int) float32 {
		if y != rowY {
			above, below, share := between(y, coarse.h)
			for i := range row {
				row[i] = float32(max(least, levels[above*coarse.w+i]))*(1-share) + float32(max(least, levels[below*coarse.w+i]))*share
			}
			rowY = y
		}
		left, right, share := between(x, coarse.w)
		return row[left]*(1-share) + row[right]*share
	}, float32(least) + 0.5
}

func negative(values []uint8) []uint8 {
	for i := range values {
		values[i] ^= 255
	}
	return values
}

// dilate gives each pixel the greatest value in a square round it.
func dilate(f field, values []uint8, reach int) []uint8 {
	take := func(to, from []uint8) {
		to = to[:len(from)]
		for i, value := range from {
			to[i] = max(to[i], value)
		}
	}
	wide := slices.Clone(values)
	for row := 0; row < len(values); row += f.w {
		for shift := 1; shift <= min(reach, f.w-1); shift++ {
			take(wide[row:], values[row+shift:row+f.w])
			take(wide[row+shift:], values[row:row+f.w-shift])
		}
	}
	square := slices.Clone(wide)
	for shift := f.w; shift <= min(reach, f.h-1)*f.w; shift += f.w {
		take(square, wide[shift:])
		take(square[shift:], wide[:len(wide)-shift])
	}
	return square
}

// strokes returns the pixels that have at least a share of a full wall's darkness.
// Each stroke is cut at half of its own height, so that blur does not fatten the strong ones.
func (s shading) strokes(share float64) []bool {
	least := uint8(min(255, max(int(share*float64(s.full)), s.noise)))
	return s.where(func(pixel int) bool {
		// Paint has a grey fringe in JPEG, which is no faint wall.
		fringe := s.paint[pixel] > 110 && 5*int(s.darkness[pixel]) < 2*s.full
		return s.darkness[pixel] >= least && s.darkness[pixel] >= s.strongest[pixel]/2 && !fringe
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

func quantile(counts []int, share float64) (value int) {
	all := 0
	for _, count := range counts {
		all += count
	}
	for sum := counts[0]; float64(sum) < share*float64(all); sum += counts[value] {
		value++
	}
	return value
}
