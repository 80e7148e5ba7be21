package masks

import (
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// A region says which points it holds. All is in integers, so that an outline
// gives the same mask, and so the same maze, on every processor.
type region func(x, y int) bool

// An outline fills a box from 0,0 to width,height, with y growing downwards.
type outline struct {
	name          string
	width, height int
	holds         region
}

var outlines = []outline{
	{"heart", 1000, 900, union(disc(260, 260, 260), disc(740, 260, 260), polygon(70, 437, 260, 260, 740, 260, 930, 437, 500, 900))},
	{"star", 1000, 950, polygon(500, 0, 651, 318, 1000, 363, 744, 605, 809, 950, 500, 783, 191, 950, 256, 605, 0, 363, 349, 318)},
	{"diamond", 1000, 1000, polygon(500, 0, 1000, 500, 500, 1000, 0, 500)},
	{"disc", 1000, 1000, disc(500, 500, 500)},
	{"ring", 1000, 1000, without(disc(500, 500, 500), disc(500, 500, 210))},
	{"moon", 900, 1000, without(disc(500, 500, 500), disc(770, 400, 400))},
	{"flower", 1000, 960, union(disc(500, 520, 260),
		disc(500, 195, 195), disc(805, 413, 195), disc(688, 765, 195), disc(312, 765, 195), disc(195, 413, 195))},
	{"tree", 800, 1000, polygon(400, 0, 620, 290, 520, 290, 720, 570, 600, 570, 800, 850, 480, 850, 480, 1000,
		320, 1000, 320, 850, 0, 850, 200, 570, 80, 570, 280, 290, 180, 290)},
	{"house", 1000, 940, polygon(500, 0, 1000, 460, 860, 460, 860, 940, 600, 940, 600, 660, 400, 660, 400, 940,
		140, 940, 140, 460, 0, 460)},
	{"cat", 1000, 960, union(disc(370, 590, 370), disc(630, 590, 370), polygon(370, 220, 630, 220, 630, 960, 370, 960),
		polygon(70, 0, 400, 230, 30, 460), polygon(930, 0, 970, 460, 600, 230))},
}

// Outlines lists the names of the built-in outlines.
func Outlines() []string {
	names := make([]string, len(outlines))
	for i, outline := range outlines {
		names[i] = outline.name
	}
	return names
}

// Outline draws a built-in outline.
func Outline(name string, options Options) (*Bitmap, error) {
	i := slices.Index(Outlines(), name)
	if i < 0 {
		return nil, i18n.Errorf("unknown outline %s: choose one of %s",
			"알 수 없는 윤곽 %s: %s 중에서 고르세요", i18n.Quote(name), i18n.List(Outlines()))
	}
	// Pixel centres fall on odd numbers, evenly about the middle.
	o := outlines[i]
	return TwoTone(o.width/2, o.height/2, func(x, y int) bool { return o.holds(2*x+1, 2*y+1) }, options)
}

func disc(middleX, middleY, radius int) region {
	return func(x, y int) bool { return (x-middleX)*(x-middleX)+(y-middleY)*(y-middleY) <= radius*radius }
}

// polygon takes the x and y of each corner, and holds its own edges.
func polygon(corners ...int) region {
	return func(x, y int) (inside bool) {
		lastX, lastY := corners[len(corners)-2], corners[len(corners)-1]
		for i := 0; i < len(corners); i += 2 {
			nextX, nextY := corners[i], corners[i+1]
			if lastY > y != (nextY > y) {
				side := (nextX-lastX)*(y-lastY) - (nextY-lastY)*(x-lastX)
				if side == 0 {
					return true
				}
				inside = inside != (side > 0 == (nextY > lastY))
			}
			lastX, lastY = nextX, nextY
		}
		return inside
	}
}

func union(parts ...region) region {
	return func(x, y int) bool { return slices.ContainsFunc(parts, func(part region) bool { return part(x, y) }) }
}

func without(whole, hole region) region {
	return func(x, y int) bool { return whole(x, y) && !hole(x, y) }
}
