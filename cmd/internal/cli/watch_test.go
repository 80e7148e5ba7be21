//go:build unix

package cli

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/maze/maze"
)

func TestWatchShowsThreeBoardsWithTheirTrueNumbers(t *testing.T) {
	for name, c := range map[string]struct {
		launch
		across, down int
		board        string
	}{
		"colour":      {launch{}, 10, 14, `(▄+ +){2}▄`},
		"NO_COLOR":    {launch{env: []string{"NO_COLOR=1"}}, 6, 8, `(██SS.*){3}`},
		"C locale":    {launch{env: []string{"NO_COLOR=1", "LANG=C"}}, 6, 8, `(GG##.*){3}`},
		"wide blocks": {launch{wideBlocks: true}, 6, 8, `SS +SS +SS`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var numbers, codes []string
			for _, algorithm := range []maze.Algorithm{maze.DFS, maze.Kruskal, maze.Wilson} {
				m := mazeToPlay(t, maze.Spec{Algorithm: algorithm, Width: c.across, Height: c.down, Seed: 7})
				numbers = append(numbers, fmt.Sprintf("Dead ends %d  Length %d", m.Stats().DeadEnds, len(m.Solve())))
				codes = append(codes, m.Code())
			}
			s := c.run(t, "watch", "--seed", "7")
			s.shows("Depth-first +Kruskal +Wilson", "Carving", fmt.Sprintf("%dx%d ", c.across, c.down))
			s.press("+++")
			s.shows("Done +Speed x8", strings.Join(numbers, " +"), "Fewest dead ends", c.board)
			if written := s.quiet(300 * time.Millisecond); len(written) > 0 {
				t.Errorf("when done, wrote %q", written)
			}
			s.press("q")
			s.exits(0)
			s.shows(codes...)
		})
	}
}

func TestWatchFitsAMaskToItsRoom(t *testing.T) {
	t.Parallel()
	s := launch{}.run(t, "watch", "--mask", "heart")
	s.shows(`^ 12x\d+ `, "Space pause")
	s.lacks("scroll")
}

func TestWatchPausesStepsAndStartsOver(t *testing.T) {
	t.Parallel()
	s := launch{}.run(t, "watch", "--algo", "dfs,prim,eller,division", "--seed", "7", "--ascii")
	s.shows("Depth-first +Prim +Eller")
	s.press("----- ")
	_, steps, _ := strings.Cut(s.shows("Paused +Speed x1/32"), "Step ")
	if written := s.quiet(300 * time.Millisecond); len(written) > 0 {
		t.Errorf("when paused, wrote %q", written)
	}
	var taken int
	_, err := fmt.Sscan(steps, &taken)
	s.check(err)
	s.press("...")
	s.shows(fmt.Sprintf(`\n *Step %d of`, taken+3), "@@")
	s.press("\te")
	s.shows("Prim +Eller +Division", "Done", `\*\*`)
	s.press("p")
	s.lacks("**")
	s.press("n")
	s.shows("Seed 8", "Carving")
	s.resize(120, 40)
	s.shows("Depth-first +Prim +Eller +Division")
}
