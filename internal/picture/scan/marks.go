package scan

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A Mark is a patch of one colour.
type Mark struct {
	part
	hue float64 // in degrees, from red through green
	// first is one of its pixels.
	first int
}

// Centre is in the pixels that the mark was found in.
func (m Mark) Centre() image.Point { return m.centre() }

const sameHue = 28

func hueGap(a, b float64) float64 { return math.Abs(math.Remainder(a-b, 360)) }

func (c rgb) hue() float64 {
	red, green, blue := float64(c[0]), float64(c[1]), float64(c[2])
	return math.Atan2(math.Sqrt(3)*(green-blue), 2*red-green-blue) * 180 / math.Pi
}

// paint returns the pixels whose colour is no mixture of the floor's, the walls' and shadow.
func (r *raster) paint(walls, floor []bool) []bool {
	const unlike = 42
	ground, _ := r.commonest(func(pixel int) bool { return floor[pixel] })
	wall, _ := r.commonest(func(pixel int) bool { return walls[pixel] })
	aside := func(t, way tint) float32 { return t.dot(t) - t.dot(way)*t.dot(way)/max(1, way.dot(way)) }
	toWall, toShadow := wall.from(ground), rgb{}.from(ground)
	return r.where(func(pixel int) bool {
		c := r.colours[pixel]
		t := c.from(ground)
		if walls[pixel] || c.chroma() <= unlike || min(aside(t, toWall), aside(t, toShadow)) <= unlike*unlike {
			return false
		}
		// JPEG smears a wall's hue over the floor, but never more strongly.
		return wall.chroma() < unlike || c.chroma() > wall.chroma()+unlike && hueGap(c.hue(), wall.hue()) > sameHue/2 || hueGap(c.hue(), wall.hue()) > 1.5*sameHue
	})
}

// patches parts paint by hue. Patches of one hue that lie close, such as letters or the dots of a route, are one.
func (r *raster) patches(paint, walls []bool, corridor float64) (marks []Mark) {
	const most = 2000
	left, ring := slices.Clone(paint), r.ring()
	for first, in := range left {
		if !in {
			continue
		}
		m, sum := Mark{first: first}, [3]int{}
		left[first] = false
		for pending := []int{first}; len(pending) > 0; pending = pending[1:] {
			m.add(r.point(pending[0]))
			for channel, value := range r.colours[pending[0]] {
				sum[channel] += int(value)
			}
			m.hue = rgb{uint8(sum[0] / m.area), uint8(sum[1] / m.area), uint8(sum[2] / m.area)}.hue()
			for _, step := range ring {
				if next := pending[0] + step; left[next] && hueGap(r.colours[next].hue(), m.hue) < sameHue {
					left[next] = false
					pending = append(pending, next)
				}
			}
		}
		if float64(m.area) >= corridor*corridor/150 {
			marks = append(marks, m)
		}
		if len(marks) > most {
			return nil
		}
	}
	for i := len(marks) - 1; i > 0; i-- {
		m, near := marks[i], marks[i].box.Inset(-int(corridor/3))
		beside := func(other Mark) bool {
			together := hueGap(other.hue, m.hue) < sameHue && other.box.Overlaps(near)
			if together && other.extent() < 3*corridor {
				Line(m.centre(), other.centre(), func(at image.Point) { together = together && !walls[r.pixel(at)] })
			}
			return together && (other.extent() < 3*corridor || m.extent() < corridor/3)
		}
		if j := slices.IndexFunc(marks[:i], beside); j >= 0 {
			marks[j].box, marks[j].area, marks[j].sum = marks[j].box.Union(m.box), marks[j].area+m.area, marks[j].sum.Add(m.sum)
			marks = slices.Delete(marks, i, i+1)
		}
	}
	return slices.DeleteFunc(marks, func(m Mark) bool { return float64(m.area) < corridor*corridor/30 })
}

// endMarks picks the patches that can be ends: small ones, of a colour that at most two have, and no route.
// Green comes first, and red last.
func endMarks(patches []Mark, largest float64) (marks []Mark) {
	for _, m := range patches {
		alike, scrap := 0, m.extent() > largest
		for _, other := range patches {
			if hueGap(m.hue, other.hue) < sameHue {
				alike++
			}
			scrap = scrap || other.extent() > largest && hueGap(m.hue, other.hue) < 1.5*sameHue
		}
		if alike <= 2 && !scrap {
			marks = append(marks, m)
		}
	}
	// A patch that is far smaller than the others is a fringe of JPEG, or where two colours meet.
	if len(marks) > 0 {
		widest := slices.MaxFunc(marks, func(a, b Mark) int { return a.area - b.area }).area
		marks = slices.DeleteFunc(marks, func(m Mark) bool { return 10*m.area < widest })
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(a.rank(), b.rank()) })
	if n := len(marks); n > 2 && marks[0].rank() < 0 && marks[1].rank() == 0 && marks[n-2].rank() == 0 && marks[n-1].rank() > 0 {
		return []Mark{marks[0], marks[n-1]}
	}
	return marks
}

func areAlike(patches []Mark) bool {
	return !slices.ContainsFunc(patches, func(m Mark) bool { return hueGap(m.hue, patches[0].hue) >= sameHue })
}

func (m Mark) rank() int {
	switch {
	case hueGap(m.hue, 120) < 45:
		return -1
	case hueGap(m.hue, 0) < 22:
		return 1
	}
	return 0
}

// IsGoal reports whether the mark's colour is that of a goal.
func (m Mark) IsGoal() bool { return m.rank() >= 0 }

// TileMarks finds the coloured ends in a picture with a pixel for each tile.
func TileMarks(tiles image.Image, isWall func(x, y int) bool) []Mark {
	const largest = 3
	r := newRaster(tiles, 1, 1)
	walls := r.where(func(pixel int) bool { return isWall(pixel%r.w-1, pixel/r.w-1) })
	marks := endMarks(r.patches(r.paint(walls, invert(walls)), walls, 1), largest)
	for i, m := range marks {
		marks[i].sum = m.sum.Sub(image.Pt(m.area, m.area))
	}
	return marks
}
