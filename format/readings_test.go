package format_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
)

// movesIn is a search that shares nothing with the readers. It returns -1 for no route.
func movesIn(rows []string, walls string, from, to maze.Point) int {
	moves := map[maze.Point]int{from: 0}
	for queue := []maze.Point{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.Y < 0 || at.Y >= len(rows) || at.X < 0 || at.X >= len(rows[at.Y]) || strings.IndexByte(walls, rows[at.Y][at.X]) >= 0 {
			continue
		} else if at == to {
			return moves[at]
		}
		for _, next := range []maze.Point{{X: at.X + 1, Y: at.Y}, {X: at.X - 1, Y: at.Y}, {X: at.X, Y: at.Y + 1}, {X: at.X, Y: at.Y - 1}} {
			if _, seen := moves[next]; !seen {
				moves[next], queue = moves[at]+1, append(queue, next)
			}
		}
	}
	return -1
}

// randomField has a wall on about one tile in three, and its two corners as given.
func randomField(random *rand.Rand, wall, floor, first, last byte) (rows []string, corner maze.Point) {
	corner = maze.Point{X: 3 + random.IntN(7), Y: 3 + random.IntN(7)}
	for y := range corner.Y + 1 {
		row := make([]byte, corner.X+1)
		for x := range row {
			row[x] = []byte{wall, floor, floor}[random.IntN(3)]
		}
		if y == 0 {
			row[0] = first
		} else if y == corner.Y {
			row[corner.X] = last
		}
		rows = append(rows, string(row))
	}
	return rows, corner
}

func joinTiles(rows []string, between string) (joined []string) {
	for _, row := range rows {
		joined = append(joined, strings.Join(strings.Split(row, ""), between))
	}
	return joined
}

var advisedOption = regexp.MustCompile(`ReadOptions\.(Wall|Start|Goal) = ("[^"]*"|\d+,\d+|X,Y)`)

// follow reads a doubtful file with each set of options that its message gives, and returns their moves.
func follow(t *testing.T, text string, doubt *format.DoubtError) (moves []int) {
	t.Helper()
	checkKorean(t, i18n.Message(doubt.Err, i18n.Korean))
	for advice := range strings.SplitSeq(doubt.Error(), " or ReadOptions") {
		var options format.ReadOptions
		for _, match := range advisedOption.FindAllStringSubmatch("ReadOptions"+advice, -1) {
			switch end := doubt.Guess.Point(doubt.Guess.Start()); {
			case match[1] == "Wall":
				options.Wall, _ = strconv.Unquote(match[2])
			case match[2] == "X,Y" && match[1] == "Start":
				options.Start = &end
			case match[2] == "X,Y":
				options.Goal = new(doubt.Guess.Point(doubt.Guess.Goals()[0]))
			case match[1] == "Start":
				options.Start = new(point(t, match[2]))
			default:
				options.Goal = new(point(t, match[2]))
			}
		}
		m, _, err := format.Read(strings.NewReader(text), options)
		if err != nil {
			t.Fatalf("%s\nthe advice of %q does not work: %v", text, doubt, err)
		}
		moves = append(moves, len(m.Solve())-1)
	}
	return moves
}

func doubtOf(t *testing.T, text string) *format.DoubtError {
	t.Helper()
	_, _, err := format.Read(strings.NewReader(text), format.ReadOptions{})
	doubt, found := errors.AsType[*format.DoubtError](err)
	if !found {
		t.Fatalf("%s\nis not in doubt: %v", text, err)
	}
	return doubt
}

