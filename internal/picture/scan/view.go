package scan

import (
	"math"

	"github.com/maze/maze/internal/picture/imaging"
)

// A view looks at a plan square on. It has its own pixels, about as large as the raster's.
type view struct {
	width, height int
	// toRaster is a homography, by rows.
	toRaster [8]float64
}

func (v view) place(x, y float64) (float64, float64) {
	m := v.toRaster
	depth := m[6]*x + m[7]*y + 1
	return (m[0]*x + m[1]*y + m[2]) / depth, (m[3]*x + m[4]*y + m[5]) / depth
}

// has reports whether a set of the raster holds a place of the view.
func (v view) has(f imaging.Field, set []bool, x, y float64) bool {
	x, y = v.place(x, y)
	return set[min(max(int(y), 0), f.H-1)*f.W+min(max(int(x), 0), f.W-1)]
}

type corner struct{ x, y float64 }

// viewOf fits a view to four corners, clockwise from the top left (Heckbert's square to quadrilateral).
func viewOf(c [4]corner) view {
	length := func(a, b int) float64 { return math.Hypot(c[a].x-c[b].x, c[a].y-c[b].y) }
	width, height := max(1, math.Round((length(0, 1)+length(3, 2))/2)), max(1, math.Round((length(0, 3)+length(1, 2))/2))
	dx1, dy1, dx2, dy2 := c[1].x-c[2].x, c[1].y-c[2].y, c[3].x-c[2].x, c[3].y-c[2].y
	sx, sy := c[0].x-c[1].x+c[2].x-c[3].x, c[0].y-c[1].y+c[2].y-c[3].y
	var g, h float64
	if area := dx1*dy2 - dx2*dy1; area != 0 {
		g, h = (sx*dy2-dx2*sy)/area, (dx1*sy-sx*dy1)/area
	}
	return view{int(width), int(height), [8]float64{
		(c[1].x - c[0].x + g*c[1].x) / width, (c[3].x - c[0].x + h*c[3].x) / height, c[0].x,
		(c[1].y - c[0].y + g*c[1].y) / width, (c[3].y - c[0].y + h*c[3].y) / height, c[0].y,
		g / width, h / height,
	}}
}

// views are the ways in which a square grid might lie: upright, tilted, or in perspective.
func (p *Plan) views() []view {
	box := p.body.Box
	left, top, right, bottom := float64(box.Min.X), float64(box.Min.Y), float64(box.Max.X), float64(box.Max.Y)
	views := []view{viewOf([4]corner{{left, top}, {right, top}, {right, bottom}, {left, bottom}})}
	if p.Borderless {
		return views
	}
	var edges []corner
	for pixel, in := range p.walls {
		if in && p.Touches(pixel, p.walls, false) {
			edges = append(edges, corner{float64(pixel%p.W) + 0.5, float64(pixel/p.W) + 0.5})
		}
	}
	sin, cos := math.Sincos(tilt(edges, float64(p.W+p.H)))
	// The farthest points each way bound the tilted box, and those along the diagonals are the corners.
	var extremes, tilted [4]corner
	reach, along := [4]float64{}, [4]float64{}
	for i, e := range edges {
		x, y := e.x*cos+e.y*sin, e.y*cos-e.x*sin
		for side, value := range [4]float64{-x, -y, x, y} {
			if i == 0 || value > reach[side] {
				reach[side] = value
			}
		}
		for k, value := range [4]float64{-x - y, x - y, x + y, y - x} {
			if i == 0 || value > along[k] {
				along[k], extremes[k] = value, e
			}
		}
	}
	for k, c := range [4]corner{{-reach[0], -reach[1]}, {reach[2], -reach[1]}, {reach[2], reach[3]}, {-reach[0], reach[3]}} {
		tilted[k] = corner{c.x*cos - c.y*sin, c.x*sin + c.y*cos}
	}
	return append(views, viewOf(tilted), viewOf(extremes))
}

// tilt returns the angle, within 45° of upright, at which points line up best in rows and columns.
func tilt(points []corner, span float64) (best float64) {
	// The search goes by half degrees, and then by tenths of those round the best. Bins are in pixels.
	const samples, halfDegree, coarse, fine, leastBin = 6000, math.Pi / 360, 90, 10, 1.5
	counts := make([]float64, 4*int(span)+4)
	sharpness := func(angle, bin float64) (sum float64) {
		clear(counts)
		sin, cos := math.Sincos(angle)
		for i := 0; i < len(points); i += len(points)/samples + 1 {
			counts[int((span+points[i].x*cos+points[i].y*sin)/bin)]++
			counts[int((3*span+points[i].y*cos-points[i].x*sin)/bin)]++
		}
		for _, count := range counts {
			sum += count * count
		}
		return sum
	}
	step := halfDegree
	for _, steps := range []float64{coarse, fine} {
		around, top := best, 0.0
		for i := -steps; i <= steps; i++ {
			if sum := sharpness(around+i*step, max(leastBin, span*step/4)); sum > top {
				best, top = around+i*step, sum
			}
		}
		step /= fine
	}
	return best
}
