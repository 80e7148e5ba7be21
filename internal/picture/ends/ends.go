// Package ends finds the marks in a picture, and has the rules that choose its start and its goal.
package ends

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/imaging"
)

// An End is a place in the picture's pixels, and why it was taken.
type End struct {
	At  image.Point
	Why Reason
	// Marked is set for an opening with a mark in it, and Moved if At is then that mark and not its mouth.
	Marked, Moved bool
	// Tips are where a painted route ends near an opening.
	Tips []image.Point
}

// A Reason is the evidence for an end. Those up to AtColour leave no doubt that it was meant.
type Reason int

// The reasons.
const (
	Given Reason = iota
	AtDisc
	AtStar
	AtColour
	AtOpening
	AtPair
	AtSign
	AtRoute
	AtMiddle
)

// Sure reports whether the end is more than an inference.
func (e End) Sure() bool { return e.Why <= AtColour }

// Text names the reason for the user.
func (r Reason) Text() i18n.Text {
	return [...]i18n.Text{
		Given:     {En: "the given end", Ko: "지정한 곳"},
		AtDisc:    {En: "the disc", Ko: "동그라미"},
		AtStar:    {En: "the star", Ko: "별"},
		AtColour:  {En: "a coloured mark", Ko: "색 표시"},
		AtOpening: {En: "an opening in the outer wall", Ko: "바깥 벽의 틈"},
		AtPair:    {En: "one of two marks in one colour", Ko: "같은 색인 두 표시 중 하나"},
		AtSign:    {En: "a sign in a corridor", Ko: "복도 안의 표시"},
		AtRoute:   {En: "an end of the painted route", Ko: "그려져 있는 길의 끝"},
		AtMiddle:  {En: "the middle, since there is one opening", Ko: "출입구가 하나뿐이어서 한가운데"},
	}[r]
}

// Clues are all that a reading has seen of the ends, in the picture's pixels.
type Clues struct {
	Marks []Mark
	// Openings are in reading order.
	Openings []image.Point
	// Middle is a room there, if the maze has one.
	Middle *image.Point
	// Whole is set if the floor is all of a piece. Otherwise a stroke that stands free may be a piece of wall.
	Whole bool
	// Pitch is the distance from one corridor to the next.
	Pitch float64
}

// Distances, in pitches.
const (
	inOpening = 0.9  // from an opening to a mark in its cell
	samePlace = 1.5  // between two clues that show the same end
	leastLone = 0.25 // across a mark that is an end with no other mark
	PointsAt  = 3    // from an opening to an arrow or a word before it
)

// errClosed is the doubt about a maze that shows no end at all.
var errClosed = i18n.Errorf("the outer wall is closed, and no ends are marked", "바깥 벽이 막혀 있고 출발과 도착 표시도 없습니다")

// Choose returns the start and the goal, either of which may be given. Its error says what was seen.
func (c Clues) Choose(given [2]*image.Point) (ends [2]End, err error) {
	if given[0] != nil && given[1] != nil {
		return [2]End{{At: *given[0]}, {At: *given[1]}}, nil
	}
	drawn, sure := c.drawn()
	known := slices.IndexFunc(given[:], func(at *image.Point) bool { return at != nil })
	if known < 0 && sure {
		return [2]End(drawn), nil
	} else if known >= 0 {
		// An end that was given stands for the drawn one that it is at, or else for the one of its role.
		ends[known].At = *given[known]
		if others := c.without(drawn, ends[known]); len(others) == 1 || sure && len(others) == 2 {
			ends[1-known] = others[(1-known)%len(others)]
			return ends, nil
		}
	}
	return ends, InDoubt(drawn...)
}

// AreMarkedInside reports whether both ends are marked, away from every opening.
func (c Clues) AreMarkedInside() bool {
	drawn, sure := c.drawn()
	return sure && drawn[0].Sure() && len(c.beyond(PointsAt, drawn, c.openings()...)) == 2
}

// OtherOpenings returns those that have neither end in their cell.
func (c Clues) OtherOpenings(ends [2]End) (others []image.Point) {
	for _, opening := range c.beyond(inOpening, c.openings(), ends[:]...) {
		others = append(others, opening.At)
	}
	return others
}

// without leaves out of some ends those that are at one of the others.
func (c Clues) without(ends []End, others ...End) []End { return c.beyond(samePlace, ends, others...) }

func (c Clues) beyond(pitches float64, ends []End, others ...End) []End {
	return slices.DeleteFunc(slices.Clone(ends), func(e End) bool {
		return slices.ContainsFunc(others, func(other End) bool { return imaging.Apart(e.At, other.At) < pitches*c.Pitch })
	})
}

