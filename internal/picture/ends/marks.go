package ends

import (
	"image"
	"math"
	"slices"

	"github.com/maze/maze/internal/picture/imaging"
)

// A Mark is something in a picture that is neither wall nor floor: a patch of one colour, or a stroke that stands free.
type Mark struct {
	// At is its middle, in the picture's pixels.
	At image.Point
	// Tips are the two ends of a long, thin patch, which is a painted route.
	Tips []image.Point
	// Outside is for the caller to set, if it is not in the maze.
	Outside bool

	imaging.Part
	colour   imaging.RGB
	coloured bool
	shape    shape
	// touches is set if a wall is beside it, and long if it is a route or a picture.
	touches, long bool
	// first is one of its pixels. The others count those that were taken for walls and for floor.
	first, inWalls, onFloor int
}

type shape int

const (
	hollow shape = iota
	irregular
	symmetric
	disc
	star
)

const (
	// In degrees. JPEG shifts a small patch's hue by nearly sameHue, and a line's by closeHue. Its smear of a wall stays within
	// otherHue, and its specks within farHue.
	closeHue, sameHue, otherHue, farHue = 14, 28, 42, 56
	// paintDistance is how far a colour must be from any mixture of floor, wall and shadow. In a shadow, paint keeps dullChroma.
	paintDistance, dullChroma = 42, 21
	// vividChroma is more than JPEG leaves in a speck, so even one pixel of it is meant. So is more than a speck of deepChroma.
	vividChroma, deepChroma, largestSpeck = 150, 90, 20
	// Other patches need these shares of a cell's area: each piece, and pieces that lie close together.
	leastPiece, leastPatch = 1.0 / 150, 1.0 / 30
	// A cell counts as at least so many pixels there, since the specks of JPEG do not shrink with it.
	leastCell = 360
	// A patch that is longer than this many corridors is a route or a picture, and no end.
	longestMark = 3
	// A patch that is as thin as blur, and so many times as long, is the fringe of a line.
	sliver = 5
	// A picture with more patches than this is a photograph of something else.
	mostPatches = 2000
)

func hueGap(a, b imaging.RGB) float64 { return math.Abs(math.Remainder(a.Hue()-b.Hue(), 360)) }

func (m Mark) alike(other Mark) bool {
	return m.coloured == other.coloured && (!m.coloured || hueGap(m.colour, other.colour) < sameHue)
}

// A Drawing is what a reading has made of each pixel. Loose are the strokes that it does not take for walls.
type Drawing struct {
	*imaging.Image
	Walls, Floor, Loose []bool
	// Corridor is the usual width of one.
	Corridor float64
}

// Marks finds all that could show an end. Small patches in the colour of a painted route are pieces of that, and are left out.
func (d Drawing) Marks() (marks []Mark) {
	wall, _ := d.Commonest(func(pixel int) bool { return d.Walls[pixel] })
	paint := d.paint(wall)
	// A little colour in the walls is a mark that was taken for one. More is the walls' own.
	const little = 0.15
	walled := d.Where(func(pixel int) bool { return paint[pixel] && d.Walls[pixel] })
	if float64(count(walled)) > little*float64(count(d.Walls)) {
		paint = d.Where(func(pixel int) bool { return paint[pixel] && !walled[pixel] })
	}
	patches := d.patches(paint, wall)
	// In a fine maze a mark must be larger than a few corridors to be seen at all.
	const pictureShare = 1.0 / 12
	longest := max(longestMark*d.Corridor, pictureShare*float64(min(d.W, d.H)))
	isRoute := func(m Mark) bool { return m.Extent() > longest && m.onFloor > 0 }
	// A route may be in two pieces. More are pictures.
	const routePieces = 2
	isOneRoute := len(where(patches, isRoute)) <= routePieces
	for _, m := range patches {
		if m.long = isRoute(m); m.long && isOneRoute {
			m.Tips = d.tips(m, paint)
		}
		if m.long || m.Extent() <= longest && !slices.ContainsFunc(patches, func(other Mark) bool { return isRoute(other) && m.alike(other) }) {
			marks = append(marks, d.described(m, paint))
		}
	}
	ink := d.Where(func(pixel int) bool { return d.Loose[pixel] && !paint[pixel] })
	_, signs := d.Label(ink, imaging.EightWay)
	for _, sign := range signs[1:min(len(signs), mostPatches)] {
		// A patch of colour may have a dark outline.
		outlines := func(m Mark) bool { return sign.Centre().In(d.withFringe(m.Box)) && m.Extent() <= longest }
		if float64(sign.Area) >= leastPatch*d.Corridor*d.Corridor && !slices.ContainsFunc(patches, outlines) && d.isFirm(sign, wall) {
			marks = append(marks, d.described(Mark{Part: sign}, ink))
		}
	}
	return marks
}

