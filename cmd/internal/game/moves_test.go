package game

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

// The page's game is held to the same file.
func TestTheFileOfMoves(t *testing.T) {
	text, err := os.ReadFile("../../../testdata/moves.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	if len(rows) < 20 {
		t.Fatalf("only %d games", len(rows))
	}
	for _, row := range rows {
		columns := strings.Split(row, "\t")
		g, err := New(mazeOfRow(t, columns[0]))
		if err != nil {
			t.Fatal(err)
		}
		for action := range strings.FieldsSeq(columns[1]) {
			act(g, action)
		}
		if got, want := standing(g), strings.Join(columns[2:], "\t"); got != want {
			t.Errorf("%s, %s:\n got %s\nwant %s", columns[0], columns[1], got, want)
		}
	}
}

// mazeOfRow reads a code, or tiles with a slash between their lines.
func mazeOfRow(t *testing.T, text string) *maze.Maze {
	spec, err := maze.ParseCode(text)
	var m *maze.Maze
	if err == nil {
		m, err = maze.Generate(spec)
	} else {
		m, _, err = format.Read(strings.NewReader(strings.ReplaceAll(text, "/", "\n")), format.ReadOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// act does "hint", or "step:N" or "run:N" towards the neighbour N.
func act(g *Game, action string) {
	verb, cell, _ := strings.Cut(action, ":")
	if verb == "hint" {
		g.AskHint()
	}
	for side := range g.board.Sides() {
		if cell == strconv.Itoa(g.board.Neighbour(g.At(), side)) {
			g.turn(side, verb == "run")
			return
		}
	}
}

func standing(g *Game) string {
	hint := g.Hint()[min(1, len(g.Hint())):]
	return fmt.Sprintf("%d\t%d\t%v\t%v\t%t", g.Score().Moves, g.Score().Hints, g.trail.cells, hint, g.Won())
}
