package print_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"reflect"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/render"
)

// These tests hold all painters to the display list. They are here because only a package under cmd can import them all.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A sample is a maze, and what its lists say: plain, with distances, and as roads.
type sample struct {
	name string
	*maze.Maze
	figure                 *figure.Figure
	plain, shaded, asRoads reference
}

// samples has every feature, and every pair that a recipe allows.
var samples = sync.OnceValue(func() (all []sample) {
	holed := must(maze.NewMask(7, 7, func(x, y int) bool { return x > 0 && x+y > 1 }))
	features := []struct {
		name string
		add  func(*maze.Spec)
	}{
		{"hex", func(s *maze.Spec) { s.Shape = maze.Hex }},
		{"triangle", func(s *maze.Spec) { s.Shape = maze.Triangle }},
		{"circle", func(s *maze.Spec) { s.Shape, s.Width, s.Height = maze.Circle, 4, 4 }},
		{"mask", func(s *maze.Spec) { s.Mask = holed }},
		{"trim", func(s *maze.Spec) { s.Trim = 0.5 }},
		{"rooms", func(s *maze.Spec) { s.Rooms = 1 }},
		{"cave", func(s *maze.Spec) { s.Cave = true }},
		{"keys", func(s *maze.Spec) { s.Keys = 2 }},
		{"weave", func(s *maze.Spec) { s.Weave = 1 }},
		{"floors", func(s *maze.Spec) { s.Floors = 2 }},
		{"tiles", func(*maze.Spec) {}},
	}
	const shapes = 3 // the first features, which exclude each other
	add := func(name string, m *maze.Maze) {
		s := sample{name: name, Maze: m, figure: figure.New((*grid.Sealed)(m).Board())}
		of := func(style figure.Style) reference { return referenceFor(s.figure, s.figure.List(style)) }
		s.plain, s.shaded, s.asRoads = of(s.style(1)), of(s.shadedStyle(1)), of(s.roadStyle(1))
		all = append(all, s)
	}
	add("plain", must(maze.Generate(maze.Spec{Width: 7, Height: 7})))
	for j, second := range features {
		for i, first := range features[:j+1] {
			spec := maze.Spec{Width: 7, Height: 7, Seed: 1}
			first.add(&spec)
			if second.add(&spec); spec.Validate() != nil || i < j && j < shapes {
				continue
			}
			m := must(maze.Generate(spec))
			if second.name == "tiles" {
				if (*grid.Sealed)(m).Board().Features()&(grid.NonSquare|grid.WithCrossings|grid.WithFloors) != 0 {
					continue
				}
				m = asTiles(m)
			}
			add(first.name+"+"+second.name, m)
		}
	}
	return all
})

func asTiles(m *maze.Maze) *maze.Maze {
	var file bytes.Buffer
	err := format.Write(&file, m, format.Tiles, format.WriteOptions{})
	tiles, _, readErr := format.Read(&file, format.ReadOptions{})
	return must(tiles, errors.Join(err, readErr))
}

func eachSample(t *testing.T, test func(t *testing.T, s sample)) {
	var seen grid.Features
	for _, s := range samples() {
		seen |= s.figure.Features
		t.Run(s.name, func(t *testing.T) { test(t, s) })
	}
	if seen != grid.AllFeatures {
		t.Errorf("no sample has the features %b", grid.AllFeatures&^seen)
	}
}

var (
	black = color.RGBA{A: 0xff}
	red   = color.RGBA{0xff, 0, 0, 0xff}
	green = color.RGBA{0, 0xff, 0, 0xff}
)

// style is what package render chooses for renderStyle. A pixel is so many of its units.
func (s sample) style(pixel float64) figure.Style {
	style := figure.Style{
		Scale: cellSize * pixel, Wall: black, WallWidth: wallWidth * pixel, Rock: color.RGBA{0xb7, 0xb7, 0xb7, 0xff}, Caption: black,
		Line: s.figure.Line(s.Solve()), Route: red, RouteWidth: 6 * pixel, LaneWidth: 0.14 * cellSize * pixel, Start: green, Goal: green,
	}
	if s.figure.Board.Tiles {
		style.WallWidth, style.RouteWidth = 0, 8*pixel
	}
	return style
}

func (s sample) shadedStyle(pixel float64) figure.Style {
	style := s.style(pixel)
	style.Distances, style.Casing = s.Distances(), 4*pixel
	return style
}

