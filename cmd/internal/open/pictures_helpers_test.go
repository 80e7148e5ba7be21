package open_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/svgimage"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/record"
	"github.com/maze/maze/render"
	"github.com/maze/maze/world"
)

type painter func(io.Writer, *maze.Maze, render.Style) error

var painters = map[string]painter{"png": render.PNG, "svg": render.SVG}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachSeed runs a property for so many seeds, or for MAZE_ROUND_TRIPS.
func eachSeed(t *testing.T, count int, check func(*testing.T, *rand.Rand)) {
	if asked, err := strconv.Atoi(os.Getenv("MAZE_ROUND_TRIPS")); err == nil {
		count = asked
	}
	for seed := range count {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { check(t, rand.New(rand.NewPCG(uint64(seed), 1))) })
	}
}

func written(write func(io.Writer) error) []byte {
	var file bytes.Buffer
	return must(&file, write(&file)).Bytes()
}

func (paint painter) file(m *maze.Maze, style render.Style) []byte {
	return written(func(w io.Writer) error { return paint(w, m, style) })
}

// asPNG draws an SVG as the command line does.
func asPNG(file []byte) []byte {
	if svgimage.Is(file) {
		return must(io.ReadAll(must(svgimage.PNG(bytes.NewReader(file), svgimage.Options{WidenHairlines: true, KeepRecord: true, SkipText: func(i18n.Text) {}}))))
	}
	return file
}

func read(file []byte, options format.ReadOptions) (*maze.Maze, format.Report, error) {
	return format.Read(bytes.NewReader(asPNG(file)), options)
}

func trusted(report format.Report) bool {
	return strings.Contains(fmt.Sprint(report.Notices), "taken from the record")
}

func asJSON(m *maze.Maze) string { return string(must(m.MarshalJSON())) }

func recordOf(file []byte) []byte { return record.ForCopy(record.FromPNG(asPNG(file), 0)) }

func pixelsOf(file []byte) *image.NRGBA {
	decoded := must(png.Decode(bytes.NewReader(asPNG(file))))
	pixels := image.NewNRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}

// saved is a picture from an editor that keeps the record.
func saved(pixels image.Image, text []byte) []byte {
	return written(func(w io.Writer) error {
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(record.IntoPNG(w, text), pixels)
	})
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// anyMaze has any features, and may have been edited or read from tiles.
func anyMaze(random *rand.Rand) *maze.Maze {
	spec := pick(random, maze.Spec{}, maze.Spec{Shape: maze.Hex}, maze.Spec{Shape: maze.Triangle}, maze.Spec{Shape: maze.Circle},
		maze.Spec{Weave: 1}, maze.Spec{Floors: 3}, maze.Spec{Weave: 1, Floors: 2}, maze.Spec{Rooms: 2, Trim: 0.5}, maze.Spec{Cave: true})
	spec.Width, spec.Height, spec.Seed = 1+random.IntN(12), 1+random.IntN(12), random.Uint64()
	spec.Keys, spec.Braid, spec.Ends = pick(random, 0, 0, 1, 6), pick(random, 0, 0, 0.5), pick(random, maze.Corners, maze.Farthest, maze.Centre, maze.RandomEnds)
	if spec.Shape == maze.Circle {
		spec.Width, spec.Height = 1+spec.Width/2, 0
	} else if spec.Rooms > 0 || spec.Cave {
		spec.Width, spec.Height = spec.Width+10, spec.Height+10
	} else if random.IntN(3) == 0 {
		spec.Mask, _ = maze.NewMask(spec.Width, spec.Height, func(x, y int) bool { return x > 1 && random.IntN(6) > 0 })
	}
	m, err := maze.Generate(spec)
	if err != nil {
		return anyMaze(random)
	}
	switch random.IntN(8) {
	case 0:
		return must(m.WithEnds(m.Point(anyCell(random, m)), m.Point(anyCell(random, m)), m.Point(anyCell(random, m))))
	case 1:
		return withOtherWall(random, m)
	case 2:
		var tiles bytes.Buffer
		if format.Write(&tiles, m, format.Tiles, format.WriteOptions{}) == nil {
			if inTiles, _, err := format.Read(&tiles, format.ReadOptions{}); err == nil {
				return inTiles
			}
		}
	case 3:
		if spec.Shape == "" && spec.Keys == 0 && random.IntN(2) == 0 {
			return must(must(world.New(world.Spec{Seed: spec.Seed})).Window(-3, 5, spec.Width, spec.Height)).Maze()
		}
	}
	return m
}

func anyCell(random *rand.Rand, m *maze.Maze) int {
	for {
		if cell := random.IntN(m.Len()); m.Contains(cell) {
			return cell
		}
	}
}

// withOtherWall opens or closes one wall that has no door or stair, if it finds one.
func withOtherWall(random *rand.Rand, m *maze.Maze) *maze.Maze {
	a := anyCell(random, m)
	for b := range m.Neighbours(a) {
		editor, change := m.Edit(), (*maze.Editor).Open
		if m.Linked(a, b) {
			change = (*maze.Editor).Close
		}
		if m.Floor(a) == m.Floor(b) && m.Locked().Linked(a, b) == m.Linked(a, b) && change(editor, a, b) == nil {
			return editor.Maze()
		}
	}
	return m
}

// anyStyle has any sizes, and any colours at all.
func anyStyle(random *rand.Rand, m *maze.Maze) render.Style {
	colour := func() color.Color {
		value := random.Uint32()
		return pick[color.Color](random, nil, nil, nil, color.Transparent, color.NRGBA{byte(value), byte(value >> 8), byte(value >> 16), pick(random, 0xff, 0xff, byte(value>>24))})
	}
	style := render.Style{
		CellSize: pick(random, 0, 2+random.IntN(8), 2+random.IntN(30)), Millimetres: pick(random, 0, 0, 5+200*random.Float64()),
		Background: colour(), WallColor: colour(), RouteColor: colour(), MarkColor: colour(),
		Route: pick(random, nil, m.Solve(), m.Path(anyCell(random, m), anyCell(random, m))), Distances: random.IntN(3) == 0, NoMarks: random.IntN(4) == 0,
	}
	style.WallWidth = pick(random, 0, random.IntN(style.CellSize/2+1))
	return style
}
