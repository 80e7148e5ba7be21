package format_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/record"
	"github.com/maze/maze/render"
)

const recordUsed, recordUnused = "taken from the record", "was not used"

func ownPNG(t testing.TB, m *maze.Maze, style render.Style) string {
	return encoded(t, func(w io.Writer) error { return render.PNG(w, m, style) })
}

func decodePNG(t testing.TB, file string) image.Image {
	picture, err := png.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func recordIn(file string) []byte { return record.FromPNG([]byte(file), 0) }

// withChunk saves a picture as some editors do, with a text chunk last.
func withChunk(t testing.TB, picture image.Image, kind string, text []byte) string {
	file, body := asPNG(t, picture), append([]byte(kind+record.Name+"\x00"), text...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(kind))), body...)
	end := strings.LastIndex(file, "IEND") - 4
	return file[:end] + string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))) + file[end:]
}

func withRecord(t testing.TB, file string, change func(*record.Record)) string {
	var claim record.Record
	if err := json.Unmarshal(recordIn(file), &claim); err != nil {
		t.Fatal(err)
	}
	change(&claim)
	return withChunk(t, decodePNG(t, file), "tEXt", claim.Text())
}

func deflated(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

// said is all that a reading reports.
func said(file string, options format.ReadOptions) string {
	_, report, err := format.Read(strings.NewReader(file), options)
	return fmt.Sprint(err, report.Notices)
}

func TestARecordIsFoundInAnyTextChunk(t *testing.T) {
	m := generate(t, maze.Spec{Shape: maze.Hex, Width: 5, Height: 5, Keys: 1})
	file := ownPNG(t, m, render.Style{})
	text := recordIn(file)
	for _, chunk := range [][2]string{
		{"tEXt", string(text)}, {"zTXt", "\x00" + string(deflated(text))},
		{"iTXt", "\x00\x00en\x00\x00" + string(text)}, {"iTXt", "\x01\x00\x00\x00" + string(deflated(text))},
	} {
		if back, _ := read(t, withChunk(t, decodePNG(t, file), chunk[0], []byte(chunk[1])), format.ReadOptions{}); back.Code() != m.Code() {
			t.Errorf("%.20q gives %q", chunk, back.Code())
		}
	}
}

func TestOptionsApplyToARecordedMaze(t *testing.T) {
	m := generate(t, maze.Spec{Width: 6, Height: 5, Seed: 3})
	inTiles, _ := read(t, write(t, m, format.Tiles, format.WriteOptions{}), format.ReadOptions{})
	uncoded, _ := read(t, write(t, m, format.Tiles, format.WriteOptions{}), format.ReadOptions{Fold: true})
	moved, _ := m.WithEnds(maze.Point{X: 2, Y: 1}, maze.Point{X: 4, Y: 3})
	for name, c := range map[string]struct {
		file string
		// goal is a pixel of the cell 4,3.
		goal maze.Point
	}{
		"cells":    {ownPNG(t, m, render.Style{CellSize: 20, NoMarks: true}), maze.Point{X: 15 + 4*20 + 4, Y: 15 + 3*20 + 19}},
		"tiles":    {ownPNG(t, inTiles, render.Style{CellSize: 10, NoMarks: true}), maze.Point{X: 90, Y: 79}},
		"tile-png": {write(t, uncoded, format.TilePNG, format.WriteOptions{CorridorWidth: 7, WallWidth: 3}), maze.Point{X: 43, Y: 39}},
	} {
		back, report := read(t, c.file, format.ReadOptions{Fold: true, Wall: "dark", Start: &maze.Point{X: 2, Y: 1}, GoalPixel: &c.goal})
		if describe(back) != describe(moved) || !strings.Contains(fmt.Sprint(report.Notices), recordUsed) || report.Centreline() != nil {
			t.Errorf("%s: %s, %v", name, ends(back), report.Notices)
		}
		checkRouteIsOnFloor(t, c.file, back, report)
		for want, options := range map[string]format.ReadOptions{
			recordUnused:           {Wall: "light"},
			"outside the board":    {Fold: true, Start: &maze.Point{X: 6}},
			"is where the goal is": {Fold: true, Start: &maze.Point{X: 5, Y: 4}},
		} {
			if got := said(c.file, options); !strings.Contains(got, want) {
				t.Errorf("%s: got %s, want %q", name, got, want)
			}
		}
	}
	file := ownPNG(t, m, render.Style{CellSize: 20})
	if back, _ := read(t, file, format.ReadOptions{StartPixel: &maze.Point{X: 25}}); back.Start() != 0 {
		t.Errorf("a pixel before the gap gives the start %d", back.Start())
	}
	if got := said(file, format.ReadOptions{StartPixel: &maze.Point{X: 150}}); !strings.Contains(got, "neither inside the maze") {
		t.Errorf("a pixel in a corner: %s", got)
	}
	if _, _, err := format.Read(strings.NewReader(file), format.ReadOptions{MaxTiles: 29}); !errors.Is(err, format.ErrTooLarge) {
		t.Errorf("30 cells pass for 29: %v", err)
	}
}

func TestAChangedTilePNGLosesItsRecord(t *testing.T) {
	file := write(t, generate(t, maze.Spec{Width: 6, Height: 5, Ends: maze.Farthest}), format.TilePNG, format.WriteOptions{})
	for i := range 13 * 11 {
		picture := decodePNG(t, file).(*image.Paletted)
		picture.Pix[i] ^= 1
		if got := said(withChunk(t, picture, "tEXt", recordIn(file)), format.ReadOptions{}); !strings.Contains(got, recordUnused) {
			t.Fatalf("pixel %d: %s", i, got)
		}
	}
}

func TestARecordCostsLittleOfAFile(t *testing.T) {
	m := generate(t, maze.Spec{Width: 300, Height: 300})
	text := write(t, m, format.Tiles, format.WriteOptions{})
	for _, fold := range []bool{true, false} {
		uncoded, _ := read(t, text, format.ReadOptions{Fold: fold})
		file := ownPNG(t, uncoded, render.Style{})
		if size := len(recordIn(file)); 3*size > len(file) {
			t.Errorf("the record is %d of %d bytes", size, len(file))
		}
	}
}

func TestAThinMazeDoesNotDependOnItsCode(t *testing.T) {
	m := generate(t, maze.Spec{Algorithm: maze.AldousBroder, Width: 9000, Height: 2, Seed: 1})
	if back, report := read(t, ownPNG(t, m, render.Style{CellSize: 2}), format.ReadOptions{}); describe(back) != describe(m) {
		t.Error(report.Notices)
	}
}

func TestFalseRecordsAreCheapAndUnused(t *testing.T) {
	m := generate(t, maze.Spec{Width: 4, Height: 4})
	file, tiles := ownPNG(t, m, render.Style{CellSize: 12, Route: m.Solve()}), write(t, m, format.TilePNG, format.WriteOptions{})
	giant, bomb := maze.Spec{Width: 16000, Height: 16000}.Code(), deflated(make([]byte, 100<<20))
	for name, forged := range map[string]string{
		"a giant":          withRecord(t, file, func(r *record.Record) { r.Code = giant }),
		"a shrunken giant": withRecord(t, file, func(r *record.Record) { r.Code, r.Width, r.Height = giant, 3000*r.Width, 3000*r.Height }),
		"a packed giant":   withRecord(t, file, func(r *record.Record) { r.Maze = deflated([]byte(`{"width":16000,"height":16000}`)) }),
		"a long maze":      withRecord(t, file, func(r *record.Record) { r.Maze = bomb }),
		"a long route":     withRecord(t, file, func(r *record.Record) { r.Route = bomb }),
		"a wild route":     withRecord(t, file, func(r *record.Record) { r.Route = deflated([]byte{3, 200}) }),
		"another maze":     withRecord(t, file, func(r *record.Record) { r.Code = maze.Spec{Width: 4, Height: 4, Seed: 1}.Code() }),
		"a newer version":  withRecord(t, file, func(r *record.Record) { r.Version++ }),
		"no JSON":          withChunk(t, decodePNG(t, file), "tEXt", []byte("hello")),
		"a long text":      withChunk(t, decodePNG(t, file), "zTXt", append([]byte{0}, bomb...)),
		"no widths":        withRecord(t, tiles, func(r *record.Record) { r.Tiles.Wall = 0 }),
		"an end outside":   withRecord(t, tiles, func(r *record.Record) { r.Tiles.Ends[0][0] = -5 }),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := said(forged, format.ReadOptions{})
		runtime.ReadMemStats(&after)
		if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; !strings.Contains(got, recordUnused) || spent > 50 {
			t.Errorf("%s took %d MB: %s", name, spent, got)
		}
	}
}

func TestARecordOfEndlessStairsIsNotDrawn(t *testing.T) {
	const side = 20
	var stairs []string
	for cell := range side * side {
		stairs = append(stairs, fmt.Sprintf("[%d,%d]", cell, cell+side*side))
	}
	header := fmt.Sprintf(`{"width":%d,"height":%[1]d,"floors":2,"start":0,"goals":[1],"stairs":[%s]}`+"\n", side, strings.Join(stairs, ","))
	file := ownPNG(t, generate(t, maze.Spec{Width: side, Height: side, Floors: 2}), render.Style{CellSize: 4})
	forged := withRecord(t, file, func(r *record.Record) { r.Maze = deflated(append([]byte(header), make([]byte, 2*side*side)...)) })
	if got := said(forged, format.ReadOptions{}); !strings.Contains(got, "too many stairs") {
		t.Error(got)
	}
}

func TestDamagedRecordsDoNotPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, spec := range []maze.Spec{{Weave: 1, Floors: 2, Keys: 2}, {Shape: maze.Hex, Keys: 1}, {Rooms: 1}} {
		spec.Width, spec.Height = 8, 8
		m := generate(t, spec)
		m, _ = m.WithEnds(m.Point(m.Start()), m.Point(m.Goals()[0]), m.Point(m.Solve()[1]))
		file := ownPNG(t, m, render.Style{CellSize: 4, Route: m.Solve(), Distances: true})
		for range 200 {
			said(withRecord(t, file, func(r *record.Record) {
				packed, _ := record.Inflate(r.Maze, 1<<20)
				at := random.IntN(len(packed))
				packed[at] = "0123456789-,"[random.IntN(12)]
				r.Maze = deflated(packed)
				*[]*int{new(int), new(int), &r.RouteFrom, &r.Style.Cell, &r.Style.Wall, &r.Style.Margin}[random.IntN(6)] = random.IntN(9) - 2
			}), format.ReadOptions{})
		}
	}
}
