package verify

import (
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/maze/maze/internal/picture/imaging"
)

// winding has one route, from its top opening to its bottom one. The tile at ? is on it.
const winding = `
.............
.#.#########.
.#.........#.
.#########.#.
.#....?....#.
.#.#########.
.#.........#.
.#########.#.
.............`

const tile = 16

var (
	white, black = color.RGBA{255, 255, 255, 255}, color.RGBA{0, 0, 0, 255}
	trueRoute    = []image.Point{{2, 1}, {2, 2}, {10, 2}, {10, 4}, {2, 4}, {2, 6}, {10, 6}, {10, 7}}
	spot         = image.Rect(6*tile, 4*tile, 7*tile, 5*tile)
)

// A scene is the picture of winding, which changes paint over.
type scene func(at image.Point, colour color.RGBA) color.RGBA

func over(box image.Rectangle, paint color.RGBA) scene {
	return func(at image.Point, colour color.RGBA) color.RGBA {
		if at.In(box) {
			return paint
		}
		return colour
	}
}

func draw(wall, floor color.RGBA, changes ...scene) *imaging.Image {
	rows := strings.Fields(winding)
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0])*tile, len(rows)*tile))
	for pixel := range len(picture.Pix) / 4 {
		at, colour := image.Pt(pixel%picture.Rect.Dx(), pixel/picture.Rect.Dx()), floor
		if rows[at.Y/tile][at.X/tile] == '#' {
			colour = wall
		}
		for _, change := range changes {
			colour = change(at, colour)
		}
		picture.SetRGBA(at.X, at.Y, colour)
	}
	return imaging.New(picture, 1)
}

func middle(t image.Point) image.Point { return t.Mul(tile).Add(image.Pt(tile/2, tile/2)) }

func through(tiles ...image.Point) Claim {
	claim := Claim{Route: []image.Point{middle(tiles[0])}, Corridor: tile}
	for i := range tiles[1:] {
		imaging.Line(middle(tiles[i]), middle(tiles[i+1]), func(at image.Point) { claim.Route = append(claim.Route, at) })
	}
	return claim
}

