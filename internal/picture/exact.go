package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/picture/verify"
	"github.com/maze/maze/internal/tilemap"
)

// mostMarked is the most pixels that are searched for marks. Beyond it the search would take gigabytes.
const mostMarked = 1 << 24

// An exact is a picture whose walls keep to a square grid pixel for pixel.
type exact struct {
	source
	// pixels and tiles are those of frame, which holds the walls.
	pixels, tiles *tilemap.Bitmap
	frame         image.Rectangle
	bands         tilemap.Bands
	// coloured is set if there is a third hue, shaded if any third colour, and signed if something may stand free in a cell.
	coloured, shaded, signed bool
}

// exactReading returns nil for a picture that is not exact, with such walls.
func exactReading(r *codec.Reader, decoded image.Image, light bool) *reading {
	e := &exact{source: source{image: decoded}}
	if !e.findWalls(light) {
		return nil
	}
	e.findTiles()
	given := givenPixels(r, e.tiles.Width, e.tiles.Height, e.centre)
	// Cells that are not regular have an outline of their own, whose outside is no floor.
	regular := e.tiles.CheckRegular() == nil
	if e.cells && !regular || !isMaze(e.tiles, regular, r.Start != nil && r.Goal != nil) {
		return nil
	}
	c := &reading{light: light, claim: verify.Claim{Corridor: float64(e.corridor), Borderless: true}}
	size := decoded.Bounds().Size()
	if (e.coloured || e.signed || e.shaded) && size.X*size.Y <= mostMarked {
		if c.pixels = imaging.New(decoded, 1); !regular {
			// A corridor may be several tiles wide.
			walls := c.pixels.Where(func(pixel int) bool { return e.isInked(c.pixels.InPicture(pixel)) })
			c.claim.Corridor = max(c.claim.Corridor, c.pixels.UsualWidth(c.pixels.Distances(walls), e.frame.Add(image.Pt(1, 1))))
		}
	}
	clues := e.clues(c.pixels)
	c.ends, c.doubt = clues.Choose(given)
	places := []image.Point{c.ends[0].At, c.ends[1].At}
	if c.doubt == nil {
		if c.seen = c.ends[:]; c.ends[0].Why > ends.AtOpening {
			c.claim.Shortest = toMiddle * float64(min(e.frame.Dx(), e.frame.Dy()))
		}
	} else if c.ends, places = [2]ends.End{}, nil; len(clues.Marks) > 0 {
		places = []image.Point{e.frame.Min, e.frame.Max} // or a notice would say that nothing is marked
	}
	// Bare tiles are a program's, which runs from corner to corner. A drawing would show its ends, and JPEG may have blurred them.
	mayBeLines := e.floorMayBeLines(regular, light)
	if !e.cells && !e.shaded && !mayBeLines && len(clues.Openings) == 0 && pixelEnds(r) == [2]*image.Point{} {
		c.doubt = nil
	}
	for end, at := range pixelEnds(r) {
		if at != nil && !e.isInside(*at, clues.Openings) {
			c.doubt = misplaced(end, *at)
		}
	}
	// Irregular tiles may be a drawing's pixels, so any plan of a scan counts for more, as these have no cells.
	if regular || size.X*size.Y > mostMarked {
		c.cells, c.area = float64(e.tiles.Width/2*(e.tiles.Height/2)), float64(e.frame.Dx()*e.frame.Dy())
		c.final = c.pixels == nil && (c.doubt == nil || !mayBeLines && !e.marginMayBeWall())
	}
	c.forms = append(c.forms, func(r *codec.Reader) (*source, error) {
		noteMargin(r, e.frame, size)
		if b := e.bands; e.cells {
			r.Notef("Walls of %d px and corridors of %d px were each taken as one tile.", "벽 %d픽셀과 복도 %d픽셀을 각각 타일 하나로 보았습니다.", b.Wall, b.Corridor)
		} else if b.Wall > 1 {
			r.Notef("A tile was taken to be %[1]dx%[1]d pixels.", "%[1]dx%[1]d픽셀을 타일 하나로 보았습니다.", b.Wall)
		}
		from, tiles := e.source, *e.tiles
		return &from, from.fromTiles(r, &tiles, places)
	})
	return c
}

// isInked reports whether a pixel of the picture has the walls' colour.
func (e *exact) isInked(at image.Point) bool {
	return at.In(e.frame) && e.pixels.Wall(at.X-e.frame.Min.X, at.Y-e.frame.Min.Y)
}

// isInside reports whether a pixel is in a corridor, on a wall beside one, or before an opening.
func (e *exact) isInside(at image.Point, openings []image.Point) bool {
	const beside, before = 1.1, 3 // corridors
	tile := e.nearestTile(e.tiles, at)
	nearest := e.centre(tile.X, tile.Y)
	far := imaging.Apart(at, nearest) / float64(e.corridor)
	return at.In(e.frame) && far <= beside || far <= before && slices.Contains(openings, nearest)
}

