package format_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func TestMazIsAByteACellFromTheBottomLeft(t *testing.T) {
	for seed := range uint64(20) {
		side := 16 << (seed % 2)
		m := generate(t, maze.Spec{Width: side, Height: side, Seed: seed, Braid: 0.5})
		file := write(t, m, format.Maz, format.WriteOptions{})
		for i, got := range []byte(file) {
			open := int(m.Sides(m.Cell(i/side, side-1-i%side)))
			if want := 15 - open>>3&1 - open&7<<1; int(got) != want {
				t.Fatalf("byte %d is %d, want %d", i, got, want)
			}
		}
		back, report := read(t, file, format.ReadOptions{})
		if walls(back) != walls(m) || back.Point(back.Start()) != (maze.Point{Y: side - 1}) || len(back.Goals()) != 4 || report.Format != format.Maz {
			t.Fatalf("came back with the ends %s as %s", ends(back), report.Format)
		}
		// The first cell loses its west and south walls, and gains a mouse's notes.
		back, report = read(t, string([]byte{file[0]&3 | 0xf0})+file[1:], format.ReadOptions{})
		if walls(back) != walls(m) || !strings.Contains(fmt.Sprint(report.Notices), "outer wall (2) were closed") {
			t.Errorf("with slips: %v", report.Notices)
		}
	}
}

func TestWhatIsNoMaz(t *testing.T) {
	checkRefused(t, strings.Repeat("\x01\x06\x00", 86)[:256], format.ReadOptions{}, "do not fit together")
	checkRefused(t, small, format.ReadOptions{Format: format.Maz}, "256 or 1024 bytes")
	if _, report := read(t, strings.Repeat("ooooooooooooooo\n", 15)+"...............\n", format.ReadOptions{}); report.Format != format.Tiles {
		t.Errorf("256 bytes of text were read as %s", report.Format)
	}
	if err := format.Write(io.Discard, smallMaze(t), format.Maz, format.WriteOptions{}); !strings.Contains(fmt.Sprint(err), "not 3x2") {
		t.Error(err)
	}
}
