package format_test

import (
	"math/rand/v2"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func TestOpenBorder(t *testing.T) {
	tiles, _ := read(t, "#####\n#####\n#S  #\n#  G#\n#####", format.ReadOptions{})
	inside, _ := read(t, "#####\n#   #\n# S #\n#  G#\n#####", format.ReadOptions{})
	for _, c := range []struct {
		maze     *maze.Maze
		format   format.Format
		corridor int
		want     string
	}{
		{smallMaze(t), format.Tiles, 1, "# #####\n#S    #\n# # ###\n# #  G#\n##### #\n"},
		{smallMaze(t), format.Tiles, 2, "#  #######\n#S       #\n#        #\n#  #  ####\n#  #   G #\n#  #     #\n#######  #\n"},
		{smallMaze(t), format.Text, 1, "╷   ╶───────┐\n│ S         │\n│   ╷   ╶───┤\n│   │     G │\n└───┴───╴   ╵\n"},
		{tiles, format.CSV, 1, "1,1,1,1,1\n1,1,1,1,1\n0,0,0,0,1\n1,0,0,0,1\n1,1,1,0,1\n"},
		{inside, format.Tiles, 1, "#####\n#   #\n# S #\n#  G#\n### #\n"},
	} {
		if got := write(t, c.maze, c.format, format.WriteOptions{OpenBorder: true, CorridorWidth: c.corridor}); got != c.want {
			t.Errorf("got\n%swant\n%s", got, c.want)
		}
	}
}

func TestAnOpenBorderMakesNoNewRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 400 {
		m := randomMaze(t, random, maze.Square)
		options := format.WriteOptions{OpenBorder: true, ASCII: random.IntN(2) == 0}
		if back, _ := read(t, write(t, m, format.Text, options), format.ReadOptions{}); describe(back) != describe(m) {
			t.Fatalf("%s came back as\n%s", m.Code(), write(t, back, format.Text, options))
		}
		for _, f := range []format.Format{format.Tiles, format.TMX} {
			back, _ := read(t, write(t, m, f, options), format.ReadOptions{})
			if got, want := back.Stats(), m.Stats(); got.Loops != want.Loops || got.SolutionLength != 2*want.SolutionLength-1 {
				t.Fatalf("%s as %s: got %+v, want %+v", m.Code(), f, got, want)
			}
		}
	}
}
