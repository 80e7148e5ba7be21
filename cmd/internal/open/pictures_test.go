package open_test

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/record"
	"github.com/maze/maze/render"
)

func TestOurPicturesReadBackExactly(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, random *rand.Rand) {
		m := anyMaze(random)
		style := anyStyle(random, m)
		for name, paint := range painters {
			options := format.ReadOptions{Fold: random.IntN(2) == 0 && !strings.Contains(asJSON(m), `"tiles"`)}
			back, report, err := read(paint.file(m, style), options)
			if err != nil || !trusted(report) || asJSON(back) != asJSON(m) {
				t.Errorf("%s: %v %v\n%+v\n%.300s", name, err, report.Notices, style, asJSON(m))
			}
		}
	})
}

// The checksum shows that an SVG of small cells is unchanged. In larger ones the pixels do, whatever an editor made of the text.
func TestAnSVGIsTrustedByItsTextOrItsPixels(t *testing.T) {
	eachSeed(t, 30, func(t *testing.T, random *rand.Rand) {
		m := anyMaze(random)
		style := anyStyle(random, m)
		file := string(painter(render.SVG).file(m, style))
		copies := []string{"\ufeff<?xml version=\"1.0\"?>\r\n" + strings.ReplaceAll(file, "\n", "\r\n")}
		if resaved := strings.ReplaceAll(file, "\n", "\n  "); style.CellSize == 0 || style.CellSize >= 10 {
			copies = append(copies, resaved)
		} else {
			checkDistrusted(t, "an SVG that was saved again", m, []byte(resaved))
		}
		for _, text := range copies {
			if back, report, err := read([]byte(text), format.ReadOptions{}); err != nil || !trusted(report) || asJSON(back) != asJSON(m) {
				t.Errorf("%v %v\n%+v\n%.300s", err, report.Notices, style, asJSON(m))
			}
		}
		line := `<path d="M0 0L9999 9999" stroke="#0f0" stroke-width="9"/>`
		for _, before := range []string{"</svg>", "<!--"} {
			checkDistrusted(t, "a line before "+before, m, []byte(strings.Replace(file, before, line+before, 1)))
		}
	})
}

func TestASolvedCopyOfAnSVGIsCheckedAgain(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 6, Height: 6, Keys: 1}))
	_, report, _ := read(painter(render.SVG).file(m, render.Style{}), format.ReadOptions{})
	solved := written(func(w io.Writer) error { return report.DrawRoute(w, m.Solve()) })
	painted := pixelsOf(solved)
	draw.Draw(painted, painted.Rect.Inset(painted.Rect.Dx()/3), image.Black, image.Point{}, draw.Src)
	checkDistrusted(t, "a blot", m, saved(painted, record.FromPNG(solved, 0)))
}

// checkDistrusted demands that a changed picture says so, and is declined if pixels cannot tell its maze.
func checkDistrusted(t *testing.T, what string, m *maze.Maze, file []byte) {
	t.Helper()
	_, report, err := read(file, format.ReadOptions{})
	if len(m.Keys())+len(m.Crossings()) > 0 || m.Floors() > 1 {
		if !strings.Contains(fmt.Sprint(err), "keys, crossings or floors") {
			t.Errorf("%s is not declined: %v\n%.300s", what, err, asJSON(m))
		}
	} else if trusted(report) || !strings.Contains(fmt.Sprint(report.Notices), "was not used") {
		t.Errorf("%s is not noticed: %v\n%.300s", what, report.Notices, asJSON(m))
	}
}

func TestAnotherWallOrEndIsNoticed(t *testing.T) {
	eachSeed(t, 25, func(t *testing.T, random *rand.Rand) {
		m := anyMaze(random)
		style := pick(random, render.Style{}, render.Style{WallColor: color.White, Background: color.Transparent},
			render.Style{WallColor: color.Gray{0x70}, Background: color.Gray{0x90}})
		style.CellSize = pick(random, 2+random.IntN(3), 2+random.IntN(20))
		moved := m.Point(anyCell(random, m))
		for what, other := range map[string]*maze.Maze{"a wall": withOtherWall(random, m), "the goal": must(m.WithEnds(m.Point(m.Start()), moved))} {
			for name, paint := range painters {
				if original, changed := paint.file(m, style), pixelsOf(paint.file(other, style)); !slices.Equal(changed.Pix, pixelsOf(original).Pix) {
					checkDistrusted(t, fmt.Sprintf("%s in %s of %+v", what, name, style), m, saved(changed, recordOf(original)))
				}
			}
		}
	})
}

