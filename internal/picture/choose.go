package picture

import (
	"cmp"
	"errors"
	"image"
	"iter"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/picture/verify"
	"github.com/maze/maze/internal/solve"
)

// A reading is one proposal for the walls and the ends of a picture.
type reading struct {
	// cells is about how many it has, and area how many pixels.
	cells, area float64
	light       bool
	ends        [2]ends.End
	// doubt is about the ends, which are then any two places. seen are those that were chosen before that, if any were.
	doubt error
	seen  []ends.End
	// apart is set if no route can join the ends, which spares making the maze.
	apart bool
	// cut is set if few strokes part them, one of which may be a door.
	cut bool
	// forms make the maze, in order of preference. One returns neither a maze nor an error if it does not apply.
	forms []func(*codec.Reader) (*source, error)
	// pixels are what a route is verified against, with the rest of claim. They are nil if there is nothing to misread.
	pixels *imaging.Image
	claim  verify.Claim
	// veto, if set, returns a reason to decline the whole picture. With no route, there are more.
	veto func(r *codec.Reader, noRoute bool) error
	// accept, if set, is told the route once that is verified.
	accept func(*source, []image.Point)
	// confirm, if set, is told an answer that nothing else has put in doubt.
	confirm func(*codec.Reader, *source)
	// final is set if the picture can be read in no other way.
	final bool
	// rejected is why its route was.
	rejected error
}

// ErrNoMaze is wrapped by the error for a picture that has no reading at all.
var ErrNoMaze = i18n.Errorf("no maze was made out", "미로를 알아보지 못했습니다")

// An ink that sees only some of the walls finds fewer cells, and one that reads a picture beside the maze a far smaller area.
const fuller, farSmaller = 1.2, 0.4

// Nobody draws a maze for a route that would not reach across it, or from its rim to its middle. These are shares of its shorter side.
const across, toMiddle = 0.8, 0.4

// choose returns the maze of the first reading whose route is verified. Otherwise it goes by the fullest.
func choose(r *codec.Reader, readings iter.Seq[*reading]) (*grid.Sealed, error) {
	var best, rejected *reading
	var failure error
	var earlier []*reading
	for next := range readings {
		_, isMisplaced := errors.AsType[misplacedEnd](next.doubt)
		if best == nil || next.cells > fuller*best.cells && !isMisplaced && (next.light == best.light || best.cells == 0) {
			best = next
		}
		if next.light == best.light && next.area < farSmaller*best.area || slices.ContainsFunc(earlier, next.contradicts) {
			continue
		} else if next.seen != nil {
			earlier = append(earlier, &reading{area: next.area, light: next.light, seen: next.seen, cut: next.cut, claim: next.claim})
		}
		if next.doubt != nil || next.apart {
			continue
		}
		for _, form := range next.forms {
			trial := *r
			trial.Report.Notices = slices.Clone(r.Report.Notices)
			from, err := form(&trial)
			if failure = cmp.Or(failure, err); err != nil {
				break
			} else if from == nil || !next.hasRoute(from, r.Wall != "") {
				continue
			} else if next.rejected != nil {
				rejected = cmp.Or(rejected, next)
				continue
			}
			// The walls of a maze may join two marks as well as its corridors do.
			either := best.light != next.light && (best.cells > 0 || next.cells == 0) && best.doubt == nil && best.ends[0].Sure()
			if either && best.rejected != nil {
				return best.guess(r)
			} else if *r = trial; either {
				r.DoubtWalls(errEitherPolarity)
			}
			if next.conclude(r, from, false); r.Report.Doubt == nil && next.confirm != nil {
				next.confirm(r, from)
			}
			return from.maze, nil
		}
	}
	if best == nil && r.StartPixel != nil && r.GoalPixel != nil {
		return nil, i18n.Errorf("%v: crop the picture to the maze, or use a larger or cleaner one", "%v. 그림에서 미로만 잘라 내거나, 더 크거나 깨끗한 그림을 쓰세요", ErrNoMaze)
	} else if best == nil {
		return nil, i18n.Errorf("%v, neither an outer wall round corridors nor two marks: crop the picture to the maze, or give its ends with %v",
			"%v. 복도를 둘러싼 바깥 벽도, 출발과 도착 표시도 없습니다. 그림에서 미로만 잘라 내거나 %v로 출발과 도착을 지정하세요", ErrNoMaze, endOptions)
	} else if _, misplaced := errors.AsType[misplacedEnd](best.doubt); misplaced || failure != nil {
		return nil, cmp.Or(failure, best.doubt)
	}
	if best.doubt == nil && best.rejected == nil && rejected != nil {
		best = rejected
	}
	return best.guess(r)
}

