//go:build unix

package cli

import (
	"bytes"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/maze/maze"
)

// Keys for right, down, left and up.
var (
	arrowKeys  = [4]string{"\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"}
	wasdKeys   = [4]string{"d", "s", "a", "w"}
	koreanKeys = [4]string{"ㅇ", "ㄴ", "ㅁ", "ㅈ"}
	viKeys     = [4]string{"l", "j", "h", "k"}
)

func mazeToPlay(t *testing.T, spec maze.Spec) *maze.Maze {
	t.Helper()
	m, err := maze.Generate(spec)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// winningKeys returns a key for each move of the solution.
func winningKeys(m *maze.Maze, keys [4]string) (presses []string) {
	width, _ := m.Size()
	byOffset, route := map[int]string{1: keys[0], width: keys[1], -1: keys[2], -width: keys[3]}, m.Solve()
	for i, cell := range route[1:] {
		presses = append(presses, byOffset[cell-route[i]])
	}
	return presses
}

// win walks the shortest route, quits, and checks the result that stays.
func (s *terminal) win(m *maze.Maze, keys [4]string) {
	s.t.Helper()
	presses := winningKeys(m, keys)
	s.press(strings.Join(presses, ""))
	moves := fmt.Sprintf(`%d moves \(best %[1]d\)`, len(presses))
	s.shows("No shorter way", moves, m.Code())
	s.press("q")
	s.exits(0)
	s.shows(`Solved in \d:\d\d\.\d, ` + moves + `\.\s+Code: ` + m.Code())
}

func TestPlayToTheEndWithEachSetOfKeys(t *testing.T) {
	m := mazeToPlay(t, maze.Spec{Algorithm: maze.DFS, Width: 19, Height: 10, Seed: 7})
	for _, keys := range [][4]string{arrowKeys, wasdKeys, koreanKeys, viKeys} {
		t.Run(fmt.Sprintf("%q", keys), func(t *testing.T) {
			t.Parallel()
			s := launch{}.run(t, "play", m.Code())
			s.shows("@@", "Moves 0")
			s.win(m, keys)
		})
	}
}

var colourCode = regexp.MustCompile(`\x1b\[[\d;]*(3\d|4\d|9\d|10\d)[\d;]*m`)

func TestPlayDrawsTheWholeMazeWithoutColour(t *testing.T) {
	m := mazeToPlay(t, maze.Spec{Width: 19, Height: 10, Seed: 5})
	tiles, _ := m.Tiles()
	for name, c := range map[string]struct {
		launch
		flag, wall string
	}{
		"NO_COLOR":    {launch{env: []string{"NO_COLOR=please"}}, "--lang=en", "██"},
		"C locale":    {launch{env: []string{"NO_COLOR=1", "LC_ALL=C"}}, "--lang=en", "##"},
		"wide blocks": {launch{env: []string{"NO_COLOR=1"}, wideBlocks: true}, "--lang=en", "##"},
		"ASCII":       {launch{}, "--ascii", "##"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var rows []string
			for y, row := range tiles {
				line := ""
				for x, wall := range row {
					line += map[bool]string{true: c.wall, false: "  "}[wall]
					if mark, ok := map[[2]int]string{{1, 1}: "@@", {37, 19}: "GG"}[[2]int{x, y}]; ok {
						line = strings.TrimSuffix(line, "  ") + mark
					}
				}
				rows = append(rows, line)
			}
			s := c.run(t, "play", "--seed", "5", c.flag)
			s.shows(strings.Join(rows, ` *\n *`))
			s.win(m, wasdKeys)
			if coloured := colourCode.Match(s.written()); coloured != (c.flag == "--ascii") {
				t.Errorf("coloured is %v", coloured)
			}
			if c.wall == "##" && !c.wideBlocks && bytes.ContainsFunc(s.written(), func(r rune) bool { return r > '~' }) {
				t.Error("wrote more than ASCII")
			}
		})
	}
}

func TestClassicBoard(t *testing.T) {
	t.Parallel()
	m := mazeToPlay(t, maze.Spec{Algorithm: maze.BinaryTree, Width: 12, Height: 12, Seed: 3})
	tiles, _ := m.Tiles()
	s := launch{width: 50, height: 27}.run(t, "play", "--classic", "--seed", "3")
	s.until("25×25 tiles in the traditional colours", func(string) bool {
		for y := range 25 {
			for x := range 50 {
				want := map[bool]color.Color{true: ansi.Red, false: ansi.Green}[tiles[y][x/2]]
				if end, ok := map[[2]int]color.Color{{1, 1}: ansi.BrightYellow, {23, 23}: ansi.Blue}[[2]int{x / 2, y}]; ok {
					want = end
				}
				if s.screen.CellAt(x, y+1).Style.Bg != want {
					return false
				}
			}
		}
		return true
	})
	s.win(m, arrowKeys)
}

