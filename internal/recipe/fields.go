// Package recipe holds a recipe and the one table of its fields. Checks, maze codes, flags,
// links, the npm package and the exported command and program all come from that table.
package recipe

import (
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

// A Spec converts to and from maze.Spec, which documents the fields.
type Spec struct {
	Algorithm     Algorithm
	Shape         Shape
	Width, Height int
	Seed          uint64
	Mask          *Mask
	Islands       Islands
	Braid, Bias   float64
	Ends          Ends
	Start, Goal   *Point
	Route         float64
	Reveal        *Mask
	Rooms         int
	Trim          float64
	Cave          bool
	Keys          int
	Weave         float64
	Floors        int
	Root          Root
	Corridors     Corridors
	RoomSize      Range
}

// The rules that several fields share.
var (
	squareCells = Rule{Field: "shape", Values: []string{grid.Square}}
	anyBoard    = Rule{Field: "algo", Values: carve.Names(false), Reason: i18n.Text{
		En: "it carves whole rectangles of square cells only", Ko: "사각형 칸으로 된 직사각형 전체만 만드는 알고리즘입니다",
	}}
)

var share = Limits{Most: 1, Text: i18n.Text{En: "a share from 0 to 1", Ko: "0부터 1까지의 값"}}

const maxRoomSide = 1000

// These bound the passes that keep several numbers a cell.
const (
	maxRouteCells   = 1 << 20
	maxDungeonCells = 1 << 24
)

// Fields holds the table. Codes keep to its order, so add at the end only.
var Fields = []*Field{
	{
		Name: "algo", GoName: "Algorithm", LongName: "algorithm", Kind: Word, Default: "wilson", Choices: carve.Names(true), Basic: true,
		value:   func(s *Spec) any { return (*string)(&s.Algorithm) },
		Label:   i18n.Text{En: "algorithm", Ko: "알고리즘"},
		Usage:   i18n.Text{En: "`algorithm`", Ko: "`알고리즘`"},
		Control: Control{Title: i18n.Text{En: "Algorithm", Ko: "알고리즘"}},
	},
	{
		Name: "shape", GoName: "Shape", Kind: Word, Default: grid.Square, Choices: grid.ShapeNames(), Basic: true,
		OnlyWith: []Rule{anyBoard}, Gives: grid.NonSquare,
		value: func(s *Spec) any { return (*string)(&s.Shape) },
		Label: i18n.Text{En: "shape", Ko: "모양"},
		Usage: i18n.Text{En: "cell `shape`", Ko: "칸 `모양`"},
		Control: Control{
			Title: i18n.Text{En: "Cells", Ko: "칸 모양"},
			Help:  i18n.Text{En: "The shape of the cells that the maze is made of.", Ko: "미로를 이루는 칸의 모양입니다."},
		},
	},
	{
		Name: "size", GoName: "Width", Kind: Size, Basic: true,
		value: func(s *Spec) any { return &s.Width },
		Label: i18n.Text{En: "size", Ko: "크기"},
		Usage: i18n.Text{
			En: "size in cells, `WxH` or N; N is a circle's rings, or a mask's columns",
			Ko: "칸 수로 센 크기, `WxH` 또는 N. N은 원에서는 고리 수, 마스크에서는 가로 칸 수",
		},
		Control: Control{Title: i18n.Text{En: "Maze size", Ko: "미로 크기"}},
	},
	{
		Name: "seed", GoName: "Seed", Kind: Seed,
		value:   func(s *Spec) any { return &s.Seed },
		Label:   i18n.Text{En: "seed", Ko: "시드"},
		Usage:   i18n.Text{En: "a number, or any `text` (default: drawn at random)", Ko: "수 또는 아무 `글` (기본값: 무작위)"},
		Control: Control{Title: i18n.Text{En: "Seed", Ko: "시드"}},
	},
	{
		Name: "braid", GoName: "Braid", Letter: 'b', Kind: Number, Group: Style, Limits: share,
		value: func(s *Spec) any { return &s.Braid },
		Label: i18n.Text{En: "braid", Ko: "순환 비율"},
		Usage: i18n.Text{
			En: "`share` of dead ends to open into loops, 0 to 1; with straight corridors, of rooms",
			Ko: "막다른 길을 뚫어 순환 길로 만들 `비율`, 0부터 1까지. 곧은 복도에서는 방 수에 대한 비율",
		},
		Control: Control{
			Title: i18n.Text{En: "Loops", Ko: "순환 길"},
			Help:  i18n.Text{En: "Adds passages, so there is more than one way.", Ko: "통로를 더 뚫어 길이 여러 개가 됩니다."},
		},
	},
	{
		Name: "bias", GoName: "Bias", Letter: 'd', Kind: Number, Group: Style, OnlyWith: []Rule{{Field: "algo", Values: []string{"growing-tree"}}},
		Limits: Limits{-1, 1, i18n.Text{En: "a number from -1 (corridors) to 1 (branches)", Ko: "-1(복도)부터 1(갈래)까지의 값"}},
		value:  func(s *Spec) any { return &s.Bias },
		Label:  i18n.Text{En: "bias", Ko: "치우침"},
		Usage: i18n.Text{
			En: "growing-tree's `bias`, from -1 (corridors) to 1 (branches)",
			Ko: "growing-tree의 `치우침`, -1(복도)부터 1(갈래)까지",
		},
		Control: Control{
			Title: i18n.Text{En: "Branching", Ko: "갈래"},
			Help:  i18n.Text{En: "For Growing tree: long corridors, or many branches.", Ko: "성장 트리가 긴 복도를 만들지, 갈래를 늘릴지 정합니다."},
		},
	},
	{
		Name: "ends", GoName: "Ends", Letter: 'e', Kind: Word, Group: Puzzle, Default: string(Corners),
		Choices: words(Corners, Farthest, Border, Centre, RandomEnds), Aliases: map[string]string{"center": string(Centre)},
		value: func(s *Spec) any { return (*string)(&s.Ends) },
		Label: i18n.Text{En: "ends", Ko: "출발·도착 규칙"},
		Usage: i18n.Text{En: "`rule` for the start and goal", Ko: "출발과 도착을 정하는 `규칙`"},
		Control: Control{
			Title: i18n.Text{En: "Start and goal", Ko: "출발과 도착"},
			Help:  i18n.Text{En: "Where you set out, and where you arrive.", Ko: "어디에서 떠나 어디에 닿을지 정합니다."},
		},
	},
	{
		Name: "start", GoName: "Start", Letter: 's', Kind: Place, Group: Puzzle, Label: grid.StartRole,
		value:   func(s *Spec) any { return &s.Start },
		Usage:   i18n.Text{En: "start cell, `X,Y` from 0 at the top left", Ko: "출발 칸 `X,Y`. 왼쪽 위가 0,0"},
		Control: Control{Title: i18n.Text{En: "Start", Ko: "출발"}},
	},
	{
		Name: "goal", GoName: "Goal", Letter: 'g', Kind: Place, Group: Puzzle, Label: grid.GoalRole,
		value:   func(s *Spec) any { return &s.Goal },
		Usage:   i18n.Text{En: "goal cell, `X,Y`", Ko: "도착 칸 `X,Y`"},
		Control: Control{Title: i18n.Text{En: "Goal", Ko: "도착"}},
	},
	{
		Name: "islands", GoName: "Islands", Letter: 'i', Kind: Word,
		Default: string(JoinIslands), Choices: words(JoinIslands, LargestIsland),
		value: func(s *Spec) any { return (*string)(&s.Islands) },
		Label: i18n.Text{En: "rule for islands", Ko: "섬 처리 방법"},
		Usage: i18n.Text{En: "`rule` for a mask in pieces", Ko: "마스크가 여러 조각일 때의 `규칙`"},
		Control: Control{
			Title: i18n.Text{En: "Separate pieces", Ko: "떨어진 조각"},
			Help:  i18n.Text{En: "What becomes of an outline that is in pieces.", Ko: "윤곽이 여러 조각일 때 어떻게 할지 정합니다."},
		},
	},
	{
		Name: "mask", GoName: "Mask", Letter: 'm', Kind: Picture, Basic: true, OnlyWith: []Rule{anyBoard},
		value: func(s *Spec) any { return &s.Mask },
		Label: i18n.Text{En: "mask", Ko: "마스크"},
		Usage: i18n.Text{
			En: "outline of the maze: an image or text `FILE` (dark or X is off), or one that is built in",
			Ko: "미로의 윤곽. 그림이나 텍스트 `파일`(어두운 곳과 X는 뺌) 또는 내장 윤곽",
		},
		Choices: masks.Outlines(),
		Control: Control{
			Title: i18n.Text{En: "Outline", Ko: "윤곽"},
			Help:  i18n.Text{En: "The maze fills this shape, or a word or picture of yours.", Ko: "이 모양이나 내 글자·그림 안을 미로로 채웁니다."},
		},
	},
	{
		Name: "route", GoName: "Route", Letter: 'r', Kind: Number, Group: Puzzle, Limits: share, MostCells: maxRouteCells,
		value: func(s *Spec) any { return &s.Route },
		Label: i18n.Text{En: "route", Ko: "정답 길 비율"},
		Usage: i18n.Text{En: "lengthen the route to this `share` of the cells, such as 0.25", Ko: "정답 길을 전체 칸의 이 `비율`까지 늘입니다 (예: 0.25)"},
		Control: Control{
			Title: i18n.Text{En: "Long route", Ko: "긴 정답 길"}, Most: 0.6,
			Help: i18n.Text{En: "The solution covers at least this much of the maze.", Ko: "정답 길은 미로를 적어도 이만큼 지납니다."},
		},
	},
	{
		Name: "reveal", GoName: "Reveal", Letter: 'v', Kind: Picture, Group: Style, LeastSide: 16, MostCells: maxRouteCells,
		OnlyWith: []Rule{anyBoard, squareCells}, Clashes: []string{"braid", "ends", "start", "goal", "islands", "mask", "route"},
		value: func(s *Spec) any { return &s.Reveal },
		Label: i18n.Text{En: "hidden picture", Ko: "숨은 그림"},
		Usage: i18n.Text{
			En: "a `picture` that the solution draws: an image or text file, a word, or an outline",
			Ko: "정답 길이 그려 낼 `그림`. 그림이나 텍스트 파일, 낱말, 또는 내장 윤곽",
		},
		Choices: masks.Outlines(),
		Control: Control{
			Title: i18n.Text{En: "Picture", Ko: "숨길 그림"}, Usual: "heart",
			Help:     i18n.Text{En: "What appears when the solution is coloured in.", Ko: "정답 길을 칠하면 나타날 그림입니다."},
			Kind:     i18n.Text{En: "Hidden picture", Ko: "숨은 그림"},
			KindHelp: i18n.Text{En: "The solution draws a picture.", Ko: "정답 길을 따라 그림이 나타납니다."},
		},
	},
	{
		Name: "rooms", GoName: "Rooms", Letter: 'o', Kind: Count, Group: Style, Limits: upTo(1 << 20), CellsEach: 60, MostCells: maxDungeonCells,
		OnlyWith: []Rule{anyBoard, squareCells}, Clashes: []string{"route", "reveal"}, Gives: grid.WithHalls,
		value: func(s *Spec) any { return &s.Rooms },
		Label: i18n.Text{En: "rooms", Ko: "방 수"},
		Usage: i18n.Text{En: "make a dungeon with this `number` of rooms on each floor", Ko: "층마다 방이 이 `개수`만큼 있는 던전을 만듭니다"},
		Control: Control{
			Title: i18n.Text{En: "Rooms", Ko: "방"}, Usual: "6", Counts: []int{2, 4, 6, 8, 12, 20, 40},
			Help:     i18n.Text{En: "How many rooms the corridors join.", Ko: "복도로 이을 방의 개수입니다."},
			Kind:     i18n.Text{En: "Dungeon", Ko: "던전"},
			KindHelp: i18n.Text{En: "Rooms, joined by corridors.", Ko: "방과 방을 복도로 잇습니다."},
		},
	},
	{
		Name: "trim", GoName: "Trim", Letter: 't', Kind: Number, Group: Style, Limits: share, Clashes: []string{"reveal"},
		value: func(s *Spec) any { return &s.Trim },
		Label: i18n.Text{En: "trim", Ko: "메우는 비율"},
		Usage: i18n.Text{En: "`share` of dead-end corridors to fill in, 0 to 1", Ko: "막다른 복도를 메울 `비율`, 0부터 1까지"},
		Control: Control{
			Title: i18n.Text{En: "Fill dead ends", Ko: "막다른 길 메우기"},
			Help:  i18n.Text{En: "Walls up dead ends, which leaves fewer wrong turns.", Ko: "막다른 길을 메워 헛걸음을 줄입니다."},
		},
	},
	{
		Name: "cave", GoName: "Cave", Letter: 'c', Kind: Switch, Group: Style, CellsEach: 800, MostCells: maxDungeonCells,
		OnlyWith: []Rule{anyBoard}, Clashes: []string{"braid", "route", "reveal", "rooms", "trim"}, Gives: grid.WithHalls,
		value: func(s *Spec) any { return &s.Cave },
		Label: i18n.Text{En: "cave", Ko: "동굴"},
		Usage: i18n.Text{En: "make one connected cavern", Ko: "하나로 이어진 동굴을 만듭니다"},
		Control: Control{
			Title: i18n.Text{En: "Cave", Ko: "동굴"}, Usual: "1",
			Kind:     i18n.Text{En: "Cave", Ko: "동굴"},
			KindHelp: i18n.Text{En: "Wide caverns, joined by tunnels.", Ko: "넓은 굴을 좁은 길로 잇습니다."},
		},
	},
	{
		Name: "keys", GoName: "Keys", Letter: 'k', Kind: Count, Group: Puzzle, Limits: upTo(grid.MaxKeys), MostCells: maxDungeonCells,
		Clashes: []string{"reveal"}, Gives: grid.WithKeys,
		value: func(s *Spec) any { return &s.Keys },
		Label: i18n.Text{En: "keys", Ko: "열쇠 수"},
		Usage: i18n.Text{En: "`number` of locked doors, each with a key to fetch, up to 6", Ko: "열쇠를 찾아야 열리는 문의 `개수`, 6개까지"},
		Control: Control{
			Title: i18n.Text{En: "Keys", Ko: "열쇠"}, Counts: []int{0, 1, 2, 3, 4, 5, 6},
			Help: i18n.Text{En: "Locked doors, each with a key to find first.", Ko: "열쇠를 먼저 찾아야 열리는 문을 놓습니다."},
		},
	},
	{
		Name: "weave", GoName: "Weave", Letter: 'w', Kind: Number, Group: Style, Limits: share,
		OnlyWith: []Rule{anyBoard, squareCells}, Clashes: []string{"reveal", "rooms", "trim", "cave"}, Gives: grid.WithCrossings,
		value: func(s *Spec) any { return &s.Weave },
		Label: i18n.Text{En: "weave", Ko: "교차 비율"},
		Usage: i18n.Text{En: "`share` of the crossings that fit, where passages run over and under, 0 to 1", Ko: "길이 위아래로 엇갈리는 교차로를 넣을 `비율`, 0부터 1까지"},
		Control: Control{
			Title: i18n.Text{En: "Crossings", Ko: "교차로"}, Usual: "0.6",
			Help:     i18n.Text{En: "How often one passage bridges another.", Ko: "길 위로 다리가 얼마나 자주 지날지 정합니다."},
			Kind:     i18n.Text{En: "Over and under", Ko: "위아래로 엇갈린 길"},
			KindHelp: i18n.Text{En: "Passages cross on bridges.", Ko: "길이 다리 위아래로 엇갈립니다."},
		},
	},
	{
		Name: "floors", GoName: "Floors", Letter: 'f', Kind: Count, Group: Style, Limits: upTo(grid.MaxFloors),
		OnlyWith: []Rule{squareCells}, Clashes: []string{"reveal"}, Gives: grid.WithFloors,
		value: func(s *Spec) any { return &s.Floors },
		Label: i18n.Text{En: "floors", Ko: "층 수"},
		Usage: i18n.Text{En: "`number` of floors, joined by stairs, up to 8", Ko: "계단으로 이어진 층의 `개수`, 8층까지"},
		Control: Control{
			Title: i18n.Text{En: "Floors", Ko: "층"}, Usual: "2", Counts: []int{1, 2, 3, 4, 5, 6, 7, 8},
			Help:     i18n.Text{En: "How many there are to climb.", Ko: "오르내릴 층의 개수입니다."},
			Kind:     i18n.Text{En: "Several floors", Ko: "여러 층"},
			KindHelp: i18n.Text{En: "Floors, joined by stairs.", Ko: "층과 층을 계단으로 잇습니다."},
		},
	},
	{
		Name: "root", GoName: "Root", Letter: 'a', Kind: Word, Group: Style, Default: cornerRoot, StaysEmpty: true, Choices: words(cornerRoot, RandomRoot),
		OnlyWith: []Rule{{Field: "algo", Values: []string{"dfs"}}},
		value:    func(s *Spec) any { return (*string)(&s.Root) },
		Label:    i18n.Text{En: "root", Ko: "파기 시작하는 칸"},
		Usage:    i18n.Text{En: "`rule` for the cell in which dfs begins to dig", Ko: "dfs가 파기 시작하는 칸을 정하는 `규칙`"},
		Control:  Control{Title: i18n.Text{En: "First cell dug", Ko: "파기 시작하는 칸"}},
	},
	{
		Name: "corridors", GoName: "Corridors", Letter: 'h', Kind: Word, Group: Style, Needs: "rooms", OnlyWith: []Rule{anyBoard},
		Default: windingCorridors, StaysEmpty: true, Choices: words(windingCorridors, StraightCorridors),
		value: func(s *Spec) any { return (*string)(&s.Corridors) },
		Label: i18n.Text{En: "corridors", Ko: "복도 모양"},
		Usage: i18n.Text{En: "`kind` of corridors between rooms", Ko: "방을 잇는 복도의 `모양`"},
		Control: Control{
			Title: i18n.Text{En: "Corridors", Ko: "복도"}, Preferred: string(StraightCorridors),
			Help: i18n.Text{En: "Straight from room to room, or a maze between the rooms.", Ko: "방과 방을 곧게 잇거나, 방 사이를 미로로 채웁니다."},
		},
	},
	{
		Name: "room-size", GoName: "RoomSize", Letter: 'z', Kind: Interval, Group: Style, Needs: "rooms", OnlyWith: []Rule{anyBoard},
		Limits: Limits{2, maxRoomSide, i18n.Textf("A-B with sides from 2 to %d and the shorter first, such as 3-6", "2부터 %d까지의 A-B(작은 수가 먼저, 예: 3-6)", maxRoomSide)},
		value:  func(s *Spec) any { return &s.RoomSize },
		Label:  i18n.Text{En: "room size", Ko: "방 크기"},
		Usage:  i18n.Text{En: "least and most cells along a room's side, `A-B` (default: by the space there is)", Ko: "방 한 변의 최소·최대 칸 수, `A-B` (기본값: 자리에 맞게)"},
		Control: Control{
			Title: i18n.Text{En: "Room size", Ko: "방 크기"}, Intervals: []string{"2-3", "3-5", "3-8", "5-8"},
			Help: i18n.Text{En: "How many cells long a room's sides are.", Ko: "방 한 변이 몇 칸일지 정합니다."},
		},
	},
}

// MazeKinds are the fields that make a kind of maze. Of two that go together, the earlier names it.
var MazeKinds = []*Field{Named("reveal"), Named("rooms"), Named("cave"), Named("floors"), Named("weave")}