func (s sample) roadStyle(pixel float64) figure.Style {
	style := s.style(pixel)
	style.WallWidth, style.Roads = wallWidth*pixel, &figure.Roads{Surface: white, Casing: 4 * pixel}
	return style
}

func (s sample) renderStyle(distances bool) render.Style {
	return render.Style{CellSize: cellSize, WallWidth: wallWidth, RouteColor: red, MarkColor: green, Route: s.Solve(), Distances: distances}
}

// origin is where package render puts the figure's Min.
func (s sample) origin() image.Point {
	scale := must(s.figure.Scale(figure.Scale{Cell: cellSize, Wall: wallWidth}))
	return image.Pt(1, 1).Mul(scale.Margin + scale.Wall/2)
}

func TestThePNGPaintsTheList(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		s.plain.check(t, "PNG", must(render.Image(s.Maze, s.renderStyle(false))), s.origin())
		s.shaded.check(t, "PNG with distances", must(render.Image(s.Maze, s.renderStyle(true))), s.origin())
	})
}

func TestTheSVGHasAClassForEachPartOfTheList(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		var file bytes.Buffer
		if err := render.SVG(&file, s.Maze, s.renderStyle(true)); err != nil {
			t.Fatal(err)
		}
		var got []figure.Part
		for _, class := range regexp.MustCompile(`class="(\w+)"`).FindAllStringSubmatch(file.String(), -1) {
			got = append(got, figure.Part(class[1]))
		}
		want := []figure.Part{"background"}
		for item := range s.figure.List(s.shadedStyle(1)) {
			want = append(want, item.Part)
		}
		if !slices.Equal(slices.Compact(got), slices.Compact(want)) {
			t.Errorf("classes %q, want %q", got, want)
		}
	})
}

// The page gets the Signs alone, and can draw polygons and labels.
func TestThePagesSignsAreThoseOfTheList(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		want := slices.DeleteFunc(slices.Collect(s.figure.List(s.style(1))), func(item figure.Item) bool { return item.Part != figure.Signs })
		got := s.figure.Signs(black)
		if !slices.EqualFunc(got, want, func(a, b figure.Item) bool { return reflect.DeepEqual(a, b) }) {
			t.Errorf("signs %v, want %v", got, want)
		}
		for _, item := range got {
			mark, _ := item.Form.(figure.Mark)
			if _, isLabel := item.Form.(figure.Label); !isLabel && mark.Corners == nil {
				t.Errorf("the page cannot draw %+v", item)
			}
		}
	})
}

// An animation has its own floors and route, and takes its walls from the cells' lists.
func TestTheGIFEndsOnTheList(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		spec, made := s.Spec()
		if !made {
			return // tiles have no carving
		}
		var file bytes.Buffer
		style := render.Style{CellSize: cellSize, WallWidth: wallWidth, WallColor: black, MarkColor: green}
		if err := render.GIF(t.Context(), &file, []maze.Spec{spec}, style); err != nil {
			t.Fatal(err)
		}
		movie := must(gif.DecodeAll(&file))
		last := image.NewRGBA(image.Rect(0, 0, movie.Config.Width, movie.Config.Height))
		for _, frame := range movie.Image {
			for i, index := range frame.Pix {
				if colour := frame.Palette[index].(color.RGBA); colour.A != 0 {
					last.SetRGBA(frame.Rect.Min.X+i%frame.Stride, frame.Rect.Min.Y+i/frame.Stride, colour)
				}
			}
		}
		f := figure.New(s.figure.Board.Unfilled())
		chosen := figure.Style{Scale: cellSize, Wall: black, WallWidth: wallWidth, Caption: palette.Soft, Start: green, Goal: green}
		// Signs lie on top, and the walls are never inset.
		list := []figure.Item{{Part: figure.Walls, Colour: black, Form: figure.Stroke{Edges: f.CellWalls, Width: wallWidth, Cap: f.Cap}}}
		for item := range f.List(chosen) {
			if item.Part == figure.Start || item.Part == figure.Goal {
				list = append(list, item)
			}
		}
		want := referenceFor(f, slices.Values(append(list, f.Signs(palette.Soft)...)))
		want.probes = slices.DeleteFunc(want.probes, func(p probe) bool { return p.part == "" })
		const titleAndPadding = 58
		width, _ := f.Pixels(figure.Scale{Cell: cellSize, Wall: wallWidth})
		want.check(t, "GIF", last, image.Pt((last.Rect.Dx()-width+wallWidth)/2, titleAndPadding+wallWidth/2))
	})
}
