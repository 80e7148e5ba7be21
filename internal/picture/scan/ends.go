package scan

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A Doubt says what was seen in a picture whose walls or ends are not sure.
type Doubt struct {
	i18n.Text
	// Fatal is set if the walls may be at fault too, so that no maze is returned.
	Fatal bool
}

func (d Doubt) Unwrap() error { return d.Text }

func doubtf(en, ko string, args ...any) error { return Doubt{Text: i18n.Textf(en, ko, args...)} }

// An end is a pixel of the floor, and why it was taken. That is empty if it was given.
type end struct {
	pixel int
	why   i18n.Text
}

// Why an end was taken.
var (
	AtMark    = i18n.Text{En: "a coloured mark", Ko: "색 표시"}
	AtMiddle  = i18n.Text{En: "the middle, since there is one opening", Ko: "출입구가 하나뿐이어서 한가운데"}
	atOpening = i18n.Text{En: "an opening in the outer wall", Ko: "바깥 벽의 틈"}
	atSign    = i18n.Text{En: "a sign in a corridor", Ko: "복도 안의 표시"}
	AtDisc    = i18n.Text{En: "the disc", Ko: "동그라미"}
	atStar    = i18n.Text{En: "the star", Ko: "별"}
	atRoute   = i18n.Text{En: "an end of the painted route", Ko: "그려져 있는 길의 끝"}
)

// findEnds returns the start and the goal. Either may be given, in the picture's pixels.
func (p *plan) findEnds(given [2]*image.Point) (ends [2]end, err error) {
	for i, role := range []i18n.Text{grid.StartRole, grid.GoalRole} {
		if given[i] == nil {
			continue
		}
		ends[i].pixel = p.snap(p.fromPicture(*given[i]))
		if ends[i].pixel == 0 {
			return ends, Misplaced(role, *given[i])
		}
	}
	if given[0] != nil && given[1] != nil {
		return ends, nil
	}
	drawn := p.drawnEnds()
	if given[0] == nil && given[1] == nil && len(drawn) == 2 {
		return [2]end(drawn), nil
	}
	// An end that was given stands for the drawn one that it is at, or else for the one of its role.
	if known := slices.IndexFunc(given[:], func(at *image.Point) bool { return at != nil }); known >= 0 {
		others := slices.DeleteFunc(slices.Clone(drawn), func(e end) bool { return p.near(e.pixel, ends[known].pixel, 1.5) })
		if len(others) == 1 {
			ends[1-known] = others[0]
			return ends, nil
		} else if len(drawn) == 2 && len(others) == 2 {
			ends[1-known] = drawn[1-known]
			return ends, nil
		}
	}
	return ends, p.endsInDoubt(drawn)
}

func (p *plan) near(a, b int, corridors float64) bool {
	return gap(p.point(a), p.point(b)) < corridors*p.corridor+p.stroke
}

// drawnEnds returns the ends that the picture shows, the start first. Any number but two is a doubt.
func (p *plan) drawnEnds() []end {
	var openings []end
	for _, m := range p.openings {
		openings = append(openings, end{p.gate(m), atOpening})
	}
	slices.SortFunc(openings, func(a, b end) int { return a.pixel - b.pixel })
	paint := p.paint(p.walls, p.floor)
	patches := p.patches(paint, p.walls, p.corridor)
	marks, isGoal, strays := p.markedEnds(patches)
	if p.blocky() && strays > 0 && len(marks)+strays == 2 {
		return marks
	}
	signs := p.signs()
	switch {
	case len(marks) == 2 && len(openings) == 2 && areAlike(patches):
		// They are things to collect on the way.
		return openings
	case len(marks) == 2:
		return marks
	case len(signs) == 2 && (signs[0].why == AtDisc || len(openings) < 2 && len(marks) == 0):
		return signs
	case len(marks) == 0 && len(signs) == 1 && len(openings) == 1:
		marks, isGoal = signs, true
	}
	if len(marks) == 1 {
		others := slices.DeleteFunc(slices.Clone(openings), func(e end) bool { return p.near(e.pixel, marks[0].pixel, 1.5) })
		switch {
		case len(others) == 1 && isGoal:
			return append(others, marks[0])
		case len(others) > 0 || len(openings) == 0 || marks[0].why == atSign:
			return append(marks, others...)
		}
	}
	if len(openings) == 2 {
		return openings
	}
	if route := p.paintedRoute(patches, paint); route != nil {
		return route
	}
	// Where a second opening is cut off from the first, or there are signs, the middle is not what is meant.
	if len(openings) == 1 && p.reach > 0.9 && len(marks) < 2 && len(signs) < 3 {
		if middle := p.middle(); middle != 0 && !p.near(middle, openings[0].pixel, 1) {
			return append(openings, end{middle, AtMiddle})
		}
	}
	if len(marks) > 2 {
		return marks
	}
	return openings
}

