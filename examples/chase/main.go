// Command chase is a game in the terminal: reach the star before the hunter reaches you.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/maze/maze"
)

const saveFile = "chase.json"

// A game is saved as it stands, with its broken walls.
type game struct {
	Maze                   *maze.Maze
	Player, Hunter, Hammer int
	Turn                   int
}

// An arrow key sends an escape sequence that ends in A, B, C or D.
var steps = map[rune]maze.Point{'A': {Y: -1}, 'B': {Y: 1}, 'C': {X: 1}, 'D': {X: -1}}

func newGame() (g game, err error) {
	if saved, err := os.ReadFile(saveFile); err == nil {
		if err = json.Unmarshal(saved, &g); err != nil || g.Maze != nil {
			return g, err
		}
	}
	m, err := maze.Generate(maze.Spec{Width: 15, Height: 9, Braid: 0.6, Seed: rand.Uint64()})
	if err != nil {
		return g, err
	}
	return game{Maze: m, Player: m.Start(), Hunter: m.Cell(14, 0), Hammer: 3}, nil
}

// move walks, or breaks the wall that is in the way. The hunter runs when it sees you, and else walks.
func (g *game) move(step maze.Point) {
	at := g.Maze.Point(g.Player)
	next := g.Maze.Cell(at.X+step.X, at.Y+step.Y)
	if g.Maze.Linked(g.Player, next) {
		g.Player = next
	} else if e := g.Maze.Edit(); g.Hammer > 0 && e.Open(g.Player, next) == nil {
		g.Maze, g.Hammer = e.Maze(), g.Hammer-1
	}
	g.Turn++
	if path := g.Maze.Path(g.Hunter, g.Player); len(path) > 1 && (g.Turn%2 == 0 || g.Maze.Visible(g.Hunter, g.Player)) {
		g.Hunter = path[1]
	}
}

func (g game) draw() {
	tiles, _ := g.Maze.Tiles() // square cells always have tiles
	signs := map[int]string{g.Maze.Goals()[0]: "⭐", g.Player: "🙂", g.Hunter: "👻"}
	var screen strings.Builder
	for y, row := range tiles {
		for x, wall := range row {
			if sign, ok := signs[g.Maze.Cell(x/2, y/2)]; ok && x%2 == 1 && y%2 == 1 {
				screen.WriteString(sign)
			} else {
				screen.WriteString(map[bool]string{true: "██", false: "  "}[wall])
			}
		}
		screen.WriteString("\r\n")
	}
	fmt.Printf("\x1b[H\x1b[2J%s←↑↓→ move / 이동   🔨 %d break a wall / 벽 부수기   q save / 저장: %s\r\n", &screen, g.Hammer, saveFile)
}

func play() error {
	g, err := newGame()
	if err != nil {
		return err
	}
	if state, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
		defer term.Restore(int(os.Stdin.Fd()), state)
	}
	keys := bufio.NewReader(os.Stdin)
	for g.draw(); g.Player != g.Hunter && g.Player != g.Maze.Goals()[0]; g.draw() {
		key, _, err := keys.ReadRune()
		if step, ok := steps[key]; ok {
			g.move(step)
		} else if err != nil || key == 'q' || key == 3 { // 3 is Ctrl-C
			saved, err := json.Marshal(g)
			if err != nil {
				return err
			}
			return os.WriteFile(saveFile, saved, 0o666)
		}
	}
	fmt.Print(map[bool]string{true: "Caught! / 잡혔습니다!\r\n", false: "You escaped! / 탈출했습니다!\r\n"}[g.Player == g.Hunter])
	return os.RemoveAll(saveFile)
}

func main() {
	if err := play(); err != nil {
		log.Fatal(err)
	}
}