func TestADoubtNamesTheOptionsThatSettleIt(t *testing.T) {
	for _, c := range []struct {
		text, says string
		onlyEnds   bool
		moves      []int
	}{
		{"[[1,0,0,0],[1,1,0,1],[0,1,0,0],[1,1,1,1]]", "the 1s or the 0s", false, []int{4, 6}},
		{"1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1\n", "the 1s or the 0s", true, []int{4, 6}},
		{"10111\n10101\n11101\n10101", "the 1s or the 0s", false, []int{-1, 11}},
		{"S 1 1 0\n0 0 1 0\n0 0 1 G\n0 0 0 0", "the 1s or the 0s", false, []int{7, 5}},
		{"S 1 0 0\n1 1 1 0\n0 0 1 G", "the 1s or the 0s", false, []int{-1, 5}},
		{"S 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 G", "the 1s or the 0s", false, []int{-1, 6}},
		{"0 0 0 1 0 0\n0 1 1 1 1 1\n0 1 0 0 0 0\n0 1 1 1 1 0\n0 0 0 0 0 0\n0 0 0 0 0 0", "the 1s or the 0s", false, []int{10, 3}},
		{"1111\n1110\n1111\n1111", "the 1s or the 0s", false, []int{0, 6}},
		{"000000\n010110\n001110\n001000\n001100", "the 1s or the 0s", false, []int{6, 9}},
		{"#....\n##...\n#..##\n..###", "gaps in the outer wall, or the first and the last floor", true, []int{5, 5}},
		{"#######\n#S | G#\n#  |  #\n#     #\n#######", `"|" could be floor or wall`, false, []int{4, 8}},
		{"#######\n#S ~~G#\n#  ~~ #\n#$    #\n#######", `"~" could be floor or wall`, false, []int{4, 8}},
		{"#####\n# # #\n#####", "no route joins the likeliest ones, 1,1 and 3,1", true, []int{-1}},
		{"# ###\n# # #\n### #", "no route joins", true, []int{-1}},
		{"#####\n#S# #\n#####", "add ReadOptions.Goal = X,Y", true, []int{-1}},
		{"+--+--+\n|  |  |\n+--+--+", "no route joins", true, []int{-1}},
		{"# # #\n#   #\n### #", "gap in the outer wall at 3,0", true, []int{4}},
		{"# #####\n#  S  #\n#     #\n##### #", "gap in the outer wall at 1,0", true, []int{4}},
		{`{"grid":[[0,0,0],[0,1,0],[0,0,0]],"start":[0,1],"end":[2,0]}`, "[row, column]", true, []int{3, 3}},
	} {
		doubt := doubtOf(t, c.text)
		if moves := follow(t, c.text, doubt); !strings.Contains(doubt.Error(), c.says) || doubt.OnlyEnds != c.onlyEnds || !slices.Equal(moves, c.moves) {
			t.Errorf("%s\ngot %q, only the ends: %v, moves %v", c.text, doubt, doubt.OnlyEnds, moves)
		}
	}
}

func TestAStartOnA1NamesTheOtherWallEvenWithNoRoute(t *testing.T) {
	checkRefused(t, "1,0,1\n1,0,1\n0,0,1", format.ReadOptions{Start: &maze.Point{}, Goal: &maze.Point{X: 2, Y: 2}}, "if 1 is floor")
}

func TestNoRouteIsAnAnswerWhereTheEndsAreSure(t *testing.T) {
	for _, text := range []string{
		"#####\n#S#G#\n#####", "1,1,1,1,1\n1,S,1,G,1\n1,1,1,1,1", "S 1 0\n1 0 0\n0 0 G",
		"o---o---o---o\n|           |\no   o---o   o\n|   |   |   |\no   o---o   o\n|           |\no---o---o---o",
	} {
		if m, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || m.Solve() != nil {
			t.Errorf("%s\n%v", text, err)
		}
	}
}

func TestAFieldOfBitsIsNeverSolvedThroughItsWalls(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 21))
	answered, all := map[string]int{}, map[string]int{}
	for i := range 3000 {
		wall, floor := "10"[i%2], "01"[i%2]
		rows, corner := randomField(random, wall, floor, floor, floor)
		want := movesIn(rows, string(wall), maze.Point{}, corner)
		// A border that is nearly all 1 is an outer wall, and nothing tells it from one.
		border := rows[0] + rows[corner.Y]
		for _, row := range rows[1:corner.Y] {
			border += row[:1] + row[corner.X:]
		}
		if want < 0 || wall == '0' && len(strings.FieldsFunc(border, func(char rune) bool { return char == '1' })) <= 4 {
			continue
		}
		kind, text := "array", "[["+strings.Join(joinTiles(rows, ","), "],[")+"]]"
		if i%4 > 1 {
			kind, text = "contest", fmt.Sprintf("%d %d\n%s\n", len(rows), len(rows[0]), strings.Join(rows, "\n"))
		}
		kind += string(wall)
		all[kind]++
		m, _, err := format.Read(strings.NewReader(text), format.ReadOptions{})
		if doubt, found := errors.AsType[*format.DoubtError](err); found {
			if !slices.Contains(follow(t, text, doubt), want) {
				t.Fatalf("%s\nno advice of %q gives %d moves", text, doubt, want)
			}
		} else if answered[kind]++; err != nil || len(m.Solve())-1 != want {
			t.Fatalf("%s\nis misread (%v), want %d moves", strings.Join(rows, "\n"), err, want)
		}
	}
	if answered["array1"] != all["array1"] || answered["contest1"] != all["contest1"] || 10*answered["contest0"] < 9*all["contest0"] {
		t.Errorf("answered %v of %v", answered, all)
	}
}

