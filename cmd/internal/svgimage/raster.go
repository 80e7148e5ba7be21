package svgimage

import (
	"image"
	"image/draw"
	"math"
	"math/bits"
	"slices"

	"github.com/srwiley/rasterx"
)

// A fillRule is the bits of a winding number that make a point inside.
type fillRule int32

const nonZero, evenOdd fillRule = -1, 1

var fillRules = map[string]fillRule{"nonzero": nonZero, "evenodd": evenOdd}

// A sampling is the base-2 logarithm of the samples along a pixel's side.
type sampling uint

const crisp, smooth sampling = 0, 4

// An edge is in samples. It crosses the rows from top up to bottom, the first at x.
type edge struct {
	x, slope             float64
	top, bottom, winding int32
}

// A rasteriser fills edges by scan lines, finding the winding number of each sample.
// So shapes that overlap or touch within one path leave no seam.
type rasteriser struct {
	budget   *budget
	sampling sampling
	limit    image.Rectangle // in samples, as extent is
	extent   image.Rectangle
	edges    []edge
}

func (r *rasteriser) begin(limit image.Rectangle, s sampling, b *budget) {
	*r = rasteriser{budget: b, sampling: s, limit: image.Rectangle{limit.Min.Mul(1 << s), limit.Max.Mul(1 << s)}, edges: r.edges[:0]}
}

// sampleAfter returns the first sample whose centre is past v, within a range.
func sampleAfter(v float64, least, most int) int {
	if v >= float64(most) {
		return most
	} else if v > float64(least) {
		return int(v + 0.5)
	}
	return least
}

// add takes an edge in pixels, and reports whether more may follow.
func (r *rasteriser) add(from, to point) bool {
	samples, winding := float64(int(1)<<r.sampling), int32(1)
	if imag(from) > imag(to) {
		from, to, winding = to, from, -1
	}
	x0, y0, x1, y1 := real(from)*samples, imag(from)*samples, real(to)*samples, imag(to)*samples
	if sum := x0 + y0 + x1 + y1; math.IsNaN(sum) || math.IsInf(sum, 0) || len(r.edges) == mostEdges {
		r.budget.fail(errIntricate)
	}
	top, bottom := sampleAfter(y0, r.limit.Min.Y, r.limit.Max.Y), sampleAfter(y1, r.limit.Min.Y, r.limit.Max.Y)
	if top >= bottom {
		return r.budget.spend(costOfLookUp, 2)
	} else if !r.budget.spend(costOfEdge+costOfCrossing*float64(bottom-top), 1) {
		return false
	}
	slope := (x1 - x0) / (y1 - y0)
	r.edges = append(r.edges, edge{x0 + slope*(float64(top)+0.5-y0), slope, int32(top), int32(bottom), winding})
	r.extent = r.extent.Union(image.Rect(sampleAfter(min(x0, x1), r.limit.Min.X, r.limit.Max.X), top, sampleAfter(max(x0, x1), r.limit.Min.X, r.limit.Max.X)+1, bottom))
	return true
}

// box returns the pixels that the edges may cover.
func (r *rasteriser) box() image.Rectangle {
	seen, samples := r.extent.Intersect(r.limit), 1<<r.sampling
	return image.Rectangle{seen.Min.Div(samples), seen.Max.Add(image.Pt(samples-1, samples-1)).Div(samples)}
}

// scan gives the coverage of each run of pixels that has any. So scattered cells cost their own area, and not their box's.
func (r *rasteriser) scan(rule fillRule, emit func(row *image.Alpha, run image.Rectangle)) {
	box, shift, samples := r.box(), r.sampling, 1<<r.sampling
	left, width := float64(box.Min.X<<shift), box.Dx()<<shift
	// For a row of samples: how the winding number changes at each, and a bit for each that may have a change.
	changes, changed := make([]int32, width+1), make([]uint64, width/64+1)
	// For a row of pixels: how many more samples are inside than in the pixel before, and the same bits.
	steps, stepped := make([]int, box.Dx()+2), make([]uint64, (box.Dx()+1)/64+1)
	row := image.NewAlpha(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+1))
	slices.SortFunc(r.edges, func(a, b edge) int { return int(a.top - b.top) })
	// The edges before done have ended, and those from begun are still to come.
	done, begun := 0, 0
	for y := int32(box.Min.Y << shift); y < int32(box.Max.Y<<shift); y++ {
		for begun < len(r.edges) && r.edges[begun].top <= y {
			begun++
		}
		for i := done; i < begun; i++ {
			e := &r.edges[i]
			x := sampleAfter(e.x-left, 0, width)
			changes[x] += e.winding
			changed[x>>6] |= 1 << (x & 63)
			if e.x += e.slope; e.bottom == y+1 {
				*e, done = r.edges[done], done+1
			}
		}
		winding, inside := int32(0), 0
		for word, set := range changed {
			for ; set != 0; set &= set - 1 {
				x := word<<6 + bits.TrailingZeros64(set)
				winding, changes[x] = winding+changes[x], 0
				now := 0
				if fillRule(winding)&rule != 0 {
					now = 1
				}
				for i, share := range [...]int{samples - x&(samples-1), x & (samples - 1)} {
					pixel := x>>shift + i
					steps[pixel] += (now - inside) * share
					stepped[pixel>>6] |= 1 << (pixel & 63)
				}
				inside = now
			}
		}
		clear(changed)
		if (int(y)+1)%samples == 0 {
			covered, from, filled := 0, 0, 0
			for word, set := range stepped {
				for ; set != 0; set &= set - 1 {
					x := word<<6 + bits.TrailingZeros64(set)
					if covered == 0 {
						from, filled = x, x
					}
					for level := uint8((covered*0xff + samples*samples/2) >> (2 * shift)); filled < min(x, len(row.Pix)); filled++ {
						row.Pix[filled] = level
					}
					if covered, steps[x] = covered+steps[x], 0; covered == 0 && from < filled {
						emit(row, image.Rect(from, 0, filled, 1).Add(row.Rect.Min))
					}
				}
			}
			clear(stepped)
			row.Rect = row.Rect.Add(image.Pt(0, 1))
		}
	}
}

func (p *painter) fill(outline path, m rasterx.Matrix2D, rule fillRule, s sampling, source image.Image) {
	p.rasteriser.begin(p.layer.limit, s, p.budget)
	outline.flatten(m, p.rasteriser.add)
	p.paintEdges(rule, source)
}

// paintEdges paints what the rasteriser's edges enclose.
func (p *painter) paintEdges(rule fillRule, source image.Image) {
	box, cost := p.rasteriser.box(), float64(costOfGradientPixel)
	if _, plain := source.(*image.Uniform); plain {
		cost = costOfPixel
	}
	// A row, the buffers of a box and a run each have an overhead, of about as many pixels as are added here.
	if box.Empty() || !p.spend(costOfPixel, 32*box.Dy()+4*box.Dx()) || !p.spend(costOfSample*float64(int(1)<<(2*p.rasteriser.sampling)), area(box)) {
		return
	}
	p.rasteriser.scan(rule, func(row *image.Alpha, run image.Rectangle) {
		if p.spend(cost, run.Dx()+4) {
			draw.DrawMask(p.layer.RGBA, run, source, run.Min, row, run.Min, draw.Over)
		}
	})
	p.layer.dirty = p.layer.dirty.Union(box)
	p.painted++
}
