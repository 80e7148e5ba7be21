package scan

import (
	"math"
	"math/cmplx"
	"slices"
)

// A profile counts, for each place along one axis of a view, the walls that cross the axis there.
type profile struct {
	// middles are those of walls of the usual width, and edges are where any wall begins or ends.
	middles, edges []float64
	// The floor lies between these.
	first, last float64
}

func (p *Plan) profile(v view, down bool) profile {
	const thicker = 0.5 // corridors, than the usual stroke, is no longer one wall
	length, lines := v.width, v.height
	if down {
		length, lines = lines, length
	}
	result := profile{make([]float64, length+1), make([]float64, length+1), float64(length), 0}
	if !p.Borderless {
		// The outermost row may be one cell, with an opening for its wall.
		result.first, result.last = p.stroke, float64(length)-p.stroke
	}
	for line := range lines {
		began := -1
		for at := 0; at <= length; at++ {
			x, y := float64(at)+0.5, float64(line)+0.5
			if down {
				x, y = y, x
			}
			wall := at < length && v.has(p.Field, p.walls, x, y)
			if wall == (began >= 0) {
				continue
			}
			if at > 0 && at < length {
				result.edges[at]++
				result.first, result.last = min(result.first, float64(at)), max(result.last, float64(at))
			}
			if !wall && float64(at-began) <= p.stroke+thicker*p.corridor+1 {
				result.middles[(began+at)/2]++
			}
			began = -1
			if wall {
				began = at
			}
		}
	}
	return result
}

// wallLines returns the places of the lines that walls stand on, with those that happen to have no wall. They
// need be only roughly even, as in a drawing by hand.
func (f profile) wallLines(pitch float64) (lines []float64) {
	// In pitches: how far a wall strays from its line, the least wall that makes a line, and the least distance between two.
	const stray, least, closest = 0.125, 0.4, 0.6
	left, reach := f.middles, int(stray*pitch)+1
	window := func(at, reach int) (from, to int) { return max(0, at-reach), min(len(left), at+reach+1) }
	weigh := func(at int) (mass, moment float64) {
		for from, to := window(at, reach); from < to; from++ {
			mass, moment = mass+left[from], moment+left[from]*float64(from)
		}
		return mass, moment
	}
	masses := make([]float64, len(left))
	for at := range masses {
		masses[at], _ = weigh(at)
	}
	var peaks []float64
	for top := slices.Max(masses); top >= least*pitch; top = slices.Max(masses) {
		at := slices.Index(masses, top)
		mass, moment := weigh(at)
		peaks = append(peaks, moment/mass+0.25)
		from, to := window(at, int(closest*pitch))
		clear(masses[from:to])
	}
	slices.Sort(peaks)
	for i, peak := range peaks {
		if i > 0 {
			cells := max(1, math.Round((peak-peaks[i-1])/pitch))
			for k := 1.0; k < cells; k++ {
				lines = append(lines, peaks[i-1]+(peak-peaks[i-1])*k/cells)
			}
		}
		lines = append(lines, peak)
	}
	// An outer wall may be too thick to have been counted.
	for len(lines) > 0 && lines[0]-f.first > pitch/2 {
		lines = slices.Insert(lines, 0, lines[0]-pitch)
	}
	for len(lines) > 0 && f.last-lines[len(lines)-1] > pitch/2 {
		lines = append(lines, lines[len(lines)-1]+pitch)
	}
	return lines
}

// findPeriod returns the longest period that nearly all of some counts keep to, or 0, and where it has its first tooth.
func findPeriod(counts []float64, shortest float64) (period, first float64) {
	length, all := float64(len(counts)-1), 0.0
	for _, count := range counts {
		all += count
	}
	// The number of teeth grows by a step too small to pass over a peak, which must hold a share of all counts.
	const fewestTeeth, step, share = 1.5, 0.05, 0.65
	var best complex128
	for teeth := fewestTeeth; length/teeth >= shortest; teeth += step {
		var sum complex128
		turn, at := cmplx.Rect(1, 2*math.Pi*teeth/length), complex(1, 0)
		for _, count := range counts {
			sum, at = sum+at*complex(count, 0), at*turn
		}
		if cmplx.Abs(sum) > max(share*all, cmplx.Abs(best)) {
			best, period = sum, length/teeth
		} else if period > 0 {
			break
		}
	}
	return period, cmplx.Phase(best) / (2 * math.Pi) * period
}

// pitch returns the distance from one line of walls to the next. Cells may be longer one way than the other.
func (f profile) pitch(usual float64) float64 {
	const oblong = 2.5
	if period, _ := findPeriod(f.middles, usual/oblong); period > 0 && period < oblong*usual {
		return period
	}
	return usual
}

// tileLines returns the middles of the largest even tiles whose sides have all the edges, or nil.
func (f profile) tileLines(smallest float64) (middles []float64) {
	length := float64(len(f.edges) - 1)
	const overhang = 0.25 // of a tile, by which its middle may lie beyond the picture
	size, first := findPeriod(f.edges, smallest)
	for at := first - size/2; size > 0 && at < length+overhang*size; at += size {
		if at > -overhang*size {
			middles = append(middles, min(max(at, 0.5), length-0.5))
		}
	}
	return middles
}