func where(marks []Mark, test func(Mark) bool) []Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return !test(m) })
}

func asEnds(marks []Mark, why Reason) (ends []End) {
	for _, m := range marks {
		ends = append(ends, End{At: m.At, Why: why})
	}
	return ends
}

// drawn returns the ends that the picture shows, the start first. If those are not sure, it returns all that might be ends.
func (c Clues) drawn() (ends []End, sure bool) {
	c.Marks = where(c.Marks, func(m Mark) bool { return 2*m.inWalls < m.Area })
	inside := where(c.Marks, func(m Mark) bool { return !m.Outside && !m.long })
	routes := where(c.Marks, func(m Mark) bool { return !m.Outside && m.long })
	loose := where(inside, func(m Mark) bool { return !m.coloured && (c.Whole || m.shape >= disc) })
	coloured := withoutFringes(where(inside, func(m Mark) bool { return m.coloured }))
	colours := distinctive(coloured)
	openings, marks, signs := c.openings(), asEnds(colours, AtColour), asEnds(loose, AtSign)
	ours := asEnds(where(loose, func(m Mark) bool { return m.shape >= disc }), AtSign)
	// Among drawings of things, such as keys, only green and red are ends.
	greenAndRed := len(colours) == 2 && colours[0].order() < 0 && colours[1].order() > 0
	regular := len(where(colours, func(m Mark) bool { return m.shape <= irregular })) == 0
	plain := regular && len(colours) == len(coloured) || greenAndRed && (regular || len(coloured) == 2)
	switch pair := discAndStar(inside); {
	case pair != nil:
		if ends = pair; len(inside) == 2 {
			return ends, true
		}
	case len(ours) == 1 && slices.ContainsFunc(loose, func(m Mark) bool { return m.shape == disc }) && (c.Middle == nil || len(c.without(ours, End{At: *c.Middle})) > 0):
		// Its star was taken for a wall.
	case len(marks) == 2 && len(c.without(marks[:1], marks[1])) == 0 && !greenAndRed:
	case len(marks) == 2 && plain && (len(openings) != 2 || !colours[0].alike(colours[1]) || len(c.beyond(inOpening, marks, openings...)) == 0):
		// Green and red need no other evidence, unless they are stickers among others between two openings.
		if ends = marks; greenAndRed && regular && (len(coloured) == 2 || len(openings) != 2) {
			return ends, true
		} else if colours[0].alike(colours[1]) && len(openings) != 2 {
			ends = asEnds(colours, AtPair)
		}
		// A blurred door is a bar from wall to wall, and has its key's colour.
		mayBeDoor := ends[0].Why == AtPair && slices.ContainsFunc(colours, func(m Mark) bool { return m.touches && m.IsOblong() })
		if mayBeDoor || !greenAndRed && len(c.without(signs, marks...)) > 0 {
			ends = nil
		}
	case len(openings) == 2:
		// Things to collect on the way come in one colour.
		unique := where(colours, func(m Mark) bool { return len(where(colours, m.alike)) == 1 && m.shape > irregular })
		ends = append(openings, c.without(asEnds(unique, AtColour), openings...)...)
		return ends, len(ends) == 2
	case len(routes) == 1 && routes[0].Tips != nil && len(marks) == 0:
		ends = []End{{At: routes[0].Tips[0], Why: AtRoute}, {At: routes[0].Tips[1], Why: AtRoute}}
	case !c.Whole || len(routes) > 0:
	case len(marks)+len(signs) == 2 && plain && len(openings) < 2:
		ends = append(asEnds(colours, AtSign), signs...)
	case len(openings) == 1 && len(marks) == 1 && plain && colours[0].Extent() > leastLone*c.Pitch && len(c.without(marks, openings...)) == 1:
		if ends = append(openings, asEnds(colours, AtSign)...); colours[0].order() < 0 {
			slices.Reverse(ends)
		}
	case len(openings) == 1 && len(marks) == 0 && len(signs) == 1 && loose[0].shape == star:
		ends = append(openings, c.without(ours, openings...)...)
	case len(openings) == 1 && c.Middle != nil && len(c.without(append(marks, signs...), openings[0], End{At: *c.Middle})) == 0:
		ends = append(openings, End{At: *c.Middle, Why: AtMiddle})
	}
	// No opening may be left unexplained, unless there are many, and neither may our disc or star.
	sure = len(ends) == 2 && (len(openings) > 2 && ends[0].Why != AtRoute || len(c.without(openings, ends...)) == 0) && (len(ours) > 2 || len(c.without(ours, ends...)) == 0)
	if sure && ends[1].Why == AtMiddle {
		sure = len(c.without(ours, ends[1])) == 0
	}
	if sure {
		return ends, true
	}
	for _, kind := range [][]End{openings, marks, ours} {
		ends = append(ends, c.without(kind, ends...)...)
	}
	return ends, false
}