// clues takes marks from the picture's pixels, unless those are nil.
func (e *exact) clues(picture *imaging.Image) ends.Clues {
	c := ends.Clues{Pitch: float64(e.bands.Wall + e.bands.Corridor)}
	tiles := *e.tiles
	tiles.FindGaps()
	for _, gap := range tiles.Gaps {
		c.Openings = append(c.Openings, e.centre(gap.X, gap.Y))
	}
	middle := image.Pt(tiles.Width/2, tiles.Height/2)
	if walls, _ := imaging.Border(image.Rectangle{middle, middle.Add(image.Pt(1, 1))}.Inset(-1), func(at image.Point) bool {
		return !at.In(image.Rect(0, 0, tiles.Width, tiles.Height)) || tiles.Wall(at.X, at.Y)
	}); walls == 0 {
		c.Middle = new(e.centre(middle.X, middle.Y))
	}
	if picture == nil {
		return c
	}
	d := ends.Drawing{Image: picture, Corridor: float64(e.corridor), Loose: make([]bool, len(picture.Colours))}
	d.Walls = picture.Where(func(pixel int) bool {
		at, inked := picture.InPicture(pixel).Sub(e.frame.Min), e.isInked(picture.InPicture(pixel))
		d.Loose[pixel] = inked && !tiles.Wall(e.bands.Index(at.X), e.bands.Index(at.Y))
		return inked && !d.Loose[pixel]
	})
	d.Floor = picture.Not(d.Walls)
	c.Marks = d.Marks()
	for i, m := range c.Marks {
		c.Marks[i].Outside = !m.At.In(e.frame)
	}
	return c
}

// findWalls takes for walls the pixels of the darker or the lighter of the two commonest colours. A third colour is floor.
func (e *exact) findWalls(light bool) bool {
	// A colour this far from any mixture of the two is a third.
	const third = 60
	colourAt, size := colours(e.image), e.image.Bounds().Size()
	wall, floor, found := twoColours(e.image)
	if !found {
		return false
	} else if light == (wall.Luma() < floor.Luma()) {
		wall, floor = floor, wall
	}
	// checkImageSize has passed the size.
	e.pixels, _ = tilemap.NewBitmap(size.X, size.Y, position)
	// The last two colours spare nearly every look-up.
	var last, before struct {
		colour        color.RGBA
		isWall, isSet bool
	}
	for y := range size.Y {
		left, right := -1, -1
		for x := range size.X {
			if colour := colourAt(x, y); colour != last.colour || !last.isSet {
				if last, before = before, last; colour != last.colour || !last.isSet {
					e.shaded = e.shaded || last.isSet
					v, way := onWhite(colour).From(floor), wall.From(floor)
					isThird := v.WithoutGrey().Aside(way.WithoutGrey(), 1) > third
					last.colour, last.isWall, last.isSet, e.coloured = colour, !isThird && v.Along(way) > 0.5, true, e.coloured || isThird
				}
			}
			if last.isWall {
				e.pixels.Walls.Add(y*size.X + x)
				if right = x; left < 0 {
					left = x
				}
			}
		}
		if left >= 0 {
			e.frame = e.frame.Union(image.Rect(left, y, right+1, y+1))
		}
	}
	if e.frame.Size() != size {
		e.pixels = e.pixels.Shrink(between(e.frame.Min.X, e.frame.Max.X), between(e.frame.Min.Y, e.frame.Max.Y))
	}
	return true
}

func onWhite(c color.RGBA) imaging.RGB { return imaging.RGB{c.R + ^c.A, c.G + ^c.A, c.B + ^c.A} }

// twoColours returns the commonest two in a sample, if they make up most of it, as they do not in a photograph.
func twoColours(decoded image.Image) (first, second imaging.RGB, found bool) {
	// The step from one sample to the next is prime, so that it keeps to no column.
	const samples, step, same, different = 1 << 14, 7919, 24, 96
	// Shades between the two are a drawing's soft edges. Other colours may be a painted route.
	const mostSoft, mostOthers = 0.02, 0.3
	colourAt, size := colours(decoded), decoded.Bounds().Size()
	var sample []imaging.RGB
	for i, count := 0, min(samples, size.X*size.Y); i < count; i++ {
		sample = append(sample, onWhite(colourAt(i*step%size.X, i*size.Y/count)))
	}
	commonest := func(test func(imaging.RGB) bool) imaging.RGB {
		var counted imaging.Histogram
		for _, c := range sample {
			if test(c) {
				counted.Add(c)
				found = true
			}
		}
		return counted.Commonest()
	}
	first = commonest(func(imaging.RGB) bool { return true })
	found = false
	second = commonest(func(c imaging.RGB) bool { return c.From(first).Length() > different })
	var soft, others float64
	for _, c := range sample {
		if v := c.From(first); min(v.Length(), c.From(second).Length()) > same {
			if others++; v.Aside(second.From(first), 1) < same {
				soft++
			}
		}
	}
	return first, second, found && soft <= mostSoft*float64(len(sample)) && others <= mostOthers*float64(len(sample))
}

func between(first, last int) (all []int) {
	for n := first; n <= last; n++ {
		all = append(all, n)
	}
	return all
}
