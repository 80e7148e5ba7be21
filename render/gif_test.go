package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/palette"
	"github.com/maze/maze/internal/raster"
	"github.com/maze/maze/internal/replay"
)

var threeBoards = []maze.Spec{
	{Algorithm: maze.DFS, Width: 10, Height: 14, Seed: 7},
	{Algorithm: maze.Kruskal, Width: 10, Height: 14, Seed: 7},
	{Algorithm: maze.Wilson, Width: 10, Height: 14, Seed: 7},
}

func lastFrame(movie *gif.GIF) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, movie.Config.Width, movie.Config.Height))
	for _, frame := range movie.Image {
		transparent := slices.Index(frame.Palette, color.Color(color.RGBA{}))
		for i, index := range frame.Pix {
			if int(index) != transparent {
				canvas.Set(frame.Rect.Min.X+i%frame.Stride, frame.Rect.Min.Y+i/frame.Stride, frame.Palette[index])
			}
		}
	}
	return canvas
}

// checkEnding compares the last frame with the mazes that Generate makes.
func checkEnding(t *testing.T, specs []maze.Spec, style Style) (movie *gif.GIF, size int) {
	var file bytes.Buffer
	if err := GIF(t.Context(), &file, specs, style); err != nil {
		t.Fatal(err)
	}
	size, movie = file.Len(), must(gif.DecodeAll(&file))
	last, layout := lastFrame(movie), must(newAnimation(style))
	for _, spec := range specs {
		defer must(layout.add(t.Context(), spec)).carving.Close()
	}
	if err := layout.layOut(io.Discard, style); err != nil {
		t.Fatal(err)
	}
	for i, b := range layout.panels {
		m := must(maze.Generate(specs[i]))
		checkWalls(t, last, &b.View, palette.Wall)
		route := m.Solve()
		for cell, distance := range m.Distances() {
			want := palette.Distance(int(distance), layout.farthest)
			switch at := slices.Index(route, cell); {
			case at == len(route)-1:
				want = palette.Head
			case at > 0 && (m.Shape() == maze.Triangle || m.Shape() == maze.Circle), !m.Contains(cell):
				continue
			case at >= 0:
				want = white
			}
			if got := colourAt(last, &b.View, b.Board.Centre(cell)); got != want {
				t.Fatalf("board %d cell %d is %v, want %v", i, cell, got, want)
			}
		}
		for column, number := range []int{m.Stats().DeadEnds, len(route)} {
			box := b.caption(column, 8, numberHeight-8)
			layout.write(box, strconv.Itoa(number), numberSize, white, palette.Background)
			for j := range box.Dx() * box.Dy() {
				if x, y := box.Min.X+j%box.Dx(), box.Min.Y+j/box.Dx(); last.RGBAAt(x, y) != layout.pixels[y*layout.width+x] {
					t.Fatalf("board %d does not show the number %d", i, number)
				}
			}
		}
	}
	return movie, size
}

func TestThreeBoardsAreSmallAndHoldOnTheAnswer(t *testing.T) {
	movie, size := checkEnding(t, threeBoards, Style{})
	if size > 550_000 {
		t.Errorf("%d bytes", size)
	}
	total := 0
	for _, delay := range movie.Delay {
		total += delay
	}
	if len(movie.Image) < 200 || slices.Min(movie.Delay) < 2 || movie.Delay[len(movie.Delay)-1] < 600 || total != 1810 || movie.LoopCount != 0 {
		t.Errorf("%d frames last %d in all: %v", len(movie.Image), total, movie.Delay)
	}
}

func TestEveryAlgorithmAndShapeEndsOnItsMaze(t *testing.T) {
	var algorithms, shapes []maze.Spec
	for _, algorithm := range (maze.Spec{}).Algorithms() {
		algorithms = append(algorithms, maze.Spec{Algorithm: algorithm, Width: 3, Height: 2, Braid: 0.5})
	}
	corner := must(maze.NewMask(3, 3, func(x, y int) bool { return x+y > 0 }))
	for _, shape := range maze.Shapes() {
		shapes = append(shapes, maze.Spec{Shape: shape, Width: 3, Height: 3, Mask: corner}, maze.Spec{Shape: shape, Width: 1, Height: 1})
	}
	for _, spec := range append(algorithms, shapes...) {
		checkEnding(t, []maze.Spec{spec}, Style{CellSize: 20})
	}
	// Five boards take two rows.
	checkEnding(t, slices.Repeat([]maze.Spec{{Width: 2, Height: 1}}, 5), Style{})
}

func TestAFrameOfManyColoursKeepsTheNearest(t *testing.T) {
	var file bytes.Buffer
	f := newGIFEncoder(&file, 256, 2)
	f.paint(image.Rect(0, 0, 256, 2), func(x, y float64) color.RGBA { return color.RGBA{byte(x), byte(y), 0, 0xff} })
	if err := errors.Join(f.endFrame(10), f.close()); err != nil {
		t.Fatal(err)
	}
	last := lastFrame(must(gif.DecodeAll(&file)))
	for i, want := range f.pixels {
		if got := last.RGBAAt(i%256, i/256); want.R-got.R > 1 || got.A != 0xff {
			t.Fatalf("pixel %d is %v, want about %v", i, got, want)
		}
	}
}

func TestEveryAlgorithmHasATitleThatCanBeWritten(t *testing.T) {
	for _, algorithm := range (maze.Spec{}).Algorithms() {
		title := replay.Titles[string(algorithm)]
		if title.Name.En == "" || title.Name.Ko == "" || title.Nature.En == "" || title.Nature.Ko == "" {
			t.Errorf("%s has the title %v", algorithm, title)
		}
		for _, r := range title.Name.En {
			if glyph, err := raster.Font().GlyphIndex(nil, r); glyph == 0 || err != nil {
				t.Errorf("%c has no glyph", r)
			}
		}
	}
}

func TestBadAnimationsAreRefusedBeforeWriting(t *testing.T) {
	for want, err := range map[string]error{
		"0 boards":    GIF(t.Context(), &fullDisk{}, nil, Style{}),
		"1 to 12":     GIF(t.Context(), &fullDisk{}, slices.Repeat(threeBoards, 5), Style{}),
		"56000":       GIF(t.Context(), &fullDisk{}, []maze.Spec{{Width: 30000, Height: 8000}}, Style{}),
		"8388608":     GIF(t.Context(), &fullDisk{}, threeBoards, Style{CellSize: 200}),
		"transparent": GIF(t.Context(), &fullDisk{}, threeBoards, Style{Background: color.Transparent}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := GIF(ctx, &fullDisk{}, threeBoards, Style{}); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v after cancelling", err)
	}
}

// On the large board Aldous-Broder takes fifty times the steps, in the same memory.
func BenchmarkGIF(b *testing.B) {
	for name, specs := range map[string][]maze.Spec{
		"three":               threeBoards,
		"large-dfs":           {{Algorithm: maze.DFS, Width: 200, Height: 280}},
		"large-aldous-broder": {{Algorithm: maze.AldousBroder, Width: 200, Height: 280}},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := GIF(b.Context(), io.Discard, specs, Style{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
