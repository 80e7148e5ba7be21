// Command chase is a roguelike for the terminal: find the keys, climb the stairs and reach the star.
package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/maze/maze"
)

const saveFile, sight = "chase-dungeon.json", 9

// A game is saved as it stands, with what has been dug. Its places are tiles.
type game struct {
	Level                 *maze.Maze
	Player, Health, Picks int
	Monsters, Keys        []int
	Seen                  map[int]bool
}

// An arrow key sends an escape sequence that ends in A, B, C or D. Space takes a stair.
var steps = map[rune]maze.Point{'A': {Y: -1}, 'B': {Y: 1}, 'C': {X: 1}, 'D': {X: -1}, ' ': {}}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func newGame(seed uint64) game {
	spec := maze.Spec{Width: 39, Height: 10, Floors: 3, Rooms: 7, Corridors: maze.StraightCorridors, Keys: 3, Braid: 0.1, Seed: seed}
	level := must(must(maze.Generate(spec)).AsTiles())
	return game{Level: level, Player: level.Start(), Health: 12, Picks: 9, Monsters: level.Scatter(18, seed), Seen: map[int]bool{}}
}

// move fights, walks or digs, and picks up a key.
func (g *game) move(step maze.Point) {
	at := g.Level.Point(g.Player)
	next := g.Level.Cell(at.X+step.X, at.Y+step.Y)
	if next == g.Player {
		next = g.Level.StairFrom(g.Player)
	}
	if i := slices.Index(g.Monsters, next); i >= 0 {
		g.Monsters = slices.Delete(g.Monsters, i, i+1)
	} else if g.Level.Locked(g.Keys...).Linked(g.Player, next) {
		g.Player = next
	} else if e := g.Level.Edit(); g.Picks > 0 && !g.Level.Contains(next) && e.Open(g.Player, next) == nil {
		g.Level, g.Picks = e.Maze(), g.Picks-1
	}
	if i := g.Level.KeyAt(g.Player); i >= 0 && !slices.Contains(g.Keys, i) {
		g.Keys = append(g.Keys, i)
	}
}

// hunt moves the monsters that see the player. A taken tile costs more, so they go round each other.
func (g *game) hunt() {
	level := g.Level.Locked(g.Keys...)
	cost := func(_, to int) float64 { return map[bool]float64{false: 1, true: 9}[slices.Contains(g.Monsters, to)] }
	for i, monster := range g.Monsters {
		if slices.Contains(level.FieldOfView(monster, sight), g.Player) {
			if path := level.CheapestPath(monster, g.Player, cost); len(path) > 2 && !slices.Contains(g.Monsters, path[1]) {
				g.Monsters[i] = path[1]
			}
			if level.Linked(g.Monsters[i], g.Player) {
				g.Health--
			}
		}
	}
}

// draw shows the player's floor. What was seen earlier is dim, and has no monsters.
func (g *game) draw() {
	level := g.Level.Locked(g.Keys...)
	signs, view := map[int]string{level.Goals()[0]: "*"}, level.FieldOfView(g.Player, sight)
	for _, stair := range g.Level.Stairs() {
		signs[stair[0]], signs[stair[1]] = "<", ">"
	}
	for i, key := range g.Level.Keys() {
		if !slices.Contains(g.Keys, i) {
			signs[key.Cell], signs[key.Door[1]] = "abcdef"[i:i+1], "ABCDEF"[i:i+1]
		}
	}
	for _, tile := range view {
		if g.Seen[tile] = true; slices.Contains(g.Monsters, tile) {
			signs[tile] = "\x1b[31mM"
		}
	}
	signs[g.Player] = "@"
	screen, floor := "\x1b[H\x1b[2J", g.Level.Floor(g.Player)
	_, height := g.Level.Size()
	for tile := range g.Seen {
		if at := g.Level.Point(tile); g.Level.Floor(tile) == floor {
			sign, dim := cmp.Or(signs[tile], map[bool]string{true: ".", false: "#"}[level.Contains(tile)]), map[bool]int{false: 2}[slices.Contains(view, tile)]
			screen += fmt.Sprintf("\x1b[%d;%dH\x1b[0;%dm%s", at.Y%height+1, at.X+1, dim, sign)
		}
	}
	fmt.Printf("%s\x1b[m\x1b[22H%dF  health/체력 %d  picks/곡괭이 %d  keys/열쇠 %d\r\n←↑↓→ move, fight, dig/이동, 공격, 파기  space stairs/계단  q save/저장\r\n", screen, floor+1, g.Health, g.Picks, len(g.Keys))
}

func main() {
	g := newGame(rand.Uint64())
	if saved, err := os.ReadFile(saveFile); err == nil {
		must(0, json.Unmarshal(saved, &g))
	}
	if state, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
		defer term.Restore(int(os.Stdin.Fd()), state)
	}
	keys := bufio.NewReader(os.Stdin)
	for g.draw(); g.Health > 0 && g.Player != g.Level.Goals()[0]; g.draw() {
		key, _, err := keys.ReadRune()
		if step, ok := steps[key]; ok {
			g.move(step)
			g.hunt()
		} else if err != nil || key == 'q' || key == 3 { // 3 is Ctrl-C
			must(0, os.WriteFile(saveFile, must(json.Marshal(g)), 0o666))
			return
		}
	}
	fmt.Print(map[bool]string{false: "Caught! / 잡혔습니다!\r\n", true: "You escaped! / 탈출했습니다!\r\n"}[g.Health > 0])
	must(0, os.RemoveAll(saveFile))
}
