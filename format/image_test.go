package format_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/mask"
	"github.com/maze/maze/render"
)

const gapped = "# #####\n#     #\n# # ###\n# #   #\n##### #"

// paint draws tile text with a margin, at some pixels a tile.
func paint(text string, scale, margin int, wall, floor color.Color) image.Image {
	rows := strings.Split(text, "\n")
	picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*scale+2*margin, len(rows)*scale+2*margin))
	inner := picture.Rect.Inset(margin)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			picture.Set(x, y, floor)
			if image.Pt(x, y).In(inner) && rows[(y-margin)/scale][(x-margin)/scale] == '#' {
				picture.Set(x, y, wall)
			}
		}
	}
	return picture
}

func encoded(t testing.TB, encode func(io.Writer) error) string {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func asPNG(t testing.TB, picture image.Image) string {
	return encoded(t, func(w io.Writer) error { return (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(w, picture) })
}

// pixelsAlone is our PNG without its record.
func pixelsAlone(t testing.TB, m *maze.Maze, style render.Style) string {
	picture, err := render.Image(m, style)
	if err != nil {
		t.Fatal(err)
	}
	return asPNG(t, picture)
}

func TestImages(t *testing.T) {
	want, _ := read(t, gapped, format.ReadOptions{})
	plain := paint(gapped, 8, 8, color.Black, color.White)
	shaded := paint(gapped, 8, 8, color.Black, color.White).(*image.NRGBA)
	for i := range 300 {
		shaded.Pix[4*i], shaded.Pix[4*i+1] = byte(i), byte(i/256)
	}
	for name, c := range map[string]struct{ file, wall string }{
		"a pixel a tile": {file: asPNG(t, paint(gapped, 1, 0, color.Black, color.White))},
		"scaled":         {file: asPNG(t, paint(gapped, 2, 3, color.Black, color.White))},
		"transparent":    {file: asPNG(t, paint(gapped, 3, 1, color.Black, color.Transparent))},
		"blue":           {file: asPNG(t, paint(gapped, 3, 0, color.RGBA{0, 0, 255, 255}, color.White))},
		"inverted":       {asPNG(t, paint(gapped, 3, 2, color.White, color.Black)), "light"},
		"many colours":   {file: asPNG(t, shaded)},
		"GIF":            {file: encoded(t, func(w io.Writer) error { return gif.Encode(w, plain, nil) })},
		"JPEG":           {file: encoded(t, func(w io.Writer) error { return jpeg.Encode(w, plain, nil) })},
	} {
		if got, report := read(t, c.file, format.ReadOptions{Wall: c.wall}); describe(got) != describe(want) || report.Format != format.Image {
			t.Errorf("%s: read as\n%s", name, write(t, got, format.Tiles, format.WriteOptions{}))
		}
	}
}

func TestBareTilesWithNoRouteAreInDoubtUntilTheEndsAreGiven(t *testing.T) {
	const cut = "#######\n#   # #\n# # # #\n# # # #\n# ### #\n#   # #\n#######"
	for _, scale := range []int{1, 10} {
		file := asPNG(t, paint(cut, scale, 0, color.Black, color.White))
		_, _, err := format.Read(strings.NewReader(file), format.ReadOptions{})
		if doubt, found := errors.AsType[*format.DoubtError](err); !found || !doubt.OnlyEnds {
			t.Errorf("at %d pixels a tile: %v", scale, err)
		}
		if back, _ := read(t, file, format.ReadOptions{Start: &maze.Point{X: 1, Y: 1}, Goal: &maze.Point{X: 5, Y: 5}}); back.Solve() != nil {
			t.Errorf("at %d pixels a tile there is a route", scale)
		}
	}
}

func TestUnmarkedOpeningsWithNoRouteAreInDoubt(t *testing.T) {
	cut := strings.Replace(gapped, "# # ###", "# #####", 1)
	_, _, err := format.Read(strings.NewReader(asPNG(t, paint(cut, 8, 8, color.Black, color.White))), format.ReadOptions{})
	if doubt, found := errors.AsType[*format.DoubtError](err); !found || !doubt.OnlyEnds {
		t.Error(err)
	}
}

func TestTheAdviceOnTilesWithSeamsHelps(t *testing.T) {
	t.Parallel()
	const tile = 32
	m := generate(t, maze.Spec{Width: 10, Height: 6, Seed: 1, Algorithm: maze.DFS, Ends: maze.Farthest})
	text := strings.TrimSpace(write(t, m, format.Tiles, format.WriteOptions{}))
	picture, rows := paint(text, tile, 0, color.RGBA{255, 255, 0, 255}, color.Black).(*image.NRGBA), strings.Split(text, "\n")
	marks := map[byte]color.RGBA{'S': {0, 255, 0, 255}, 'G': {255, 0, 0, 255}}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if x%tile == 0 || y%tile == 0 {
				picture.Set(x, y, color.RGBA{0, 0, 200, 255})
			} else if mark, found := marks[rows[y/tile][x/tile]]; found {
				picture.Set(x, y, mark)
			}
		}
	}
	file := encoded(t, func(w io.Writer) error { return jpeg.Encode(w, picture, nil) })
	if _, _, err := format.Read(strings.NewReader(file), format.ReadOptions{}); err != nil && !strings.Contains(err.Error(), `Wall = "light"`) {
		t.Error(err)
	}
	// The seams make each tile a cell.
	if back, _ := read(t, file, format.ReadOptions{Wall: "light"}); len(back.Solve()) != 4*len(m.Solve())-3 {
		t.Errorf("the route has %d tiles, for %d cells", len(back.Solve()), len(m.Solve()))
	}
}

