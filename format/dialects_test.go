package format_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
)

func rowsOf(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

// spell writes tile text again with other symbols for wall, floor, start and goal.
func spell(tiles string, symbols []string, between, before, after string) string {
	var text strings.Builder
	for y, row := range rowsOf(tiles) {
		var values []string
		for _, char := range row {
			values = append(values, symbols[strings.IndexRune("# SG", char)])
		}
		text.WriteString(strings.ReplaceAll(before, "N", fmt.Sprint(y)) + strings.Join(values, between) + after + "\n")
	}
	return text.String()
}

func plainMaze(t testing.TB, random *rand.Rand) *maze.Maze {
	return generate(t, maze.Spec{Width: 6 + random.IntN(8), Height: 6 + random.IntN(8), Seed: random.Uint64(), Braid: float64(random.IntN(2)) / 4})
}

func TestSymbolsGetTheirRolesFromTheMaze(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	characters := []string{"#.SF", "XOAB", "#-sg", "W.PT", "0123", "1023", "01SE", "0 SG", "#*SE", "🧱⬜🚩🏁", "🌲🟫🐭🧀", "+ @$", "# ox", "WESG", "#.BE", "■□SG"}
	lists := [][]string{{"True", "False", "S", "G"}, {"false", "true", "2", "3"}, {"0", "-1", "S", "G"}, {"17", "-1", "4", "5"},
		{"-1", "0", "s", "e"}, {"wall", "path", "start", "end"}, {"1.0", "0.0", "2.0", "9.0"}, {"'#'", "' '", "'S'", "'G'"}}
	for range 12 {
		tiles := write(t, plainMaze(t, random), format.Tiles, format.WriteOptions{})
		want, _ := read(t, tiles, format.ReadOptions{})
		check := func(text, wall string) {
			t.Helper()
			for _, options := range []format.ReadOptions{{}, {Wall: strings.Trim(wall, "'")}} {
				if got, report, err := format.Read(strings.NewReader(text), options); err != nil || describe(got) != describe(want) {
					t.Fatalf("%.300q\nwith the wall %q: misread (%v, %v)", text, options.Wall, err, report.Notices)
				}
			}
		}
		all := slices.Clone(lists)
		for _, set := range characters {
			symbols := strings.Split(set, "")
			check(spell(tiles, symbols, "", "", ""), symbols[0])
			check("Level one\n"+spell(tiles, symbols, " ", "  ", ""), symbols[0])
			check("rows = [\n"+spell(tiles, symbols, "", `  "`, `",`)+"]", symbols[0])
			if symbols[1] != " " {
				all = append(all, symbols)
			}
		}
		check(spell(tiles, []string{"⬛\ufe0f", "  ", "🐭", "🧀"}, "", "", ""), "⬛\ufe0f")
		for _, symbols := range all {
			check(spell(tiles, symbols, ",", "", ""), symbols[0])
			check("Level one\n"+spell(tiles, symbols, "\t", "", ""), symbols[0])
			check("[\n"+spell(tiles, symbols, ",\n  ", " [\n  ", "\n ],")+"]", symbols[0])
			header := ""
			for x := range rowsOf(tiles)[0] {
				header += fmt.Sprint(",", x)
			}
			check(header+"\n"+spell(tiles, symbols, ",", "N,", ""), symbols[0])
		}
	}
}

// cellsAs writes what each cell's open sides become.
func cellsAs(m *maze.Maze, cell func(at maze.Point, right, down, left, up int) string, endOfRow string) (text string) {
	width, _ := m.Size()
	for i := range m.Len() {
		sides := int(m.Sides(i))
		if text += cell(m.Point(i), sides&1, sides>>1&1, sides>>2&1, sides>>3&1); (i+1)%width == 0 {
			text += endOfRow
		}
	}
	return text
}

func TestOtherWaysToDrawCells(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 40 {
		m := plainMaze(t, random)
		width, height := m.Size()
		underscores := func(pitch int) string {
			return " " + strings.Repeat("_", pitch*width-1) + "\n" + cellsAs(m, func(_ maze.Point, _, down, left, _ int) string {
				return "| "[left:left+1] + strings.Repeat("_ "[down:down+1], pitch-1)
			}, "|\n")
		}
		ascii := write(t, m, format.Text, format.WriteOptions{ASCII: true})
		var tall, compact string
		for y, row := range rowsOf(ascii) {
			if tall += row + "\n"; y%2 == 1 {
				tall += strings.Repeat(swapping("S", " ", "G", " ")(row)+"\n", 1+width%2)
			}
		}
		for y, row := range rowsOf(write(t, m, format.Text, format.WriteOptions{})) {
			if y%2 == 0 {
				for pair := range slices.Chunk([]rune(row), 2) {
					compact += string(pair[0])
				}
				compact += "\n"
			}
		}
		for name, text := range map[string]string{
			"underscores": underscores(2), "wide underscores": "My maze\n" + underscores(3), "wider underscores": underscores(4),
			"tall": tall, "compact": compact, "letters": swapping("S", "p", "G", "F")(ascii),
			"pyamaze": "  cell  ,E,W,N,S\n" + cellsAs(m, func(at maze.Point, right, down, left, up int) string {
				return fmt.Sprintf("\"(%d, %d)\",%d,%d,%d,%d\n", at.Y+1, at.X+1, right, left, up, down)
			}, ""),
			"hexadecimal": cellsAs(m, func(_ maze.Point, right, down, left, up int) string {
				return fmt.Sprintf("%X", 15-up-2*right-4*down-8*left)
			}, "\n") + fmt.Sprintf("\n0,0\n%d,%d\nSEES\n", width-1, height-1),
		} {
			if got, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(m) {
				t.Fatalf("%s\n%s: misread (%v)", text, name, err)
			}
		}
	}
}

func TestDoubtfulFilesAreExplained(t *testing.T) {
	type options = format.ReadOptions
	const contest, grid = "10111\n10101\n11101\n10101\n", `[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,1,1,1,1]]`
	for _, c := range []struct {
		text    string
		options options
		ends    string
		moves   int
		notice  string
	}{
		{"4 5\n" + contest, options{}, "{0 0}{4 3}", 11, "0 was taken for wall"},
		{"11111\n00001\n11111", options{Wall: "0"}, "{0 0}{4 2}", 6, "the last open cell"},
		{"0,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,0,0,0,0\n0,0,0,0,0", options{}, "{0 0}{4 4}", 8, `add ReadOptions.Wall = "0"`},
		{"S 0\n0 0\nG 0", options{}, "{0 0}{0 2}", 2, ""},
		{" ████\n    █ S█\n  ██G████\n█ █  █", options{}, "{6 1}{4 2}", -1, ""},
		{"5 5\n10111\n11101\n10001\n10001\n11111", options{}, "{0 0}{4 4}", 8, "0 was taken for wall"},
		{"5 5\n10111\n10001\n11111\n10001\n11101", options{}, "{1 0}{3 4}", -1, "1 was taken for wall"},
		{"X,X,X,X,X\nX,S,,,X\nX,X,X,G,X\nX,X,X,X,X", options{}, "{1 1}{3 2}", 3, "Empty cells were taken for floor"},
		{" _____\n|_  | |\n|  _  |", options{}, "{0 1}{2 1}", 2, "ends at line 3, and its bottom wall is open"},
		{"3 3\n%.%\n%.%\n%.%", options{Wall: "%"}, "{1 0}{1 2}", 2, "a gap"},
		{"0,0,0,0,0,1,1\n0,0,0,1,0,1,1\n0,1,0,0,1,1,0\n0,0,0,0,1,0,0", options{}, "{0 0}{6 3}", -1, "1 was taken for wall"},
		{"#   #\n# # #", options{}, "{2 0}{1 1}", 2, "gaps"},
		{"5\n11111\n10001\n11111", options{}, "{1 1}{3 1}", 2, "first open cell"},
		{"S..O\n.O..\n..OG", options{}, "{0 0}{3 2}", 5, `walls were taken to be "O"`},
		{"SFFF\nFHFH\nFFFH\nHFFG", options{Wall: "H"}, "{0 0}{3 3}", 6, ""},
		{"P....\n####.\nF....", options{}, "{0 0}{0 2}", 10, `"P" stands once`},
		{"# ###\n# K #\n### #", options{Wall: "#"}, "{1 0}{3 2}", 4, "a gap"},
		{"#####\n#S G#\n#####", options{Wall: "W"}, "{1 1}{3 1}", 2, "nowhere in the maze"},
		{"#S###\n     \n###G#", options{}, "{1 0}{3 2}", 4, ""},
		{"#S###\n     \n#  G#\n     \n#####", options{}, "{1 0}{3 1}", 3, "Blank lines"},
		{"#####\n#   #\n### #", options{}, "{3 2}{1 1}", 3, "farthest"},
		{"#######\n#     #\n###   #", options{}, "{4 2}{1 1}", 4, "farthest"},
		{"#####\n#G  #\n#####", options{}, "{3 1}{1 1}", 2, "farthest"},
		{"#####\n# # #\n### #", options{Fold: true}, "{1 0}{0 0}", -1, "farthest"},
		{"+--+--+\n|     |\n+--+  +", options{}, "{1 0}{0 0}", 1, "farthest"},
		{"###\n# #\n###", options{}, "{1 1}{1 1}", 0, "last open cell"},
		{"+--+--+\n|     E\n+ S+--+", options{}, "{0 0}{1 0}", 1, "was closed"},
		{`{"grid":` + grid + `,"start":[1,1],"end":[2,3]}`, options{}, "{1 1}{3 2}", 3, "[row, column]"},
		{`{"level":{"Map":` + grid + `},"start_pos":{"x":2,"y":1},"goal":{"row":2,"col":3}}`, options{}, "{2 1}{3 2}", 2, ""},
		{`{"version":3,"rows":["#####","#S G#","#####"],"path":[[1,1],[2,1]]}`, options{}, "{1 1}{3 1}", 2, ""},
		{`["#####","#S G#","#####"]`, options{}, "{1 1}{3 1}", 2, ""},
	} {
		m, report := read(t, c.text, c.options)
		notices := fmt.Sprint(report.Notices)
		if ends(m) != c.ends || len(m.Solve())-1 != c.moves || !strings.Contains(notices, c.notice) || c.notice == "" && report.Notices != nil {
			t.Errorf("%s\nhas ends %s, %d moves and %s", c.text, ends(m), len(m.Solve())-1, notices)
		}
		for _, notice := range report.Notices {
			checkKorean(t, notice.Korean)
		}
	}
}

func checkRefused(t *testing.T, text string, options format.ReadOptions, want string) {
	t.Helper()
	if _, _, err := format.Read(strings.NewReader(text), options); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s\ngot %v, want %q", text, err, want)
	} else {
		checkKorean(t, i18n.Message(err, i18n.Korean))
	}
}

func TestWhatIsInDoubtIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"0,0\n0,1\n1,1\n2,1\n2,2":                                      "list of positions",
		"[(1, 1),\n(1, 2),\n(2, 2),\n(3, 2)]":                          "list of positions",
		"[[0, 0], [0, 1], [1, 2], [2, 2]]":                             "list of positions",
		"x y\n10 11\n10 12\n11 12\n1 1":                                "list of positions",
		"0,0,0\n1,0,1\n1,1,2\n2,1,3\n3,4,5\n6,7,8":                     "ReadOptions.Wall",
		"1,1,1,1\n1,S,0,1\n1,0,NaN,1\n1,1,1,1":                         `"NaN" is not 1`,
		"SFFF\nFHFH\nFFFH\nHFFG":                                       "ReadOptions.Wall",
		"#####\n#P Q#\n# R #\n#####":                                   `"Q" is neither wall`,
		"#####\n#S~~#\n#...#\n#####":                                   `"~" is neither wall`,
		"+--+--+--+\n|p  q  r |\n+--+--+--+":                           `"q" stands where`,
		" ___\n|S| |\n|___|":                                           "hides whether",
		"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)":                   "cut off",
		"cell,E,W,N,S\n\"(1, 1)\",1,1,1,1":                             "do not fit together",
		`{"a":[[1,0,1],[1,0,1]],"b":[[1,0,1],[1,0,1]]}`:                "several grids",
		`{"grid":[[0,0,0],[0,1,0],[0,0,0]],"start":[0,1],"end":[2,2]}`: "ReadOptions.Start = 0,1 ReadOptions.Goal = 2,2 or ReadOptions.Start = 1,0 ReadOptions.Goal = 2,2",
	} {
		checkRefused(t, text, format.ReadOptions{}, want)
	}
	checkRefused(t, "101\n101\n111", format.ReadOptions{Start: &maze.Point{}}, `add ReadOptions.Wall = "0"`)
	checkRefused(t, cleanFiles(t)["json"], format.ReadOptions{Wall: "#"}, "no wall character")
}