func TestASmallMazeMayHaveWallsOfZeros(t *testing.T) {
	random := rand.New(rand.NewPCG(27, 27))
	for i := range 200 {
		m := generate(t, maze.Spec{Algorithm: maze.DFS, Width: 2 + random.IntN(4), Height: 2 + random.IntN(4), Seed: random.Uint64()})
		text := write(t, m, format.CSV, format.WriteOptions{OpenBorder: i%2 == 0})
		want, _ := read(t, text, format.ReadOptions{})
		checkReadsAs(t, want, "the reverse", swapping("0", "1", "1", "0")(text))
	}
}

func TestSixBitsARowWithTwoForTheStartAreNoMicromouseFile(t *testing.T) {
	if m, _ := read(t, "2 0 1 1 1 0\n0 0 0 0 1 0\n0 1 0 0 1 0\n1 0 0 0 1 1\n1 0 1 0 0 3", format.ReadOptions{}); ends(m) != "{0 0}{5 4}" {
		t.Error(ends(m))
	}
}

func TestOurOwnFilesLeaveNoDoubtAboutTheirWalls(t *testing.T) {
	random := rand.New(rand.NewPCG(22, 22))
	for i := range 600 {
		m := randomMaze(t, random, maze.Square)
		options := format.WriteOptions{OpenBorder: i%2 == 0, CorridorWidth: random.IntN(4), WallWidth: random.IntN(3)}
		if i%3 == 0 {
			m, options = randomTiles(t, random), format.WriteOptions{OpenBorder: i%2 == 0}
		}
		want := write(t, m, format.CSV, options)
		for _, f := range []format.Format{format.CSV, format.Tiles, format.MovingAI, format.TMJ} {
			back, report := read(t, write(t, m, f, options), format.ReadOptions{})
			if write(t, back, format.CSV, format.WriteOptions{}) != want {
				t.Fatalf("%s as %s is misread: %v", want, f, report.Notices)
			}
			if report.Doubt != nil && (i%3 > 0 || f == format.Tiles || f == format.TMJ) {
				t.Fatalf("%s as %s: %v", want, f, report.Doubt)
			}
		}
	}
}

func TestAMazeOnOneLine(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 23))
	for i := range 60 {
		tiles := write(t, plainMaze(t, random), format.Tiles, format.WriteOptions{OpenBorder: i%2 == 0})
		want, _ := read(t, tiles, format.ReadOptions{})
		dots, bits := rowsOf(swapping(" ", ".")(tiles)), rowsOf(swapping(" ", "0", "#", "1")(tiles))
		for _, text := range []string{
			strings.Join(rowsOf(tiles), ""), strings.Join(dots, "") + "\n", strings.Join(bits, ""), strings.Join(joinTiles(bits, ","), ","),
			strings.Join(dots, " "), strings.Join(dots, "/"), strings.Join(dots, ", "), strings.Join(rowsOf(tiles), "|"), `"` + strings.Join(dots, `\n`) + `\n"`,
			"[" + strings.Join(joinTiles(bits, " "), "; ") + "]", strings.Join(joinTiles(bits, ","), ";"),
		} {
			if got, report, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(want) {
				t.Fatalf("%s\nis misread (%v, %v)", text, err, report.Notices)
			}
		}
	}
	if m, _ := read(t, "3 3\nS#G.#....", format.ReadOptions{}); len(m.Solve())-1 != 6 {
		t.Errorf("with a size, the route is %v", m.Solve())
	}
	if m, _ := read(t, "#####SG#####", format.ReadOptions{}); ends(m) != "{5 0}{6 0}" {
		t.Errorf("a single corridor has the ends %s", ends(m))
	}
	checkRefused(t, "S..#.#...#.#...G", format.ReadOptions{}, "put each row on a line of its own")
}

func TestEmptyCellsAreFloor(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 24))
	for i := range 600 {
		wall, separator := "X#1x*W"[i%6], []string{",", ";", "\t"}[random.IntN(3)]
		rows, corner := randomField(random, wall, ' ', 'S', 'G')
		if i%6 == 5 || i%5 == 0 {
			rows = rowsOf(swapping("#", string(wall))(write(t, plainMaze(t, random), format.Tiles, format.WriteOptions{})))
		}
		want, _ := read(t, swapping(" ", ".")(strings.Join(rows, "\n")), format.ReadOptions{Wall: string(wall)})
		if !strings.Contains(strings.Join(rows, ""), string(wall)) || rows[0][0] == 'S' && len(want.Solve())-1 != movesIn(rows, string(wall), maze.Point{}, corner) {
			t.Fatal(rows)
		}
		text := strings.ReplaceAll(strings.Join(joinTiles(rows, separator), "\n"), " ", "") + "\n"
		texts := []string{text, "Level one" + strings.Repeat(separator, len(rows[0])-1) + "\n" + text, regexp.MustCompile(`(?m)([^,\n]),+$`).ReplaceAllString(text, "$1,")}
		if rows[0][0] != 'S' { // a sheet in which the maze begins at B2
			texts = append(texts, strings.Repeat(separator, len(rows[0]))+"\n"+regexp.MustCompile(`(?m)^.`).ReplaceAllString(text, separator+"$0"))
		}
		for _, text := range texts {
			if got, report, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(want) {
				t.Fatalf("%s\nis misread (%v, %v)", text, err, report.Notices)
			}
		}
	}
}

