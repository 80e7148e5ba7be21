package format_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/mask"
)

func keyedMaze(t *testing.T, random *rand.Rand) *maze.Maze {
	for {
		spec := maze.Spec{
			Width: 3 + random.IntN(12), Height: 3 + random.IntN(10), Seed: random.Uint64(), Keys: 1 + random.IntN(6),
			Braid: []float64{0, 0.6}[random.IntN(2)], Rooms: []int{0, 0, 2}[random.IntN(3)], Trim: []float64{0, 0, 1}[random.IntN(3)],
			Ends: []maze.Ends{maze.Corners, maze.RandomEnds, maze.Farthest}[random.IntN(3)],
		}
		if random.IntN(3) == 0 {
			spec.Mask, _ = mask.Outline("heart", mask.Options{})
		}
		if m, err := maze.Generate(spec); err == nil {
			return m
		}
	}
}

// movesInText solves tile text by the letters alone, and owes nothing to the reader.
func movesInText(text string) int {
	type state struct{ at, held int }
	width := strings.IndexByte(text, '\n') + 1
	first := state{strings.IndexByte(text, 'S'), 0}
	moves := map[state]int{first: 0}
	for queue := []state{first}; len(queue) > 0; queue = queue[1:] {
		if text[queue[0].at] == 'G' {
			return moves[queue[0]]
		}
		for _, step := range []int{1, -1, width, -width} {
			next := state{queue[0].at + step, queue[0].held}
			if next.at < 0 || next.at >= len(text) {
				continue
			}
			char := text[next.at]
			if char >= 'a' && char <= 'f' {
				next.held |= 1 << (char - 'a')
			}
			if _, seen := moves[next]; !seen && char != '#' && char != '\n' && (char < 'A' || char > 'F' || next.held>>(char-'A')&1 != 0) {
				moves[next], queue = moves[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}

func TestKeysAndDoorsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 1))
	for range 150 {
		m := keyedMaze(t, random)
		options := format.WriteOptions{
			ASCII: random.IntN(2) == 0, OpenBorder: random.IntN(4) == 0,
			CorridorWidth: []int{1, 1, 2, 3}[random.IntN(4)], WallWidth: []int{1, 1, 2}[random.IntN(3)],
		}
		if random.IntN(2) == 0 {
			options.Route = m.Solve()
		}
		same := func(name format.Format, back *maze.Maze) {
			if describe(back) != describe(m) || !slices.Equal(back.Keys(), m.Keys()) {
				t.Fatalf("%s as %s, %+v: the keys are %v, want %v", m.Code(), name, options, back.Keys(), m.Keys())
			}
		}
		lines, _ := read(t, write(t, m, format.Text, format.WriteOptions{ASCII: options.ASCII, Route: options.Route}), format.ReadOptions{})
		same(format.Text, lines)

		want := movesInText(write(t, m, format.Tiles, options))
		if narrow := options.CorridorWidth+options.WallWidth == 2; narrow && want != 2*(len(m.Solve())-1) {
			t.Fatalf("%s: its tiles take %d moves, and its cells %d", m.Code(), want, len(m.Solve())-1)
		}
		for _, f := range []format.Format{format.Tiles, format.TMJ, format.TMX} {
			text := write(t, m, f, options)
			tiles, _ := read(t, text, format.ReadOptions{})
			for _, again := range []format.Format{format.Text, format.TMJ, format.JSON} {
				back, _ := read(t, write(t, tiles, again, format.WriteOptions{}), format.ReadOptions{})
				if got := len(back.Solve()) - 1; got != want || len(back.Keys()) != len(m.Keys()) {
					t.Fatalf("%s as %s and then %s, %+v: %d moves, want %d", m.Code(), f, again, options, got, want)
				}
			}
			// Rooms have no posts, and so do not fold. Neither does a gap through a mask.
			if m.Rooms() == nil && !options.OpenBorder {
				for _, text := range []string{text, write(t, tiles, format.JSON, format.WriteOptions{})} {
					folded, _ := read(t, text, format.ReadOptions{Fold: true})
					same(f, folded)
				}
			}
		}
	}
}

const wideDoor = `########
#a  A  #
#S  A G#
########
`

func TestADoorAmongTilesSpansItsCorridor(t *testing.T) {
	m, _ := read(t, wideDoor, format.ReadOptions{})
	locked := m.Locked()
	if len(m.Solve()) != 8 || locked.Solve() != nil || len(m.Locked(0).Solve()) != 6 {
		t.Errorf("the route is %v, and %v with no key", m.Solve(), locked.Solve())
	}
	var saved maze.Maze
	if text, _ := json.Marshal(locked); json.Unmarshal(text, &saved) != nil || saved.Solve() != nil {
		t.Errorf("the locked maze is saved as %s", text)
	}
	if key := m.Keys()[0]; m.Edit().Close(key.Door[0], key.Door[1]) == nil || m.Edit().Close(key.Cell+1, key.Cell) == nil {
		t.Error("a door or a key was walled in")
	}
}

func TestEdgesNameTheKeyOfEachDoor(t *testing.T) {
	m, _ := read(t, "+---+---+---+\n| S     A G |\n+---+   +---+\n|   | a |   |\n+---+---+---+", format.ReadOptions{})
	if got := write(t, m, format.Edges, format.WriteOptions{}); got != "a,b,key\n0,1,\n1,2,4\n1,4,\n" {
		t.Error(got)
	}
}

func TestFaultyKeysAndDoorsAreNamed(t *testing.T) {
	tiled := write(t, generate(t, maze.Spec{Width: 5, Height: 5, Keys: 1}), format.TMX, format.WriteOptions{})
	for text, want := range map[string]string{
		strings.Replace(tiled, `type="key"`, "", 1):   "this door has no key",
		"#######\n#S B G#\n#######":                   "line 2, column 4: this door has no key",
		"+---+---+\n| S A G |\n+---+---+":             "line 2, column 5: this door has no key",
		"#########\n#Sa A BG#\n#########":             "line 2, column 7: this door has no key",
		"#########\n#Sa A bG#\n#########":             `line 2, column 7: the key "b" has no door`,
		"##########\n#Sa A A G#\n##########":          "has several doors",
		"###########\n#SaAbb B G#\n###########":       "line 2, column 6: this is a second key",
		"#######\n#Sa   #\n#  A  #\n#    G#\n#######": "line 3, column 4: the door of the key",
		"+---+---+---+\n| S   a  AG |\n+---+---+---+": "must stand across a passage",
		"+---+---+---+\n| S a   A G |\n+---+---+---+": "lies on no cell",
	} {
		_, _, err := format.Read(strings.NewReader(text), format.ReadOptions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s", text, err, want)
			continue
		}
		checkKorean(t, i18n.Message(err, i18n.Korean))
	}
}

func TestWhatWouldReadBackAsAnotherPuzzleIsRefused(t *testing.T) {
	m := generate(t, maze.Spec{Width: 16, Height: 16, Keys: 1})
	key, editor := m.Keys()[0], m.Edit()
	editor.Close(key.Door[0], key.Door[1])
	onKey, _ := m.WithEnds(m.Point(key.Cell), m.Point(m.Goals()[0]))
	noMove := generate(t, maze.Spec{Width: 16, Height: 16, Start: &maze.Point{}, Goal: &maze.Point{}})
	wide, _ := read(t, "#######\n#SaA  #\n#  A G#\n#######", format.ReadOptions{})
	const wallsAlone = "csv tile-png movingai micromouse maz"
	for m, want := range map[*maze.Maze]string{m: wallsAlone, onKey: "text tiles " + wallsAlone, editor.Maze(): "text tiles tmj tmx edges " + wallsAlone, noMove: "tiles", wide: "edges " + wallsAlone} {
		var refused []string
		for _, f := range strings.Fields("json jsonl text tiles tmj tmx edges " + wallsAlone) {
			if format.Write(io.Discard, m, format.Format(f), format.WriteOptions{}) != nil {
				refused = append(refused, f)
			}
		}
		if fmt.Sprint(refused) != "["+want+"]" {
			t.Errorf("%v refuse, want %s", refused, want)
		}
	}
}

func TestFrozenFilesWithKeys(t *testing.T) {
	spec, _ := maze.ParseCode("m1-wilson-5x4-7-k3-v71b")
	m := generate(t, spec)
	for _, name := range []string{"keys.txt", "keys.tiles", "keys.tmx", "keys-as-tiles.json"} {
		text, err := os.ReadFile("../testdata/frozen/keys/" + name)
		if err != nil {
			t.Fatal(err)
		}
		back, _ := read(t, string(text), format.ReadOptions{Fold: true})
		if describe(back) != describe(m) || !slices.Equal(back.Keys(), m.Keys()) {
			t.Errorf("%s has the keys %v, want %v", name, back.Keys(), m.Keys())
		}
	}
}
