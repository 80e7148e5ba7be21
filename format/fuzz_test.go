package format_test

import (
	"errors"
	"image/color"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
)

// checkRead holds any input to this: a worded error, or a sound maze. JSON's
// reader checks every rule of a maze, so the way through it is the test.
func checkRead(t *testing.T, file string, options format.ReadOptions) {
	m, report, err := format.Read(strings.NewReader(file), options)
	if err != nil {
		if fault, ok := errors.AsType[*format.ParseError](err); ok && min(fault.Line, fault.Column) < 1 {
			t.Fatal(err)
		}
		if both := err.Error() + i18n.Message(err, i18n.Korean); strings.Contains(both, "%!") && !strings.Contains(file+options.Wall, "%") {
			t.Fatal(both)
		}
		return
	}
	if m.Len() > 1<<14 {
		return
	}
	route := m.Solve()
	if back, _ := read(t, write(t, m, format.JSON, format.WriteOptions{Route: route}), format.ReadOptions{}); describe(back) != describe(m) {
		t.Fatal("JSON does not read back")
	}
	if report.Format == format.Image {
		if err := report.DrawRoute(io.Discard, route); err != nil {
			t.Fatal(err)
		}
	}
}

func fuzzReader(f *testing.F, reader format.Format, seeds ...string) {
	clean := cleanFiles(f)
	for _, seed := range seeds {
		if file, named := clean[seed]; named {
			seed = file
		}
		f.Add(seed, false, "")
		f.Add(seed, true, "")
	}
	f.Fuzz(func(t *testing.T, file string, fold bool, wall string) {
		checkRead(t, file, format.ReadOptions{Format: reader, Fold: fold, Wall: wall})
		checkRead(t, file, format.ReadOptions{Fold: fold})
		checkRead(t, file, format.ReadOptions{Format: reader, Fold: fold, Start: &maze.Point{X: 1, Y: len(wall)}})
	})
}

func FuzzTiles(f *testing.F) {
	fuzzReader(f, format.Tiles, "tiles", gapped, "3 3\n%%%\n%P.\n%%%", "Title\n ██████\n ██S E \n ██████",
		"3 3\n110\n011\n001", "# # #\n# P F\n# # #", "🧱🧱🧱\n🧱  🧱\n🧱🧱🧱", "#S#\n   \n#G#", "\"###\",\n\"S G\",\n\"###\"")
}

func FuzzText(f *testing.F) {
	fuzzReader(f, format.Text, "text", "ascii", "░░░░┌───┐\n░░░░│ SG│\n░░░░└───┘", "+ +-+\n|   |\n+-+ +",
		" ___\n|_  |\n|___|", "┌─┬─┐\n│ ╵ │\n└───┘", "+-+\n|p|\n| |\n+ +\n|F|\n| |\n+-+")
}

func FuzzMicromouse(f *testing.F) {
	fuzzReader(f, format.Micromouse, "micromouse", "numeric", "93\nC6\n0,0\n1,1")
}

func FuzzMaz(f *testing.F) {
	fuzzReader(f, format.Maz, write(f, generate(f, maze.Spec{Width: 16, Height: 16}), format.Maz, format.WriteOptions{}))
}

func FuzzTiled(f *testing.F) {
	fuzzReader(f, format.TMX, append(slices.Sorted(maps.Values(othersMaps())), write(f, smallMaze(f), format.TMJ, format.WriteOptions{}))...)
}

func FuzzCSV(f *testing.F) {
	fuzzReader(f, format.CSV, "csv", "a;b\n\"1\";S\n0,0;G", "[[1,0],[0,1]]", ",0,1,2\n0,5,-1,5\n1,5,-1,5\n2,5,5,5", "cell,E,W,N,S\n\"(1, 1)\",0,0,0,0")
}

func FuzzMovingAI(f *testing.F) { fuzzReader(f, format.MovingAI, "movingai") }

func FuzzJSON(f *testing.F) {
	tiles, _ := read(f, small, format.ReadOptions{})
	circle := generate(f, maze.Spec{Shape: maze.Circle, Width: 2})
	fuzzReader(f, format.JSON, "jsonl", `{"grid":[[1,0,1],[1,0,1]],"start":[1,0]}`, `["#S#","# #","#G#"]`,
		write(f, tiles, format.JSONL, format.WriteOptions{}), write(f, circle, format.JSONL, format.WriteOptions{}))
}

func FuzzImage(f *testing.F) {
	fuzzReader(f, format.Image, asPNG(f, paint(gapped, 2, 1, color.Black, color.White)),
		"GIF89a\x02\x00\x02\x00\x80\x00\x00\x00\x00\x00\xff\xff\xff,\x00\x00\x00\x00\x02\x00\x02\x00\x00\x02\x03\x44\x02\x05\x00;")
}

// FuzzPixels gets past the checksums that stop FuzzImage.
func FuzzPixels(f *testing.F) {
	f.Add(gapped, uint8(1), true)
	f.Add("#   #####\n#       #\n# #     #\n#       #\n#####   #", uint8(2), false)
	f.Fuzz(func(t *testing.T, text string, scale uint8, fold bool) {
		rows := strings.Split(text[:min(len(text), 500)], "\n")
		for y := 1; y < len(rows); y++ {
			rows[y] += strings.Repeat(" ", len(rows[0]))
		}
		var file strings.Builder
		if png.Encode(&file, paint(strings.Join(rows, "\n"), 1+int(scale%3), int(scale>>7), color.Black, color.White)) == nil {
			checkRead(t, file.String(), format.ReadOptions{Fold: fold})
		}
	})
}

func FuzzKeys(f *testing.F) {
	m := generate(f, maze.Spec{Width: 3, Height: 3, Keys: 2, Seed: 1})
	wide := format.WriteOptions{CorridorWidth: 2}
	tiles, _ := read(f, wideDoor, format.ReadOptions{})
	fuzzReader(f, "", write(f, m, format.Text, format.WriteOptions{ASCII: true}), write(f, m, format.Tiles, wide), write(f, m, format.TMX, wide),
		write(f, tiles, format.JSONL, format.WriteOptions{}))
}
