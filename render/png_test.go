package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/raster"
)

func drawPNG(t *testing.T, m *maze.Maze, style Style) (image.Image, *raster.View) {
	t.Helper()
	var file bytes.Buffer
	if err := PNG(&file, m, style); err != nil {
		t.Fatal(err)
	}
	return must(png.Decode(&file)), &must(newPicture(m, style, (*figure.Figure).CheckPNG)).View
}

func TestPNGShowsWallsEndsAndRoute(t *testing.T) {
	eachMaze(t, func(t *testing.T, m *maze.Maze) {
		blue, route := color.RGBA{0, 0, 0xff, 0xff}, m.Solve()
		picture, v := drawPNG(t, m, Style{CellSize: 24, Route: route, MarkColor: blue})
		checkWalls(t, picture, v, black)
		for cell := range m.Len() {
			want := white
			switch at := slices.Index(route, cell); {
			case at == 0 || at == len(route)-1:
				want = blue
			case at > 0 && (m.Shape() == maze.Triangle || m.Shape() == maze.Circle):
				continue // the line may pass beside the centre
			case at > 0:
				want = red
			}
			if got := colourAt(picture, v, v.Board.Centre(cell)); m.Contains(cell) && got != want {
				t.Fatalf("cell %d is %v, want %v", cell, got, want)
			}
		}
	})
}

func TestImageIsTheDecodedPNG(t *testing.T) {
	eachMaze(t, func(t *testing.T, m *maze.Maze) {
		for _, style := range []Style{
			{CellSize: 15, Route: m.Solve(), Distances: true},
			{CellSize: 15, Background: color.Transparent, WallColor: color.NRGBA{0x1a, 0x22, 0x36, 0x80}},
		} {
			if want, _ := drawPNG(t, m, style); !reflect.DeepEqual(must(Image(m, style)), want) {
				t.Errorf("they differ with %+v", style)
			}
		}
	})
}

// The expected pixels come from Tiles and arithmetic, and not from the geometry.
func TestSquareCellsAreSharp(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 6, Height: 4}))
	tiles := must(m.Tiles())
	tiles[0][1], tiles[8][11] = false, false
	for _, size := range [][2]int{{2, 1}, {9, 2}, {10, 3}, {11, 5}} {
		cell, wall := size[0], size[1]
		picture, _ := drawPNG(t, m, Style{CellSize: cell, WallWidth: wall, NoMarks: true})
		margin := (picture.Bounds().Dx() - 6*cell - wall) / 2
		tile := func(pixel int) int { return (pixel-margin)/cell*2 + min((pixel-margin)%cell/wall, 1) }
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				want := white
				if image.Pt(x, y).In(picture.Bounds().Inset(margin)) && tiles[tile(y)][tile(x)] {
					want = black
				}
				if got := picture.At(x, y); got != want {
					t.Fatalf("cell %d, wall %d: pixel %d,%d is %v", cell, wall, x, y, got)
				}
			}
		}
	}
}

func TestTileMazeIsItsTiles(t *testing.T) {
	rows := []string{"# ####", "#   ##", "# #  #", "#   # ", "### # "}
	for _, cell := range []int{1, 4} {
		picture, _ := drawPNG(t, tileMaze(rows...), Style{CellSize: cell, NoMarks: true})
		for y := range 5 * cell {
			for x := range 6 * cell {
				if got := picture.At(x, y); got != map[byte]color.RGBA{'#': black, ' ': white}[rows[y/cell][x/cell]] {
					t.Fatalf("cell %d: pixel %d,%d is %v", cell, x, y, got)
				}
			}
		}
	}
}

// checkNoSeams follows each passage from centre to centre over a black and white
// picture's distance colours, none of which is at all pale.
func checkNoSeams(t *testing.T, picture image.Image, v *raster.View) {
	t.Helper()
	for cell := range v.Board.Len() {
		for _, next := range v.Board.Links(cell) {
			for i := range 40 {
				c := colourAt(picture, v, between(v.Board.Centre(cell), v.Board.Centre(next), float64(i)/40))
				if min(c.R, c.G, c.B) > 145 {
					t.Fatalf("a seam of %v between cells %d and %d", c, cell, next)
				}
			}
		}
	}
}