func TestOneWallAmongManyIsNoticed(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 150, Height: 150, Ends: maze.Farthest, Seed: 6}))
	for name, paint := range painters {
		file := asPNG(paint.file(m, render.Style{}))
		if back, _, err := read(file, format.ReadOptions{}); err != nil || asJSON(back) != asJSON(m) {
			t.Fatalf("%s: %v", name, err)
		}
		changed := pixelsOf(paint.file(withOtherWall(rand.New(rand.NewPCG(1, 2)), m), render.Style{}))
		checkDistrusted(t, name, m, saved(changed, recordOf(file)))
	}
}

func TestAWallPaintedAcrossTheRouteIsNeverCrossed(t *testing.T) {
	eachSeed(t, 40, func(t *testing.T, random *rand.Rand) {
		m := must(maze.Generate(maze.Spec{Width: 8, Height: 8, Seed: random.Uint64()}))
		style := render.Style{CellSize: 4 + random.IntN(12), NoMarks: random.IntN(2) == 0}
		file, route := painter(render.PNG).file(m, style), m.Solve()
		_, report, _ := read(file, format.ReadOptions{})
		from := 2 + random.IntN(len(route)-5)
		step := must(report.Pixels(route[from : from+2]))
		a, b := image.Point(step[0]), image.Point(step[len(step)-1])
		along := image.Pt(b.Y-a.Y, b.X-a.X).Div(style.CellSize)
		reach := along.Mul(style.CellSize/2 + 1)
		line := image.Rectangle{a.Add(b).Div(2).Sub(reach), a.Add(b).Div(2).Add(reach)}.Canon()
		line.Max = line.Max.Add(image.Pt(1, 1))
		painted, colour := pixelsOf(file), pick[color.Color](random, color.Black, color.Gray{0xc0}, color.NRGBA{R: 0xff, A: 0xff}, color.NRGBA{B: 0xff, A: 0xff})
		draw.Draw(painted, line, image.NewUniform(colour), image.Point{}, draw.Src)
		if back, report, err := read(saved(painted, recordOf(file)), format.ReadOptions{}); err == nil && back.Solve() != nil {
			t.Errorf("%v at %v in %+v is crossed: %v", colour, line, style, report.Notices)
		}
	})
}

func TestEndsOnDarkMarksDoNotTurnTheWallsIntoFloor(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 12, Height: 12, Seed: 1}))
	bare := saved(pixelsOf(painter(render.PNG).file(m, render.Style{CellSize: 2})), nil)
	_, report, err := read(bare, format.ReadOptions{StartPixel: &maze.Point{X: 2, Y: 2}, GoalPixel: &maze.Point{X: 24, Y: 24}})
	if !strings.Contains(fmt.Sprint(err), "the dark part or the light part") {
		t.Errorf("%v %v", err, report.Notices)
	}
}

func TestEditsAreNoticed(t *testing.T) {
	for _, spec := range []maze.Spec{{}, {Shape: maze.Hex, Keys: 1}} {
		spec.Width, spec.Height = 6, 6
		m := must(maze.Generate(spec))
		file := painter(render.PNG).file(m, render.Style{CellSize: 20, Distances: spec.Keys > 0})
		_, report, _ := read(file, format.ReadOptions{})
		corridor := image.Point(must(report.Pixels([]int{m.Solve()[2]}))[0])
		for what, edit := range map[string]func(*image.NRGBA) image.Image{
			"a crop": func(p *image.NRGBA) image.Image { return p.SubImage(p.Rect.Inset(4)) },
			"a flip": func(p *image.NRGBA) image.Image {
				rows := slices.Collect(slices.Chunk(p.Pix, p.Stride))
				slices.Reverse(rows)
				p.Pix = slices.Concat(rows...)
				return p
			},
			"a pale hairline": func(p *image.NRGBA) image.Image {
				draw.Draw(p, image.Rect(0, -9, 1, 9).Add(corridor), image.NewUniform(color.Gray{0xc0}), image.Point{}, draw.Src)
				return p
			},
			"a thumbnail": func(p *image.NRGBA) image.Image { return resized(p, 0.1) },
		} {
			checkDistrusted(t, what, m, saved(edit(pixelsOf(file)), recordOf(file)))
		}
	}
}

func resized(picture image.Image, zoom float64) image.Image {
	size := picture.Bounds().Size()
	result := image.NewNRGBA(image.Rect(0, 0, int(zoom*float64(size.X)+0.5), int(zoom*float64(size.Y)+0.5)))
	draw.CatmullRom.Scale(result, result.Rect, picture, picture.Bounds(), draw.Src, nil)
	return result
}

