package scan

import (
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// An ink is one guess at what the walls are drawn in.
type ink struct {
	light bool // the walls are lighter than the floor
	// see gives a colour's brightness as if the picture were black ink on white
	// paper, and how surely it is paint: a mark or a route, which is floor.
	see func(imaging.RGB) (brightness, paint int)
}

// The two plain inks take all colour for paint. The other two take none, and are for walls of many colours.
var (
	darkInk     = ink{false, func(c imaging.RGB) (int, int) { return c.Luma(), c.Brightest() - c.Luma() + colourfulness(c) }}
	lightInk    = ink{true, func(c imaging.RGB) (int, int) { return 255 - c.Luma(), c.Luma() - c.Dimmest() + colourfulness(c) }}
	anyInk      = ink{false, func(c imaging.RGB) (int, int) { return (c.Luma() + c.Dimmest()) / 2, 0 }}
	anyLightInk = ink{true, func(c imaging.RGB) (int, int) { return 255 - (c.Luma()+c.Brightest())/2, 0 }}
)

func colourfulness(c imaging.RGB) int {
	const share = 0.6
	return int(share * float32(c.Chroma()))
}

// Levels, from 0 to 255.
const (
	// greyChroma is the most that a scan or JPEG gives a grey.
	greyChroma = 25
	// inkChroma is the least of a coloured line.
	inkChroma = 50
	// faintest is the least darkness that a wall can have.
	faintest = 24
)

// shadings yields one for each ink that the picture and the options allow, the likeliest first.
func (s *search) shadings(yield func(shading) bool) {
	ground, _ := s.Commonest(func(int) bool { return true })
	// The cores of the strokes have their true colour, and their fringes do not.
	apart, counts := make([]uint8, len(s.Colours)), make([]int, 256)
	for pixel, c := range s.Colours {
		apart[pixel] = uint8(c.From(ground).Length() / 2)
		counts[apart[pixel]]++
	}
	split := max(otsu(counts), faintest)
	drawn, found := s.Commonest(func(pixel int) bool { return int(apart[pixel]) >= split })
	inks := []ink{darkInk, lightInk}
	if found && max(ground.Chroma(), drawn.Chroma()) >= greyChroma {
		inks = append(inks, inkOf(drawn, ground), inkOf(ground, drawn))
	}
	// Where the lines have many colours, an ink of one would see a piece of the maze, and take it for the whole.
	const otherHue, manyOthers = 0.15, 0.45
	var edges, others float64
	for pixel := s.W; pixel < len(apart)-s.W; pixel++ {
		if v := s.Colours[pixel].From(ground); int(apart[pixel]) >= split && s.Point(pixel).In(s.Inner()) && int(min(apart[pixel-1], apart[pixel-s.W])) < split {
			if edges++; v.Aside(drawn.From(ground), math.MaxFloat32) > otherHue*v.Length() {
				others++
			}
		}
	}
	if others > manyOthers*edges {
		inks = slices.Insert(inks, 0, anyInk, anyLightInk)
	} else if slices.ContainsFunc(s.Colours, func(c imaging.RGB) bool { return c.Chroma() > inkChroma }) {
		inks = append(inks, anyInk, anyLightInk)
	}
	lightFirst := s.hasLightLines()
	for _, light := range []bool{lightFirst, !lightFirst} {
		for _, with := range inks {
			if with.light != light || s.Wall != "" && light != (s.Wall == "light") || s.lines != nil && *s.lines != light || s.woven != nil && s.woven.LightWalls == light {
				continue
			}
			if shades := s.shade(with); shades.showsWalls() && !yield(shades) {
				return
			}
		}
	}
}

// hasLightLines reports whether the brightness is clearly skewed upwards from its local mean. Shadows do not change that.
func (s *search) hasLightLines() bool {
	const blocks, clearSkew = 12, 0.3
	local := s.Shrunk(max(s.W, s.H)/blocks + 1)
	var squares, cubes, count float64
	for y := 1; y < s.H-1; y += 2 {
		for x := 1 + y/2%2; x < s.W-1; x += 2 {
			off := float64(s.Colours[y*s.W+x].Luma() - local.Colours[local.FromPicture(image.Pt(x-1, y-1).Mul(s.Down))].Luma())
			squares, cubes, count = squares+off*off, cubes+off*off*off, count+1
		}
	}
	return cubes/count > clearSkew*math.Pow(squares/count, 1.5)
}

// inkOf is for walls of one colour on a floor of another. Paint is of a third hue.
func inkOf(wall, floor imaging.RGB) ink {
	// The floor and the walls are seen at these brightnesses, which leave room for what is lighter and darker.
	const paper, line = 200, 70
	// clearLuma is enough to tell the two by brightness alone, and a third hue counts paintGain times.
	const clearLuma, paintGain = 30, 4
	way := wall.From(floor)
	hue, lighter := way.WithoutGrey(), wall.Luma()-floor.Luma()
	return ink{lighter > 0, func(c imaging.RGB) (int, int) {
		v := c.From(floor)
		along := v.Along(way)
		// JPEG keeps the brightness of a thin line, and loses its colour.
		if max(lighter, -lighter) >= clearLuma {
			along = float32(c.Luma()-floor.Luma()) / float32(lighter)
		}
		return int(paper + (line-paper)*along), int(paintGain * max(0, v.WithoutGrey().Aside(hue, math.MaxFloat32)-greyChroma))
	}}
}
