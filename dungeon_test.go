package maze_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
)

// fewestMoves searches over cells and keys held, and never takes the key numbered lost. It gives -1 for no way.
func fewestMoves(m *maze.Maze, lost int) int {
	type state struct{ cell, held int }
	keys, first := m.Keys(), state{m.Start(), 0}
	moves := map[state]int{first: 0}
	for queue := []state{first}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here.cell == m.Goals()[0] {
			return moves[here]
		}
		for cell := range m.Links(here.cell) {
			next, shut := state{cell, here.held}, false
			for i, key := range keys {
				shut = shut || slices.Contains(key.Door[:], cell) && slices.Contains(key.Door[:], here.cell) && here.held>>i&1 == 0
				if key.Cell == cell && i != lost {
					next.held |= 1 << i
				}
			}
			if _, seen := moves[next]; !seen && !shut {
				moves[next], queue = moves[here]+1, append(queue, next)
			}
		}
	}
	return -1
}

// checkLevel holds a maze to being connected and winnable, by a shortest route that needs every key.
func checkLevel(t *testing.T, m *maze.Maze) {
	t.Helper()
	reached, cells := map[int]bool{m.Start(): true}, 0
	for queue := []int{m.Start()}; len(queue) > 0; queue = queue[1:] {
		for next := range m.Links(queue[0]) {
			if !m.Linked(next, queue[0]) || !m.Contains(next) {
				t.Fatalf("%s: the passage from %d to %d is one-way", m.Code(), queue[0], next)
			}
			if !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	for cell := range m.Len() {
		if m.Contains(cell) {
			cells++
		}
	}
	route, stats, want := m.Solve(), m.Stats(), fewestMoves(m, -1)
	if len(reached) != cells || stats.Cells != cells || stats.Components != 1 || want < 1 || len(route) != want+1 || stats.SolutionLength != want+1 {
		t.Fatalf("%s: reached %d of %d, and a route of %d cells for %d moves: %+v", m.Code(), len(reached), cells, len(route), want, stats)
	}
	checkWalk(t, m, route)
	direct := m.Path(m.Start(), m.Goals()[0])
	for i, key := range m.Keys() {
		if fewestMoves(m, i) >= 0 || slices.Contains(direct, key.Cell) {
			t.Fatalf("%s: key %d is not needed, or lies on the direct way", m.Code(), i)
		}
	}
}

func checkWalk(t *testing.T, m *maze.Maze, route []int) {
	t.Helper()
	for i, cell := range route {
		if i == 0 && cell != m.Start() || i > 0 && !m.Linked(route[i-1], cell) || i == len(route)-1 && cell != m.Goals()[0] {
			t.Fatalf("%s: %v is no way from the start to the goal", m.Code(), route)
		}
	}
}

// checkStored holds a maze to its code, its steps, and its JSON with no code to lean on.
func checkStored(t *testing.T, spec maze.Spec, m *maze.Maze, version int) {
	t.Helper()
	checkSteps(t, spec, m)
	text, err := json.Marshal(m)
	var read *maze.Maze
	if err == nil {
		err = json.Unmarshal([]byte(strings.Replace(string(text), m.Code(), "", 1)), &read)
	}
	if err != nil || !strings.Contains(string(text), fmt.Sprintf(`"version":%d,`, version)) {
		t.Fatalf("%s: %v in %s", m.Code(), err, text)
	}
	whole := func(m *maze.Maze) []any {
		return []any{fingerprint(m), m.Rooms(), m.Doorways(), m.Keys(), m.Crossings(), m.Stairs(), m.Floors(), m.Walls(), m.Stats()}
	}
	if !reflect.DeepEqual(whole(m), whole(read)) || !reflect.DeepEqual(whole(m), whole(generate(t, parse(t, m.Code())))) {
		t.Fatalf("%s does not come back whole", m.Code())
	}
}

// varied turns through the algorithms that allow a mask, and through amounts of loops.
func varied(seed int, spec maze.Spec) maze.Spec {
	algorithms := maze.Spec{Shape: maze.Hex}.Algorithms()
	spec.Seed, spec.Algorithm, spec.Braid = uint64(seed), algorithms[seed%len(algorithms)], []float64{0, 0, 0, 0.3, 1}[seed%5]
	return spec
}

func TestEveryDungeonHasItsRoomsAndCanBeWon(t *testing.T) {
	for seed := range 1200 {
		rooms := 2 + seed%6
		spec := varied(seed, maze.Spec{Width: 16 + seed%4, Height: 13, Rooms: rooms, Keys: seed % 11 % 3, Trim: float64(seed%13%3) / 2})
		if seed%17 == 0 {
			spec.Width, spec.Height, spec.Mask = 30, 30, outline(t, "heart")
		}
		m, roomOf := generate(t, spec), map[int]int{}
		checkLevel(t, m)
		for i, room := range m.Rooms() {
			for _, cell := range room {
				if roomOf[cell] != 0 || !m.Contains(cell) {
					t.Fatalf("%s: cell %d is in two rooms, or filled in", m.Code(), cell)
				}
				roomOf[cell] = i + 1
			}
		}
		for cell, room := range roomOf {
			for next := range m.Neighbours(cell) {
				if inside := roomOf[next] == room; m.Linked(cell, next) != (inside || slices.Contains(m.Doorways(), [2]int{cell, next})) {
					t.Fatalf("%s: between %d and %d is a wall in a room, or an unlisted doorway", m.Code(), cell, next)
				}
			}
		}
		if from, to := roomOf[m.Start()], roomOf[m.Goals()[0]]; len(m.Rooms()) != rooms || from == 0 || to == 0 || from == to || len(m.Keys()) != spec.Keys {
			t.Fatalf("%s: %d rooms, %d keys, and ends in rooms %d and %d", m.Code(), len(m.Rooms()), len(m.Keys()), from, to)
		}
		if spec.Trim == 1 && len(m.DeadEnds()) > spec.Keys {
			t.Fatalf("%s keeps the dead ends %v", m.Code(), m.DeadEnds())
		}
		if seed%23 == 0 {
			checkStored(t, spec, m, 1+min(spec.Keys, 1))
		}
	}
}

func TestTooManyRoomsNamesTheNumberThatFits(t *testing.T) {
	for seed := range 60 {
		spec := varied(seed, maze.Spec{Width: 14 + seed%9, Height: 14 + seed%5, Rooms: 500})
		if seed%2 == 0 {
			spec.Mask = outline(t, "heart")
		}
		_, err := maze.Generate(spec)
		spec.Rooms, _ = strconv.Atoi(regexp.MustCompile(`where (\d+) fit`).FindStringSubmatch(fmt.Sprint(err))[1])
		m := generate(t, spec)
		checkLevel(t, m)
		spec.Rooms++
		if _, err := maze.Generate(spec); err == nil || len(m.Rooms()) != spec.Rooms-1 {
			t.Errorf("%s has %d rooms; one more gives %v", m.Code(), len(m.Rooms()), err)
		}
	}
}

func TestEveryKeyIsNeededOnEveryShape(t *testing.T) {
	for seed := range 1200 {
		spec := varied(seed, maze.Spec{Shape: maze.Shapes()[seed%4], Width: 12, Height: 12, Keys: 1 + seed/4%6})
		if spec.Shape == maze.Circle {
			spec.Width, spec.Height = 8, 8
		}
		m := generate(t, spec)
		checkLevel(t, m)
		var held []int
		for i, key := range m.Keys() {
			if locked := m.Locked(held...); locked.Path(m.Start(), key.Cell) == nil || locked.Path(m.Start(), key.Door[1]) != nil {
				t.Fatalf("%s: door %d is out of order", m.Code(), i)
			}
			held = append(held, i)
		}
		if _, err := m.Search(maze.MethodAStar); len(held) != spec.Keys || m.Locked(held...).Solve() == nil || !errors.Is(err, maze.ErrKeys) {
			t.Fatalf("%s: %d keys; A* says %v", m.Code(), len(held), err)
		}
		if seed%23 == 0 {
			checkStored(t, spec, m, 2)
		}
	}
}

func TestTrimFillsItsShareOfTheDeadEnds(t *testing.T) {
	for seed := range 100 {
		spec := maze.Spec{Shape: maze.Shapes()[seed%4], Width: 12, Height: 12, Seed: uint64(seed)}
		before := generate(t, spec)
		ends := slices.DeleteFunc(before.DeadEnds(), func(cell int) bool { return cell == before.Start() || cell == before.Goals()[0] })
		spec.Trim = float64(1+seed%5) / 5
		m := generate(t, spec)
		checkLevel(t, m)
		filled := len(ends) - len(slices.DeleteFunc(slices.Clone(ends), func(cell int) bool { return !m.Contains(cell) }))
		if math.Abs(float64(filled)-spec.Trim*float64(len(ends))) > 0.5 || !slices.Equal(m.Solve(), before.Solve()) {
			t.Errorf("%s: %d of %d filled", m.Code(), filled, len(ends))
		}
	}
}

func TestEveryCaveIsOneCavern(t *testing.T) {
	for seed := range 600 {
		spec := varied(seed, maze.Spec{Width: 14 + seed%20, Height: 18, Cave: true})
		if spec.Braid = 0; seed%17 == 0 {
			spec.Width, spec.Height, spec.Mask = 30, 30, outline(t, "heart")
		}
		m := generate(t, spec)
		checkLevel(t, m)
		if stats := m.Stats(); stats.Cells > m.Len()*9/10 || stats.Loops < stats.Cells/4 {
			t.Fatalf("%s is no cave: %+v", m.Code(), stats)
		}
		if seed%23 == 0 {
			checkStored(t, spec, m, 1)
		}
	}
}

func BenchmarkDungeon(b *testing.B) {
	for _, size := range []int{200, 400, 800} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for spec := (maze.Spec{Width: size, Height: size, Rooms: size * size / 200, Trim: 1, Keys: 3}); b.Loop(); spec.Seed++ {
				generate(b, spec)
			}
		})
	}
}