func TestResizedAndFlattenedCopiesAreTrusted(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 8, Height: 8, Keys: 2, Weave: 1}))
	file := painter(render.PNG).file(m, render.Style{Background: color.Transparent})
	onWhite := pixelsOf(painter(render.PNG).file(m, render.Style{}))
	for _, zoom := range []float64{1, 0.5, 0.75, 1.3, 2} {
		if back, _, err := read(saved(resized(onWhite, zoom), recordOf(file)), format.ReadOptions{}); err != nil || asJSON(back) != asJSON(m) {
			t.Errorf("at %v times the size: %v", zoom, err)
		}
	}
}

func TestARouteInOurPictureKeepsToItsCorridors(t *testing.T) {
	eachSeed(t, 40, func(t *testing.T, random *rand.Rand) {
		const cell = 20
		m := anyMaze(random)
		route := m.Solve()
		if route == nil {
			return
		}
		green := color.NRGBA{0, 0xff, 0, 0xff}
		file := painter(render.PNG).file(m, render.Style{CellSize: cell, WallColor: green, NoMarks: true})
		_, report, _ := read(file, format.ReadOptions{})
		pixels, picture := must(report.Pixels(route)), pixelsOf(file)
		var jumps, walls int
		for i, at := range pixels[1:] {
			if math.Hypot(float64(at.X-pixels[i].X), float64(at.Y-pixels[i].Y)) != 1 {
				jumps++
			}
			if picture.At(at.X, at.Y) == green && picture.At(pixels[i].X, pixels[i].Y) != green {
				walls++
			}
		}
		for i, to := range route[1:] {
			if from := m.Point(route[i]); m.Floor(to) != m.Floor(route[i]) {
				jumps--
			} else if at := m.Point(to); m.Shape() == maze.Square && max(at.X-from.X, from.X-at.X, at.Y-from.Y, from.Y-at.Y) == 2 {
				walls -= 2 // the rails of a bridge
			}
		}
		if jumps != 0 || walls > 0 {
			t.Errorf("%d jumps and %d walls too many in %.300s", jumps, walls, asJSON(m))
		}

		// The solved picture reads back too, and so do the ends of its route as pixels.
		solved := written(func(w io.Writer) error { return report.DrawRoute(w, route) })
		drawn, bare := pixelsOf(solved), pixelsOf(file)
		for _, at := range pixels {
			if drawn.At(at.X, at.Y) == bare.At(at.X, at.Y) && len(m.Crossings()) == 0 {
				t.Fatalf("no route is drawn at %v", at)
			}
		}
		back, _, err := read(solved, format.ReadOptions{StartPixel: &pixels[len(pixels)-1], GoalPixel: &pixels[0]})
		if want := must(m.WithEnds(m.Point(route[len(route)-1]), m.Point(route[0]))); err != nil || asJSON(back) != asJSON(want) {
			t.Errorf("with the ends swapped: %v\n%.300s", err, asJSON(m))
		}
	})
}

// The pictures in testdata/frozen are what people have stored: if this test fails, the code is wrong.
// A painter that changes must still draw the old way for an old record.
func TestFrozenPictures(t *testing.T) {
	mazes, _ := filepath.Glob("../../../testdata/frozen/pictures/*.json")
	if len(mazes) == 0 {
		t.Fatal("there are no samples")
	}
	for _, name := range mazes {
		want, _, _ := read(must(os.ReadFile(name)), format.ReadOptions{})
		for _, picture := range must(filepath.Glob(strings.TrimSuffix(name, "json") + "*g")) {
			back, report, err := read(must(os.ReadFile(picture)), format.ReadOptions{Fold: strings.HasSuffix(picture, ".tiles.png")})
			if err != nil || !trusted(report) || asJSON(back) != asJSON(want) {
				t.Errorf("%s: %v %v", picture, err, report.Notices)
			}
		}
	}
}

func TestSVGsOfManyPathsReadBack(t *testing.T) {
	for spec, style := range map[maze.Spec]render.Style{
		{Width: 120, Height: 120, Weave: 1, Seed: 3}:           {WallColor: color.NRGBA{A: 0x80}, Background: color.Transparent},
		{Width: 100, Height: 100, Rooms: 30, Keys: 3, Seed: 3}: {Distances: true, CellSize: 25},
	} {
		m := must(maze.Generate(spec))
		style.Route = m.Solve()
		if back, _, err := read(painter(render.SVG).file(m, style), format.ReadOptions{}); err != nil || asJSON(back) != asJSON(m) {
			t.Errorf("%s: %v", m.Code(), err)
		}
	}
}
