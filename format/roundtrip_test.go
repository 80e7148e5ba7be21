package format_test

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
)

// featured makes random mazes with one feature each, and says how many to try.
var featured = map[grid.Features]struct {
	count int
	make  func(testing.TB, *rand.Rand) *maze.Maze
}{
	0:            {150, func(t testing.TB, random *rand.Rand) *maze.Maze { return randomMaze(t, random, maze.Square) }},
	grid.InTiles: {400, randomTiles},
	grid.NonSquare: {20, func(t testing.TB, random *rand.Rand) *maze.Maze {
		return randomMaze(t, random, []maze.Shape{maze.Hex, maze.Triangle, maze.Circle}[random.IntN(3)])
	}},
	grid.WithCrossings: {10, contestSized(maze.Spec{Weave: 1})},
	grid.WithFloors:    {10, contestSized(maze.Spec{Floors: 2})},
	grid.WithKeys:      {10, contestSized(maze.Spec{Keys: 3})},
	grid.WithHalls:     {10, contestSized(maze.Spec{Rooms: 3}, maze.Spec{Cave: true})},
}

// contestSized makes mazes of a size that every format holds.
func contestSized(specs ...maze.Spec) func(testing.TB, *rand.Rand) *maze.Maze {
	return func(t testing.TB, random *rand.Rand) *maze.Maze {
		spec := specs[random.IntN(len(specs))]
		spec.Width, spec.Height, spec.Seed = 16, 16, random.Uint64()
		return generate(t, spec)
	}
}

func TestWhatIsWrittenReadsBackOrIsRefused(t *testing.T) {
	var covered grid.Features
	for feature, source := range featured {
		covered |= feature
		random := rand.New(rand.NewPCG(1, uint64(feature)))
		for range source.count {
			m := source.make(t, random)
			if got := (*grid.Sealed)(m).Board().Features(); got != feature {
				t.Fatalf("%s has the features %b, want %b", m.Code(), got, feature)
			}
			for _, f := range codec.Writable() {
				checkReadsBack(t, m, f, random)
			}
		}
	}
	if covered != grid.AllFeatures {
		t.Errorf("no maze has the features %b", grid.AllFeatures&^covered)
	}
}

func checkReadsBack(t *testing.T, m *maze.Maze, f *codec.Format, random *rand.Rand) {
	name, board := format.Format(f.Name), (*grid.Sealed)(m).Board()
	features, masked := board.Features(), board.Off != nil
	width, height := m.Size()
	switch err := fmt.Sprint(format.CheckWrite(m, name)); {
	case features&^f.Holds != 0:
		if !strings.Contains(err, "cannot hold") || format.Write(io.Discard, m, name, format.WriteOptions{}) == nil {
			t.Fatalf("%s as %s: %s", m.Code(), name, err)
		}
		return
	case name == format.Maz && width != 16:
		return
	case name == format.Prompts && m.Solve() == nil || name == format.Tokens && len(m.Goals()) > 1:
		if !strings.Contains(err, "goal") {
			t.Fatalf("%s as %s: %s", m.Code(), name, err)
		}
		return
	}
	options := format.WriteOptions{ASCII: random.IntN(2) == 0}
	if board.Tiles || random.IntN(2) == 0 {
		options.Route = m.Solve()
	}
	// Widths can only be told from the corners between cells.
	if features == 0 && !masked && min(width, height) > 1 {
		options.CorridorWidth, options.WallWidth = random.IntN(5), random.IntN(4)
	}
	// Rooms have no posts, and so do not fold.
	text, fold := write(t, m, name, options), features&(grid.InTiles|grid.WithHalls) == 0
	reading := format.ReadOptions{Fold: fold}
	if f.Has(codec.TakesSize) {
		reading.Size, reading.Shape = &maze.Point{X: width, Y: height}, m.Shape()
	}
	back, report, err := format.Read(strings.NewReader(text), reading)
	// Tiles may be in several pieces, and in edges a masked cell is a sealed one, so the ends that are guessed for walls alone may not connect.
	if doubt, found := errors.AsType[*format.DoubtError](err); found && doubt.OnlyEnds && (board.Tiles || masked && name == format.Edges) && !f.Has(codec.KeepsEnds) {
		back, err = doubt.Guess, nil
	}
	if features == grid.WithFloors && f.Holds != grid.AllFeatures || name == format.Edges && board.Traits().Layered {
		if !strings.Contains(fmt.Sprint(err), "JSON") {
			t.Fatalf("%s as %s is not refused with the advice to use JSON: %v", m.Code(), name, err)
		}
		return
	} else if err != nil {
		t.Fatalf("%s as %s %+v: %v\n%s", m.Code(), name, options, err, text)
	}

	wallsOf, endsOf := walls, ends
	switch {
	case features == grid.WithHalls && f.Has(codec.Widens):
		wallsOf = func(m *maze.Maze) string { return write(t, m, format.CSV, format.WriteOptions{}) }
		endsOf = func(m *maze.Maze) string { return write(t, m, format.Tiles, format.WriteOptions{}) }
	case masked && name == format.Tokens: // which also has no empty rows and columns at the end
		wallsOf = passagesByPlace
		endsOf = func(m *maze.Maze) string { return fmt.Sprint(m.Point(m.Start()), m.Point(m.Goals()[0])) }
	case masked && (name == format.Micromouse || name == format.Maz || name == format.Edges): // a masked cell becomes a sealed one
		wallsOf = func(m *maze.Maze) string { return write(t, m, format.Edges, format.WriteOptions{}) }
	}
	// A reader assumes the corners, where a format of walls alone has no ends of its own.
	spec, _ := m.Spec()
	endsKept := f.Has(codec.KeepsEnds) || name == format.TilePNG || features == 0 && spec.Ends == maze.Corners && name != format.Maz && !(masked && name == format.Edges)
	if wallsOf(back) != wallsOf(m) || endsKept && endsOf(back) != endsOf(m) || !slices.Equal(back.Keys(), m.Keys()) || !slices.Equal(back.Crossings(), m.Crossings()) {
		t.Fatalf("%s as %s %+v\n%s\ncame back as\n%s%v", m.Code(), name, options, text, write(t, back, format.JSONL, format.WriteOptions{}), report.Notices)
	}
	if !f.Has(codec.KeepsEnds) && report.Notices == nil {
		t.Errorf("%s: the ends were assumed in silence", name)
	}
	isMap := name == format.TMJ || name == format.TMX
	if isMap && (report.Format != name || fold && max(options.CorridorWidth, options.WallWidth) <= 1 && report.Notices != nil) {
		t.Errorf("%s as %s was read as %s: %v", m.Code(), name, report.Format, report.Notices)
	}
}