// openings are in reading order, or in that of the marks that point at them. Of many, two that are pointed at are meant.
func (c Clues) openings() []End {
	var all, pointed []End
	order := map[image.Point]int{}
	for _, mouth := range c.Openings {
		at := mouth
		for _, m := range c.Marks {
			if !m.coloured && !m.Outside && m.shape > irregular && imaging.Apart(m.At, at) < inOpening*c.Pitch {
				at = m.At // the route begins at the sign, and need not get past it
			}
		}
		end := End{At: at, Why: AtOpening, Moved: at != mouth}
		near := func(other image.Point) bool { return imaging.Apart(other, at) < samePlace*c.Pitch }
		for _, m := range c.Marks {
			for _, tip := range m.Tips {
				if !m.Outside && imaging.Apart(tip, at) < PointsAt*c.Pitch {
					end.Tips = append(end.Tips, tip)
				}
			}
			end.Marked = end.Marked || slices.ContainsFunc(end.Tips, near) || near(m.At) && (m.coloured || m.shape >= disc)
		}
		all = append(all, end)
		for _, m := range c.Marks {
			if m.coloured && !m.long && imaging.Apart(m.At, at) < PointsAt*c.Pitch && (m.Outside || imaging.Apart(m.At, at) < inOpening*c.Pitch) {
				order[at] += m.order()
			}
		}
		if _, found := order[at]; found {
			pointed = append(pointed, end)
		}
	}
	if len(pointed) == 2 {
		all = pointed
	}
	slices.SortStableFunc(all, func(a, b End) int { return cmp.Compare(order[a.At], order[b.At]) })
	return all
}

// discAndStar returns them if there is one such pair, of one colour or the only two marks.
func discAndStar(marks []Mark) (pair []End) {
	const unequal = 3 // one has less than so many times the other's area
	for _, m := range marks {
		group := marks
		if len(marks) != 2 || marks[0].coloured != marks[1].coloured {
			group = where(marks, m.alike)
		}
		if stars := where(group, func(other Mark) bool { return other.shape == star }); m.shape == disc && len(group) == 2 && len(stars) == 1 && unequal*min(m.Area, stars[0].Area) > max(m.Area, stars[0].Area) {
			pair = append(pair, End{At: m.At, Why: AtDisc}, End{At: stars[0].At, Why: AtStar})
		}
	}
	if len(pair) != 2 {
		return nil
	}
	return pair
}

// withoutFringes leaves out the patches that are far smaller than another: fringes of JPEG, or where two colours meet.
func withoutFringes(marks []Mark) []Mark {
	const share = 0.1
	return where(marks, func(m Mark) bool {
		return !slices.ContainsFunc(marks, func(other Mark) bool { return float64(m.Area) < share*float64(other.Area) })
	})
}

// distinctive keeps the marks whose colour at most two have. Green comes first, and red last.
func distinctive(all []Mark) []Mark {
	marks := where(all, func(m Mark) bool { return len(where(all, m.alike)) <= 2 })
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(a.order(), b.order()) })
	if ordered := where(marks, func(m Mark) bool { return m.order() != 0 }); len(ordered) == 2 && ordered[0].order() < ordered[1].order() {
		return ordered
	}
	return marks
}

// order is -1 for green, which starts, 1 for red, and else 0.
func (m Mark) order() int {
	// In degrees. Orange is close to red, and many shades are called green.
	const greens, reds = 45, 22
	switch {
	case hueGap(m.colour, imaging.RGB{0, 255, 0}) < greens:
		return -1
	case hueGap(m.colour, imaging.RGB{255, 0, 0}) < reds:
		return 1
	}
	return 0
}

// InDoubt is the error that lists what might be ends.
func InDoubt(seen ...End) error {
	const mostListed = 8
	if len(seen) == 0 {
		return errClosed
	}
	var en, ko []string
	for _, e := range seen[:min(len(seen), mostListed)] {
		why := e.Why.Text()
		en, ko = append(en, fmt.Sprintf("%s at pixel %d,%d", why.En, e.At.X, e.At.Y)), append(ko, fmt.Sprintf("%s(픽셀 %d,%d)", why.Ko, e.At.X, e.At.Y))
	}
	return i18n.Errorf("the ends are in doubt, with %s", "출발과 도착이 확실하지 않습니다. 찾은 것: %s", i18n.Text{En: strings.Join(en, ", "), Ko: strings.Join(ko, ", ")})
}
