package format_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/codec"
)

// writable are the formats that take a maze of any size.
var writable = func() (formats []format.Format) {
	for _, f := range codec.Writable() {
		if f.Name != string(format.Maz) {
			formats = append(formats, format.Format(f.Name))
		}
	}
	return formats
}()

func TestExactOutput(t *testing.T) {
	m := smallMaze(t)
	route := format.WriteOptions{Route: []int{0, 1, 4, 5}}
	for _, c := range []struct {
		format  format.Format
		options format.WriteOptions
		want    string
	}{
		{format.Tiles, format.WriteOptions{}, small},
		{format.Tiles, route, "#######\n#S..  #\n# #.###\n# #..G#\n#######\n"},
		{format.Tiles, format.WriteOptions{CorridorWidth: 3, Route: route.Route},
			"#############\n#           #\n# S....     #\n#     .     #\n#   # . #####\n#   # .     #\n#   # ....G #\n#   #       #\n#############\n"},
		{format.Text, route, "┌───────────┐\n│ S • •     │\n│   ╷ • ╶───┤\n│   │ • • G │\n└───┴───────┘\n"},
		{format.Text, format.WriteOptions{ASCII: true}, "+---+---+---+\n| S         |\n+   +   +---+\n|   |     G |\n+---+---+---+\n"},
		{format.Micromouse, route, "o---o---o---o\n| S         |\no   o   o---o\n|   |     G |\no---o---o---o\n"},
		{format.CSV, route, "1,1,1,1,1,1,1\n1,0,0,0,0,0,1\n1,0,1,0,1,1,1\n1,0,1,0,0,0,1\n1,1,1,1,1,1,1\n"},
		{format.Edges, route, "a,b\n0,1\n0,3\n1,2\n1,4\n4,5\n"},
		{format.MovingAI, route, "type octile\nheight 5\nwidth 7\nmap\n@@@@@@@\n@.....@\n@.@.@@@\n@.@...@\n@@@@@@@\n"},
		{format.JSONL, route, `{"version":1,"code":"","shape":"square","width":3,"height":2,"start":0,"goals":[5],"solution":[0,1,4,5],"cells":[3,7,4,8,9,4]}` + "\n"},
	} {
		if got := write(t, m, c.format, c.options); got != c.want {
			t.Errorf("%s %+v:\n%swant\n%s", c.format, c.options, got, c.want)
		}
	}
}

// randomTiles has an open border, rooms, sealed areas and several goals.
func randomTiles(t testing.TB, random *rand.Rand) *maze.Maze {
	width, height := 2+random.IntN(8), 2+random.IntN(8)
	values := make([]string, width*height)
	for i, density := 0, random.Float64(); i < len(values); i++ {
		values[i] = "0"
		if random.Float64() < density {
			values[i] = "1"
		}
	}
	for i, tile := range random.Perm(len(values))[:3] {
		values[tile] = []string{"S", "G", "G"}[i]
	}
	var text strings.Builder
	for row := range slices.Chunk(values, width) {
		text.WriteString(strings.Join(row, ",") + "\n")
	}
	m, _ := read(t, text.String(), format.ReadOptions{Format: format.CSV, Wall: "1"})
	return m
}