// gate returns the gap in the wall that a mouth leads to, since a mouth may lie across a dent in the outline.
func (p *plan) gate(m mouth) (narrowest int) {
	middles := []int{}
	p.flood(m.pixel, p.floor, func(pixel, steps int) bool {
		if steps == len(middles) {
			middles = append(middles, pixel)
		} else if p.clearance[pixel] > p.clearance[middles[steps]] {
			middles[steps] = pixel
		}
		return float64(steps) < 1.5*p.corridor
	})
	byClearance := func(a, b int) int { return int(p.clearance[a]) - int(p.clearance[b]) }
	narrowest = slices.MinFunc(middles[:1+len(middles)*2/3], byClearance)
	widest := slices.MaxFunc(middles[slices.Index(middles, narrowest):], byClearance)
	if across(p.clearance[narrowest]) > 0.8*min(m.width, across(p.clearance[widest])) {
		return m.pixel
	}
	return narrowest
}

// markedEnds returns the coloured marks in the maze and at its openings, and whether the last has a goal's
// colour. The others are strays.
func (p *plan) markedEnds(patches []Mark) (ends []end, isGoal bool, strays int) {
	if !p.blocky() {
		patches = slices.DeleteFunc(slices.Clone(patches), func(m Mark) bool { return !m.box.Overlaps(p.body.box.Inset(-int(3 * p.corridor))) })
	}
	for _, m := range endMarks(patches, max(3*p.corridor, p.body.extent()/12)) {
		if pixel := p.snap(p.pixel(m.centre())); pixel == 0 {
			strays++
		} else if !slices.ContainsFunc(ends, func(e end) bool { return p.near(e.pixel, pixel, 0.4) }) {
			ends, isGoal = append(ends, end{pixel, AtMark}), m.IsGoal()
		}
	}
	return ends, isGoal, strays
}

// signs returns what stands free in the corridors. A disc and a star, as package render draws them, are named so.
func (p *plan) signs() (ends []end) {
	fill := func(sign part) float64 { return float64(sign.area) / float64(sign.box.Dx()*sign.box.Dy()) }
	signs := slices.Clone(p.loose)
	if len(signs) == 2 && fill(signs[1]) > fill(signs[0]) {
		slices.Reverse(signs)
	}
	fused := len(signs) == 1 && fill(signs[0]) > 0.68
	if fused {
		signs = append(signs, p.thickestSpot()...)
	}
	for _, sign := range signs[:min(len(signs), 3)] {
		if pixel := p.snap(p.pixel(sign.centre())); pixel != 0 || len(signs) > 2 {
			ends = append(ends, end{pixel, atSign})
		}
	}
	squat := func(sign part) bool { return sign.extent() < 1.3*float64(min(sign.box.Dx(), sign.box.Dy())) }
	if len(ends) == 2 && len(signs) == 2 && squat(signs[0]) && fill(signs[0]) > 0.68 &&
		(fused || squat(signs[1]) && fill(signs[1]) > 0.3 && fill(signs[1]) < 0.68) {
		ends[0].why, ends[1].why = AtDisc, atStar
	}
	return ends
}

// thickestSpot returns the one place where the walls are far thicker than anywhere else: a sign that touches them.
func (p *plan) thickestSpot() []part {
	depths := p.distances(invert(p.walls))
	deepest := slices.Max(depths)
	_, cores := p.label(p.where(func(pixel int) bool { return 5*int(depths[pixel]) > 4*int(deepest) }), p.ring())
	if len(cores) != 2 || across(deepest) < 1.6*p.stroke || cores[1].extent() > p.corridor/2 {
		return nil
	}
	return cores[1:]
}

