package format_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/maze/maze"
	"github.com/maze/maze/render"
)

// A sketch is a maze drawn black on white, for a style to change.
type sketch struct {
	*copied
	m     *maze.Maze
	style render.Style
	// box holds the walls, and ends are the middles of the start and the goal.
	box  image.Rectangle
	ends [2]image.Point
}

func fill(picture *image.RGBA, box image.Rectangle, colour color.Color) {
	draw.Draw(picture, box, image.NewUniform(colour), image.Point{}, draw.Over)
}

func around(at image.Point, radius int) image.Rectangle {
	return image.Rectangle{at, at.Add(image.Pt(1, 1))}.Inset(-radius)
}

// ink draws the walls, and the floor, in a colour for each place.
func (s sketch) ink(colours func(at image.Point) (wall, floor color.RGBA)) {
	s.recolour(func(x, y, channel int, value float64) float64 {
		wall, floor := colours(image.Pt(x, y))
		from, to := float64([]uint8{wall.R, wall.G, wall.B}[channel]), float64([]uint8{floor.R, floor.G, floor.B}[channel])
		return from + (to-from)*value/255
	})
}

var (
	paperWhite = color.RGBA{255, 255, 255, 255}
	inks       = []color.RGBA{{220, 40, 40, 255}, {30, 140, 60, 255}, {40, 70, 200, 255}, {240, 150, 20, 255}, {130, 50, 160, 255}, {20, 20, 20, 255}}
)

// styles are ways in which other people draw mazes.
var styles = map[string]struct {
	square, closed bool
	wall           int
	apply          func(s sketch)
}{
	"walls of several colours": {apply: func(s sketch) {
		size, first := 40+s.random.IntN(120), s.random.IntN(len(inks))
		s.ink(func(at image.Point) (_, _ color.RGBA) {
			return inks[(first+at.X/size+2*(at.Y/size))%len(inks)], paperWhite
		})
	}},
	"one darker wall": {apply: func(s sketch) {
		dark, grey := around(s.box.Min.Add(s.box.Max).Div(2), drawnCell), uint8(s.between(140, 215))
		outer := s.random.IntN(2) == 0
		s.ink(func(at image.Point) (_, _ color.RGBA) {
			if outer && !at.In(s.box.Inset(s.style.WallWidth+1)) || !outer && at.In(dark) {
				return color.RGBA{A: 255}, paperWhite
			}
			return color.RGBA{grey, grey, grey, 255}, paperWhite
		})
	}},
	"seams": {square: true, wall: 12, apply: func(s sketch) {
		step, seam := drawnCell/(1+s.random.IntN(2)), uint8(s.between(190, 255))
		s.recolour(func(x, y, _ int, value float64) float64 {
			if image.Pt(x, y).In(s.box.Inset(1)) && ((x-s.box.Min.X)%step == step-2 || (y-s.box.Min.Y)%step == step-2) {
				return float64(seam)
			}
			return value
		})
	}},
	"wide walls": {square: true, wall: 14, apply: widen},
	"hollow walls": {square: true, wall: 10, apply: func(s sketch) {
		line, solid := 1+s.random.IntN(3), s.snapshot()
		for pixel := range len(solid.Pix) / 4 {
			at := image.Pt(pixel%s.Rect.Dx(), pixel/s.Rect.Dx())
			box := around(at, line)
			isWall := func(x, y int) bool { return solid.RGBAAt(x, y) == color.RGBA{A: 255} }
			if isWall(box.Min.X, box.Min.Y) && isWall(box.Max.X-1, box.Min.Y) && isWall(box.Min.X, box.Max.Y-1) && isWall(box.Max.X-1, box.Max.Y-1) {
				s.SetRGBA(at.X, at.Y, paperWhite)
			}
		}
	}},
	"dark corridors": {square: true, wall: 14, apply: func(s sketch) {
		darkenCorridors(s)
		s.warp(s.box.Dx(), s.box.Dy(), func(x, y float64) (_, _ float64) { return x + float64(s.box.Min.X), y + float64(s.box.Min.Y) })
	}},
	"dark corridors with marks": {square: true, closed: true, wall: 14, apply: func(s sketch) {
		darkenCorridors(s)
		fill(s.RGBA, around(s.ends[0], 3), color.RGBA{40, 200, 60, 255})
		fill(s.RGBA, around(s.ends[1], 3), color.RGBA{230, 30, 30, 255})
	}},
	"marks of one pixel": {closed: true, apply: func(s sketch) {
		fill(s.RGBA, around(s.ends[0], 0), color.RGBA{0, 255, 0, 255})
		fill(s.RGBA, around(s.ends[1], 0), color.RGBA{255, 0, 0, 255})
	}},
	"a dark blue mark": {closed: true, apply: func(s sketch) {
		fill(s.RGBA, around(s.ends[0], 3+s.random.IntN(4)), color.RGBA{0, 0, uint8(s.between(110, 160)), 255})
		fill(s.RGBA, around(s.ends[1], 3+s.random.IntN(4)), color.RGBA{230, 30, 30, 255})
	}},
	"clip art": {apply: func(s sketch) {
		const room, radius = 90, 32
		s.pad(room)
		box := s.box.Add(image.Pt(room, room)).Inset(-radius - 3 - s.random.IntN(20))
		for _, centre := range []image.Point{
			{box.Min.X, int(s.between(float64(box.Min.Y), float64(box.Max.Y)))}, {int(s.between(float64(box.Min.X), float64(box.Max.X))), box.Max.Y},
		} {
			colour := inks[s.random.IntN(len(inks))]
			// A flower with a dark outline and an eye.
			for pixel := range 4 * radius * radius {
				x, y := float64(pixel%(2*radius)-radius), float64(pixel/(2*radius)-radius)
				at, depth := centre.Add(image.Pt(int(x), int(y))), radius*(0.8+0.2*math.Cos(5*math.Atan2(y, x)))-math.Hypot(x, y)
				if depth > 2 && math.Hypot(x, y) > 5 {
					s.SetRGBA(at.X, at.Y, colour)
				} else if depth > 0 {
					s.SetRGBA(at.X, at.Y, color.RGBA{A: 255})
				}
			}
		}
	}},
	"words at the openings": {square: true, apply: func(s sketch) {
		const room, zoom = 30, 3
		s.pad(room)
		s.scale(zoom)
		for end, text := range []string{"START", "FINISH"} {
			word := image.NewRGBA(image.Rect(0, 0, 7*len(text), 10))
			(&font.Drawer{Dst: word, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(0, 10)}).DrawString(text)
			size, gap := word.Rect.Max.Mul(int(s.between(15, 30))).Div(10), 2+s.random.IntN(20)
			at := image.Pt(zoom*(s.ends[end].X+room)-size.X/2, []int{zoom*(s.box.Min.Y+room) - gap - size.Y, zoom*(s.box.Max.Y+room) + gap}[end])
			draw.BiLinear.Scale(s, image.Rectangle{at, at.Add(size)}, word, word.Rect, draw.Over, nil)
		}
	}},
	"a shadow beside it": {square: true, apply: func(s sketch) {
		depth, gap, shadow := 5+s.random.IntN(10), s.random.IntN(3)*2, color.RGBA{A: uint8(s.between(30, 90))}
		fill(s.RGBA, image.Rect(s.box.Min.X+depth, s.box.Max.Y+gap, s.box.Max.X+gap, s.box.Max.Y+gap+depth), shadow)
		fill(s.RGBA, image.Rect(s.box.Max.X+gap, s.box.Min.Y+depth, s.box.Max.X+gap+depth, s.box.Max.Y+gap+depth), shadow)
	}},
}