func TestDistanceColoursHaveNoSeams(t *testing.T) {
	eachMaze(t, func(t *testing.T, m *maze.Maze) {
		picture, v := drawPNG(t, m, Style{CellSize: 21, Distances: true, NoMarks: true})
		checkNoSeams(t, picture, v)
		distances := m.Distances()
		farthest := int(slices.Max(distances))
		for _, distance := range []int{0, farthest} {
			centre := v.Board.Centre(slices.Index(distances, int32(distance)))
			if got, want := colourAt(picture, v, centre), palette.Distance(distance, farthest); got != want {
				t.Errorf("distance %d is %v, want %v", distance, got, want)
			}
		}
	})
}

func TestEdgesAreSmoothOverATransparentBackground(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Shape: maze.Circle, Width: 3}))
	picture, _ := drawPNG(t, m, Style{Background: color.Transparent, WallColor: white})
	alphas := map[byte]bool{}
	for pixel := range slices.Chunk(picture.(*image.NRGBA).Pix, 4) {
		alphas[pixel[3]] = true
		if pixel[3] != 0 && pixel[0] != 0xff {
			t.Fatalf("a white wall has a fringe of %v", pixel)
		}
	}
	if !alphas[0] || !alphas[0xff] || len(alphas) < 100 {
		t.Errorf("%d levels of opacity", len(alphas))
	}
}

func imageOnly(_ io.Writer, m *maze.Maze, style Style) error {
	_, err := Image(m, style)
	return err
}

func TestBadPicturesAreRefusedBeforeWriting(t *testing.T) {
	m := must(maze.Generate(maze.Spec{Width: 20, Height: 20}))
	for want, style := range map[string]Style{
		"cell size of -1": {CellSize: -1}, "1 to 1024": {CellSize: 1025}, "wall width of 513": {WallWidth: 513},
		"at least 12 px": {CellSize: 11, WallWidth: 6}, "no passage": {Route: []int{0, 399}},
	} {
		for _, draw := range []func(io.Writer, *maze.Maze, Style) error{SVG, PNG, imageOnly} {
			if err := draw(&fullDisk{}, m, style); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("error %v, want %q", err, want)
			}
		}
	}
	for _, draw := range []func(io.Writer, *maze.Maze, Style) error{PNG, imageOnly} {
		if err := draw(&fullDisk{}, m, Style{CellSize: 1024}); err == nil || !strings.Contains(err.Error(), "134217728") {
			t.Errorf("error %v does not name the limit", err)
		}
	}
	huge := must(maze.Generate(maze.Spec{Algorithm: maze.BinaryTree, Width: 2049, Height: 2048}))
	if err := SVG(&fullDisk{}, huge, Style{}); err == nil || !strings.Contains(err.Error(), "4194304") {
		t.Errorf("error %v does not name the limit", err)
	}
}

func TestWriteErrorsAreReturned(t *testing.T) {
	spec := maze.Spec{Width: 2, Height: 2}
	for _, room := range []int{0, 20, 100} {
		for name, err := range map[string]error{
			"SVG": SVG(&fullDisk{room}, must(maze.Generate(spec)), Style{}),
			"PNG": PNG(&fullDisk{room}, must(maze.Generate(spec)), Style{}),
			"GIF": GIF(t.Context(), &fullDisk{room}, []maze.Spec{spec}, Style{}),
		} {
			if !errors.Is(err, errFull) {
				t.Errorf("%s after %d bytes: error %v", name, room, err)
			}
		}
	}
}

func BenchmarkPictures(b *testing.B) {
	for _, test := range []struct {
		name   string
		spec   maze.Spec
		solved bool
	}{
		{"square", maze.Spec{Width: 1000, Height: 1000}, false},
		{"circle", maze.Spec{Shape: maze.Circle, Width: 100}, false},
		{"solved", maze.Spec{Width: 1000, Height: 1000}, true},
		{"features", maze.Spec{Width: 100, Height: 100, Weave: 0.5, Floors: 2, Keys: 3}, true},
	} {
		m, style := must(maze.Generate(test.spec)), Style{}
		if test.solved {
			style = Style{Route: m.Solve(), Distances: true}
		}
		for name, draw := range map[string]func(io.Writer, *maze.Maze, Style) error{"svg": SVG, "png": PNG} {
			b.Run(test.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if err := draw(io.Discard, m, style); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