// paintedRoute returns the two ends of the one long, thin patch, if there is such.
func (p *plan) paintedRoute(patches []Mark, paint []bool) []end {
	long := slices.DeleteFunc(slices.Clone(patches), func(m Mark) bool { return m.extent() < 3*p.corridor || p.outside[p.pixel(m.centre())] })
	if len(long) != 1 {
		return nil
	}
	tips, length, area := [3]int{long[0].first}, 0, 0
	for i := range 2 {
		area = 0
		p.flood(tips[i], paint, func(pixel, steps int) bool {
			tips[i+1], length, area = pixel, steps, area+1
			return true
		})
	}
	start, goal := p.snap(min(tips[1], tips[2])), p.snap(max(tips[1], tips[2]))
	if start == 0 || goal == 0 || 10*area < 9*long[0].area || float64(area) > 1.2*float64(length)*p.corridor {
		return nil
	}
	return []end{{start, atRoute}, {goal, atRoute}}
}

// middle returns the roomiest pixel about the middle of the body, or 0 if that is cut off.
func (p *plan) middle() (best int) {
	centre, reach := p.body.centre(), int(1.5*p.corridor+p.stroke)
	score := func(pixel int) float64 { return across(p.clearance[pixel]) - gap(p.point(pixel), centre)/2 }
	box := image.Rectangle{centre, centre}.Inset(-reach).Intersect(p.inner())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for pixel := y*p.w + box.Min.X; pixel < y*p.w+box.Max.X; pixel++ {
			if p.floor[pixel] && (best == 0 || score(pixel) > score(best)) {
				best = pixel
			}
		}
	}
	if p.labels[best] != p.main {
		return 0
	}
	return best
}

// snap returns the floor pixel that a pixel stands for, or 0. It crosses no wall, though it may leave one.
func (p *plan) snap(pixel int) (found int) {
	usable := func(pixel int) bool {
		region := p.labels[pixel]
		return region != 0 && !p.isPocket(region)
	}
	if usable(pixel) {
		return pixel
	}
	limit, onWall := 3*p.corridor, p.walls[pixel]
	if onWall {
		limit = p.stroke + p.corridor/2
	}
	p.flood(pixel, p.where(func(pixel int) bool { return onWall || !p.walls[pixel] }), func(pixel, steps int) bool {
		if usable(pixel) {
			found = pixel
		}
		return found == 0 && float64(steps) < limit
	})
	for _, m := range p.openings {
		if found != 0 && p.outside[pixel] && p.near(m.pixel, found, 1) {
			return p.gate(m)
		}
	}
	return found
}

func (p *plan) endsInDoubt(drawn []end) error {
	if len(drawn) == 0 && p.borderless {
		return doubtf("no outer wall was found, and no two marks", "바깥 벽도, 출발과 도착 표시도 찾지 못했습니다")
	} else if len(drawn) == 0 {
		return ErrClosed
	}
	var en, ko []string
	for _, e := range drawn[:min(len(drawn), 8)] {
		at := p.inPicture(e.pixel)
		en, ko = append(en, fmt.Sprintf("%s at pixel %d,%d", e.why.En, at.X, at.Y)), append(ko, fmt.Sprintf("픽셀 %d,%d의 %s", at.X, at.Y, e.why.Ko))
	}
	return doubtf("the ends are in doubt, with %s", "출발과 도착이 확실하지 않습니다. 찾은 것: %s", i18n.Text{En: strings.Join(en, ", "), Ko: strings.Join(ko, ", ")})
}

// ErrClosed is the doubt about a maze that shows no end at all.
var ErrClosed = doubtf("the outer wall is closed, and no ends are marked", "바깥 벽이 막혀 있고 출발과 도착 표시도 없습니다")

var errCrack = Doubt{Fatal: true, Text: i18n.Text{
	En: "the only way between the ends leads through a gap too narrow to tell from a flaw in a wall",
	Ko: "출발과 도착을 잇는 길이 벽의 흠인지 통로인지 알 수 없는 좁은 틈을 지납니다",
}}

// Misplaced is the error for an end that was given outside the maze.
func Misplaced(role i18n.Text, at image.Point) error {
	return Doubt{Fatal: true, Text: i18n.Textf("the %v at pixel %d,%d is neither inside the maze nor at an opening",
		"%v 픽셀 %d,%d: 미로 안도 출입구도 아닙니다", role, at.X, at.Y)}
}