// contradicts reports whether a reading has other ends than an earlier one, or lacks the few strokes that parted them.
// Trying again is for clutter: between enough pairs of ends, or with enough left out, some route would pass.
func (c *reading) contradicts(earlier *reading) bool {
	const samePlace = 2 // corridors
	return earlier.light == c.light && earlier.area > farSmaller*c.area && (earlier.cut || slices.ContainsFunc(c.seen, func(e ends.End) bool {
		return min(imaging.Apart(e.At, earlier.seen[0].At), imaging.Apart(e.At, earlier.seen[1].At)) > samePlace*min(c.claim.Corridor, earlier.claim.Corridor)
	}))
}

// hasRoute reports whether a maze has one, and verifies it.
func (c *reading) hasRoute(from *source, lenient bool) bool {
	if c.final {
		return c.ends[0].Sure() && c.ends[1].Sure() || solve.Shortest(from.maze.Board()) != nil
	}
	if c.claim.Route = from.route(); c.claim.Route != nil && c.pixels != nil {
		// On a square grid a binary tree's route does follow the outer wall, but hardly turns back.
		const detour = 2 // times the distance between the ends
		mayFollowWall := from.centreline == nil && float64(len(c.claim.Route)) < detour*imaging.Apart(c.ends[0].At, c.ends[1].At)
		c.claim.Lenient, c.claim.MayBeFramed = lenient, !mayFollowWall && c.ends[0].Why == ends.AtOpening
		if c.rejected = verify.Route(c.pixels, c.claim); c.rejected == nil && c.accept != nil {
			c.accept(from, c.claim.Route)
		}
	}
	return c.claim.Route != nil
}

// guess makes the maze of a reading that has no verified route, and says what is in doubt.
func (c *reading) guess(r *codec.Reader) (*grid.Sealed, error) {
	var from *source
	for _, form := range c.forms {
		var err error
		if from, err = form(r); err != nil {
			return nil, err
		} else if from != nil {
			break
		}
	}
	fault, _ := errors.AsType[verify.Fault](c.rejected)
	switch {
	case c.rejected == nil && c.doubt == nil && (!c.ends[0].Sure() || !c.ends[1].Sure()):
		c.doubt = i18n.Errorf("no route was found, but %v", "길을 찾지 못했지만 %v", ends.InDoubt(c.ends[:]...))
	case c.rejected == nil:
	case fault.Kind == verify.Short || fault.Kind == verify.FalseExit:
		c.doubt = c.rejected
	case fault.Kind == verify.Blocked:
		r.DoubtWalls(i18n.Errorf("%v: crop the picture to the maze and even out its light, or in an editor draw the wall there firmly or erase it",
			"%v. 미로만 잘라 내고 밝기를 고르게 하거나, 그림 편집기에서 그곳의 벽을 또렷이 그리거나 지우세요", c.rejected))
	case fault.Kind == verify.Outside:
		r.DoubtWalls(i18n.Errorf("%v: crop the picture to the maze, or give ends inside it with %v", "%v. 그림에서 미로만 잘라 내거나 %v로 미로 안의 두 곳을 지정하세요", c.rejected, endOptions))
	default:
		r.DoubtWalls(i18n.Errorf("%v: if it is floor, say %v", "%v. 그곳이 바닥이면 이렇게 지정하세요: %v", c.rejected, codec.WallOption.With(polarity(c.light))))
	}
	if c.doubt != nil {
		askForEnds(r, c.doubt)
	}
	return c.conclude(r, from, c.doubt == nil && c.rejected == nil), nil
}

func askForEnds(r *codec.Reader, doubt error) {
	r.DoubtEnds(i18n.Errorf("%v: give the ends with %v", "%v. %v로 출발과 도착을 지정하세요", doubt, endOptions))
}

// conclude reports on the reading that was chosen.
func (c *reading) conclude(r *codec.Reader, from *source, noRoute bool) *grid.Sealed {
	if c.light && r.Wall == "" {
		r.Notef("The walls were taken to be lighter than the floor.", "바닥보다 밝은 부분을 벽으로 보았습니다.")
	}
	for end, e := range c.ends {
		if e.Why != ends.Given {
			r.Report.Clues[end] = e.Why.Text()
			r.Notef("The %v is at pixel %d,%d: %v.", "%v: 픽셀 %d,%d (%v).", roles[end], e.At.X, e.At.Y, e.Why.Text())
		}
	}
	if c.veto != nil {
		if why := c.veto(r, noRoute); why != nil {
			r.Report.Doubt = nil
			r.DoubtWalls(why)
		}
	}
	r.Report.Image = from
	return from.maze
}

func polarity(light bool) string {
	if light {
		return "light"
	}
	return "dark"
}

var errEitherPolarity = i18n.Errorf("the walls could be the dark part or the light part: say which with %v or %v",
	"어두운 쪽과 밝은 쪽 중 어느 쪽이 벽인지 확실하지 않습니다. %v 또는 %v로 지정하세요", codec.WallOption.With("dark"), codec.WallOption.With("light"))

var endOptions = i18n.Textf("%v and %v", "%v와 %v", codec.StartPixelOption.With(codec.XY("X,Y")), codec.GoalPixelOption.With(codec.XY("X,Y")))
