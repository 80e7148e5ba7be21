package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tileMaze makes a maze of rows of tiles: # is wall, S the start and G a goal.
func tileMaze(rows ...string) *maze.Maze {
	sealed := grid.NewClosed(must(grid.NewShape(grid.Square, len(rows[0]), len(rows))))
	m, board := (*maze.Maze)(sealed), sealed.Board()
	board.Tiles, board.Off = true, grid.NewBits(board.Len())
	for cell, tile := range strings.Join(rows, "") {
		switch tile {
		case '#':
			board.Off.Add(cell)
		case 'S':
			board.Start = cell
		case 'G':
			board.Goals = append(board.Goals, cell)
		}
	}
	for cell := range board.Len() {
		board.Open[cell] = board.Exits(cell)
	}
	return m
}

// everyShape runs a test on each shape, with and without loops.
func everyShape(t *testing.T, test func(*testing.T, *maze.Maze, *Game)) {
	for _, shape := range maze.Shapes() {
		for seed := range uint64(6) {
			m := must(maze.Generate(maze.Spec{Shape: shape, Width: 7, Height: 7, Seed: seed, Braid: float64(seed%3) / 2}))
			t.Run(m.Code(), func(t *testing.T) { test(t, m, must(New(m))) })
		}
	}
}

func TestRunStops(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		want maze.Point
	}{
		"at a fork, round corners": {[]string{"S..##", "##.##", "G...."}, maze.Point{X: 2, Y: 2}},
		"at a dead end":            {[]string{"GS..", "###."}, maze.Point{X: 3, Y: 1}},
		"at a goal":                {[]string{"S.G.."}, maze.Point{X: 2}},
		"at the far side of rooms": {[]string{"......", "S.....", "G....."}, maze.Point{X: 5, Y: 1}},
		"at a door of a room":      {[]string{"###.##", "S.....", "G....."}, maze.Point{X: 3, Y: 1}},
		"where a loop began":       {[]string{"GS..", "#.#.", "#..."}, maze.Point{X: 1}},
	} {
		m := tileMaze(c.rows...)
		g := must(New(m))
		if path := g.Run(grid.Right); len(path) < 3 || m.Point(g.At()) != c.want {
			t.Errorf("%s: ran along %v, want it to end at %v", name, path, c.want)
		}
	}
}

func TestNoRouteIsRefused(t *testing.T) {
	if _, err := New(tileMaze("S#G")); !errors.Is(err, maze.ErrNoRoute) {
		t.Errorf("got %v", err)
	}
}

func TestAnyGoalWinsAndTheNearestIsBest(t *testing.T) {
	g := must(New(tileMaze("G.S...G#G")))
	g.Run(grid.Right)
	if score := g.Score(); !g.Won() || score.Moves != 4 || score.Best != 2 {
		t.Errorf("won %v with %+v", g.Won(), score)
	}
	g.Undo()
	if g.Step(grid.Left) != nil || !g.Won() {
		t.Error("the game went on after the win")
	}
}

func TestClockRunsFromFirstMoveToGoal(t *testing.T) {
	g := must(New(tileMaze("S.G")))
	for _, side := range []int{grid.Up, grid.Right, grid.Right} {
		g.Advance(time.Second)
		g.Step(side)
	}
	g.Advance(time.Second)
	if got, want := g.Score(), (Score{Time: time.Second, Moves: 2, Best: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	g.Restart()
	if got := g.Score(); got != (Score{Best: 2}) || g.Ticking() || g.Mark(1, 1) != Untrodden {
		t.Errorf("after a restart: %+v", got)
	}
}

func TestTrailDropsDetours(t *testing.T) {
	g := must(New(tileMaze("S..#", "#.##", "#..G")))
	for _, side := range []int{grid.Right, grid.Right, grid.Left, grid.Down} {
		g.Step(side)
	}
	for cells, want := range map[[2]int]Mark{
		{0, 1}: OnTrail, {5, 1}: OnTrail, {5, 5}: OnTrail, {1, 2}: Abandoned, {2, 2}: Abandoned, {5, 9}: Untrodden,
	} {
		if got := g.Mark(cells[0], cells[1]); got != want {
			t.Errorf("mark on %v is %d, want %d", cells, got, want)
		}
	}
}

func TestRandomPlayKeepsToPassagesAndUndoes(t *testing.T) {
	everyShape(t, func(t *testing.T, m *maze.Maze, g *Game) {
		random := rand.New(rand.NewPCG(1, 2))
		type state struct{ at, moves int }
		past := []state{{m.Start(), 0}}
		for range 400 {
			now := past[len(past)-1]
			if got := (state{g.At(), g.Score().Moves}); got != now || g.Mark(now.at, now.at) != OnTrail {
				t.Fatalf("got %+v, want %+v on the trail", got, now)
			}
			if g.Won() {
				return
			}
			if random.IntN(10) == 0 {
				g.Undo()
				past = past[:max(len(past)-1, 1)]
				continue
			}
			path := g.turn(random.IntN(6), random.IntN(2) == 0)
			for i := 1; i < len(path); i++ {
				if !slices.Contains(slices.Collect(m.Links(path[i-1])), path[i]) {
					t.Fatalf("%v goes through a wall", path)
				}
			}
			if path != nil {
				past = append(past, state{path[len(path)-1], now.moves + len(path) - 1})
			}
		}
	})
}

func TestFollowingHintsIsShortest(t *testing.T) {
	everyShape(t, func(t *testing.T, m *maze.Maze, g *Game) {
		for !g.Won() {
			g.AskHint()
			g.AskHint()
			for g.Hint() != nil {
				g.Step(g.board.SideTo(g.At(), g.Hint()[1]))
			}
		}
		best := len(m.Solve()) - 1
		if got, want := g.Score(), (Score{Moves: best, Best: best, Hints: (best + HintMoves - 1) / HintMoves}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestHintGoesWhenLeft(t *testing.T) {
	g := must(New(tileMaze(".S...G")))
	g.AskHint()
	g.Step(grid.Left)
	if g.Hint() != nil {
		t.Errorf("still hinting %v", g.Hint())
	}
}

func TestGuideGoesByTimeNotFrames(t *testing.T) {
	everyShape(t, func(t *testing.T, m *maze.Maze, smooth *Game) {
		jerky := must(New(m))
		smooth.Guide()
		jerky.Guide()
		for !jerky.Won() {
			for range 50 {
				smooth.Advance(5 * time.Millisecond)
			}
			jerky.Advance(250 * time.Millisecond)
			if smooth.At() != jerky.At() || smooth.Score() != jerky.Score() {
				t.Fatalf("%+v differs from %+v", smooth.Score(), jerky.Score())
			}
		}
		if score := jerky.Score(); !score.Guided || score.Moves != len(m.Solve())-1 || jerky.Guiding() {
			t.Errorf("got %+v", score)
		}
	})
}

func TestGuideHurriesOnLongRoutes(t *testing.T) {
	g := must(New(tileMaze("S" + strings.Repeat(".", 5000) + "G")))
	g.Guide()
	g.Advance(guideLongest)
	if !g.Won() {
		t.Errorf("only at cell %d", g.At())
	}
}

func TestUndoHaltsTheGuideAndTakesItsWalkBack(t *testing.T) {
	g := must(New(tileMaze("S........G")))
	g.Step(grid.Right)
	g.Guide()
	g.Advance(3 * guidePace)
	g.Undo()
	g.Advance(time.Minute)
	if g.At() != 1 {
		t.Errorf("at cell %d", g.At())
	}
}
