package maze_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
)

func numbersIn(text string) (numbers []float64) {
	text = strings.NewReplacer("true", "1", "false", "0").Replace(text)
	for _, word := range regexp.MustCompile(`[-+.e\d]+`).FindAllString(text, -1) {
		number, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, number)
	}
	return numbers
}

// The npm package is held to the same file.
func TestTheSharedQuestionsHaveTheirAnswers(t *testing.T) {
	text, err := os.ReadFile("testdata/questions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	var m *maze.Maze
	for line := range strings.Lines(string(text)) {
		row := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		n := append(numbersIn(row[1]), 0, 0)
		a, b := int(n[0]), int(n[1])
		var got []any
		answer := func(values ...any) { got = append(got, values...) }
		err = nil
		switch row[0] {
		case "load":
			if m = new(maze.Maze); json.Unmarshal([]byte(row[1]), m) != nil {
				m = generate(t, parse(t, row[1]))
			}
		case "path":
			answer(m.Path(a, b))
		case "cheapestPath":
			answer(m.CheapestPath(a, b, roughGround(int(n[2]))))
		case "visible":
			answer(m.Visible(a, b))
		case "asTiles":
			m = asTiles(t, m)
		case "fieldOfView":
			answer(m.FieldOfView(a, n[1]))
		case "scatter":
			answer(m.Scatter(a, uint64(b)))
		case "links":
			answer(slices.Collect(m.Links(a)))
		case "neighbours":
			answer(slices.Collect(m.Neighbours(a)))
		case "distancesFrom":
			answer(m.DistancesFrom(a))
		case "deadEnds":
			answer(m.DeadEnds())
		case "centre":
			answer(m.Centre(a))
		case "point":
			answer(m.Point(a))
		case "slide":
			answer(m.Slide(n[0], n[1], n[2], n[3], n[4]))
		case "cellAt":
			if cell, ok := m.CellAt(n[0], n[1]); ok {
				answer(cell)
			}
		case "stats":
			s := m.Stats()
			answer(s.Passages, s.Loops, s.Components, s.SolutionLength, s.Effort, maze.LevelOf(s.Effort))
		case "walls":
			for _, wall := range m.Walls() {
				answer(wall.Radius, wall.Points())
			}
		case "tiles":
			var tiles [][]bool
			tiles, err = m.Tiles()
			answer(tiles)
		case "open", "close":
			e := m.Edit()
			err = map[string]func(a, b int) error{"open": e.Open, "close": e.Close}[row[0]](a, b)
			m = e.Maze()
		default:
			continue
		}
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-4 }
		if refused := row[2] == "refused"; refused != (err != nil) || !refused && !slices.EqualFunc(numbersIn(fmt.Sprint(got)), numbersIn(row[2]), near) {
			t.Errorf("%q: %v, %v", row, got, err)
		}
	}
}
