package maze_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
)

func TestAnEditorAgreesWithASetOfPassages(t *testing.T) {
	eachLevel(t, func(t *testing.T, m *maze.Maze, random *rand.Rand) {
		passages := func(m *maze.Maze) map[[2]int]bool {
			set := map[[2]int]bool{}
			for cell := range m.Len() {
				for next := range m.Links(cell) {
					set[[2]int{cell, next}] = true
				}
			}
			return set
		}
		e, want, before, cells := m.Edit(), passages(m), fingerprint(m), cellsOf(m)
		early := e.Maze()
		for range 200 {
			a := cells[random.IntN(len(cells))]
			around := slices.Collect(m.Neighbours(a))
			b, change := around[random.IntN(len(around))], e.Open
			want[[2]int{a, b}], want[[2]int{b, a}] = true, true
			if random.IntN(2) == 0 {
				change = e.Close
				delete(want, [2]int{a, b})
				delete(want, [2]int{b, a})
			}
			if err := change(a, b); err != nil {
				t.Fatal(err)
			}
		}
		if fmt.Sprint(passages(e.Maze())) != fmt.Sprint(want) || e.Maze().Code() != "" {
			t.Error("the edited maze has other passages, or a code")
		}
		if fingerprint(m) != before || fingerprint(early) != before {
			t.Error("an earlier maze changed")
		}
	})
}

func TestARefusedOrIdleEditKeepsTheCode(t *testing.T) {
	m := generate(t, maze.Spec{Width: 2, Height: 2, Mask: drawn(t, "##", "#.")})
	e := m.Edit()
	for pair, want := range map[[2]int]string{{0, 0}: "share no wall", {1, 2}: "share no wall", {1, 3}: "masked", {0, -1}: "0 to 3", {4, 2}: "0 to 3"} {
		if err := e.Close(pair[0], pair[1]); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%v: %v", pair, err)
		}
	}
	if e.Open(0, 1) != nil || e.Maze().Code() != m.Code() {
		t.Error("opening what is open changed the maze")
	}
}

func TestStepsCarveTheirMazeFromABlank(t *testing.T) {
	for _, shape := range maze.Shapes() {
		spec := maze.Spec{Shape: shape, Width: 6, Height: 6}
		blank, _ := maze.Blank(shape, 6, 6)
		steps, _ := maze.Steps(spec)
		e := blank.Edit()
		for step := range steps {
			if step.Kind == maze.StepCarve && e.Open(step.Cell, step.Other) != nil {
				t.Fatal(step)
			}
		}
		if blank.Solve() != nil || fingerprint(e.Maze()) != fingerprint(generate(t, spec)) {
			t.Errorf("%s differs", shape)
		}
	}
}

func TestEditingTilesChangesWholeTiles(t *testing.T) {
	m, _, _ := format.Read(strings.NewReader("#####\n#S#G#\n#   #\n#####"), format.ReadOptions{})
	e := m.Edit()
	if e.Open(6, 7) != nil || e.Close(11, 12) != nil || e.Close(7, 8) == nil {
		t.Fatal("only the goal may not become a wall")
	}
	var text strings.Builder
	if err := format.Write(&text, reloaded(t, e.Maze()), format.Tiles, format.WriteOptions{}); err != nil || text.String() != "#####\n#S G#\n# # #\n#####\n" {
		t.Errorf("%v\n%s", err, &text)
	}
}

func reloaded[T any](t *testing.T, value T) (back T) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &back)
	}
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestMazesAndSpecsAreStoredAsJSON(t *testing.T) {
	type save struct {
		Level, None *maze.Maze
		Levels      map[string]maze.Maze
		Spec        maze.Spec
	}
	eachLevel(t, func(t *testing.T, m *maze.Maze, _ *rand.Rand) {
		spec, _ := m.Spec()
		back := reloaded(t, save{Level: m, Levels: map[string]maze.Maze{"": *m}, Spec: spec})
		text, _ := json.Marshal(m)
		read, _, err := format.Read(strings.NewReader(string(text)), format.ReadOptions{})
		if err != nil || back.None != nil || m.Code() != "" && back.Spec.Code() != m.Code() {
			t.Fatal(err, back)
		}
		for _, got := range []*maze.Maze{back.Level, new(back.Levels[""]), read} {
			if fingerprint(got) != fingerprint(m) || got.Code() != m.Code() || got.Stats() != m.Stats() {
				t.Errorf("%s came back as %q", text, got.Code())
			}
		}
	})
}

func TestDamagedJSONIsRefusedAndAFalseCodeDropped(t *testing.T) {
	for _, text := range []string{`{}`, `[]`, `{"version":1,"width":2,"height":1,"cells":[1,0]}`, `{"version":1,"width":1,"height":1,"cells":[0],"mask":[0]}`} {
		if err := json.Unmarshal([]byte(text), new(maze.Maze)); err == nil {
			t.Errorf("%s was read", text)
		}
	}
	for _, mask := range []string{`{}`, `""`, `"2x2p"`, `"2x2p0"`} {
		if err := json.Unmarshal([]byte(`{"Mask":`+mask+`}`), new(maze.Spec)); err == nil {
			t.Errorf("the mask %s was read", mask)
		}
	}
	var m maze.Maze
	text := fmt.Sprintf(`{"version":1,"code":%q,"width":2,"height":1,"cells":[0,0]}`, maze.Spec{Width: 2, Height: 1}.Code())
	if err := json.Unmarshal([]byte(text), &m); err != nil || m.Code() != "" || m.Solve() != nil {
		t.Error(err, m.Code())
	}
}

func TestAStoredSpecKeepsItsMask(t *testing.T) {
	var spec maze.Spec
	if err := json.Unmarshal([]byte(`{"Width":2,"Height":2,"Mask":"2x2p7"}`), &spec); err != nil || !slices.Equal(cellsOf(generate(t, spec)), []int{0, 1, 2}) {
		t.Error(err, spec)
	}
}