func (s sketch) snapshot() *image.RGBA {
	return &image.RGBA{Pix: slices.Clone(s.Pix), Stride: s.Stride, Rect: s.Rect}
}

// widen thickens the walls until they are up to three times as wide as the corridors.
func widen(s sketch) {
	by, old := 1+s.random.IntN(3), s.snapshot()
	for pixel := range len(old.Pix) / 4 {
		if at := image.Pt(pixel%s.Rect.Dx(), pixel/s.Rect.Dx()); old.Pix[4*pixel] < 128 {
			fill(s.RGBA, around(at, by).Intersect(s.box), color.Black)
		}
	}
}

func darkenCorridors(s sketch) {
	widen(s)
	s.ink(func(at image.Point) (_, _ color.RGBA) {
		if at.In(s.box) {
			return paperWhite, color.RGBA{20, 20, 20, 255}
		}
		return paperWhite, paperWhite
	})
}

// boundsOf returns the box round the pixels of a colour.
func boundsOf(picture *image.RGBA, colour color.RGBA) (box image.Rectangle) {
	for pixel := range len(picture.Pix) / 4 {
		if at := image.Pt(pixel%picture.Rect.Dx(), pixel/picture.Rect.Dx()); picture.RGBAAt(at.X, at.Y) == colour {
			box = box.Union(around(at, 0))
		}
	}
	return box
}

func styledTrial(t testing.TB, name string, seed uint64) trial {
	random, style := rand.New(rand.NewPCG(seed, 26)), styles[name]
	spec := maze.Spec{Algorithm: maze.Wilson, Seed: seed, Shape: maze.Shapes()[seed%4], Width: 8 + random.IntN(7), Height: 8 + random.IntN(7), Ends: maze.Border}
	if style.square || style.closed && spec.Shape == maze.Circle {
		spec.Shape = maze.Square
	} else if spec.Shape == maze.Circle {
		spec.Width, spec.Height = spec.Width/2, 0
	}
	if style.closed {
		spec.Ends, spec.Start, spec.Goal = "", &maze.Point{X: 2, Y: 2}, &maze.Point{X: spec.Width - 3, Y: spec.Height - 3}
	}
	s := sketch{m: generate(t, spec), style: render.Style{
		CellSize: drawnCell, WallWidth: max(style.wall, 2+random.IntN(4)), NoMarks: true, WallColor: color.Black, Background: paperWhite,
	}}
	s.copied = newCopy(drawn(t, s.m, s.style), random)
	s.box = boundsOf(s.RGBA, color.RGBA{A: 255})
	marked := s.style
	marked.NoMarks, marked.MarkColor = false, pureBlue
	both := drawn(t, s.m, marked)
	for end, half := range []image.Rectangle{{Max: both.Rect.Max.Div(2)}, {both.Rect.Max.Div(2), both.Rect.Max}} {
		alone := image.NewRGBA(both.Rect)
		draw.Draw(alone, half, both, half.Min, draw.Src)
		box := boundsOf(alone, pureBlue)
		s.ends[end] = box.Min.Add(box.Max).Div(2)
	}
	style.apply(s)
	done := fmt.Sprintf("%s %d, %s", name, seed, spec.Shape)
	for _, distortion := range distortions {
		if (distortion.name == "scale" || distortion.name == "jpeg") && name != "marks of one pixel" && random.IntN(3) == 0 {
			distortion.apply(s.copied)
			done += ", " + distortion.name
		}
	}
	return newTrial(t, done, s.copied, s.m, s.style)
}

func TestOtherStylesGiveTheTrueRoute(t *testing.T) {
	for name := range styles {
		t.Run(name, func(t *testing.T) {
			judgeAll(t, 6, 0.9, func(seed uint64) trial { return styledTrial(t, name, seed) })
		})
	}
}
