package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"github.com/maze/maze"
)

// session plays some keys, and returns the last screen.
func session(t *testing.T, keys string) string {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "keys"), []byte(keys), 0o666); err != nil {
		t.Fatal(err)
	}
	stdin, stdout := os.Stdin, os.Stdout
	os.Stdin, _ = os.Open(filepath.Join(folder, "keys"))
	os.Stdout, _ = os.Create(filepath.Join(folder, "screen"))
	main()
	os.Stdin.Close()
	os.Stdout.Close()
	os.Stdin, os.Stdout = stdin, stdout
	screens, _ := os.ReadFile(filepath.Join(folder, "screen"))
	terminal := vt.NewEmulator(80, 25)
	if _, err := terminal.Write(screens); err != nil {
		t.Fatal(err)
	}
	return terminal.String()
}

func TestWhatWasDugIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	first := session(t, "q")
	if first != session(t, "q") || !strings.Contains(first, "@") || !strings.Contains(first, "picks/곡괭이 9") {
		t.Errorf("a new game did not come back:\n%s", first)
	}
	const walledIn = `{"Level":{"version":1,"tiles":true,"width":3,"height":1,"mask":[1,0,1],"cells":[0,0,0],"start":0,"goals":[2]},"Player":0,"Monsters":[],"Picks":1}`
	if err := os.WriteFile(saveFile, []byte(walledIn), 0o666); err != nil {
		t.Fatal(err)
	}
	if before, after := session(t, "q"), session(t, "\x1b[Cq"); !strings.Contains(before, "@#") || strings.Contains(before, "*") || !strings.Contains(after, "@.*") {
		t.Errorf("the wall hid nothing, or stands:\n%s\n%s", before, after)
	}
	if screen := session(t, "\x1b[C\x1b[C"); !strings.Contains(screen, "escaped") {
		t.Errorf("the way out was not saved:\n%s", screen)
	}
}

func TestEveryDungeonCanBeWalkedToItsEnd(t *testing.T) {
	for seed := range uint64(20) {
		g := newGame(seed)
		g.Monsters = nil
		for turns := 0; g.Player != g.Level.Goals()[0]; turns++ {
			target := g.Level.Goals()[0]
			if len(g.Keys) < len(g.Level.Keys()) {
				target = g.Level.Keys()[len(g.Keys)].Cell
			}
			path := g.Level.Locked(g.Keys...).Path(g.Player, target)
			if len(path) < 2 || turns > 5000 {
				t.Fatalf("seed %d: stuck at %d with the keys %v", seed, g.Player, g.Keys)
			}
			from, to := g.Level.Point(path[0]), g.Level.Point(path[1])
			if g.Level.Floor(path[0]) != g.Level.Floor(path[1]) {
				g.move(maze.Point{})
			} else {
				g.move(maze.Point{X: to.X - from.X, Y: to.Y - from.Y})
			}
		}
		if len(g.Keys) != 3 || g.Level.Floor(g.Player) != 2 {
			t.Errorf("seed %d: won with the keys %v", seed, g.Keys)
		}
	}
}

func TestMonstersGoRoundEachOther(t *testing.T) {
	g := game{Player: 5, Health: 9, Monsters: []int{6, 7}}
	const room = `{"version":1,"tiles":true,"width":4,"height":3,"cells":[3,7,7,6,11,15,15,14,9,13,13,12]}`
	if err := json.Unmarshal([]byte(room), &g.Level); err != nil {
		t.Fatal(err)
	}
	for range 3 {
		g.hunt()
	}
	if g.Monsters[0] != 6 || !slices.Contains([]int{1, 9}, g.Monsters[1]) || g.Health != 5 {
		t.Errorf("monsters at %v, and health %d", g.Monsters, g.Health)
	}
}
