package scan

import (
	"cmp"
	"slices"
)

// A reading is a plan with its ends.
type reading struct {
	*plan
	light bool
	ends  [2]end
	doubt error
}

func (r reading) solved() bool {
	return r.doubt == nil && r.labels[r.ends[0].pixel] == r.labels[r.ends[1].pixel]
}

// The shares of a wall's darkness that count as a stroke. The faint one comes
// first, since a wall that is missed gives a wrong route, and one too many gives none.
var strokeShares = []float64{0.22, 0.5}

// choose returns the reading that is most like a maze. Its plan is nil if the picture has no strokes.
func (r *raster) choose(options Options) (best reading) {
	const faintest = 24
	if r.isBlank() {
		return best
	}
	if at := cmp.Or(options.Ends[0], options.Ends[1]); at != nil {
		r.hint = r.fromPicture(*at)
	}
	var maps []func() reading
	for _, inks := range [][]ink{append([]ink{darkInk, lightInk}, r.colouredInks()...), {anyInk, anyLightInk}} {
		for _, with := range inks {
			if options.Wall != "" && with.light != (options.Wall == "light") {
				continue
			}
			shades := r.shade(with)
			if shades.full < max(faintest, 2*shades.noise) {
				continue
			}
			next := r.readEnclosed(shades, options)
			next.light = with.light
			if next.beats(best) {
				best = next
			}
			maps = append(maps, func() reading {
				m := r.readMap(shades, options)
				m.light = with.light
				return m
			})
			if best.solved() && best.rank() == topRank && len(best.openings) <= 2 {
				return best
			}
		}
		if best.plan != nil && best.settled() && (best.solved() || best.thin()) {
			return best
		}
	}
	if best.plan == nil || best.settled() {
		return best
	}
	// With no outer wall, the floor is what there is more of, or else the lighter.
	var chosen reading
	for _, read := range maps {
		if m := read(); m.solved() && (chosen.plan == nil || 4*m.regions[m.main].area > 5*chosen.regions[chosen.main].area) {
			chosen = m
		}
	}
	if chosen.plan != nil {
		return chosen
	} else if best.sound() {
		return best
	}
	return maps[0]()
}

// settled reports whether there is no need to try the picture as a map.
func (r reading) settled() bool {
	return r.sound() && (!r.blocky() || r.solved() && len(r.openings) <= 2)
}

// blocky reports whether the walls are blocks that reach the picture's edge. In a map those can form a ring by chance.
func (p *plan) blocky() bool { return p.stroke > 0.3*p.corridor && !p.body.box.In(p.inner().Inset(2)) }

const topRank = 31

// rank puts first what is sound, then thin walls, a connected floor, a clean one, and a ground that is floor.
func (r reading) rank() (rank int) {
	if r.plan == nil || !r.sound() {
		return 0
	}
	for i, good := range []bool{!r.wallsAreGround(), r.clean(), r.reach > 0.8, r.thin(), true} {
		if good {
			rank |= 1 << i
		}
	}
	return rank
}

func (r reading) beats(other reading) bool {
	if other.plan == nil || r.rank() != other.rank() {
		return other.plan == nil || r.rank() > other.rank()
	}
	// An ink that sees only some of the walls finds fewer cells.
	return r.sound() && (r.cells() > 1.2*other.cells() || r.solved() && !other.solved() && r.cells() > 0.8*other.cells())
}

func (r *raster) readEnclosed(shades shading, options Options) (best reading) {
	var last []bool
	for _, share := range strokeShares {
		strokes := shades.strokes(share)
		if slices.Equal(strokes, last) {
			break
		}
		last = strokes
		next := r.drawingOf(strokes).unframed().read(options)
		if best.plan == nil || next.sound() && (!best.sound() || next.clearerThan(best)) {
			best = next
		}
		if best.sound() && best.solved() && best.reach > 0.9 && len(best.loose) < manyScraps {
			break
		}
	}
	if best.main != 0 && best.reach < 0.1 {
		// Every cell is sealed, so the lines are those of squared paper or of a map's tiles.
		if next := r.drawingOf(r.withoutRuling(last)).unframed().read(options); next.sound() {
			return next
		}
	}
	return best
}

