package imaging

import (
	"image"
	"math"
	"slices"
)

// Chamfer distances count fifths of a pixel, which makes a diagonal step nearly whole.
const straight, diagonal = 5, 7

// Chamfer converts pixels to the unit of Distances.
func Chamfer(pixels float64) uint16 { return uint16(min(pixels*straight+0.5, math.MaxUint16)) }

// Across is the width of the passage whose middle is this far from the nearest wall pixel.
func Across(distance uint16) float64 { return 2*float64(distance)/straight - 0.5 }

// Distances gives each pixel's distance from a set, in one sweep down and one back up.
func (f Field) Distances(set []bool) []uint16 {
	const far = math.MaxUint16 - 2*diagonal
	d := make([]uint16, len(set))
	for pixel, in := range set {
		if !in {
			d[pixel] = far
		}
	}
	// The neighbours are kept in wide variables, which is far faster.
	last := f.W - 1
	for y := 1; y < f.H; y++ {
		row, above := d[y*f.W:][:f.W], d[(y-1)*f.W:][:f.W]
		left, before, facing := uint32(row[0]), uint32(above[0]), uint32(above[1])
		for x := 1; x < last; x++ {
			after := uint32(above[x+1])
			left = min(left+straight, min(uint32(row[x]), facing+straight, min(before, after)+diagonal))
			row[x], before, facing = uint16(left), facing, after
		}
		row[last] = min(row[last], row[last-1]+straight)
	}
	for y := f.H - 2; y >= 0; y-- {
		row, below := d[y*f.W:][:f.W], d[(y+1)*f.W:][:f.W]
		right, before, facing := uint32(row[last]), uint32(below[last]), uint32(below[last-1])
		for x := last - 1; x > 0; x-- {
			after := uint32(below[x-1])
			right = min(right+straight, min(uint32(row[x]), facing+straight, min(before, after)+diagonal))
			row[x], before, facing = uint16(right), facing, after
		}
		row[0] = min(row[0], row[1]+straight)
	}
	return d
}

// Beyond returns the pixels that are farther from a set than a radius.
func (f Field) Beyond(set []bool, radius float64) []bool {
	distances, reach := f.Distances(set), Chamfer(radius)
	return f.Where(func(pixel int) bool { return distances[pixel] > reach })
}

// Close fills the gaps in a set that a disc of some radius does not fit into.
func (f Field) Close(set []bool, radius float64) []bool {
	return f.Beyond(f.Beyond(set, radius), radius)
}

// Open leaves out the lines of a set that a disc of some radius does not fit into. The others keep their corners.
func (f Field) Open(set []bool, radius float64) []bool {
	lost := f.Beyond(f.Beyond(f.Not(set), radius), radius*diagonal/straight+1)
	return f.Where(func(pixel int) bool { return set[pixel] && !lost[pixel] })
}

// Body returns the closing of a set by a disc, with its holes filled. The disc may go beyond the field.
func (f Field) Body(set []bool, radius float64) []bool {
	margin := int(radius) + 3
	around := Field{f.W + 2*margin, f.H + 2*margin}
	row := func(y int) int { return (y+margin)*around.W + margin }
	padded := make([]bool, around.W*around.H)
	for y := range f.H {
		copy(padded[row(y):], set[y*f.W:][:f.W])
	}
	labels, _ := around.Label(around.Beyond(padded, radius), FourWay)
	for pixel, label := range labels {
		padded[pixel] = label == 1
	}
	padded = around.Beyond(padded, radius)
	body := make([]bool, len(set))
	for y := 1; y < f.H-1; y++ {
		copy(body[y*f.W+1:][:f.W-2], padded[row(y)+1:])
	}
	return body
}

// UsualWidth is the median width of the channels that lie between the members of a set, given
// its Distances, within a box. It is 0 if there is no channel.
func (f Field) UsualWidth(d []uint16, box image.Rectangle) float64 {
	// Midway between facing sides the distance falls steeply both ways, this far out. Outside a corner it does not.
	const probe = 0.75
	counts := make([]int, math.MaxUint16)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixel := y*f.W + x
			here := d[pixel]
			ridge := func(step, at, length int) bool {
				if here < d[pixel-step] || here < d[pixel+step] {
					return false
				}
				reach := max(1, int(probe*float64(here/straight)))
				below := here - min(here, uint16(reach*straight/2))
				return at >= reach && at+reach < length && d[pixel-reach*step] <= below && d[pixel+reach*step] <= below
			}
			if here != 0 && (ridge(1, x, f.W) || ridge(f.W, y, f.H)) {
				counts[here]++
			}
		}
	}
	// By length alone seams and lettering would count too much, and by area one large room.
	for distance, count := range counts {
		counts[distance] = int(float64(count) * math.Sqrt(float64(distance)))
	}
	return max(0, Across(uint16(Quantile(counts, 0.5))))
}

// Quantile returns the value below which a share of a histogram lies.
func Quantile(counts []int, share float64) (value int) {
	all := 0
	for _, count := range counts {
		all += count
	}
	for sum := counts[0]; float64(sum) < share*float64(all); sum += counts[value] {
		value++
	}
	return value
}

// Dilate gives each pixel the greatest value in a square round it.
func (f Field) Dilate(values []uint8, reach int) []uint8 {
	take := func(to, from []uint8) {
		to = to[:len(from)]
		for i, value := range from {
			to[i] = uint8(max(uint32(to[i]), uint32(value))) // bytes would be compared with a branch
		}
	}
	wide := slices.Clone(values)
	for row := 0; row < len(values); row += f.W {
		for shift := 1; shift <= min(reach, f.W-1); shift++ {
			take(wide[row:], values[row+shift:row+f.W])
			take(wide[row+shift:], values[row:row+f.W-shift])
		}
	}
	square := slices.Clone(wide)
	for shift := f.W; shift <= min(reach, f.H-1)*f.W; shift += f.W {
		take(square, wide[shift:])
		take(square[shift:], wide[:len(wide)-shift])
	}
	return square
}