func TestItemsLieOnTheFloor(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 25))
	for i := range 100 {
		m := plainMaze(t, random)
		strew := func(text, items string, isFloor func(x, y int) bool) string {
			rows := rowsOf(text)
			for _, item := range items {
				for {
					y := random.IntN(len(rows))
					if x := random.IntN(len(rows[y])); rows[y][x] == ' ' && isFloor(x, y) {
						rows[y] = rows[y][:x] + string(item) + rows[y][x+1:]
						break
					}
				}
			}
			return strings.Join(rows, "\n")
		}
		tiles, art := write(t, m, format.Tiles, format.WriteOptions{}), write(t, m, format.Text, format.WriteOptions{ASCII: true})
		inCell := func(x, y int) bool { return x%2 == 1 && y%2 == 1 }
		gapped := swapping("S", " ", "G", " ")(write(t, m, format.Tiles, format.WriteOptions{OpenBorder: true}))
		for _, c := range [][2]string{
			{tiles, strew(tiles, []string{"$$$~~k", "k", "??!"}[i%3], inCell)},
			{tiles, swapping("S", "P", "G", "F")(strew(tiles, "$$$kq", inCell))},
			{tiles, strings.Join(joinTiles(rowsOf(swapping(" ", "0", "#", "1", "S", "2", "G", "3")(strew(tiles, "44555", inCell))), ","), "\n")},
			{gapped, strew(gapped, "$$$~~", inCell)},
			{art, strew(art, "$$$kq", func(x, y int) bool { return x%4 == 2 && y%2 == 1 })},
		} {
			want, _ := read(t, c[0], format.ReadOptions{})
			got, report, err := format.Read(strings.NewReader(c[1]), format.ReadOptions{})
			if err != nil || describe(got) != describe(want) || !strings.Contains(fmt.Sprint(report.Notices), "taken for floor") {
				t.Fatalf("%s\nis misread (%v, %v)", c[1], err, report.Notices)
			}
		}
	}
	for text, want := range map[string]string{
		"#######\n#S $ $#\n#  k  #\n#######":   `"$" is neither wall`,
		"1,1,1,1\n1,S,0,1\n1,NaN,G,1\n1,1,1,1": `"NaN" is not 1`,
		"+--+--+--+\n|S  #  G |\n+--+--+--+":   `"#" stands where`,
	} {
		checkRefused(t, text, format.ReadOptions{}, want)
	}
}

func TestLineArtWithNoPosts(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 26))
	for i := range 60 {
		m := generate(t, maze.Spec{Algorithm: maze.DFS, Width: 4 + random.IntN(7), Height: 4 + random.IntN(7), Seed: random.Uint64(), Braid: float64(i % 2)})
		art := write(t, m, format.Text, format.WriteOptions{ASCII: true, OpenBorder: i%3 == 0})
		var narrow string
		for _, row := range rowsOf(art) {
			for x := 0; x < len(row); x += 2 {
				narrow += row[x : x+1]
			}
			narrow += "\n"
		}
		bare := swapping("+", " ")
		for _, text := range []string{
			bare(art), bare(narrow), swapping("+", " ", "-", "_")(narrow), "My maze\n\n" + bare(art) + "by Kim\n", regexp.MustCompile(`(?m) +$`).ReplaceAllString(bare(art), ""),
			swapping("-+", "--", "+-", "--", "+", " ")(art), swapping("+", " ", "-", "─", "|", "│")(art), swapping("+", " ", "\n", "\n\n")(narrow),
		} {
			if got, _, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || describe(got) != describe(m) {
				t.Fatalf("%s\nis misread (%v)", text, err)
			}
		}
	}
}

func TestAnOpenBottomRowIsNotCalledCutOff(t *testing.T) {
	for _, text := range []string{"#####\n#S  G\n# #  \n", "#####\n#S  G\n# #  ", "#####\n#S  G\n# #\n", "#####\n#S  G\n#   #\n", "+--+--+\n|S   G|\n+--+\n"} {
		if m, report, err := format.Read(strings.NewReader(text), format.ReadOptions{}); err != nil || m.Solve() == nil || strings.Contains(fmt.Sprint(report.Notices), "cut off") {
			t.Errorf("%s\n%v, %v", text, err, report.Notices)
		}
	}
}