// isFirm reports whether a stroke stands out nearly as the walls do, as the edge of a shadow does not.
func (d Drawing) isFirm(sign imaging.Part, wall imaging.RGB) bool {
	const share = 0.5
	box := d.withFringe(sign.Box)
	paper, most := d.Colours[d.Pixel(box.Min)], float32(0)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for _, c := range d.Colours[y*d.W:][box.Min.X:box.Max.X] {
			most = max(most, c.From(paper).Length())
		}
	}
	return most > share*wall.From(paper).Length()
}

func (d Drawing) withFringe(box image.Rectangle) image.Rectangle {
	return box.Inset(-imaging.Blur).Intersect(d.Inner())
}

func count(set []bool) (members int) {
	for _, in := range set {
		if in {
			members++
		}
	}
	return members
}

// described places a mark, and tells its shape. The disc and the star are those of package render.
func (d Drawing) described(m Mark, set []bool) Mark {
	// A disc fills 0.79 of its box. What fills less than sparsest is lines.
	const sparsest, leastDisc, mostDisc = 0.3, 0.68, 0.94
	// This share of a symmetric mark lies on its mirror image, even if it is tilted a little. A key has less.
	const leastMirrored = 0.7
	// A mark that is narrower than this share of a corridor lies in a wall, if that is on two sides of it or ends in it.
	// So does any that is partly in one, and nowhere on the floor.
	const narrower = 0.5
	at, centre, mirrored, rim := m.Centre(), d.Pixel(m.Centre()), 0, d.withFringe(m.Box)
	m.At = d.InPicture(centre)
	walls, _ := imaging.Border(rim, func(at image.Point) bool { return d.Walls[d.Pixel(at)] })
	m.touches = walls > 0
	for y := m.Box.Min.Y; y < m.Box.Max.Y; y++ {
		row := set[y*d.W:][m.Box.Min.X:m.Box.Max.X]
		for x, in := range row {
			if in && row[len(row)-1-x] {
				mirrored++
			}
		}
	}
	switch fill := float64(m.Area) / (m.Extent() * m.Breadth()); {
	case !set[centre]:
		m.shape = hollow
	case !m.IsOblong() && IsStar(d.Image, m.Centre(), m.Extent()/2):
		m.shape = star
	case float64(mirrored) < leastMirrored*float64(m.Area) || fill < sparsest:
		m.shape = irregular
	case !m.IsOblong() && fill > leastDisc && fill <= mostDisc:
		m.shape = disc
	default:
		m.shape = symmetric
	}
	sides := 0
	for _, side := range []image.Point{{rim.Min.X, at.Y}, {rim.Max.X - 1, at.Y}, {at.X, rim.Min.Y}, {at.X, rim.Max.Y - 1}} {
		if d.Walls[d.Pixel(side)] {
			sides++
		}
	}
	if m.coloured && m.Breadth() < narrower*d.Corridor && (sides > 1 || sides == 1 && m.shape != star && walls < min(rim.Dx(), rim.Dy())) || m.inWalls > 0 && m.onFloor == 0 {
		m.inWalls = m.Area
	}
	return m
}

// paint returns the pixels whose colour is no mixture of the floor's, the walls' and shadow.
func (d Drawing) paint(wall imaging.RGB) []bool {
	ground, _ := d.Commonest(func(pixel int) bool { return d.Floor[pixel] })
	toWall, toShadow := wall.From(ground), imaging.RGB{}.From(ground)
	// Where walls have several colours, each has a fringe of its own.
	ring := d.Ring()
	isFringe := func(pixel int) bool {
		return slices.ContainsFunc(ring, func(step int) bool {
			c, beside := d.Colours[pixel], d.Colours[pixel+step]
			return d.Walls[pixel+step] && beside.Chroma() > c.Chroma() && hueGap(c, beside) < sameHue
		})
	}
	return d.Where(func(pixel int) bool {
		c := d.Colours[pixel]
		if c.Chroma() <= paintDistance || ground.Chroma() > deepChroma && hueGap(c, ground) < sameHue || !d.Walls[pixel] && isFringe(pixel) {
			return false
		} else if v := c.From(ground); min(v.Aside(toWall, math.MaxFloat32), v.Aside(toShadow, 1)) <= paintDistance {
			return false
		}
		// JPEG smears a wall's hue over the floor, but never more strongly, and rings with others at the floor's brightness.
		stronger := c.Chroma() > wall.Chroma()+paintDistance && !d.Walls[pixel]
		const sameLuma, paler = 14, 2
		ringing := paler*c.Chroma() < wall.Chroma() && math.Abs(float64(c.Luma()-ground.Luma())) < sameLuma
		return wall.Chroma() < paintDistance || stronger && hueGap(c, wall) > closeHue || hueGap(c, wall) > otherHue && !ringing
	})
}