func TestSeveralMazesAreCalledSo(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for i := range 30 {
		first, second := plainMaze(t, random), plainMaze(t, random)
		if i%2 == 0 {
			spec, _ := first.Spec()
			spec.Seed++
			second = generate(t, spec)
		}
		for _, f := range []format.Format{format.Text, format.Tiles, format.CSV, format.Micromouse} {
			options := format.WriteOptions{ASCII: i%3 == 0, OpenBorder: i%4 == 0}
			one := write(t, first, f, options)
			for between, line := range map[string]int{"\n": 2, "Maze 2\n": 1} {
				checkRefused(t, one+between+write(t, second, f, options), format.ReadOptions{},
					fmt.Sprintf("line %d, column 1: the file holds several mazes", strings.Count(one, "\n")+line))
			}
			// A stray blank line is no second maze.
			rows := rowsOf(one)
			want, _ := read(t, one, format.ReadOptions{})
			if got, _ := read(t, strings.Join(slices.Insert(rows, 1+random.IntN(len(rows)-1), ""), "\n"), format.ReadOptions{}); describe(got) != describe(want) {
				t.Errorf("%s is misread with a blank line", f)
			}
		}
	}
}

func TestTextSamples(t *testing.T) {
	for _, row := range sampleTable(t, "texts.tsv") {
		t.Run(row[0]+row[1], func(t *testing.T) {
			var options format.ReadOptions
			for flag := range slices.Chunk(strings.Fields(row[1]), 2) {
				switch flag[0] {
				case "--wall-char":
					options.Wall = flag[1]
				case "--start":
					options.Start = new(point(t, flag[1]))
				case "--goal":
					options.Goal = new(point(t, flag[1]))
				}
			}
			got := "refusal"
			m, _, err := format.Read(strings.NewReader(sample(t, row[0])), options)
			if err == nil {
				got = fmt.Sprint(len(m.Solve()) - 1)
			}
			if !slices.Contains(strings.Split(row[2], " or "), got) {
				t.Errorf("got %s (%v), want %s", got, err, row[2])
			}
		})
	}
}

func TestADeclarationInCWithNineForItsGoal(t *testing.T) {
	want, _ := read(t, "#####\n#S  #\n# #G#\n# # #\n#####", format.ReadOptions{})
	const text = "int maze[5][5] = { {1,1,1,1,1}, {1,0,0,0,1},\n {1,0,1,9,1},\n {1,0,1,0,1},\n {1,1,1,1,1} };"
	if got, _ := read(t, text, format.ReadOptions{}); describe(got) != describe(want) {
		t.Errorf("read as\n%s", write(t, got, format.Tiles, format.WriteOptions{}))
	}
}
