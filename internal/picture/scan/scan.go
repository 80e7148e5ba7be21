// Package scan proposes readings of the walls in a picture: a drawing, a scan or a photograph.
//
// It tries each likely ink for the walls (ink.go, shading.go), and cleans up its strokes (strokes.go). The maze's
// body is the morphological closing of the main strokes, by a disc too large for any opening (body.go). That gives
// a Plan of floor, openings and marks (floor.go, openings.go, clues.go). Its walls then fit a square grid (view.go,
// grid.go), or else its floor is thinned to centre lines (thin.go). Whether a plan is right is for the caller to verify.
package scan

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// Options overrule what Plans would work out.
type Options struct {
	// Wall is "dark", "light" or empty.
	Wall string
	// Within, if set, is a pixel of the picture that lies in the maze that is meant.
	Within *image.Point
}

const (
	// A picture is shrunk to usualPixels, and if its corridors are then too fine, to as many as mostPixels.
	usualPixels, mostPixels = 1_500_000, 36_000_000
	// Corridors are too fine under fineCorridor pixels, and a closer look aims at ampleCorridor.
	fineCorridor, ampleCorridor = 7, 10
	// budget bounds the work on a picture that is no maze, as the pixels of all bodies that one ink tries, which are leastTries at least.
	budget, leastTries = 4_000_000, 3
	// All inks together have the tries of so many.
	mostInks = 2
)

// A search proposes the plans of a picture at one size.
type search struct {
	*imaging.Image
	Options
	yield func(*Plan) bool
	// tries is how many more bodies may be tried. It is 0 once the caller has had enough.
	tries int
	// lines is set once an ink's strokes are clearly lines, to whether they are light. They are then no corridors.
	lines *bool
	// thin is the same for the first that are merely likely to be.
	thin *bool
	// woven is a plan with a bridge.
	woven *Plan
	// double has the polarities in which the walls were seen to be double lines.
	double []bool
	// deferred are the plans whose walls are the picture's ground, which is less likely.
	deferred []*Plan
	enclosed bool
}

// Plans yields the readings of a picture that look like a maze, the likeliest first.
func Plans(picture image.Image, options Options) iter.Seq[*Plan] {
	return func(yield func(*Plan) bool) {
		s := &search{Image: atWorkingSize(picture, options), Options: options, yield: yield}
		tries := max(leastTries, budget/len(s.Colours))
		var tried []shading
		left := mostInks * tries
		for shades := range s.shadings {
			s.tries, tried = tries, append(tried, shades)
			if s.eachDrawing(shades, s.tryEnclosed); s.yield == nil {
				return
			} else if left -= tries - s.tries; left <= 0 {
				break
			}
		}
		for _, p := range s.deferred {
			s.offer(p)
		}
		if s.woven != nil {
			s.offer(s.woven)
			return
		}
		for _, shades := range tried {
			if !s.enclosed && s.yield != nil {
				s.tries = tries
				s.eachDrawing(shades, s.tryBorderless)
			}
		}
	}
}

// atWorkingSize shrinks a picture as far as its corridors allow.
func atWorkingSize(picture image.Image, options Options) *imaging.Image {
	size := picture.Bounds().Size()
	shrinking := func(most float64) int { return int(math.Ceil(math.Sqrt(float64(size.X) * float64(size.Y) / most))) }
	for down, least := shrinking(usualPixels), shrinking(mostPixels); ; {
		s := &search{Image: imaging.New(picture, down), Options: options}
		if down <= least {
			return s.Image
		}
		corridor := 0.0
		for shades := range s.shadings {
			if corridor = max(corridor, s.drawingOf(shades.strokes(boldShare)).corridor); corridor >= fineCorridor {
				return s.Image
			}
			s.lines = &shades.light // the other polarity would take the walls for corridors
		}
		down = max(least, min(down/2, int(float64(down)*max(corridor, 1)/ampleCorridor)))
	}
}

func (s *search) offer(p *Plan) {
	p.Inverse, p.double = s.thin != nil && *s.thin != p.LightWalls, slices.Contains(s.double, p.LightWalls)
	// Without its rails a bridge is a crossroads, and the space between corridors can pass for a maze in pieces.
	// A bridge is dismissed only for a whole maze of the other polarity, where the picture's ground is the walls of one of the two.
	if w := s.woven; w != nil && (w.LightWalls == p.LightWalls || p.Inverse || !p.IsWhole() || !w.wallsAreGround() && !p.wallsAreGround()) {
		p.Bridge = w.Bridge
	}
	if s.yield != nil && !s.yield(p) {
		s.tries, s.yield = 0, nil
	}
}

// tryEnclosed proposes a drawing as a maze inside an outer wall, and reports whether it is one.
func (s *search) tryEnclosed(d drawing) (found *Plan) {
	searched := s.woven != nil
	for p := range d.bodies(s.Within) {
		s.tries--
		if p.isEnclosed() && p.cover > nearlyAll && !p.mayBeMap() {
			if s.enclosed = true; s.thin == nil && (p.IsThin() || p.reach < leastReach) {
				s.thin = &p.LightWalls
			}
		}
		if p.isEnclosed() && p.hasFineWalls() {
			s.lines = &p.LightWalls
		}
		if p.isEnclosed() && p.Cells() >= fewestCells && !searched {
			sections := p.wideSections()
			if p.Bridge, searched = p.findBridge(sections), true; p.Bridge != nil {
				s.woven, s.tries = p, 0
			} else if p.areDouble(sections) {
				s.double = append(s.double, p.LightWalls)
			}
		}
		if p.isSound() && p.wallsAreGround() {
			s.deferred, found = append(s.deferred, p), p
		} else if p.isSound() {
			found = p
			s.offer(p)
		}
		if s.tries <= 0 || p.isComplete() {
			break
		}
	}
	return found
}

// tryBorderless proposes a drawing as a map whose border is the picture's edge.
func (s *search) tryBorderless(d drawing) *Plan {
	// Floor is the lighter part unless there is clearly less of it.
	const leastLightFloor, leastDarkFloor = 0.4, 0.55
	s.tries--
	p, least := d.borderless(), leastLightFloor
	if d.light {
		least = leastDarkFloor
	}
	if p.Cells() < fewestCells || s.Wall == "" && float64(d.inked) > (1-least)*float64(len(s.Colours)) {
		return nil
	}
	s.offer(p)
	return p
}