func passagesByPlace(m *maze.Maze) (text string) {
	for cell := range m.Len() {
		for next := range m.Links(cell) {
			text += fmt.Sprint(m.Point(cell), m.Point(next))
		}
	}
	return text
}

func TestTilePNGReadsBackAtAnyWidths(t *testing.T) {
	for _, feature := range []grid.Features{0, grid.InTiles, grid.WithHalls} {
		random := rand.New(rand.NewPCG(2, uint64(feature)))
		for range featured[feature].count {
			m := featured[feature].make(t, random)
			options := format.WriteOptions{CorridorWidth: 1 + random.IntN(5), WallWidth: 1 + random.IntN(4), OpenBorder: random.IntN(2) == 0, ShowEnds: random.IntN(2) == 0}
			if random.IntN(2) == 0 {
				options.Route = m.Solve()
			}
			if feature == grid.InTiles {
				options.WallWidth = options.CorridorWidth
			}
			file := write(t, m, format.TilePNG, options)
			if feature != grid.InTiles {
				back, report := read(t, file, format.ReadOptions{Fold: true})
				if describe(back) != describe(m) || back.Code() != m.Code() {
					t.Fatalf("%s %+v folds into %s", m.Code(), options, write(t, back, format.JSONL, format.WriteOptions{}))
				}
				checkRouteIsOnFloor(t, file, back, report)
			}

			// Unfolded, it is the tiles of the text format. Only corridors of 2 between walls of 1 stay wide.
			if options.Route = nil; options.CorridorWidth != 2 || options.WallWidth != 1 {
				options.CorridorWidth, options.WallWidth = 1, 1
			}
			back, report := read(t, file, format.ReadOptions{})
			text := write(t, m, format.Tiles, options)
			if want, _ := read(t, text, format.ReadOptions{}); describe(back) != describe(want) {
				t.Fatalf("%+v\n%scame back as\n%s", options, text, write(t, back, format.Tiles, format.WriteOptions{}))
			}
			checkRouteIsOnFloor(t, file, back, report)
		}
	}
}

func checkRouteIsOnFloor(t *testing.T, file string, m *maze.Maze, report format.Report) {
	picture, _ := png.Decode(strings.NewReader(file))
	pixels, err := report.Pixels(m.Solve())
	if err != nil || len(pixels) < len(m.Solve()) {
		t.Fatalf("%d pixels: %v", len(pixels), err)
	}
	for _, at := range pixels {
		if red, green, blue, _ := picture.At(at.X, at.Y).RGBA(); red+green+blue == 0 {
			t.Fatalf("the route of %s is in a wall at %v", write(t, m, format.JSONL, format.WriteOptions{}), at)
		}
	}
}
