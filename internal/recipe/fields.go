// Package recipe is the one table of a recipe's fields. Maze codes, flags, links,
// the npm package and the exported command and program all come from it.
package recipe

import (
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
)

// A Kind is the sort of value that a field holds.
type Kind string

// The kinds, with their text in a flag or a link.
const (
	Word   Kind = "word"   // one of Choices
	Number Kind = "number" // 0.5
	Count  Kind = "count"  // a whole number, up to Most
	Switch Kind = "switch" // 1 or true
	Seed   Kind = "seed"   // a decimal, or any text, which is hashed
	Size   Kind = "size"   // WxH; it also fills the field Height
	Place  Kind = "place"  // X,Y
	Mask   Kind = "mask"   // flags and links each name masks in their own way
)

// A Field is one part of a recipe.
type Field struct {
	// Name is that of its flag and its URL parameter.
	Name string
	// GoName is its field of maze.Spec.
	GoName string
	// LongName, if set, is its name in JavaScript and as an attribute.
	LongName string
	// Letter begins it in a code. Those with none have fixed places there.
	Letter byte
	Kind   Kind
	// Default is the Word that an empty field stands for.
	Default string
	Choices []string
	// Aliases are other spellings of Choices.
	Aliases map[string]string
	// Share marks a Number that Check holds to 0 to 1.
	Share bool
	Most  int
	// Square marks an option for square cells alone, and Carved one that the
	// algorithms which need a plain board cannot do.
	Square, Carved bool
	// Clashes names the earlier fields that it does not go with.
	Clashes []string
	// Label names it in a message, and Usage explains its flag, with the name
	// of the value in back quotes.
	Label, Usage i18n.Text
}