// The light part is tried for the walls first, and in the right reading the floor is in pieces.
func TestALevelWithSealedRoomsIsSolved(t *testing.T) {
	t.Parallel()
	const tile, width, height = 20, 14, 10
	rooms := []image.Rectangle{image.Rect(2, 1, 6, 4), image.Rect(8, 5, 12, 8), image.Rect(9, 1, 12, 4), image.Rect(2, 6, 5, 9)}
	outline, _ := maze.NewMask(width, height, func(x, y int) bool { return !slices.ContainsFunc(rooms, image.Pt(x, y).In) })
	for seed := range uint64(2) {
		m := generate(t, maze.Spec{Width: width, Height: height, Mask: outline, Seed: seed, Algorithm: maze.DFS})
		text := strings.TrimSpace(write(t, m, format.Tiles, format.WriteOptions{}))
		floor := color.RGBA{225, 215, 190, 255}
		picture := paint(text, tile, 0, color.RGBA{45, 45, 60, 255}, floor).(*image.NRGBA)
		fill := func(box image.Rectangle, c color.Color) {
			draw.Draw(picture, box, image.NewUniform(c), image.Point{}, draw.Src)
		}
		for _, room := range rooms {
			fill(image.Rectangle{room.Min.Mul(2 * tile).Add(image.Pt(tile, tile)), room.Max.Mul(2 * tile)}, floor)
		}
		for cell, c := range map[int]color.RGBA{m.Start(): {30, 190, 60, 255}, m.Goals()[0]: {220, 35, 35, 255}} {
			x, y := (2*m.Point(cell).X+1)*tile, (2*m.Point(cell).Y+1)*tile
			fill(image.Rect(x, y, x+tile, y+tile).Inset(4), c)
		}
		screen := image.NewRGBA(image.Rect(0, 0, 806, 598))
		draw.ApproxBiLinear.Scale(screen, screen.Rect.Inset(26), picture, picture.Rect, draw.Src, nil)
		file := encoded(t, func(w io.Writer) error { return jpeg.Encode(w, screen, nil) })
		if back, _ := read(t, file, format.ReadOptions{}); len(back.Solve()) != 2*len(m.Solve())-1 {
			t.Errorf("seed %d: the route has %d tiles, for %d cells", seed, len(back.Solve()), len(m.Solve()))
		}
	}
}

