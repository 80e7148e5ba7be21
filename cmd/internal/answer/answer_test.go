package answer

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/maze/maze"
	"github.com/maze/maze/format"
	"github.com/maze/maze/internal/i18n"
)

func read(t *testing.T, text string) *maze.Maze {
	t.Helper()
	m, _, err := format.Read(strings.NewReader(text), format.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Its shortest route is RRDLDRR: the cells 0 1 2 6 5 9 10 11.
const drawn = `
+---+---+---+---+
| S         |   |
+   +---+   +   +
|   |           |
+---+   +---+---+
|             G |
+---+---+---+---+`

func TestARightRouteIsReadHoweverItIsTyped(t *testing.T) {
	marker := NewMarker(read(t, drawn), "")
	for _, text := range []string{
		"RRDLDRR", "rrdldrr\n", "R R D L D R R", "R, R, D, L, D, R, R.", "R-R-D-L-D-R-R", "R -> R -> D -> L -> D -> R -> R", "ＲＲＤＬＤＲＲ",
		"R → R → D → L → D → R → R", "S → R → R → D → L → D → R → R → G", "→→↓←↓→→", "→2 ↓ ← ↓ →2", "EESWSEE", "eeswsee", "R2DLDR2", "2R D L D 2R", "2RDLD2R", "R×2, D, L, D, R x 2",
		`["R","R","D","L","D","R","R"]`, "['right', 'right', 'down', 'left', 'down', 'right', 'right']", "Right Right Down Left Down Right Right",
		"east, east, south, west, south, east, east", "right 2, down, left, down, right 2", "2 right, 1 down, 1 left, 1 down, 2 right", "right 2 down 1 left 1 down 1 right 2",
		"Go right twice, then down, then left, then down, and right two times.", "Move 2 steps to the right. Go down. Go left, down and right (2 steps) to the goal",
		"1. Right\n2. Right\n3. Down\n4. Left\n5. Down\n6. Right\n7. Right", "1) right 2\n2) down\n3) left\n4) down\n5) right 2", "Step 1: R2 Step 2: DLD Step 3: R2",
		"- right\n- right\n- down\n- left\n- down\n- right\n- right", "RRDLDRR (7 moves)", "Path: RRDLDRR\nMoves: 7", "R, R, D, L, D, R, R in 7 steps.", "7 moves: RRDLDRR",
		"오른쪽 오른쪽 아래 왼쪽 아래 오른쪽 오른쪽", "오른쪽으로 2칸, 아래로 한 칸, 왼쪽으로, 아래로, 오른쪽으로 두 칸 이동합니다.", "우우하좌하우우", "정답은 RRDLDRR입니다.", "정답: 동동남서남동동",
		"0,0 1,0 2,0 2,1 1,1 1,2 2,2 3,2", "0,0, 1,0, 2,0, 2,1, 1,1, 1,2, 2,2, 3,2", "0,0;1,0;2,0;2,1;1,1;1,2;2,2;3,2", "0 0\n1 0\n2 0\n2 1\n1 1\n1 2\n2 2\n3 2",
		"x,y\n0,0\n1,0\n2,0\n2,1\n1,1\n1,2\n2,2\n3,2\n", "(0, 0) (1, 0) (2, 0) (2, 1) (1, 1) (1, 2) (2, 2) (3, 2)", "(0,0)→(1,0)→(2,0)→(2,1)→(1,1)→(1,2)→(2,2)→(3,2)",
		"[[0,0],[1,0],[2,0],[2,1],[1,1],[1,2],[2,2],[3,2]]", `{"outcome":"solved","path":[[0,0],[1,0],[2,0],[2,1],[1,1],[1,2],[2,2],[3,2]]}`,
		`[{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 2, "y": 0}, {"x": 2, "y": 1}, {"x": 1, "y": 1}, {"x": 1, "y": 2}, {"x": 2, "y": 2}, {"x": 3, "y": 2}]`,
		"y,x\n0,0\n0,1\n0,2\n1,2\n1,1\n2,1\n2,2\n2,3\n",
		"row 0 col 0, row 0 col 1, row 0 col 2, row 1 col 2, row 1 col 1, row 2 col 1, row 2 col 2, row 2 col 3",
		"(0,0)-(1,0), (1,0)-(2,0), (2,0)-(2,1), (2,1)-(1,1), (1,1)-(1,2), (1,2)-(2,2), (2,2)-(3,2)",
		"Start at (0,0), go right 2 to (2,0), down to (2,1), left to (1,1), down to (1,2), right 2 to (3,2).",
		"0 1 2 6 5 9 10 11", "0,1,2,6,5,9,10,11", "[0, 1, 2, 6, 5, 9, 10, 11]", "0 -> 1 -> 2 -> 6 -> 5 -> 9 -> 10 -> 11", "0→1→2→6→5→9→10→11", "0-1-2-6-5-9-10-11", "0\n1\n2\n6\n5\n9\n10\n11\n",
		"0-1, 1-2, 2-6, 6-5, 5-9, 9-10, 10-11", "0 1 2 6 5 9 10 11\nLength: 8",
		"<PATH_START> (0,0) (0,1) (0,2) (1,2) (1,1) (2,1) (2,2) (2,3) <PATH_END>", "(0,0) (0,1) (0,2) (1,2) (1,1) (2,1) (2,2) (2,3) <PATH_END> (9,9)",
		"<ORIGIN_START> (0,0) <ORIGIN_END> <PATH_START> ( 0 , 0 ) ( 0 , 1 ) ( 0 , 2 ) ( 1 , 2 ) ( 1 , 1 ) ( 2 , 1 ) ( 2 , 2 ) ( 2 , 3 )",
		"The answer is RRDLDRR.", "**Answer:** `RRDLDRR`", "```\nRRDLDRR\n```", `$\boxed{\text{RRDLDRR}}$`, "<think>DD? No, RRRD?</think>RRDLDRR", "<answer>RRDLDRR</answer> DD",
		"Sure! We see that it's RRDLDRR, I think.", "I start at the top left.\nRRDLDRR\nThat reaches the bottom right.", `Let me think.\nAnswer: RRDLDRR`,
		"My first answer: DD. That is a dead end, so we go back up.\nFinal answer: RRDLDRR\n\nIt goes right, right and so on.",
		"Start: (0,0)\nGoal: (3,2)\nThe shortest path is (0,0) (1,0) (2,0) (2,1) (1,1) (1,2) (2,2) (3,2)",
		"Answer: RRDLDRR (right twice, down, left, down, right twice)", "Answer:\n- Right (R)\n- Right (R)\n- Down (D)\n- Left (L)\n- Down (D)\n- Right (R)\n- Right (R)",
		"RRDLDRR\nRight, right, down, left, down, right, right", "Answer: 7 moves — RRDLDRR", "Answer: ➡️➡️⬇️⬅️⬇️➡️➡️", "오오아왼아오오", "Answer: I would take RRDLDRR",
		"| Step | Move |\n|---|---|\n| 1 | R |\n| 2 | R |\n| 3 | D |\n| 4 | L |\n| 5 | D |\n| 6 | R |\n| 7 | R |",
		"First guess: \\boxed{DDRR}. That hits a wall.\n\nAnswer: RRDLDRR", "Answer: RRDLDR\n\nWait, that misses a step. It should be RRDLDRR.",
		"Answer: RRDLDRR\nThe first R is open, and the last R reaches G. So the answer is correct.", "Answer: RRDLDRR\nAnother path: DD, which is blocked.",
		"Moves: R, R, D, L, D, R, R\nPath: (0,0) (0,1) (0,2)", "Using (row, col):\nAnswer: (0,0) (0,1) (0,2) (1,2) (1,1) (2,1) (2,2) (2,3)",
		`{"answer": "RRDLDRR"}`, `{"id": 4, "answer": [0,1,2,6,5,9,10,11]}`,
	} {
		if got := marker.Mark(Parse([]byte(text)).Text); got.CheckResult != (maze.CheckResult{Verdict: maze.VerdictShortest, Moves: 7, FewestMoves: 7}) {
			t.Errorf("%q: %v", text, got.Explain())
		}
	}
}

func TestAWrongRouteIsNamedAtItsFirstBadMove(t *testing.T) {
	locked := read(t, "+---+---+---+\n| S     A G |\n+   +---+---+\n| a |   |   |\n+---+---+---+")
	plain := read(t, drawn)
	for _, c := range []struct {
		m       *maze.Maze
		text    string
		verdict maze.Verdict
		moves   int
		says    string
		cross   string
	}{
		{plain, "DURRDLDRR", "longer", 9, "in 9 moves, and 7 are enough", ""},
		{plain, "RRRDD", "wall", 2, "Move 3, right from (2,0), runs into a wall", "3 0.5"},
		{plain, "U", "wall", 0, "Move 1, up from (0,0), runs into a wall", "0.5 0"},
		{plain, "R999999", "wall", 2, "Move 3", "3 0.5"},
		{plain, "0 4 8", "wall", 1, "Move 2, from cell 4 to cell 8, runs into a wall", "0.5 2"},
		{plain, "0 1 11", "wall", 1, "is a jump", "3.5 2.5"},
		{plain, "0 1 99999999999999999999", "wall", 1, "leaves the board", "1.5 0.5"},
		{plain, "(0,0) (-1,0)", "wall", 0, "to (-1,0), leaves the board", "0.5 0.5"},
		{plain, "RR upstairs", "wall", 2, "no such stairs", "2.5 0.5"},
		{plain, "RRD", "unfinished", 3, "stops at (2,1) after 3 moves, and the goal is (3,2)", ""},
		{plain, "RRDLDRRL", "unfinished", 8, "passes the goal at move 7", ""},
		{plain, "(1,0) (2,0)", "wrong-start", 0, "begins at (1,0), and the start is (0,0)", "1.5 0.5"},
		{plain, "0,0 0,1 0,2 1,2 1,1 2,1 2,2 2,3", "wall", 1, "would work only as row,column", "0.5 2"},
		{plain, "1 2 3 7 6 10 11 12", "wrong-start", 0, "only if counted from 1", "1.5 0.5"},
		{plain, "", "unreadable", 0, "has no route", ""},
		{plain, "Sorry, I give up.", "unreadable", 0, "has no route", ""},
		{plain, "We see no way.", "unreadable", 0, "has no route", ""},
		{plain, "Let me parse the maze. The cell to the right", "unreadable", 0, "has no route", ""},
		{plain, "I tried RRDLDRR but it is blocked.", "unreadable", 0, "several routes", ""},
		{plain, "RRDLDRR is tempting.\nAnswer: there is none", "unreadable", 0, "has no route", ""},
		{plain, "Answer: RRDLDRR\nHmm, wait. The correct route is RRR.", "wall", 2, "Move 3", "3 0.5"},
		{plain, "RRDLDRR 7", "unreadable", 0, "no count", ""},
		{plain, "Just go right.", "unfinished", 1, "stops at (1,0)", ""},
		{plain, "RRXD", "unreadable", 0, "has no route", ""},
		{plain, "R R X D L D R R", "unreadable", 0, "several routes", ""},
		{plain, "Either RRDLDRR or DURRDLDRR", "unreadable", 0, "several routes", ""},
		{plain, "We go right twice. Now carefully go down, left. Lastly go down, right, right.", "unreadable", 0, "several routes", ""},
		{plain, "(0,0) (1,0) (2", "unreadable", 0, "cut off", ""},
		{plain, "R, 2, D", "unreadable", 0, "no count", ""},
		{plain, "R0", "unreadable", 0, "no count", ""},
		{plain, "southeast", "unreadable", 0, "no move here", ""},
		{locked, "RR", "locked", 1, "Move 2, right from (1,0), meets a locked door, whose key lies at (0,1)", "2 0.5"},
		{locked, "DURR", "shortest", 4, "the fewest", ""},
	} {
		got, cross := NewMarker(c.m, "").Mark(c.text), ""
		if at := got.Mistake(); at != nil {
			cross = fmt.Sprint(at[0], at[1])
		}
		words := got.Explain()
		if got.Verdict != c.verdict || got.Moves != c.moves || !strings.Contains(words.En, c.says) || cross != c.cross || got.RowColumn != strings.Contains(c.says, "row,") {
			t.Errorf("%q: %v after %d, cross at %q: %v", c.text, got.Verdict, got.Moves, cross, words)
		}
		if korean := words.In(i18n.Korean); strings.Contains(korean, "%!") || !strings.HasSuffix(korean, "다.") && !strings.HasSuffix(korean, "요.") {
			t.Errorf("%q in Korean: %s", c.text, korean)
		}
	}
}

// The moves are worked out from the cells' centres, which the reader knows nothing of.
func TestMovesAreFollowedOnEveryKindOfBoard(t *testing.T) {
	for _, spec := range []maze.Spec{{Shape: maze.Hex}, {Shape: maze.Triangle}, {Weave: 1}, {Floors: 3, Keys: 2}} {
		bridges := 0
		for spec.Seed = 0; spec.Seed < 30; spec.Seed++ {
			spec.Width, spec.Height = 7, 6
			m, err := maze.Generate(spec)
			if err != nil {
				t.Fatal(err)
			}
			route, marker := m.Solve(), NewMarker(m, "")
			var moves, byCells, places []string
			for i, cell := range route[1:] {
				from, to := m.Point(route[i]), m.Point(cell)
				x0, _ := m.Centre(route[i])
				x1, _ := m.Centre(cell)
				move := map[bool]string{true: "U", false: "D"}[to.Y < from.Y]
				if to.Y == from.Y {
					move = ""
				}
				if move == "" || spec.Shape == maze.Hex {
					move += map[bool]string{true: "L", false: "R"}[x1 < x0]
				}
				if m.Floor(cell) != m.Floor(route[i]) {
					move = map[bool]string{true: "go up the stairs", false: "downstairs"}[cell > route[i]]
				}
				moves, byCells, places = append(moves, move), append(byCells, move), append(places, fmt.Sprint(route[i]))
				if spec.Weave > 0 && max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y) == 2 {
					byCells, places = append(byCells, move), append(places, fmt.Sprint((route[i]+cell)/2))
					bridges++
				}
			}
			for _, words := range [][]string{moves, byCells, append(places, fmt.Sprint(route[len(route)-1]))} {
				if got := marker.Mark(strings.Join(words, ", ")); got.Verdict != maze.VerdictShortest || got.Moves != len(route)-1 {
					t.Errorf("%s, %v: %v", m.Code(), words, got.Explain())
				}
			}
		}
		if spec.Weave > 0 && bridges == 0 {
			t.Error("no route went under a bridge")
		}
	}
}

func TestNoRouteTurnsAtACrossing(t *testing.T) {
	var m maze.Maze
	// A bridge from 3 to 5 lies over the way from 1 to 7.
	if err := json.Unmarshal([]byte(`{"version":2,"shape":"square","width":3,"height":3,"start":1,"goals":[5],"crossings":[{"cell":4,"over":[3,5]}],"cells":[0,2,0,3,5,4,9,12,0]}`), &m); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]maze.Verdict{"DLURR": "shortest", "DDLURR": "shortest", "1 7 6 3 4 5": "shortest", "1 4 5": "wall", "DR": "wall", "DLURU": "wall"} {
		if got := NewMarker(&m, "").Mark(text); got.Verdict != want || want == "wall" && text != "DR" && !strings.Contains(got.Explain().En, "crossing") {
			t.Errorf("%s: %v", text, got.Explain())
		}
	}
}

func TestNoTextBreaksTheReader(t *testing.T) {
	pieces := strings.Split("R|d|S|→|↘|up|stairs|0|1|7|-|,| |(|)|[|]|. |:|\n|'|twice|we|Answer:|<PATH_END>|moves|path is |wait|<answer>|오른쪽|칸|\xff|x|K", "|")
	random := rand.New(rand.NewPCG(3, 4))
	for _, spec := range []maze.Spec{{Weave: 1, Floors: 2}, {Shape: maze.Hex}, {Shape: maze.Circle}} {
		spec.Width, spec.Height = 4, 4
		m, _ := maze.Generate(spec)
		for range 30_000 {
			var text string
			for range random.IntN(9) {
				text += pieces[random.IntN(len(pieces))]
			}
			got := NewMarker(m, "").Mark(text)
			if again := m.Check(got.Route()); got.Explain().En == "" || got.Route() != nil && again.Moves != got.Moves {
				t.Fatalf("%q: %v, but its legal part gives %v", text, got.CheckResult, again)
			}
			got.Mistake()
		}
	}
}
