package format_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/picture/verify"
)

// shortCuts returns straight lines between places on the true route, which stray too far from it to keep to the corridors.
func (c trial) shortCuts(random *rand.Rand) (claims []verify.Claim) {
	var truth, places []image.Point
	for truth = range c.routes {
		break
	}
	onRoute := map[image.Point]bool{}
	for _, at := range truth {
		onRoute[at] = true
	}
	original := func(at image.Point) image.Point {
		x, y := c.back(float64(at.X)+0.5, float64(at.Y)+0.5)
		return image.Pt(int(x), int(y))
	}
	for pixel := range len(c.Pix) / 4 {
		if at := image.Pt(pixel%c.Rect.Dx(), pixel/c.Rect.Dx()); onRoute[original(at)] {
			places = append(places, at)
		}
	}
	for range 40 {
		a, b := places[random.IntN(len(places))], places[random.IntN(len(places))]
		claim, before := verify.Claim{Route: []image.Point{a}, Borderless: true}, []image.Point{}
		imaging.Line(a, b, func(at image.Point) { claim.Route, before = append(claim.Route, at), append(before, original(at)) })
		if length := imaging.Apart(original(a), original(b)); length > 6*c.pitch && farthestFrom(before, truth) > 1.5*c.pitch {
			claim.Corridor = (0.5 + 0.5*random.Float64()) * drawnCell * imaging.Apart(a, b) / length
			claims = append(claims, claim)
		}
	}
	return claims
}

// A route that crosses walls all the way could make them pass for ruling, paint or noise.
func TestTheVerifierRejectsShortCuts(t *testing.T) {
	t.Parallel()
	tried, passed := 0, 0
	for _, seed := range trialSeeds(12) {
		for _, c := range []trial{
			distortedTrial(t, "plain", seed), distortedTrial(t, "crossings", seed),
			styledTrial(t, "walls of several colours", seed), styledTrial(t, "dark corridors with marks", seed),
		} {
			picture := imaging.New(c.RGBA, 1)
			for _, claim := range c.shortCuts(rand.New(rand.NewPCG(seed, 1))) {
				if tried++; verify.Route(picture, claim) == nil {
					passed++
					t.Logf("%s: a line from %v to %v passes, with corridors of %.1f", c.name, claim.Route[0], claim.Route[len(claim.Route)-1], claim.Corridor)
				}
			}
		}
	}
	if t.Log(passed, "of", tried, "pass"); tried == 0 || passed > tried/100 {
		t.Error("at most 1 in 100 may")
	}
}