func TestALightOuterWallOfTilesIsNoMargin(t *testing.T) {
	for seed := range uint64(40) {
		m := generate(t, maze.Spec{Width: 10, Height: 9, Seed: seed, Algorithm: maze.DFS})
		text := strings.NewReplacer("S", " ", "G", " ").Replace(strings.TrimSpace(write(t, m, format.Tiles, format.WriteOptions{})))
		back, _, err := format.Read(strings.NewReader(asPNG(t, paint(text, 4, 0, color.White, color.Black))), format.ReadOptions{})
		// With two walls on the outer one, it is just as well a dark maze with two openings and no route.
		stubs := 0
		for cell := range m.Len() {
			at := m.Point(cell)
			if links := slices.Collect(m.Links(cell)); at.Y%8 == 0 && at.X < 9 && !slices.Contains(links, cell+1) {
				stubs++
			}
			if links := slices.Collect(m.Links(cell)); at.X%9 == 0 && at.Y < 8 && !slices.Contains(links, cell+10) {
				stubs++
			}
		}
		if err != nil && stubs > 2 || err == nil && len(back.Solve()) != 2*len(m.Solve())-1 {
			t.Errorf("seed %d, with %d walls on the outer one: %v", seed, stubs, err)
		}
	}
}

// A drawing is also a maze of tiles, with its lines for corridors and its margin for the outer wall.
func TestACrispDrawingIsReadAtAnyOffset(t *testing.T) {
	judgeAll(t, 48, 1, func(seed uint64) trial {
		spec := maze.Spec{Width: 10, Height: 9, Seed: seed, Ends: maze.Border}
		if seed%4 > 0 {
			spec.Mask, _ = mask.Outline("disc", mask.Options{Width: 10, Height: 9})
		}
		m, style := generate(t, spec), render.Style{CellSize: 12 + 4*int(seed/16%3), WallWidth: 2, NoMarks: true}
		c := newCopy(drawn(t, m, style), nil)
		if c.pad(2 * int(seed/4%2)); seed/8%2 == 1 {
			c.recolour(func(_, _, _ int, value float64) float64 { return 255 - value })
		}
		return newTrial(t, fmt.Sprint(seed), c, m, style)
	})
}

func TestAnEnlargedDrawingHasTheSameMaze(t *testing.T) {
	m := generate(t, maze.Spec{Width: 6, Height: 5, Seed: 2})
	small := drawn(t, m, render.Style{CellSize: 16, WallWidth: 2, NoMarks: true})
	large := image.NewRGBA(image.Rectangle{Max: small.Rect.Max.Mul(12)})
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Rect, draw.Src, nil)
	if back, report := read(t, asPNG(t, large), format.ReadOptions{}); back.Stats().Loops != 0 || back.Stats().DeadEnds > m.Stats().DeadEnds+2 {
		t.Errorf("%+v: %v", back.Stats(), report.Notices)
	}
}

func TestOurPicturesReadBack(t *testing.T) {
	for cell := 5; cell <= 40; cell++ {
		spec := maze.Spec{Width: 7, Height: 5, Seed: uint64(cell), Braid: 0.5}
		if cell >= 20 {
			spec.Ends = maze.Farthest // the marks are large enough to tell
		}
		m := generate(t, spec)
		file := pixelsAlone(t, m, render.Style{CellSize: cell})
		if back, report := read(t, file, format.ReadOptions{Fold: true}); describe(back) != describe(m) {
			t.Errorf("cells of %d pixels came back as\n%s%v", cell, write(t, back, format.Text, format.WriteOptions{}), report.Notices)
		}
	}
	ring, _ := mask.FromText("X....X\n......\n..XX..\n..XX..\n......\nX..X.X", mask.Options{})
	for seed, ends := range []maze.Ends{maze.Corners, maze.Border, maze.Centre, maze.Farthest} {
		m := generate(t, maze.Spec{Width: 6, Height: 6, Mask: ring, Seed: uint64(seed), Ends: ends, Braid: 0.5})
		file := pixelsAlone(t, m, render.Style{})
		if back, _ := read(t, file, format.ReadOptions{Fold: true}); describe(back) != describe(m) {
			t.Errorf("%s came back as\n%s", m.Code(), write(t, back, format.Text, format.WriteOptions{}))
		}
	}
	for _, shape := range maze.Shapes() {
		m := generate(t, maze.Spec{Shape: shape, Width: 5, Height: 5})
		back, report := read(t, pixelsAlone(t, m, render.Style{}), format.ReadOptions{})
		if back.Solve() == nil || !strings.Contains(fmt.Sprint(report.Notices), "the disc") {
			t.Errorf("%s: no route from mark to mark: %v", shape, report.Notices)
		}
	}
}