func TestJSONHoldsEverythingAndKeepsToItsSchema(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../docs/maze.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(text string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 100 {
		m := randomTiles(t, random)
		if shapes := maze.Shapes(); i%5 > 0 {
			m = randomMaze(t, random, shapes[i%len(shapes)])
		}
		for _, f := range []format.Format{format.JSON, format.JSONL} {
			text := write(t, m, f, format.WriteOptions{Route: m.Solve()})
			if err := validate(text); err != nil {
				t.Fatalf("%v in\n%s", err, text)
			}
			if back, report := read(t, text, format.ReadOptions{}); describe(back) != describe(m) || back.Code() != m.Code() || report.Notices != nil {
				t.Fatalf("%s came back as %s, with %v", text, back.Code(), report.Notices)
			}
		}
	}
	good := write(t, generate(t, maze.Spec{Width: 1, Height: 1, Seed: 7}), format.JSONL, format.WriteOptions{})
	for from, to := range map[string]string{`"seed":"7"`: `"seed":7`, `"cells":[0]`: `"cells":[16]`, `"start":0,`: ``} {
		if validate(strings.Replace(good, from, to, 1)) == nil {
			t.Errorf("the schema accepts %q for %q", to, from)
		}
	}
}

func TestEdgesAreTheLinks(t *testing.T) {
	for _, shape := range maze.Shapes() {
		m := generate(t, maze.Spec{Shape: shape, Width: 5, Height: 5, Braid: 0.5})
		rows, err := csv.NewReader(strings.NewReader(write(t, m, format.Edges, format.WriteOptions{}))).ReadAll()
		if err != nil || len(rows)-1 != m.Stats().Passages {
			t.Fatalf("%s: %d rows, %v", shape, len(rows), err)
		}
		for _, row := range rows[1:] {
			a, _ := strconv.Atoi(row[0])
			b, _ := strconv.Atoi(row[1])
			if a >= b || !slices.Contains(slices.Collect(m.Links(a)), b) {
				t.Errorf("%s: %v is no passage", shape, row)
			}
		}
	}
}

func TestTilePNGHasAPixelATile(t *testing.T) {
	m := generate(t, maze.Spec{Width: 200, Height: 170}) // enough for several chunks
	options := format.WriteOptions{CorridorWidth: 2, WallWidth: 3}
	decoded, err := png.Decode(strings.NewReader(write(t, m, format.TilePNG, options)))
	if err != nil || decoded.Bounds().Dx() != 1003 || decoded.Bounds().Dy() != 853 {
		t.Fatal(err, decoded.Bounds())
	}
	for y, row := range strings.Split(write(t, m, format.Tiles, options), "\n") {
		for x, char := range row {
			if red, _, _, _ := decoded.At(x, y).RGBA(); (red == 0) != (char == '#') {
				t.Fatalf("pixel %d,%d is not %q", x, y, char)
			}
		}
	}
}

func TestWriteRefusesBeforeWriting(t *testing.T) {
	tiles, _ := read(t, small, format.ReadOptions{})
	for want, c := range map[string]struct {
		maze    *maze.Maze
		format  format.Format
		options format.WriteOptions
	}{
		"text cannot hold a hex maze": {generate(t, maze.Spec{Shape: maze.Hex, Width: 2, Height: 2}), format.Text, format.WriteOptions{}},
		`format "image"`:              {tiles, format.Image, format.WriteOptions{}},
		"width of 65":                 {smallMaze(t), format.CSV, format.WriteOptions{WallWidth: 65}},
		"too many to write":           {generate(t, maze.Spec{Width: 400, Height: 400}), format.CSV, format.WriteOptions{WallWidth: 64, CorridorWidth: 64}},
		"only grow alike":             {tiles, format.Tiles, format.WriteOptions{CorridorWidth: 2}},
		"fold it into cells first":    {tiles, format.Micromouse, format.WriteOptions{}},
		"its cell 5":                  {smallMaze(t), format.JSON, format.WriteOptions{Route: []int{1, 2, 5}}},
		"its cell -1":                 {smallMaze(t), format.Text, format.WriteOptions{Route: []int{-1}}},
	} {
		var out strings.Builder
		if err := format.Write(&out, c.maze, c.format, c.options); !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q", err, out.Len(), want)
		}
	}
}

type fullDisk struct{}

var errFull = errors.New("disk full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriteReportsAFullDisk(t *testing.T) {
	for _, side := range []int{2, 200} {
		for _, f := range writable {
			if err := format.Write(fullDisk{}, generate(t, maze.Spec{Width: side, Height: side}), f, format.WriteOptions{}); !errors.Is(err, errFull) {
				t.Errorf("%s: %v", f, err)
			}
		}
	}
}

func TestWritingMakesNoSecondCopy(t *testing.T) {
	m := generate(t, maze.Spec{Algorithm: maze.BinaryTree, Width: 500, Height: 1000})
	for _, f := range []format.Format{format.Text, format.Tiles, format.JSON} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := format.Write(io.Discard, m, f, format.WriteOptions{})
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > uint64(m.Len()/4) {
			t.Errorf("%s took %d bytes for %d cells: %v", f, used, m.Len(), err)
		}
	}
}
