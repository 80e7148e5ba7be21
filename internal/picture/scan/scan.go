// Package scan finds the maze in a picture: a drawing, a scan or a photograph.
//
// It tries each likely ink for the walls (ink.go), and reads the strokes as a
// plan: their morphological closing by a disc too large for any opening, with its
// holes filled, is the maze's body (plan.go, frames.go). The plan that looks most
// like a maze is kept. Its ends are marks or openings (marks.go, ends.go). Its
// walls then fit a square grid (square.go, lattice.go), or else its floor is
// thinned to centre lines (thin.go).
package scan

import (
	"image"
	"math"

	"github.com/maze/maze/internal/i18n"
)

// Options overrule what Read would work out.
type Options struct {
	// Wall is "dark", "light" or empty.
	Wall string
	// Ends are the start and the goal, each in the picture's pixels or nil.
	Ends [2]*image.Point
}

// A Scan is the maze in a picture. Its places are in the picture's pixels, from 0 at the top left.
type Scan struct {
	// Box holds the maze.
	Box image.Rectangle
	// Corridor is the usual width of one.
	Corridor   int
	LightWalls bool
	Borderless bool
	// Ends are the start and the goal, and Why says how each was found, unless it was given.
	// With a Doubt they are two places that lie far apart.
	Ends  [2]image.Point
	Why   [2]i18n.Text
	Doubt error
	// Joined is set if a route leads from one end to the other.
	Joined bool

	plan    *plan
	anchors []int
}

// ErrNoWalls is the error for a picture with no contrast.
var ErrNoWalls = i18n.Errorf("the image has no walls, or no floor: no lines stand out from the rest", "그림에 벽이나 바닥이 없습니다. 바탕과 구별되는 선이 보이지 않습니다")

// Read finds a maze. Its error is ErrNoWalls or a [Doubt].
func Read(picture image.Image, options Options) (*Scan, error) {
	// The sizes of a raster, and the width of its corridors in pixels.
	const usualPixels, mostPixels, narrowest, ample = 1_500_000, 36_000_000, 7, 10
	size := picture.Bounds().Size()
	pixels := float64(size.X) * float64(size.Y)
	shrinking := func(most float64) int { return int(math.Ceil(math.Sqrt(pixels / most))) }
	up, down := 1, shrinking(usualPixels)
	best := newRaster(picture, up, down).choose(options)
	// Fine corridors need a closer look, and the finest may not have shown at all.
	for best.plan != nil && (best.corridor < narrowest || !best.sound() && best.corridor < 2*ample && down > 1) {
		budget := float64(mostPixels)
		if !best.sound() && best.corridor >= 3 {
			budget /= 4
		}
		if zoom := ample / max(best.corridor, 1); down > shrinking(budget) {
			down = max(shrinking(budget), min(down/2, int(float64(down)/zoom)))
		} else if most := int(math.Sqrt(budget / 4 / pixels)); up == 1 && most > 1 {
			up = min(most, int(math.Ceil(zoom)))
		} else {
			break
		}
		best = newRaster(picture, up, down).choose(options)
	}
	switch doubt, _ := best.doubt.(Doubt); {
	case best.plan == nil:
		return nil, ErrNoWalls
	case doubt.Fatal:
		return nil, doubt
	case best.borderless && best.doubt != nil || best.main == 0 || best.corridor < 3:
		return nil, Doubt{i18n.Text{
			En: "no maze was made out: the lines form no outer wall round corridors, and no two marks stand among them",
			Ko: "미로를 알아보지 못했습니다. 복도를 둘러싼 바깥 벽도, 출발과 도착 표시도 찾지 못했습니다",
		}, true}
	}
	return best.scan(picture.Bounds().Size()), nil
}

func (r reading) scan(size image.Point) *Scan {
	if r.doubt != nil {
		r.ends = r.farApart()
	}
	box := r.body.box
	s := &Scan{
		Corridor: int(r.corridor) * r.down / r.up, LightWalls: r.light, Borderless: r.borderless, Doubt: r.doubt, Joined: r.labels[r.ends[0].pixel] == r.labels[r.ends[1].pixel], plan: r.plan,
		Box: image.Rectangle{r.toPicture(float64(box.Min.X), float64(box.Min.Y)), r.inPicture(r.pixel(box.Max) - r.w - 1).Add(image.Pt(1, 1).Mul((r.down + 1) / 2))},
	}
	s.Box = s.Box.Intersect(image.Rectangle{Max: size})
	for i, e := range r.ends {
		s.Ends[i], s.Why[i], s.anchors = s.inBox(r.inPicture(e.pixel)), e.why, append(s.anchors, e.pixel)
	}
	return s
}

func (s *Scan) inBox(p image.Point) image.Point {
	return image.Pt(min(max(p.X, s.Box.Min.X), s.Box.Max.X-1), min(max(p.Y, s.Box.Min.Y), s.Box.Max.Y-1))
}

// farApart returns the first and the last place in the main region that is well clear of the walls.
func (p *plan) farApart() (ends [2]end) {
	wide := chamfer(0.35 * p.corridor)
	order := func(pixel int) int {
		return pixel%p.w + pixel/p.w + int(p.w+p.h)*int(max(0, int(wide)-int(p.clearance[pixel])))
	}
	last := func(pixel int) int { return order(pixel) - 2*(pixel%p.w+pixel/p.w) }
	for pixel, label := range p.labels {
		if label != p.main {
			continue
		}
		if ends[0].pixel == 0 || order(pixel) < order(ends[0].pixel) {
			ends[0].pixel = pixel
		}
		if ends[1].pixel == 0 || last(pixel) < last(ends[1].pixel) {
			ends[1].pixel = pixel
		}
	}
	return ends
}

// Grid returns the maze as tiles, or nil if its walls keep to no square grid.
func (s *Scan) Grid() *Grid { return s.plan.grid(s.anchors) }

// Floor reports whether a pixel is in a corridor.
func (s *Scan) Floor(at image.Point) bool {
	pixel := s.plan.fromPicture(at)
	return !s.plan.walls[pixel] && !s.plan.outside[pixel]
}

// Centreline visits the straight pieces of the lines down the middle of the corridors. Both ends are on them.
func (s *Scan) Centreline(visit func(a, b image.Point)) {
	s.plan.eachLink(s.plan.centreline(s.anchors...), func(a, b image.Point) { visit(s.inBox(a), s.inBox(b)) })
}