// Fields holds the table. Codes keep to its order, so add at the end only.
var Fields = []Field{
	{
		Name: "algo", GoName: "Algorithm", LongName: "algorithm", Kind: Word, Default: "wilson", Choices: carve.Names(true),
		Label: i18n.Text{En: "algorithm", Ko: "알고리즘"},
		Usage: i18n.Text{En: "`algorithm`", Ko: "`알고리즘`"},
	},
	{
		Name: "shape", GoName: "Shape", Kind: Word, Default: grid.Square, Choices: grid.ShapeNames(),
		Label: i18n.Text{En: "shape", Ko: "모양"},
		Usage: i18n.Text{En: "cell `shape`", Ko: "칸 `모양`"},
	},
	{
		Name: "size", GoName: "Width", Kind: Size,
		Label: i18n.Text{En: "size", Ko: "크기"},
		Usage: i18n.Text{
			En: "size in cells, `WxH` or N; N is a circle's rings, or a mask's columns",
			Ko: "칸 수로 센 크기, `WxH` 또는 N. N은 원에서는 고리 수, 마스크에서는 가로 칸 수",
		},
	},
	{
		Name: "seed", GoName: "Seed", Kind: Seed,
		Label: i18n.Text{En: "seed", Ko: "시드"},
		Usage: i18n.Text{En: "a number, or any `text` (default: drawn at random)", Ko: "수 또는 아무 `글` (기본값: 무작위)"},
	},
	{
		Name: "braid", GoName: "Braid", Letter: 'b', Kind: Number, Share: true,
		Label: i18n.Text{En: "braid", Ko: "순환 비율"},
		Usage: i18n.Text{En: "`share` of dead ends to open into loops, 0 to 1", Ko: "막다른 길을 뚫어 순환 길로 만들 `비율`, 0부터 1까지"},
	},
	{
		Name: "bias", GoName: "Bias", Letter: 'd', Kind: Number,
		Label: i18n.Text{En: "bias", Ko: "치우침"},
		Usage: i18n.Text{
			En: "growing-tree's `bias`, from -1 (corridors) to 1 (branches)",
			Ko: "growing-tree의 `치우침`, -1(복도)부터 1(갈래)까지",
		},
	},
	{
		Name: "ends", GoName: "Ends", Letter: 'e', Kind: Word, Default: "corners",
		Choices: []string{"corners", "farthest", "border", "centre", "random"}, Aliases: map[string]string{"center": "centre"},
		Label: i18n.Text{En: "ends", Ko: "출발·도착 규칙"},
		Usage: i18n.Text{En: "`rule` for the start and goal", Ko: "출발과 도착을 정하는 `규칙`"},
	},
	{
		Name: "start", GoName: "Start", Letter: 's', Kind: Place, Label: grid.StartRole,
		Usage: i18n.Text{En: "start cell, `X,Y` from 0 at the top left", Ko: "출발 칸 `X,Y`. 왼쪽 위가 0,0"},
	},
	{
		Name: "goal", GoName: "Goal", Letter: 'g', Kind: Place, Label: grid.GoalRole,
		Usage: i18n.Text{En: "goal cell, `X,Y`", Ko: "도착 칸 `X,Y`"},
	},
	{
		Name: "islands", GoName: "Islands", Letter: 'i', Kind: Word, Default: "join", Choices: []string{"join", "largest"},
		Label: i18n.Text{En: "rule for islands", Ko: "섬 처리 방법"},
		Usage: i18n.Text{En: "`rule` for a mask in pieces", Ko: "마스크가 여러 조각일 때의 `규칙`"},
	},
	{
		Name: "mask", GoName: "Mask", Letter: 'm', Kind: Mask,
		Label: i18n.Text{En: "mask", Ko: "마스크"},
		Usage: i18n.Text{
			En: "outline of the maze: an image or text `FILE` (dark or X is off), or one that is built in",
			Ko: "미로의 윤곽. 그림이나 텍스트 `파일`(어두운 곳과 X는 뺌) 또는 내장 윤곽",
		},
		Choices: masks.Outlines(),
	},
	{
		Name: "route", GoName: "Route", Letter: 'r', Kind: Number, Share: true,
		Label: i18n.Text{En: "route", Ko: "정답 길 비율"},
		Usage: i18n.Text{En: "lengthen the route to this `share` of the cells, such as 0.25", Ko: "정답 길을 전체 칸의 이 `비율`까지 늘입니다 (예: 0.25)"},
	},
	{
		Name: "reveal", GoName: "Reveal", Letter: 'v', Kind: Mask, Square: true, Carved: true,
		Clashes: []string{"braid", "ends", "start", "goal", "islands", "mask", "route"},
		Label:   i18n.Text{En: "hidden picture", Ko: "숨은 그림"},
		Usage: i18n.Text{
			En: "a `picture` that the solution draws: an image or text file, a word, or an outline",
			Ko: "정답 길이 그려 낼 `그림`. 그림이나 텍스트 파일, 낱말, 또는 내장 윤곽",
		},
		Choices: masks.Outlines(),
	},
	{
		Name: "rooms", GoName: "Rooms", Letter: 'o', Kind: Count, Most: 1 << 20, Square: true, Carved: true, Clashes: []string{"route", "reveal"},
		Label: i18n.Text{En: "rooms", Ko: "방 수"},
		Usage: i18n.Text{En: "make a dungeon with this `number` of rooms", Ko: "방이 이 `개수`만큼 있는 던전을 만듭니다"},
	},
	{
		Name: "trim", GoName: "Trim", Letter: 't', Kind: Number, Share: true, Clashes: []string{"reveal"},
		Label: i18n.Text{En: "trim", Ko: "메우는 비율"},
		Usage: i18n.Text{En: "`share` of dead-end corridors to fill in, 0 to 1", Ko: "막다른 복도를 메울 `비율`, 0부터 1까지"},
	},
	{
		Name: "cave", GoName: "Cave", Letter: 'c', Kind: Switch, Carved: true, Clashes: []string{"braid", "route", "reveal", "rooms", "trim"},
		Label: i18n.Text{En: "cave", Ko: "동굴"},
		Usage: i18n.Text{En: "make one connected cavern", Ko: "하나로 이어진 동굴을 만듭니다"},
	},
	{
		Name: "keys", GoName: "Keys", Letter: 'k', Kind: Count, Most: grid.MaxKeys, Clashes: []string{"reveal", "cave"},
		Label: i18n.Text{En: "keys", Ko: "열쇠 수"},
		Usage: i18n.Text{En: "`number` of locked doors, each with a key to fetch, up to 6", Ko: "열쇠를 찾아야 열리는 문의 `개수`, 6개까지"},
	},
	{
		Name: "weave", GoName: "Weave", Letter: 'w', Kind: Number, Share: true, Square: true, Carved: true,
		Clashes: []string{"reveal", "rooms", "trim", "cave"},
		Label:   i18n.Text{En: "weave", Ko: "교차 비율"},
		Usage:   i18n.Text{En: "`share` of the crossings that fit, where passages run over and under, 0 to 1", Ko: "길이 위아래로 엇갈리는 교차로를 넣을 `비율`, 0부터 1까지"},
	},
	{
		Name: "floors", GoName: "Floors", Letter: 'f', Kind: Count, Most: grid.MaxFloors, Square: true,
		Clashes: []string{"reveal", "rooms", "trim", "cave"},
		Label:   i18n.Text{En: "floors", Ko: "층 수"},
		Usage:   i18n.Text{En: "`number` of floors, joined by stairs, up to 8", Ko: "계단으로 이어진 층의 `개수`, 8층까지"},
	},
	{
		Name: "root", GoName: "Root", Letter: 'a', Kind: Word, Default: "corner", Choices: []string{"corner", "random"},
		Label: i18n.Text{En: "root", Ko: "파기 시작하는 칸"},
		Usage: i18n.Text{En: "`rule` for the cell in which dfs begins to dig", Ko: "dfs가 파기 시작하는 칸을 정하는 `규칙`"},
	},
}