// clearerThan reports whether leaving the faint strokes out has opened sealed floor or cleared fragments, and lost no wall.
func (r reading) clearerThan(faint reading) bool {
	tidier := len(r.loose)+manyScraps <= len(faint.loose) && r.reach >= faint.reach && r.cells() > 0.9*faint.cells()
	return (r.reach > faint.reach+0.05 || tidier) && (r.solved() || !faint.solved())
}

const manyScraps = 3

// withFragments returns the reading with its fragments as walls, if the route then goes far round: they are a broken wall.
func (r reading) withFragments() (reading, bool) {
	if len(r.loose) < manyScraps {
		return r, false
	}
	other := *r.plan
	other.walls = r.where(func(pixel int) bool { return r.walls[pixel] || r.fragments[pixel] })
	other.clearance = r.distances(other.walls)
	other.findFloor(usualPassage * r.corridor)
	next := r
	next.plan = &other
	for i, e := range r.ends {
		next.ends[i].pixel = other.snap(e.pixel)
	}
	return next, next.ends[0].pixel != 0 && next.solved() && float64(next.length()) > 1.05*float64(r.length())+r.corridor
}

func (r reading) length() (steps int) {
	r.flood(r.ends[0].pixel, r.floor, func(pixel, so int) bool {
		steps = so
		return pixel != r.ends[1].pixel
	})
	return steps
}

// withoutRuling leaves out the thinnest kind of stroke.
func (r *raster) withoutRuling(strokes []bool) []bool {
	return r.withoutThinStrokes(strokes, r.drawingOf(strokes).measure().corridor/5)
}

func (r *raster) readMap(shades shading, options Options) reading {
	strokes := shades.strokes(strokeShares[1])
	p := r.drawingOf(strokes).borderless()
	if p.reach < 0.1 {
		p = r.drawingOf(r.withoutRuling(strokes)).borderless()
	}
	m := reading{plan: p}
	m.ends, m.doubt = p.findEnds(options.Ends)
	if m.doubt == nil {
		p.shutOutMargin(m.ends)
	}
	return m
}

func (p *plan) countMouths() (count int) {
	for _, m := range p.mouths {
		if m.region == p.main {
			count++
		}
	}
	return count
}

// read finds a plan's ends, and the widest walker that gets everywhere: a flaw in a wall lets only a narrower one by.
func (p *plan) read(options Options) reading {
	r := reading{plan: p, doubt: ErrClosed}
	if !p.sound() {
		return r
	}
	walking := func(share float64) reading {
		other := *p
		other.findFloor(share * p.corridor)
		next := reading{plan: &other}
		next.ends, next.doubt = other.findEnds(options.Ends)
		return next
	}
	r.ends, r.doubt = p.findEnds(options.Ends)
	if p.twin && p.hint == 0 {
		r.doubt = doubtf("there seem to be several mazes", "미로가 여러 개 있는 것 같습니다")
		return r
	}
	if r.solved() {
		// A second opening that is merely narrow must not send the route to the middle.
		if r.ends[1].why == AtMiddle && walking(0.15).countMouths() > 1 {
			r.doubt = p.endsInDoubt([]end{r.ends[0]})
			return r
		}
		// Nobody draws a large maze for a route of a few cells.
		if p.hint == 0 && r.ends[0].why != AtDisc && p.cells() > 25 && float64(r.length()) < 2.5*(p.corridor+p.stroke) {
			r.doubt = p.endsInDoubt(r.ends[:])
			return r
		}
		if mended, better := r.withFragments(); better {
			return mended
		}
		if wide := walking(0.5); wide.solved() && wide.reach > p.reach-0.002 && wide.cells() > 0.9*p.cells() &&
			p.near(wide.ends[0].pixel, r.ends[0].pixel, 1) && p.near(wide.ends[1].pixel, r.ends[1].pixel, 1) {
			return wide
		}
		return r
	}
	if narrow := walking(0.15); narrow.solved() && narrow.reach > p.reach+0.02 && len(narrow.openings) >= len(p.openings) {
		return narrow
	} else if r.doubt == nil && walking(0).solved() {
		r.doubt = errCrack
	}
	return r
}