func TestPlayScrollsAndResizes(t *testing.T) {
	t.Parallel()
	m := mazeToPlay(t, maze.Spec{Width: 30, Height: 20, Seed: 1})
	s := launch{}.run(t, "play", "--ascii", m.Code())
	s.shows(`##@@`, `(vv|>>) *\n.*q quit`)
	presses := winningKeys(m, arrowKeys)
	s.press(strings.Join(presses[:len(presses)-1], ""))
	for _, size := range [][2]int{{80, 24}, {130, 45}, {1, 1}, {40, 12}} {
		s.resize(size[0], size[1])
		if size[0] > 1 {
			s.shows(fmt.Sprintf(`^.*Moves %d *\n(.*\n){%d}.*q quit *$`, len(presses)-1, size[1]-2), "@@", "GG##")
		}
		if size[0] == 130 {
			s.shows("##SS")
		} else {
			s.lacks("SS")
		}
	}
	s.press(presses[len(presses)-1])
	s.shows("Solved")
}

func TestPlayIdlesButForTheTimer(t *testing.T) {
	t.Parallel()
	s := launch{}.run(t, "play")
	s.shows("q quit")
	if written := s.quiet(1100 * time.Millisecond); len(written) > 0 {
		t.Errorf("before the first move, wrote %q", written)
	}
	s.press("i")
	s.shows(`\*\*`)
	if text := ansi.Strip(string(s.quiet(1100 * time.Millisecond))); !regexp.MustCompile(`^[\s\x08]*(\d[\s\x08]*){0,4}$`).MatchString(text) {
		t.Errorf("with the timer running, wrote %q", text)
	}
	s.shows(`Time 0:0[1-9]`)
}

// winding has one fork, six moves from the start, and its goal four moves on.
const winding = `#######
#S....#
#####.#
#G....#
#####.#
#######
`

func TestPlayKeysOnAFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "level.txt")
	if err := os.WriteFile(path, []byte(winding), 0o600); err != nil {
		t.Fatal(err)
	}
	s := launch{}.run(t, "play", "--ascii", path)
	s.shows("##@@        ##")
	for _, step := range [][]string{
		{"wad", `Moves 1\b`, "##SS@@"},
		{"\x1b[1;2C", `Moves 6\b`, `##SS\.{8}##`, "GG      @@"},
		{"t", "##SS        ##"},
		{"tu", `Moves 1\b`, "##SS@@      ##"},
		{"i", `@@\*{6}##`},
		{"r", "Moves 0", "Time 0:00", "##@@        ##"},
		{"?", "restart", "Esc back"},
		{"?Dig", `10 moves \(best 10\), 1 hint, with auto-walk`},
		{"\x1b", `^[^!]*$`, `##@@\.{8}##`},
		{"n", `Level \d`, "Moves 0"},
	} {
		s.press(step[0])
		s.shows(step[1:]...)
	}
	s.press("q")
	s.exits(0)
	s.shows(`^Solved in .*with auto-walk\.\s*$`)
}

func TestPlayReadsAMazeFromAPipeAndKeysFromTheTerminal(t *testing.T) {
	t.Parallel()
	s := launch{stdin: "#########\n#G.S...G#\n#########\n"}.run(t, "play", "-")
	s.shows("GG +@@ +GG")
	s.press("D")
	s.shows(`4 moves \(best 2\)`)
	s.press("q")
	s.exits(0)
}

func TestFogHidesWhatIsFar(t *testing.T) {
	t.Parallel()
	s := launch{}.run(t, "play", "--ascii", "--fog")
	if walls := strings.Count(s.shows("@@", "GG", "q quit"), "##"); walls < 10 || walls > 40 {
		t.Errorf("%d wall tiles are in sight", walls)
	}
	s.press("f")
	s.shows("#{78}")
}

func TestFogHidesADungeonsLayout(t *testing.T) {
	t.Parallel()
	s := launch{}.run(t, "play", "--ascii", "--fog", "--size", "19x10", "--rooms", "4", "--corridors", "straight", "--seed", "7")
	// Rock is hatched like all else, so only the first room and its corridors break the rows.
	if whole := len(regexp.MustCompile(`(/ ){38}`).FindAllString(s.shows("@@", "GG", "q quit"), -1)); whole < 6 {
		t.Errorf("only %d rows are all fog", whole)
	}
}

func TestLevelsRiseInKorean(t *testing.T) {
	t.Parallel()
	s := launch{env: []string{"LANG=ko_KR.UTF-8"}}.run(t, "play", "--level", "1")
	s.shows("난이도 1 ", "q 끝내기")
	s.press("ㅎ")
	s.shows("만에 도착")
	s.press("ㅜ")
	s.shows("난이도 2 ", "이동 0")
	s.press("ㅜ")
	s.shows("난이도 3 ")
	s.press("ㅂ")
	s.exits(0)
	s.shows(`만에 도착, 이동 \d+번 \(최단 \d+번\), 자동 걷기 사용\.\s+코드: m1-`)
}