func TestATrueRouteIsAccepted(t *testing.T) {
	random, onRoute := rand.New(rand.NewPCG(1, 1)), map[image.Point]bool{}
	for _, at := range through(trueRoute...).Route {
		for i := range 25 {
			onRoute[at.Add(image.Pt(i%5-2, i/5-2))] = true
		}
	}
	for name, picture := range map[string]*imaging.Image{
		"plain":       draw(black, white),
		"light walls": draw(white, black),
		"two hues":    draw(color.RGBA{200, 60, 60, 255}, color.RGBA{60, 160, 60, 255}),
		"shaded and noisy": draw(black, white, func(at image.Point, c color.RGBA) color.RGBA {
			grey := uint8(20 + float64(c.R)*(0.85-0.002*float64(at.X)) + 3*random.NormFloat64())
			return color.RGBA{grey, grey, grey, 255}
		}),
		"half in a shadow": draw(black, white, func(at image.Point, c color.RGBA) color.RGBA {
			if c == white && at.X > 6*tile+tile/2 {
				return color.RGBA{190, 190, 190, 255}
			}
			return c
		}),
		"ruled": draw(black, white, func(at image.Point, c color.RGBA) color.RGBA {
			if c == white && (at.X%tile == 0 || at.Y%tile == 0) {
				return color.RGBA{170, 190, 220, 255}
			}
			return c
		}),
		"painted": draw(black, white, func(at image.Point, c color.RGBA) color.RGBA {
			if onRoute[at] {
				return color.RGBA{230, 30, 30, 255}
			}
			return c
		}),
		"a speck":          draw(black, white, over(spot.Inset(6), black)),
		"a mark at an end": draw(black, white, over(image.Rect(2*tile, tile, 3*tile, 2*tile), color.RGBA{0, 200, 0, 255})),
	} {
		claim := through(trueRoute...)
		claim.Exits[1] = new(middle(image.Pt(10, 8)))
		if err := Route(picture, claim); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFalseRouteIsRejectedWhereItFails(t *testing.T) {
	line := image.Rect(spot.Min.X, spot.Min.Y, spot.Min.X+1, spot.Max.Y)
	crack := image.Rect(spot.Min.X, middle(image.Pt(6, 4)).Y, spot.Max.X, middle(image.Pt(6, 4)).Y+1)
	gap := image.Rect(10*tile, 8*tile-2, 11*tile, 8*tile)
	mark := image.Rectangle{middle(trueRoute[0]), middle(trueRoute[0])}.Inset(-3)
	byMark := image.Rect(2*tile, mark.Max.Y, 3*tile, mark.Max.Y+2)
	short, leaving := through(trueRoute...), through(trueRoute...)
	passing, inSight := through(trueRoute...), through(image.Pt(5, 2), trueRoute[2], trueRoute[3], image.Pt(9, 4))
	passing.Mouths, inSight.Mouths = []image.Point{middle(image.Pt(6, 4))}, []image.Point{middle(trueRoute[1])}
	short.Shortest, leaving.Exits[1] = 100*tile, new(middle(image.Pt(10, 8)))
	for name, c := range map[string]struct {
		picture *imaging.Image
		claim   Claim
		kind    Kind
		within  image.Rectangle
	}{
		"a wall":            {draw(black, white, over(spot, black)), through(trueRoute...), Blocked, spot},
		"a hairline":        {draw(black, white, over(line, black)), through(trueRoute...), Blocked, spot},
		"a faint wall":      {draw(black, white, over(spot.Inset(-1).Intersect(line.Inset(-3)), color.RGBA{200, 200, 200, 255})), through(trueRoute...), BlockedByColour, spot},
		"a crack":           {draw(black, white, over(spot, black), over(crack, white)), through(trueRoute...), Blocked, spot},
		"a door":            {draw(black, white, over(line.Inset(-2), color.RGBA{250, 220, 60, 255})), through(trueRoute...), BlockedByColour, spot},
		"a wall by a mark":  {draw(black, white, over(mark, color.RGBA{200, 30, 30, 255}), over(byMark, black)), through(trueRoute...), Blocked, byMark},
		"a short cut":       {draw(black, white), through(trueRoute[0], trueRoute[5], trueRoute[6], trueRoute[7]), Blocked, image.Rect(2*tile, 3*tile, 3*tile, 4*tile)},
		"inside a wall":     {draw(black, white), through(trueRoute[0], image.Pt(2, 2), image.Pt(4, 2), image.Pt(4, 3), image.Pt(9, 3), image.Pt(9, 4), trueRoute[4], trueRoute[5], trueRoute[6], trueRoute[7]), Blocked, image.Rect(3*tile, 2*tile, 10*tile, 5*tile)},
		"no opening":        {draw(black, white, over(gap, black)), leaving, FalseExit, gap.Add(image.Pt(0, tile/2))},
		"round the outside": {draw(black, white), through(image.Pt(2, 0), image.Pt(12, 0), image.Pt(12, 8), image.Pt(10, 8)), Outside, image.Rect(0, 0, 13*tile, 9*tile)},
		"past a mouth":      {draw(black, white), passing, Outside, spot},
		"facing a mouth":    {draw(black, white), inSight, Outside, image.Rect(2*tile, 2*tile, 3*tile, 3*tile)},
		"too short":         {draw(black, white), short, Short, spot},
	} {
		fault, found := errors.AsType[Fault](Route(c.picture, c.claim))
		if !found || fault.Kind != c.kind || !fault.At.In(c.within.Inset(-tile/2)) {
			t.Errorf("%s: got %v, kind %d at %v, want kind %d in %v", name, found, fault.Kind, fault.At, c.kind, c.within)
		}
	}
}

func TestAnOpeningMustLeadOutOfTheMaze(t *testing.T) {
	// The reading has missed the red walls, so its route stops where the black ones do.
	red := func(at image.Point, c color.RGBA) color.RGBA {
		if c == black && at.X < 7*tile && at.Y >= 3*tile {
			return color.RGBA{220, 40, 40, 255}
		}
		return c
	}
	claim := through(append(trueRoute[:4:4], image.Pt(7, 4))...)
	claim.Exits = [2]*image.Point{new(middle(image.Pt(2, 0))), new(middle(image.Pt(6, 4)))}
	if fault, found := errors.AsType[Fault](Route(draw(black, white, red), claim)); !found || fault != (Fault{FalseExit, *claim.Exits[1]}) {
		t.Errorf("got %v, %+v", found, fault)
	}
}

func TestAScannersBlackMarginIsNoWall(t *testing.T) {
	picture := draw(black, white, func(at image.Point, c color.RGBA) color.RGBA {
		if at.Y < 3 || at.X < tile+3 && at.Y < tile {
			return black
		}
		return c
	})
	claim := through(trueRoute...)
	claim.Exits[0] = &image.Point{middle(trueRoute[0]).X, 5}
	if err := Route(picture, claim); err != nil {
		t.Error(err)
	}
}

func TestThePicturesEdgeIsAWallOfAMap(t *testing.T) {
	claim := through(image.Pt(2, 0), image.Pt(12, 0), image.Pt(12, 8), image.Pt(10, 8))
	claim.Borderless = true
	if err := Route(draw(black, white), claim); err != nil {
		t.Error(err)
	}
}

func TestLeniencePassesColourAndNoWall(t *testing.T) {
	claim, stain := through(trueRoute...), over(spot.Add(image.Pt(2*tile, 0)), color.RGBA{250, 220, 60, 255})
	claim.Lenient = true
	if err := Route(draw(black, white, stain), claim); err != nil {
		t.Error(err)
	}
	if fault, _ := errors.AsType[Fault](Route(draw(black, white, stain, over(spot, black)), claim)); !fault.At.In(spot.Inset(-tile / 2)) {
		t.Errorf("beyond the stain: %+v", fault.At)
	}
}

// Ruling lies across every stretch of a route, and so do the walls if a reading has missed them all.
func TestWallsAllTheWayAreNoRuling(t *testing.T) {
	for _, grey := range []uint8{0, 110} {
		picture := draw(white, white, func(at image.Point, c color.RGBA) color.RGBA {
			if at.X%tile < 2 {
				return color.RGBA{grey, grey, grey, 255}
			} else if at.Y%tile < 2 {
				return black
			}
			return c
		})
		claim := through(image.Pt(0, 4), image.Pt(12, 4))
		if claim.Borderless = true; Route(picture, claim) == nil {
			t.Errorf("walls of %d were crossed", grey)
		}
	}
}

func TestARouteBetweenTheMazeAndAFrameIsOutside(t *testing.T) {
	frame, claim := over(image.Rect(0, 0, 13*tile, 2), black), through(image.Pt(3, 0), image.Pt(9, 0))
	claim.MayBeFramed = true
	fault, found := errors.AsType[Fault](Route(draw(black, white, frame), claim))
	if !found || fault.Kind != Outside {
		t.Errorf("got %v, kind %d", found, fault.Kind)
	}
}
