package picture

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/solve"
)

// readAgain reads the picture at another size, and raises a doubt if that gives another route.
// A misreading that passes the verifier mostly hangs on a few pixels, and so does not come twice.
func (p *photo) readAgain(r *codec.Reader, first *source) {
	// A picture is shrunk, to mostPixels at most, unless its corridors would have too few pixels.
	const smaller, larger, mostPixels, leastCorridor = 0.85, 1.15, 400_000, 6
	// A failure seldom decides anything, so the readings are few, and have at most so many pixels in all.
	const mostReadings, budget = 4, 900_000
	// Two routes agree if their ends are within so many corridors, and their lengths within a share. Loops may give several of one length.
	// Ends in the same cell do not explain a difference in length.
	const sameEnd, sameCell, sameLength = 0.6, 0.9, 0.15
	pixels := float64(len(p.plan.Colours))
	scale := min(smaller, math.Sqrt(mostPixels/pixels))
	if scale*p.plan.Corridor() < leastCorridor*float64(p.plan.Down) {
		scale = larger
	}
	left := min(mostReadings, int(budget/(scale*scale*pixels)))
	if left == 0 {
		return
	}
	resized, again := resize(p.plan.Image, scale), &codec.Reader{}
	scale /= float64(p.plan.Down)
	again.Wall = r.Wall
	for end, option := range []**image.Point{&again.StartPixel, &again.GoalPixel} {
		if p.ends[end].Why == ends.Given {
			*option = new(times(p.places[end], scale))
		}
	}
	var second *source
	_, _ = choose(again, func(yield func(*reading) bool) {
		for next := range scanned(again, resized, polarity(p.light)) {
			next.confirm = func(_ *codec.Reader, from *source) { second = from }
			if left--; !yield(next) || left == 0 {
				return
			}
		}
	})
	if second == nil {
		// Weak evidence must be seen twice. A floor in pieces may be the space round a maze.
		if !p.plan.IsWhole() {
			r.DoubtWalls(errReadingsDiffer)
		} else if slices.ContainsFunc(p.ends[:], p.isWeak) {
			askForEnds(r, ends.InDoubt(p.ends[:]...))
		}
		return
	}
	a, b := first.route(), second.route()
	these, those := [2]image.Point{a[0], a[len(a)-1]}, [2]image.Point{times(b[0], 1/scale), times(b[len(b)-1], 1/scale)}
	off := func(i int) float64 {
		return max(imaging.Apart(these[0], those[i]), imaging.Apart(these[1], those[1-i]))
	}
	apart, slack := min(off(0), off(1)), func(corridors float64) float64 { return corridors*p.plan.Corridor() + imaging.Blur/scale }
	if apart <= slack(sameCell) && math.Abs(float64(len(a))-float64(len(b))/scale) > sameLength*float64(len(a))+2*slack(sameCell) {
		r.DoubtWalls(errReadingsDiffer)
	} else if apart > slack(sameEnd) {
		r.DoubtEnds(i18n.Errorf("the ends may be at pixels %d,%d and %d,%d, or at %d,%d and %d,%d: give them with %v",
			"출발과 도착이 픽셀 %d,%d, %d,%d일 수도, %d,%d, %d,%d일 수도 있습니다. %v로 지정하세요",
			these[0].X, these[0].Y, these[1].X, these[1].Y, those[0].X, those[0].Y, those[1].X, those[1].Y, endOptions))
	}
}

// isWeak reports whether a flaw could pass for an end: a speck or a joint of walls for a sign, or a faint door for an opening.
func (p *photo) isWeak(e ends.End) bool {
	return e.Why > ends.AtOpening || e.Why == ends.AtDisc && p.plan.BothFreed || p.isNewOpening(e)
}

var errReadingsDiffer = i18n.Errorf("two readings of the picture give different routes: crop it to the maze, or use a larger or cleaner one",
	"그림을 두 번 읽었더니 길이 서로 다릅니다. 미로만 잘라 내거나, 더 크거나 깨끗한 그림을 쓰세요")

// route returns the pixels of the shortest one, or nil.
func (s *source) route() (pixels []image.Point) {
	if cells := solve.Shortest(cmp.Or(s.centreline, s.maze).Board()); cells != nil {
		pixels, _ = s.Pixels(cells) // they are the maze's own
	}
	return pixels
}

func times(at image.Point, scale float64) image.Point {
	return image.Pt(int((float64(at.X)+0.5)*scale), int((float64(at.Y)+0.5)*scale))
}

func resize(raster *imaging.Image, scale float64) image.Image {
	whole := image.NewRGBA(raster.Inner())
	for pixel, c := range raster.Colours {
		whole.SetRGBA(pixel%raster.W, pixel/raster.W, color.RGBA{c[0], c[1], c[2], math.MaxUint8})
	}
	resized := image.NewRGBA(image.Rectangle{Max: times(whole.Rect.Size(), scale)})
	draw.ApproxBiLinear.Scale(resized, resized.Rect, whole, whole.Rect, draw.Src, nil)
	return resized
}
