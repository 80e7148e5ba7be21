package api

import (
	"strings"
	"testing"

	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/solve"
)

// web/test/search.test.js holds the events to a model of its own.
func TestBadSearchesAreRefusedByTheirParameter(t *testing.T) {
	for address, want := range map[string][2]string{
		"method=wall-follower":    {"method", "dijkstra, greedy"},
		"mud=3,x":                 {"mud", `"x"`},
		"mud=3-5":                 {"mud", "3,4,12"},
		"mud=16":                  {"mud", "0 to 15"},
		"walls=3":                 {"walls", "3-4,4-12"},
		"walls=3-4":               {"walls", "share no wall"},
		"walls=-1-0":              {"walls", `"-1-0"`},
		"from=1,2":                {"from", "one start"},
		"to=99999999999999999999": {"to", "cell numbers"},
		"to=16":                   {"to", "0 to 15"},
		"field=65x2":              {"", "64"},
		"mud=1,+1%202,":           {"", ""},
	} {
		asked := request(t, address+"&method=bfs&field=4x4")
		_, _, err := Core().Answer(t.Context(), "search", asked)
		if want[1] == "" && err == nil {
			continue
		}
		if err == nil || want[1] == "" || Explain(err).Param != want[0] || !strings.Contains(Explain(err).En, want[1]) {
			t.Errorf("?%s: got %v, want %q", address, err, want)
		}
	}
}

func TestTilesCanBeDugAndFilledUnderEndsThatMove(t *testing.T) {
	m, _, err := format.Read(strings.NewReader("#####\n#S#G#\n#...#\n#####\n"), format.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	before := m.Solve()
	for address, moves := range map[string]int{"": 4, "walls=7": 2, "walls=12": -1, "walls=6,7&from=7": 1, "walls=6": -2, "to=7": -2} {
		board, _, err := request(t, address).edit(m)
		got := -2
		if err == nil {
			got = int(solve.Distances(board, board.Start)[board.Goals[0]])
		}
		if got != moves {
			t.Errorf("?%s: %d moves, %v; want %d", address, got, err, moves)
		}
	}
	if len(m.Solve()) != len(before) {
		t.Error("the maze itself was changed")
	}
}