func TestMarksAreFoundInEveryCellOfACircle(t *testing.T) {
	// Rings that have just split have the narrowest cells.
	for ring := range 6 {
		for x := 1; x < 6; x++ {
			m := generate(t, maze.Spec{Shape: maze.Circle, Width: 7, Seed: uint64(x), Goal: &maze.Point{X: x, Y: ring}})
			_, report := read(t, pixelsAlone(t, m, render.Style{CellSize: 30}), format.ReadOptions{})
			if !strings.Contains(fmt.Sprint(report.Notices), "the disc") {
				t.Errorf("%s: the marks were not found", m.Code())
			}
		}
	}
}

func TestARouteInAPictureStaysInsideTheMaze(t *testing.T) {
	const cell = 22
	heart, _ := mask.Outline("heart", mask.Options{Width: 10})
	for _, spec := range []maze.Spec{
		{Shape: maze.Circle, Width: 6}, {Shape: maze.Hex, Width: 10, Height: 9, Mask: heart}, {Shape: maze.Triangle, Width: 18, Height: 9, Mask: heart},
	} {
		for spec.Ends = maze.Border; spec.Seed < 12; spec.Seed++ {
			m := generate(t, spec)
			back, _ := read(t, pixelsAlone(t, m, render.Style{CellSize: cell}), format.ReadOptions{})
			// Cutting every corner saves less than half of the way.
			if pixels, cells := len(back.Solve()), len(m.Solve()); pixels < cells*cell/2 {
				t.Errorf("%s: a route of %d pixels for one of %d cells", m.Code(), pixels, cells)
			}
		}
	}
}

func TestDrawRoute(t *testing.T) {
	const route = "#.#####\n#...  #\n# #.###\n# #...#\n#####.#"
	for _, scale := range []int{1, 2, 9} {
		original := paint(gapped, scale, 4, color.Black, color.White)
		for _, file := range []string{asPNG(t, original), encoded(t, func(w io.Writer) error { return gif.Encode(w, original, &gif.Options{NumColors: 256}) })} {
			m, report := read(t, file, format.ReadOptions{})
			drawn, err := png.Decode(strings.NewReader(encoded(t, func(w io.Writer) error { return report.DrawRoute(w, m.Solve()) })))
			if err != nil || drawn.Bounds() != original.Bounds() {
				t.Fatal(err, drawn.Bounds())
			}
			for y, row := range strings.Split(route, "\n") {
				for x, want := range row {
					red, green, _, _ := drawn.At(4+x*scale+(scale-1)/2, 4+y*scale+(scale-1)/2).RGBA()
					if got := map[[2]bool]rune{{}: '#', {true, false}: '.', {true, true}: ' '}[[2]bool{red > 0x8000, green > 0x8000}]; got != want {
						t.Errorf("scale %d: tile %d,%d is %q, want %q", scale, x, y, got, want)
					}
				}
			}
		}
	}
	m, report := read(t, small, format.ReadOptions{})
	if report.DrawRoute(io.Discard, m.Solve()) == nil {
		t.Error("drew over text")
	}
}

func TestBadImages(t *testing.T) {
	good := asPNG(t, paint(gapped, 4, 0, color.Black, color.White))
	claiming := func(width, height uint32) string {
		file := []byte(good)
		binary.BigEndian.PutUint32(file[16:], width)
		binary.BigEndian.PutUint32(file[20:], height)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return string(file)
	}
	for file, want := range map[string]string{
		good[:len(good)/2]: "cut off", claiming(70000, 9): "70000x9 is not allowed", claiming(16000, 16000): "cannot hold 16000x16000",
		asPNG(t, paint("  ", 2, 0, nil, color.White)): "no walls", asPNG(t, paint("##", 2, 0, color.Black, color.Black)): "no floor",
	} {
		if _, _, err := format.Read(strings.NewReader(file), format.ReadOptions{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