// patches parts paint by hue. Pieces of one hue that lie close, such as letters or the dots of a route, are one.
func (d Drawing) patches(paint []bool, wall imaging.RGB) (marks []Mark) {
	left, ring := slices.Clone(paint), d.Ring()
	tooSmall := func(m Mark, share float64) bool {
		vivid := m.colour.Chroma() >= vividChroma || m.Area > largestSpeck && m.colour.Chroma() >= deepChroma
		vivid = vivid && (wall.Chroma() < paintDistance || hueGap(m.colour, wall) > farHue)
		return float64(m.Area) < share*max(d.Corridor*d.Corridor, leastCell) && !vivid
	}
	for first, in := range left {
		if !in {
			continue
		}
		m, mean := Mark{first: first, coloured: true}, imaging.Mean{}
		left[first] = false
		for pending := []int{first}; len(pending) > 0; pending = pending[1:] {
			m.Add(imaging.Run(d.Point(pending[0]), 1))
			if mean.Add(d.Colours[pending[0]]); d.Walls[pending[0]] {
				m.inWalls++
			} else if d.Floor[pending[0]] {
				m.onFloor++
			}
			m.colour = mean.Colour()
			for _, step := range ring {
				if next := pending[0] + step; left[next] && hueGap(d.Colours[next], m.colour) < sameHue {
					left[next] = false
					pending = append(pending, next)
				}
			}
		}
		if !tooSmall(m, leastPiece) {
			marks = append(marks, m)
		}
		if len(marks) > mostPatches {
			return nil
		}
	}
	const nearShare = 1.0 / 3
	near := nearShare * d.Corridor
	for i := len(marks) - 1; i > 0; i-- {
		m := marks[i]
		beside := func(other Mark) bool {
			together := other.Box.Overlaps(m.Box.Inset(-int(near))) && m.alike(other)
			if !together || other.Extent() > longestMark*d.Corridor {
				return together && m.Extent() < near
			}
			imaging.Line(m.Centre(), other.Centre(), func(at image.Point) { together = together && !d.Walls[d.Pixel(at)] })
			return together
		}
		if j := slices.IndexFunc(marks[:i], beside); j >= 0 {
			marks[j].Add(m.Part)
			marks[j].inWalls, marks[j].onFloor = marks[j].inWalls+m.inWalls, marks[j].onFloor+m.onFloor
			marks = slices.Delete(marks, i, i+1)
		}
	}
	return slices.DeleteFunc(marks, func(m Mark) bool {
		isFringe := m.Breadth() <= min(imaging.Blur, near) && m.Extent() > sliver*m.Breadth()
		return isFringe || tooSmall(m, leastPatch)
	})
}

// tips returns the two ends of a patch that is one line, no wider than a corridor.
func (d Drawing) tips(m Mark, paint []bool) []image.Point {
	const whole = 0.9
	// In a shadow the line is too dull to count as paint, but goes on.
	line := d.Where(func(pixel int) bool {
		return paint[pixel] || d.Colours[pixel].Chroma() > dullChroma && hueGap(d.Colours[pixel], m.colour) < closeHue
	})
	tips, length, area := [3]int{m.first}, 0, 0
	for i := range 2 {
		area = 0
		d.Flood(tips[i], line, func(pixel, steps int) bool {
			tips[i+1], length, area = pixel, steps, area+1
			return true
		})
	}
	if float64(area) < whole*float64(m.Area) || float64(area) > float64(length)*(d.Corridor+1) {
		return nil
	}
	return []image.Point{d.InPicture(min(tips[1], tips[2])), d.InPicture(max(tips[1], tips[2]))}
}
