package replay

import "github.com/maze/maze/internal/i18n"

// A Title is an algorithm's name, and its character in a few words.
type Title struct{ Name, Nature i18n.Text }

func both(en, ko string) i18n.Text { return i18n.Text{En: en, Ko: ko} }

// Titles and Captions are the one source of the words beside a board that is
// being carved: in the page, in the terminal and in a GIF.
var (
	Titles = map[string]Title{
		"dfs":           {both("Depth-first", "깊이 우선"), both("long corridors, few branches", "긴 복도 · 갈래 적음")},
		"kruskal":       {both("Kruskal", "크루스칼"), both("many short branches", "짧은 갈래 많음")},
		"wilson":        {both("Wilson", "윌슨"), both("every maze equally likely", "고르게 무작위")},
		"binary-tree":   {both("Binary tree", "이진 트리"), both("right or down always wins", "오른쪽·아래로만 가면 도착")},
		"prim":          {both("Prim", "프림"), both("spreads from one cell", "한 칸에서 사방으로 번짐")},
		"eller":         {both("Eller", "엘러"), both("one row at a time", "한 줄씩 차례로")},
		"sidewinder":    {both("Sidewinder", "사이드와인더"), both("runs that open upwards", "가로 구간마다 위로 한 곳")},
		"hunt-and-kill": {both("Hunt-and-kill", "헌트 앤 킬"), both("long corridors, no stack", "긴 복도 · 스택 없음")},
		"aldous-broder": {both("Aldous-Broder", "올더스-브로더"), both("even, but slow to finish", "고르지만 마무리가 느림")},
		"division":      {both("Division", "재귀 분할"), both("long straight walls", "길고 곧은 벽")},
		"growing-tree":  {both("Growing tree", "자라는 나무"), both("corridors or branches", "복도와 갈래를 조절")},
	}
	Captions = struct{ DeadEnds, Length, FewestDeadEnds, Distances, Solution i18n.Text }{
		DeadEnds:       both("Dead ends", "막다른 길"),
		Length:         both("Length", "길이"),
		FewestDeadEnds: both("Fewest dead ends", "막다른 길 가장 적음"),
		Distances:      both("Distance colours", "거리 색"),
		Solution:       both("Solution", "정답 길"),
	}
)
