package format_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/mask"
)

// sample returns a file of the folder of other people's mazes, which is not
// part of this project because some of them have no licence.
func sample(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("MAZE_SAMPLES")
	if folder == "" {
		t.Skip("set MAZE_SAMPLES to a folder of real maze files with an expected.tsv")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sampleTable(t *testing.T, name string) (rows [][]string) {
	for _, line := range strings.Split(strings.TrimSpace(sample(t, name)), "\n")[1:] {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}

func point(t *testing.T, text string) (p maze.Point) {
	if _, err := fmt.Sscanf(text, "%d,%d", &p.X, &p.Y); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSamples(t *testing.T) {
	for _, row := range sampleTable(t, "expected.tsv") {
		t.Run(row[0], func(t *testing.T) {
			if strings.HasPrefix(row[0], "mask/") {
				checkMaskSample(t, row)
				return
			}
			var options format.ReadOptions
			if row[6] == "given" {
				options.Start, options.Goal = new(point(t, row[3])), new(point(t, row[4]))
			}
			m, report := read(t, sample(t, row[0]), options)
			var goals []string
			for _, goal := range m.Goals() {
				goals = append(goals, fmt.Sprintf("%d,%d", m.Point(goal).X, m.Point(goal).Y))
			}
			how := "marked"
			switch notices := fmt.Sprint(report.Notices); {
			case options.Start != nil:
				how = "given"
			case strings.Contains(notices, "as in micromouse"):
				how = "default"
			case strings.Contains(notices, "a gap") || strings.Contains(notices, "an opening"):
				how = "gaps"
			}
			width, height := m.Size()
			stats, start := m.Stats(), m.Point(m.Start())
			got := strings.Fields(fmt.Sprintln(width, height, fmt.Sprintf("%d,%d", start.X, start.Y), strings.Join(goals, ";"),
				len(m.Solve())-1, how, stats.Cells, stats.Components, stats.Loops, stats.DeadEnds))
			if !slices.Equal(got, row[1:]) {
				t.Errorf("got %v, want %v", got, row[1:])
			}
		})
	}
}

// checkMaskSample measures a mask as a maze whose floor is the pixels that are on.
func checkMaskSample(t *testing.T, row []string) {
	loaded, err := mask.Read(strings.NewReader(sample(t, row[0])), mask.Options{Threshold: new(0.0)})
	if err != nil {
		t.Fatal(err)
	}
	var tiles strings.Builder
	width, height := loaded.Size()
	for y := range height {
		for x := range width {
			tiles.WriteString(map[bool]string{true: ".", false: "#"}[loaded.On(x, y)])
		}
		tiles.WriteString("\n")
	}
	m, _ := read(t, tiles.String(), format.ReadOptions{})
	stats := m.Stats()
	got := strings.Fields(fmt.Sprintln(width, height, "- - - -", stats.Cells, stats.Components, stats.Loops, stats.DeadEnds))
	if !slices.Equal(got, row[1:]) {
		t.Errorf("got %v, want %v", got, row[1:])
	}
}

// The map is a tree, so one flood gives every length: the two ends climb
// towards its root until they meet. Every 200th is also solved outright.
func TestPublishedLengths(t *testing.T) {
	m, _ := read(t, sample(t, "movingai/maze512-1-0.map"), format.ReadOptions{})
	rows := sampleTable(t, "movingai/maze512-1-0.map.scen")
	if !m.Stats().Perfect || len(rows) != 11960 {
		t.Fatalf("%+v, with %d scenarios", m.Stats(), len(rows))
	}
	depths, parents := m.Distances(), make([]int, m.Len())
	for cell := range parents {
		for next := range m.Links(cell) {
			if depths[next] < depths[cell] {
				parents[cell] = next
			}
		}
	}
	for i, row := range rows {
		start, goal, moves := point(t, row[4]+","+row[5]), point(t, row[6]+","+row[7]), 0
		for a, b := m.Cell(start.X, start.Y), m.Cell(goal.X, goal.Y); a != b; a, moves = parents[a], moves+1 {
			if depths[a] < depths[b] {
				a, b = b, a
			}
		}
		if fmt.Sprint(moves) != row[8] {
			t.Fatalf("%v: got %d", row, moves)
		}
		if i%200 == 0 {
			if moved, err := m.WithEnds(start, goal); err != nil || len(moved.Solve())-1 != moves {
				t.Fatalf("%v: the solver disagrees (%v)", row, err)
			}
		}
	}
}
