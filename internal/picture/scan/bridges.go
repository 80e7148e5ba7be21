package scan

import (
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// A section is where a row or a column of pixels passes through a wall.
type section struct {
	// first and last are pixels, which lie some steps apart.
	first, last, step int
	// darkness is the sum over it and its fringes, which blur does not change.
	darkness int
}

func (s section) width() float64 { return float64((s.last-s.first)/s.step + 1) }

// widestSection is in corridors. A wider one runs along its wall.
const widestSection = 1.7

// wideSections returns those of each row and of each column, or nil if the walls are too thin to be double lines.
func (p *Plan) wideSections() (sections [][]section) {
	// Two lines and their space take a share of a corridor, and in fewer than leastWidth pixels cannot be told from one.
	const thinnest, leastWidth = 0.4, 4
	if sections = p.sections(); p.usual(sections, section.width) < max(thinnest*p.corridor, leastWidth) {
		return nil
	}
	return sections
}

// usual returns the size of a usual section. Walls may slant to the rows, or to the columns, and then seem thicker.
func (p *Plan) usual(sections [][]section, size func(section) float64) float64 {
	const quantile = 0.6 // since the outer wall is one line
	least := math.Inf(1)
	for _, parallel := range sections {
		sizes := []float64{0}
		for _, s := range parallel {
			if s.width() < widestSection*p.corridor {
				sizes = append(sizes, size(s))
			}
		}
		slices.Sort(sizes)
		least = min(least, sizes[int(quantile*float64(len(sizes)))])
	}
	return least
}

// areDouble reports whether many sections have two lines. A painted route beside single ones makes fewer.
func (p *Plan) areDouble(sections [][]section) bool {
	const many = 0.3
	across := slices.DeleteFunc(slices.Concat(sections...), func(s section) bool { return s.width() >= widestSection*p.corridor })
	all := len(across)
	return float64(len(slices.DeleteFunc(across, p.isOneLine))) > many*float64(all)
}

// findBridge returns a place where one passage seems to run over another, or nil.
//
// Corridors that cross are drawn with space between them, so two lines part them. At a bridge a single line does, its rail.
// Each bridge has two rails, which face each other.
func (p *Plan) findBridge(both [][]section) *image.Point {
	const (
		// In corridors: the bounds of a rail's length and of a bridge's width.
		shortest, narrowest, longest = 0.35, 0.7, widestSection
		// A rail's mass lies between these shares of the usual one. Less is ruling.
		faintestRail, heaviestRail = 0.15, 0.68
		// A section's mass is its width if it were all as dark as the darkest within so many pixels.
		near = 8
	)
	if both == nil {
		return nil
	}
	darkest := p.Dilate(p.darkness, near)
	mass := func(s section) float64 { return float64(s.darkness) / float64(max(1, darkest[s.first])) }
	sections, usual := slices.Concat(both...), p.usual(both, mass)
	isRail := func(s section) bool {
		behind := s.step * int(narrowest*p.corridor/2+1)
		isFloor := func(pixel int) bool { return pixel > 0 && pixel < len(p.walls) && !p.walls[pixel] && !p.outside[pixel] }
		return mass(s) > faintestRail*usual && mass(s) < heaviestRail*usual && isFloor(s.first-behind) && isFloor(s.last+behind)
	}
	decks := make([]bool, len(p.walls))
	for i := 1; i < len(sections); i++ {
		a, b := sections[i-1], sections[i]
		if width := (b.first - a.last) / b.step; (b.first-a.last)%b.step == 0 && float64(width) > narrowest*p.corridor && float64(width) < longest*p.corridor && isRail(a) && isRail(b) {
			decks[a.last+width/2*a.step], decks[a.last+(width/2+1)*a.step] = true, true
		}
	}
	_, found := p.Label(decks, imaging.EightWay)
	for _, deck := range found {
		if float64(deck.Area) >= 2*max(2, shortest*p.corridor) && deck.Extent() < longest*p.corridor {
			return new(p.InPicture(p.Pixel(deck.Centre())))
		}
	}
	return nil
}

// isOneLine reports whether a section's darkness has a single peak. Blur may leave no more than a dip between two lines.
func (p *Plan) isOneLine(s section) bool {
	const dip = 0.85 // of the peaks at both sides
	peak, valley := 0.0, math.Inf(1)
	for pixel := s.first; pixel <= s.last; pixel += s.step {
		darkness := float64(p.darkness[pixel])
		if peak = max(peak, darkness); valley < dip*darkness {
			return false
		} else if darkness < dip*peak {
			valley = min(valley, darkness)
		}
	}
	return true
}

// sections returns those of each row and of each column, in order. Two lines that stand close are one wall.
func (p *Plan) sections() [][]section {
	const widestSpace = 0.7 // corridors
	solid := p.Close(p.walls, widestSpace*p.corridor/2)
	along := func(step, across, lines int) (all []section) {
		for line := range lines {
			s := section{step: step}
			for i := 1; i < len(solid)/lines; i++ {
				pixel := line*across + i*step
				if !solid[pixel] && !solid[pixel-step] {
					continue
				} else if !solid[pixel-step] {
					s.first, s.darkness = pixel, int(p.darkness[pixel-step])
				}
				if s.darkness += int(p.darkness[pixel]); !solid[pixel] {
					s.last = pixel - step
					all = append(all, s)
				}
			}
		}
		return all
	}
	return [][]section{along(1, p.W, p.H), along(p.W, 1, p.W)}
}
