package ends

import (
	"image"
	"testing"

	"github.com/maze/maze/internal/picture/imaging"
)

var (
	top, bottom, left, centre = image.Pt(10, 0), image.Pt(190, 200), image.Pt(0, 100), image.Pt(100, 100)
	near, far, aside          = image.Pt(50, 50), image.Pt(150, 150), image.Pt(150, 50)
	green, red, blue, yellow  = imaging.RGB{0, 200, 0}, imaging.RGB{220, 0, 0}, imaging.RGB{0, 60, 220}, imaging.RGB{240, 200, 0}
)

func mark(at image.Point, s shape, colour ...imaging.RGB) Mark {
	m := Mark{At: at, shape: s, Part: imaging.Part{Box: image.Rectangle{at, at}.Inset(-5), Area: 70}}
	for _, c := range colour {
		m.colour, m.coloured = c, true
	}
	return m
}

func TestTheRulesForTheEnds(t *testing.T) {
	arrow, route := mark(bottom.Add(image.Pt(0, 20)), symmetric, green), mark(centre, irregular, red)
	arrow.Outside, route.long, route.Tips = true, true, []image.Point{near, far}
	for name, c := range map[string]struct {
		openings []image.Point
		marks    []Mark
		middle   *image.Point
		given    [2]*image.Point
		// want is nil for a doubt.
		want []image.Point
	}{
		"two openings":                    {openings: []image.Point{top, bottom}, want: []image.Point{top, bottom}},
		"a green arrow at the second":     {openings: []image.Point{top, bottom}, marks: []Mark{arrow}, want: []image.Point{bottom, top}},
		"coins on the way":                {openings: []image.Point{top, bottom}, marks: []Mark{mark(near, disc, yellow), mark(far, disc, yellow)}, want: []image.Point{top, bottom}},
		"green before red":                {openings: []image.Point{top, bottom}, marks: []Mark{mark(near, disc, red), mark(far, disc, green)}, want: []image.Point{far, near}},
		"the disc before the star":        {marks: []Mark{mark(near, star), mark(far, disc)}, want: []image.Point{far, near}},
		"an opening and a mark":           {openings: []image.Point{top}, marks: []Mark{mark(far, disc, red)}, want: []image.Point{top, far}},
		"a painted route":                 {marks: []Mark{route}, want: []image.Point{near, far}},
		"an opening and a middle room":    {openings: []image.Point{top}, middle: &centre, want: []image.Point{top, centre}},
		"a start given at an opening":     {openings: []image.Point{top, bottom}, given: [2]*image.Point{&bottom}, want: []image.Point{bottom, top}},
		"both given, whatever is drawn":   {openings: []image.Point{top, bottom, left}, given: [2]*image.Point{&near, &far}, want: []image.Point{near, far}},
		"closed":                          {},
		"one opening and no room":         {openings: []image.Point{top}},
		"three openings":                  {openings: []image.Point{top, left, bottom}},
		"a mark that is unused":           {openings: []image.Point{top, bottom}, marks: []Mark{mark(centre, disc, blue)}},
		"a mark beside the middle room":   {openings: []image.Point{top}, middle: &centre, marks: []Mark{mark(near, irregular, blue), mark(aside, irregular, yellow)}},
		"a disc whose star was missed":    {openings: []image.Point{top, bottom}, marks: []Mark{mark(near, disc)}},
		"three marks":                     {marks: []Mark{mark(near, disc, blue), mark(far, disc, yellow), mark(aside, disc, red)}},
		"two halves of one coloured mark": {marks: []Mark{mark(near, disc, blue), mark(near.Add(image.Pt(8, 0)), disc, blue)}},
	} {
		clues := Clues{Openings: c.openings, Marks: c.marks, Middle: c.middle, Whole: true, Pitch: 20}
		got, err := clues.Choose(c.given)
		if (err != nil) != (c.want == nil) || err == nil && (got[0].At != c.want[0] || got[1].At != c.want[1]) {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, c.want)
		}
	}
}

func TestAKeyAndItsDoorAreToldFromCoins(t *testing.T) {
	ends := [2]End{{At: top, Why: AtOpening}, {At: bottom, Why: AtOpening}}
	for s, want := range map[shape]bool{irregular: true, disc: false} {
		clues := Clues{Marks: []Mark{mark(near, s, blue), mark(far, s, blue)}, Pitch: 20}
		if got := clues.Door(ends); (got != nil) != want {
			t.Errorf("shape %d: got %v", s, got)
		}
	}
}
